"""Running a study from the command line: its workers, its progress, and Ctrl-C."""

import contextlib
import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from fudaba.cli.commands.lab.files import check_output
from fudaba.cli.commands.lab.flags import How
from fudaba.cli.output.lab_reports import print_report
from fudaba.cli.output.progress import progress_bar
from fudaba.cli.output.terminal import (
    language,
    mention_plain_build,
    print_json,
    remark,
    say,
    warn,
    write_output,
)
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.disk import write_bytes
from fudaba.lab.execution.batches import FailedGameError
from fudaba.lab.execution.cluster import Cluster
from fudaba.lab.execution.games import is_instant
from fudaba.lab.execution.processes import cores
from fudaba.lab.execution.resume import Progress
from fudaba.lab.execution.runner import KEEP_EVERY, GameFinder, Runner
from fudaba.lab.execution.workers import Processes, Workers
from fudaba.lab.reports.report import Report
from fudaba.lab.studies import defaults
from fudaba.lab.studies.study import Study
from fudaba.storage.data_folder import data_folder

INTERRUPTED = 130
_FEW_GAMES = 200  # which instant bots finish sooner than processes start

_KEPT = tr("The {games:,} finished games are kept. Repeat the command with --resume to go on.")
_COULD_RESUME = tr(
    "This job was stopped earlier after {games:,} games. With --resume it would go on from there."
)
_PLAY_ON = tr(
    "For a narrower margin, repeat the command with --resume. It keeps these games and plays on."
)
_WROTE = tr("Wrote {path}")
_SCREENING = tr("Choosing candidates")
_SAVED_GAME = tr("Saved game {number}. Watch it with: fudaba replay {path}")
_FAILED_GAME = tr("The game up to that decision is saved. Watch it with: fudaba replay {path}")


def conduct(study: Study, how: How, keep: Callable[[Report], None] = lambda _: None) -> None:
    """Run the study and print its report. Raises InputError.

    A study of 0 games gets the default number. `keep` may write what it made.
    """
    mention_plain_build()
    exact = study.games > 0
    progress = Progress(study if exact else study.by_default(), data_folder())
    with _failed_game_saved():
        if how.save_game:
            _save_game(progress, how, *how.save_game, exact=exact)
            return
        if how.html:
            check_output(how.html, how.inputs)
        runner, report = _run(progress, how, exact=exact)
    kept = _keep(progress, runner)  # first, in case of a second Ctrl-C
    try:
        keep(report)
        if how.html:
            from fudaba.lab.reports.html import document

            write_output(how.html, document(report, language()))
            remark(_WROTE.fill(path=how.html))
    except InputError:
        _mention_kept(kept)
        raise
    if how.as_json:
        print_json(report.to_json(language()))
    else:
        print_report(report)
    if runner.stopped and not runner.out_of_time:
        _mention_kept(kept)
        raise SystemExit(INTERRUPTED)
    if kept and not exact:
        remark(_PLAY_ON)


def _run(progress: Progress, how: How, *, exact: bool) -> tuple[Runner, Report]:
    stages = progress.resume(exact=exact) if how.resume else []
    if not how.resume and (earlier := progress.games_kept()):
        remark(_COULD_RESUME.fill(games=earlier))
    study, kept_at = progress.study, time.monotonic()

    def watch(runner: Runner) -> None:
        nonlocal kept_at
        show(runner)
        if time.monotonic() > kept_at + KEEP_EVERY:
            with contextlib.suppress(InputError):  # it is said if it matters, on stopping
                _keep_if_further(progress, runner)
            kept_at = time.monotonic()

    workers = _workers(study, how)
    runner = Runner(study.setup, workers, stages, watch, math.inf if exact else defaults.SECONDS)
    try:
        with _stopping_on_ctrl_c(runner), contextlib.closing(workers), _bar() as show:
            return runner, study.run(runner)
    except InputError as error:
        if not isinstance(error, FailedGameError):  # a mended bot would play other games
            runner.stopped = True
            _mention_kept(_keep(progress, runner))
        raise


def _save_game(progress: Progress, how: How, number: int, path: Path, *, exact: bool) -> None:
    check_output(path, how.inputs)
    stages = progress.latest(exact=exact) if how.resume else []
    workers = _workers(study := progress.study, how)
    with contextlib.closing(workers), _bar() as show:
        text = study.saved_game(number, GameFinder(study.setup, workers, stages, show))
    write_output(path, text)
    if how.as_json:
        print_json({"saved": str(path)})
    else:
        say(_SAVED_GAME.fill(number=number, path=path))


def _workers(study: Study, how: How) -> Workers:
    if how.scheduler is not None:
        return Cluster(how.scheduler)
    instant = all(map(is_instant, study.bots + study.screeners()))
    jobs = how.jobs or (1 if instant and study.games * len(study.decks) <= _FEW_GAMES else cores())
    return Workers() if instant and jobs == 1 else Processes(jobs)


def _keep_if_further(progress: Progress, runner: Runner) -> None:
    if runner.played > progress.games_kept():
        progress.keep(runner.stages)


def _keep(progress: Progress, runner: Runner) -> int:
    """Gives how many games are now kept."""
    try:
        if not runner.stopped:
            progress.keep(runner.stages, finished=True)
            return runner.played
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

        def show(runner: Runner) -> None:
            played, planned, screening = runner.count()
            doing = _SCREENING.say(language()) if screening else ""
            bar.update(task, completed=played, total=planned, description=doing)

        yield show
