"""Printing: in the user's language, in any locale, and with users' text kept as text."""

import contextlib
import io
import json
import locale
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NoReturn

from fudaba.core.text.messages import Text, count_cards, tr
from fudaba.core.text.problems import InputError, Problem

if TYPE_CHECKING:
    from fudaba.core.cards.card import Card

HAS_PROBLEMS = 1

# Control codes and direction overrides would let a card's name rewrite the terminal.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RAW_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_PROBLEM = tr("Problem: {it}")
_WARNING = tr("Warning: {it}")
_KEPT = tr("{path} was already there. Its old content is kept as {kept}")
_TEXT_ONLY = tr("{it} [text only]")
_IGNORING = tr(
    "The two decks hold {count} marked “text only”. The rules and the computer ignore their text."
)
_PLAIN = tr(
    "Fudaba is running as plain Python, as it does when no C compiler is found at install. It "
    "plays the same, but the computer thinks more slowly."
)


def language() -> Literal["en", "ja"]:
    """`ja` or `en`: FUDABA_LANG if it is set, or else the system's."""
    names = [os.environ.get(name) for name in ("FUDABA_LANG", "LC_ALL", "LC_MESSAGES", "LANG")]
    chosen = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if chosen.lower().startswith("ja") else "en"


def localised(text: Text) -> str:
    """For help, which is fixed when the commands are defined."""
    return text.say(language())


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def printable(text: Text) -> str:
    return _UNPRINTABLE.sub("\ufffd", text.say(language()).replace("\n", " ").replace("\t", " "))


def say(text: Text) -> None:
    print(printable(text), flush=True)


def remark(text: Text) -> None:
    """Say something that is not the command's result."""
    print(printable(text), file=sys.stderr)


def warn(warning: Problem) -> None:
    remark(_WARNING.fill(it=warning.in_full()))


def write_output(path: Path, content: str | bytes) -> None:
    """Write a file that the user named, keeping what it held beside it. Raises InputError."""
    from fudaba.formats.disk import encoded, write_keeping

    data = encoded(content) if isinstance(content, str) else content
    mention_kept(path, write_keeping(path, io.BytesIO(data)))


def mention_kept(path: Path, kept: Path | None) -> None:
    if kept:
        remark(_KEPT.fill(path=path, kept=kept))


def summary_of(card: "Card") -> Text:
    return _TEXT_ONLY.fill(it=card.summary()) if card.text_only else card.summary()


def mention_text_only(count: int) -> None:
    if count:
        say(_IGNORING.fill(count=count_cards(count)))


def print_json(value: object) -> None:
    """One line of UTF-8, whatever the locale."""
    line = json.dumps(value, ensure_ascii=False)
    line = _RAW_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
    sys.stdout.buffer.write(line.encode() + b"\n")
    sys.stdout.buffer.flush()


def problems_json(problems: list[Problem]) -> list[dict[str, object]]:
    return [problem.to_json(language()) for problem in problems]


def problem_lines(problems: list[Problem], warnings: list[Problem]) -> list[Text]:
    return [_PROBLEM.fill(it=problem.in_full()) for problem in problems] + [
        _WARNING.fill(it=warning.in_full()) for warning in warnings
    ]


def fail(problems: list[Problem], *, as_json: bool) -> NoReturn:
    if as_json:
        print_json({"problems": problems_json(problems)})
    else:
        for line in problem_lines(problems, []):
            remark(line)
    raise SystemExit(HAS_PROBLEMS)


@contextlib.contextmanager
def reporting_problems(*, as_json: bool) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        fail(error.problems, as_json=as_json)


def mention_plain_build() -> None:
    """Say once, ever, that the engine is not compiled."""
    from fudaba import COMPILED
    from fudaba.storage.data_folder import data_folder

    marker = data_folder() / "plain-build-mentioned"
    with contextlib.suppress(OSError):
        if not COMPILED and not marker.exists():
            remark(_PLAIN)
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
