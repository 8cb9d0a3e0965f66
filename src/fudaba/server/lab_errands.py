"""The lab's work for the page, in processes of low priority so that it slows no game.

Even a study's own bookkeeping and plots stay out of the server, where they would hold the GIL.
"""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fudaba.core.cards import Json
from fudaba.core.problems import InputError, bad_input
from fudaba.core.text import Text
from fudaba.lab.batches import Order
from fudaba.lab.processes import SPAWNING, cores, ctrl_c_held, prepare_child
from fudaba.lab.report import Report
from fudaba.lab.runner import Runner, saved_game
from fudaba.lab.workers import Processes
from fudaba.server.lab_asks import Ask

LANGUAGES = ("en", "ja")
_NICENESS = 15
_IDLE_PRIORITY_CLASS = 0x40
_GRACE = 2  # seconds for a process to end its own workers

Pipe = Any  # its class differs on Windows


class Progress(NamedTuple):
    played: int
    planned: int


@dataclass
class Finished:
    """`pictures` and `files` are by language, and the files then by their suffix."""

    shown: Json
    pictures: dict[str, list[bytes]]
    files: dict[str, dict[str, bytes]]
    orders: list[Order]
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
            raise bad_input(
                "The lab's process ended unexpectedly. Memory may be short",
                "研究室の処理が途中で終了しました。メモリー不足の可能性があります",
            ) from None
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


def replay(pipe: Pipe, orders: list[Order], number: int) -> str:
    return saved_game(orders, number)


def conduct(pipe: Pipe, ask: Ask, data: Path) -> Finished:
    def watch(runner: Runner) -> None:
        pipe.send(Progress(runner.played, runner.planned))
        if pipe.poll():
            if not pipe.recv():
                raise SystemExit  # the server is stopping
            runner.stop()

    study = ask.study(data)
    with contextlib.closing(Processes(cores())) as workers:
        runner = Runner(study.setup, workers, watch=watch)
        report = study.run(runner)
    pipe.send(Progress(runner.played, runner.planned if runner.stopped else runner.played))

    from fudaba.lab.document import document, pictures_of  # noqa: PLC0415 - not for the server

    pictures = {language: pictures_of(report, language) for language in LANGUAGES}
    files = {
        language: {
            "html": document(report, language, pictures[language]).encode(errors="replace"),
            "json": json.dumps(report.to_json(language), ensure_ascii=False).encode(
                errors="replace"
            ),
        }
        for language in LANGUAGES
    }
    return Finished(_shown(report), pictures, files, runner.orders, runner.stopped)


def _shown(report: Report) -> Json:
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
        "deck": deck and {"name": deck.name.to_json(), "sections": deck.sections},
    }
