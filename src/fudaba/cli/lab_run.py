"""Running a study from the command line: its workers, its progress, and Ctrl-C."""

import contextlib
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from fudaba.cli.lab_files import check_output
from fudaba.cli.lab_flags import How
from fudaba.cli.lab_print import print_report
from fudaba.cli.output import language, mention_plain_build, print_json, remark, say, warn
from fudaba.cli.progress import progress_bar
from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text
from fudaba.files.data_folder import data_folder
from fudaba.files.disk import write_bytes, write_text
from fudaba.lab.batches import FailedGameError
from fudaba.lab.cluster import Cluster
from fudaba.lab.fixtures import is_instant
from fudaba.lab.processes import cores
from fudaba.lab.report import Report
from fudaba.lab.resume import Progress
from fudaba.lab.runner import GameFinder, Runner, saved_game
from fudaba.lab.study import Study
from fudaba.lab.workers import Processes, Workers

INTERRUPTED = 130
_KEEP_EVERY = 10  # seconds, in case the machine goes down
_FEW_GAMES = 200  # which instant bots finish sooner than processes start

_KEPT = Text(
    "The {games:,} finished games are kept. Repeat the command with --resume to go on.",
    "終わった{games:,}戦は保存しました。同じコマンドに --resume を付けると再開できます。",
)
_COULD_RESUME = Text(
    "This job was stopped earlier after {games:,} games. With --resume it would go on from there.",
    "この実験は以前{games:,}戦で中断しています。--resume を付けると続きから再開できます。",
)
_WROTE = Text("Wrote {path}", "{path} に書き出しました")
_SAVED_GAME = Text(
    "Saved game {number}. Watch it with: fudaba replay {path}",
    "第{number}戦を保存しました。fudaba replay {path} で再生できます",
)
_FAILED_GAME = Text(
    "The game up to that decision is saved. Watch it with: fudaba replay {path}",
    "その直前までの対戦を保存しました。fudaba replay {path} で再生できます",
)


def conduct(study: Study, how: How, keep: Callable[[Report], None] = lambda _: None) -> None:
    """Run the study and print its report. `keep` may write what it made. Raises InputError."""
    mention_plain_build()
    with _failed_game_saved():
        if how.save_game:
            _save_game(study, how, *how.save_game)
            return
        if how.html:
            check_output(how.html, how.inputs)
        progress = Progress(study, data_folder())
        runner, report = _run(study, how, progress)
    kept = _keep(progress, runner) if runner.stopped else 0  # first, in case of a second Ctrl-C
    try:
        keep(report)
        if how.html:
            from fudaba.lab.document import document

            write_text(how.html, document(report, language()))
            remark(_WROTE.fill(path=how.html))
    except InputError:
        _mention_kept(_keep(progress, runner))
        raise
    if how.as_json:
        print_json(report.to_json(language()))
    else:
        print_report(report)
    if runner.stopped:
        _mention_kept(kept)
        raise SystemExit(INTERRUPTED)
    progress.forget()


def _run(study: Study, how: How, progress: Progress) -> tuple[Runner, Report]:
    stages = progress.load() if how.resume else []
    if not how.resume and (earlier := progress.games_kept()):
        remark(_COULD_RESUME.fill(games=earlier))
    kept_at = time.monotonic()

    def watch(runner: Runner) -> None:
        nonlocal kept_at
        show(runner)
        if time.monotonic() > kept_at + _KEEP_EVERY:
            with contextlib.suppress(InputError):  # it is said if it matters, on stopping
                _keep_if_further(progress, runner)
            kept_at = time.monotonic()

    workers = _workers(study, how)
    runner = Runner(study.setup, workers, stages, watch)
    try:
        with _stopping_on_ctrl_c(runner), contextlib.closing(workers), _bar() as show:
            return runner, study.run(runner)
    except InputError as error:
        if not isinstance(error, FailedGameError):  # a mended bot would play other games
            _mention_kept(_keep(progress, runner))
        raise


def _save_game(study: Study, how: How, number: int, path: Path) -> None:
    check_output(path, how.inputs)
    workers = _workers(study, how)
    with contextlib.closing(workers), _bar() as show:
        finder = GameFinder(study.setup, workers, watch=show)
        finder.wanted = number if number > 0 else sys.maxsize
        study.run(finder)
    write_text(path, saved_game(finder.orders, number))
    if how.as_json:
        print_json({"saved": str(path)})
    else:
        say(_SAVED_GAME.fill(number=number, path=path))


def _workers(study: Study, how: How) -> Workers:
    if how.scheduler is not None:
        return Cluster(how.scheduler)
    instant = all(map(is_instant, study.bots))
    jobs = how.jobs or (1 if instant and study.games * len(study.decks) <= _FEW_GAMES else cores())
    return Workers() if instant and jobs == 1 else Processes(jobs)


def _keep_if_further(progress: Progress, runner: Runner) -> None:
    if runner.played > progress.games_kept():
        progress.keep(runner.stages)


def _keep(progress: Progress, runner: Runner) -> int:
    """Gives how many games are now kept."""
    try:
        _keep_if_further(progress, runner)
    except InputError as error:
        warn(error.problems[0])
    return progress.games_kept()


def _mention_kept(games: int) -> None:
    if games:
        remark(_KEPT.fill(games=games))


@contextlib.contextmanager
def _failed_game_saved() -> Iterator[None]:
    try:
        yield
    except FailedGameError as error:
        sys.stderr.write(error.trace)
        path = data_folder() / "lab" / f"failed-{time.strftime('%Y%m%d-%H%M%S')}.json"
        try:
            write_bytes(path, error.saved.encode(errors="backslashreplace"), make_folder=True)
        except InputError as unsaved:
            raise InputError(error.problems + unsaved.problems) from None
        raise InputError([*error.problems, Problem(_FAILED_GAME.fill(path=path))]) from None


@contextlib.contextmanager
def _stopping_on_ctrl_c(runner: Runner) -> Iterator[None]:
    """Between batches, so that the sums are never half added."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, lambda *_: runner.stop())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextlib.contextmanager
def _bar() -> Iterator[Callable[[Runner], None]]:
    with progress_bar() as bar:
        task = bar.add_task("", total=None)
        yield lambda runner: bar.update(task, completed=runner.played, total=runner.planned)
