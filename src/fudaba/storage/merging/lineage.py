"""The states that each set and list had when it left the device or arrived on it.

Two devices share a state only through a file, so these are enough to tell whether one side
changed or both did, with no clock. Without them, what differs is kept twice.
"""

import contextlib
import hashlib
import json
from pathlib import Path
from typing import Annotated

import msgspec

from fudaba.core.text.problems import InputError
from fudaba.formats.disk import read_bytes, write_bytes

NAME = "lineage.json"
MOST_MEGABYTES = 20

_MOST_STATES = 1000
_LONGEST_ORIGIN = 300

_State = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}(\.[0-9]{1,6})?\Z")]


def fingerprint(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


class History(msgspec.Struct, frozen=True):
    """`states` end with the present one. Things that were kept twice share an `origin`.

    A state is a fingerprint, with a count if that content was there before.
    """

    origin: Annotated[str, msgspec.Meta(max_length=_LONGEST_ORIGIN)]
    states: Annotated[tuple[_State, ...], msgspec.Meta(max_length=_MOST_STATES)] = ()

    @property
    def content(self) -> str:
        return self.states[-1].partition(".")[0]

    def follows(self, other: "History") -> bool:
        return other.states[-1] in self.states

    def then(self, content: str) -> "History":
        if self.states and self.content == content:
            return self
        before = sum(state.startswith(content) for state in self.states)
        return History(self.origin, (*self.states, f"{content}.{before}" if before else content))

    def after(self, other: "History") -> "History":
        """This one, knowing the other's states too."""
        own = set(self.states)
        return History(self.origin, (*(it for it in other.states if it not in own), *self.states))


class Lineage:
    """A history for each key, such as `decks/dk/built-in/mydeck`."""

    def __init__(self, content: bytes) -> None:
        self._stored: dict[str, History] = {}
        with contextlib.suppress(ValueError, RecursionError):
            self._stored = msgspec.json.decode(content, type=dict[str, History])
        self._noted = self._stored.copy()

    def history(self, key: str, origin: str, content: str) -> History:
        """Up to its present content. `origin` is for one that has none yet."""
        return self._stored.get(key, History(origin)).then(content)

    def note(self, key: str, history: History) -> None:
        self._noted[key] = History(history.origin[:_LONGEST_ORIGIN], history.states[-_MOST_STATES:])

    def save_origins(self, data: Path) -> None:
        """Before the files are written, so that a second try knows the copies that it made."""
        known = {key: it.states for key, it in self._stored.items()}
        self._write(
            {k: History(it.origin, known.get(k, ())) for k, it in self._noted.items()}, data
        )

    def save(self, data: Path) -> None:
        """Once the files have the states that were noted. Raises InputError."""
        self._write(self._noted, data)

    def _write(self, histories: dict[str, History], data: Path) -> None:
        if histories != self._stored:
            write_bytes(data / NAME, msgspec.json.encode(histories), make_folder=True)
            self._stored = histories.copy()


def read_lineage(data: Path) -> Lineage:
    try:
        return Lineage(read_bytes(data / NAME, MOST_MEGABYTES))
    except InputError:
        return Lineage(b"")
