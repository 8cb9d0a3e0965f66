"""The lab's work for the page, in processes of low priority so that it slows no game.

Even a study's own bookkeeping and plots stay out of the server, where they would hold the GIL.
"""

import contextlib
import json
import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from fudaba.app.lab.job_files import INPUTS, SHOWN, STAGES, Files, Summary
from fudaba.app.lab.requests import Inputs
from fudaba.core.cards.card import Json
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.processes import SPAWNING, cores, ctrl_c_held, prepare_child
from fudaba.lab.execution.runner import KEEP_EVERY, Count, GameFinder, Runner, Stage
from fudaba.lab.execution.workers import Processes, Workers
from fudaba.lab.reports.report import Report
from fudaba.lab.studies import defaults

LANGUAGES = ("en", "ja")
_NICENESS = 15
_IDLE_PRIORITY_CLASS = 0x40
_GRACE = 2  # seconds for a process to end its own workers

Pipe = Any  # its class differs on Windows


class Progress(NamedTuple):
    """Now and then it has the `stages`, to be kept."""

    games: Count
    stages: bytes | None


class Finished(NamedTuple):
    files: Files
    stopped: bool


class Errand:
    """`work` gets the pipe, and then the arguments. It may send messages before its result."""

    def __init__(self, work: Callable[..., object], *arguments: object) -> None:
        self._pipe, theirs = SPAWNING.Pipe()
        self._process = SPAWNING.Process(target=_run, args=(theirs, work, arguments))
        with theirs, ctrl_c_held():
            self._process.start()

    def messages(self) -> Iterator[Any]:
        """Ends with the result. It blocks, so read it in a thread. Raises InputError."""
        try:
            while isinstance(message := self._pipe.recv(), Progress):
                yield message
        except (EOFError, OSError):
            raise bad_input("The lab's process ended unexpectedly. Memory may be short") from None
        finally:
            self.end()
        if isinstance(message, InputError):
            raise message
        yield message

    def stop(self, *, report: bool = True) -> None:
        with contextlib.suppress(OSError):
            self._pipe.send(report)

    def end(self) -> None:
        self.stop(report=False)
        self._process.join(_GRACE)
        self._process.kill()
        self._process.join()


def _run(pipe: Pipe, work: Callable[..., object], arguments: tuple[object, ...]) -> None:
    _lower_priority()
    prepare_child()
    try:
        result = work(pipe, *arguments)
    except InputError as error:
        result = error
    with contextlib.suppress(OSError):
        pipe.send(result)


def _lower_priority() -> None:
    """The workers inherit it."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def stages_in(files: Files) -> list[Stage]:
    return [Stage.from_json(it) for it in json.loads(files[STAGES])]


def stages_to_bytes(stages: list[Stage]) -> bytes:
    return json.dumps([stage.to_json() for stage in stages]).encode()


def replay(pipe: Pipe, summary: Summary, files: Files, number: int) -> str:
    study = summary.study(files)
    return study.saved_game(number, GameFinder(study.setup, Workers(), stages_in(files)))


def conduct(pipe: Pipe, summary: Summary, files: Files) -> Finished:
    kept_at = time.monotonic()

    def tell(count: Count, *, keep: bool) -> None:
        nonlocal kept_at
        pipe.send(Progress(count, stages_to_bytes(runner.stages) if keep else None))
        kept_at = time.monotonic() if keep else kept_at

    def watch(runner: Runner) -> None:
        asked = pipe.poll()
        tell(runner.count(), keep=asked or time.monotonic() > kept_at + KEEP_EVERY)
        if asked:
            if not pipe.recv():
                raise SystemExit  # the server is stopping
            runner.stop()

    study, seconds = summary.study(files), defaults.SECONDS if summary.timed else math.inf
    with contextlib.closing(Processes(cores())) as workers:
        runner = Runner(study.setup, workers, stages_in(files), watch, seconds)
        report = study.run(runner)
    tell(runner.count(), keep=True)

    from fudaba.lab.reports.html import document, pictures_of  # noqa: PLC0415 - not for the server

    inputs = Inputs.model_validate_json(files[INPUTS])
    texts = {
        SHOWN: json.dumps(
            _shown(report, inputs) | {"games": runner.played, "screened": runner.screened}
        )
    }
    made: Files = {}
    for language in LANGUAGES:
        pictures = pictures_of(report, language)
        made |= {f"{language}/{place}.png": it for place, it in enumerate(pictures)}
        texts[f"{language}/report.html"] = document(report, language, pictures)
        texts[f"{language}/report.json"] = json.dumps(report.to_json(language), ensure_ascii=False)
    made |= {name: text.encode(errors="replace") for name, text in texts.items()}
    return Finished(made, runner.stopped)


def _shown(report: Report, inputs: Inputs) -> Json:
    def each(texts: list[Text]) -> list[dict[str, str]]:
        return [text.to_json() for text in texts]

    tables = [
        {
            "title": table.title.to_json(),
            "header": each(table.header),
            "rows": [each(row) for row in table.rows],
            "words": table.words,
        }
        for table in report.tables
    ]
    deck = report.deck if report.data.get("swaps") else None
    return {
        "findings": each(report.findings),
        "plots": each([plot.title for plot in report.plots]),
        "tables": tables,
        "notes": each(report.notes),
        "deck": deck and {"name": deck.name.to_json(), **inputs.keyed(deck.sections).to_json()},
    }
