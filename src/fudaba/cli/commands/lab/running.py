"""Running a study from the command line: its workers, its progress, and Ctrl-C."""

import asyncio
import contextlib
import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from fudaba.cli.commands.lab.files import Named, check_output
from fudaba.cli.commands.lab.flags import SharedFlags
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
from fudaba.lab.execution.process_workers import Processes
from fudaba.lab.execution.processes import cores
from fudaba.lab.execution.resume import KeptRuns
from fudaba.lab.execution.runner import KEEP_EVERY, GameLocator, Runner
from fudaba.lab.execution.workers import Workers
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


def run_study(
    study: Study,
    flags: SharedFlags,
    inputs: Sequence[Named],
    *,
    exact: bool,
    keep: Callable[[Report], None] = lambda _: None,
) -> None:
    """Run the study and print its report. Raises InputError.

    `inputs` are files not to be overwritten. Unless its number of games is `exact`, the run has a
    time limit. `keep` may write what it made.
    """
    mention_plain_build()
    runs = KeptRuns(study, data_folder())
    with _failed_game_saved():
        if flags.save_game:
            check_output(flags.save_game[1], [flags.cards, *inputs])
            _save_game(runs, flags, *flags.save_game, exact=exact)
            return
        if flags.html:
            check_output(flags.html, [flags.cards, *inputs])
        runner, report = _run(runs, flags, exact=exact)
    kept = _keep(runs, runner)  # first, in case of a second Ctrl-C
    try:
        keep(report)
        if flags.html:
            from fudaba.lab.reports.html import document

            write_output(flags.html, document(report, language()))
            remark(_WROTE.fill(path=flags.html))
    except InputError:
        _mention_kept(kept)
        raise
    if flags.as_json:
        print_json(report.to_json(language()))
    else:
        print_report(report)
    if runner.stopped and not runner.out_of_time:
        _mention_kept(kept)
        raise SystemExit(INTERRUPTED)
    if kept and not exact:
        remark(_PLAY_ON)


def _run(runs: KeptRuns, flags: SharedFlags, *, exact: bool) -> tuple[Runner, Report]:
    stages = runs.resume(exact=exact) if flags.resume else []
    if not flags.resume and (earlier := runs.games_kept()):
        remark(_COULD_RESUME.fill(games=earlier))
    study, kept_at = runs.study, time.monotonic()

    def watch(runner: Runner) -> None:
        nonlocal kept_at
        show(runner)
        if time.monotonic() > kept_at + KEEP_EVERY:
            with contextlib.suppress(InputError):  # it is said if it matters, on stopping
                _keep_if_further(runs, runner)
            kept_at = time.monotonic()

    workers = _workers(study, flags)
    runner = Runner(study.setup, workers, stages, watch, math.inf if exact else defaults.SECONDS)
    try:
        with _stopping_on_ctrl_c(runner), contextlib.closing(workers), _bar() as show:
            return runner, asyncio.run(study.run(runner))
    except InputError as error:
        if not isinstance(error, FailedGameError):  # a mended bot would play other games
            runner.stopped = True
            _mention_kept(_keep(runs, runner))
        raise


def _save_game(runs: KeptRuns, flags: SharedFlags, number: int, path: Path, *, exact: bool) -> None:
    stages = runs.latest(exact=exact) if flags.resume else []
    workers = _workers(study := runs.study, flags)
    with contextlib.closing(workers), _bar() as show:
        text = asyncio.run(
            study.saved_game(number, GameLocator(study.setup, workers, stages, show))
        )
    write_output(path, text)
    if flags.as_json:
        print_json({"saved": str(path)})
    else:
        say(_SAVED_GAME.fill(number=number, path=path))


def _workers(study: Study, flags: SharedFlags) -> Workers:
    if flags.scheduler is not None:
        return Cluster(flags.scheduler)
    instant = all(map(is_instant, study.bots + study.screeners()))
    jobs = flags.jobs or (
        1 if instant and study.games * len(study.decks) <= _FEW_GAMES else cores()
    )
    return Workers() if instant and jobs == 1 else Processes(jobs)


def _keep_if_further(runs: KeptRuns, runner: Runner) -> None:
    if runner.played > runs.games_kept():
        runs.keep(runner.stages)


def _keep(runs: KeptRuns, runner: Runner) -> int:
    """Gives how many games are now kept."""
    try:
        if not runner.stopped:
            runs.keep(runner.stages, finished=True)
            return runner.played
        _keep_if_further(runs, runner)
    except InputError as error:
        warn(error.problems[0])
    return runs.games_kept()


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
