"""What a player has done. A fact is never changed, so two devices merge by union.

The rating, the ladder and the streak are worked out from these, and are not stored.
"""

import base64
import datetime
import itertools
import zlib
from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

LONGEST_NAME = 200
LONGEST_COURSE = 1000
LATEST = 1e11  # seconds since 1970, past any clock that works

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Rating = Annotated[int, Meta(ge=0, le=4000)]
_Time = Annotated[float, Meta(ge=0, le=LATEST)]

Outcome = Literal["win", "loss", "draw"]
Ending = tuple[int, Outcome]  # with the last step. It tells apart the copies of one game
AidKind = Literal["hint", "take-back", "adjustment", "search-cut-short"]
# The opponent's strength was not measured: for that opponent, that set or those rules.
Unmeasured = Literal["friend", "level", "set", "rules"]
Unrated = Literal[Unmeasured, AidKind, "repeat"]


class Fact(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    """`id` names what it is about, alike on every device. The times are set as it is stored.

    `made` is what the clock said. `order` is the same, but never goes back when the clock does.
    """

    game: Name
    id: Name
    made: _Time = 0
    order: _Time = 0


class Result(Fact, frozen=True, kw_only=True, tag="result"):
    """`opponent` is a bot's name, or "" for a friend. `card_set` is "" for the built-in one.

    A game that was `deleted` before its end is a loss. `course` is from `course_of`.
    """

    opponent: Name
    opponent_rating: Rating | None
    deck_en: Name
    deck_ja: Name
    card_set: Name
    outcome: Outcome
    steps: int
    deleted: bool = False
    course: Annotated[str, Meta(max_length=LONGEST_COURSE)] = ""
    unrated: Annotated[tuple[Unrated, ...], Meta(max_length=8)] = ()

    @property
    def ending(self) -> Ending:
        return self.steps, self.outcome

    @property
    def beats_rival(self) -> bool:
        is_rival = self.opponent.startswith("rival-")
        return is_rival and self.outcome == "win" and "adjustment" not in self.unrated


def course_of(entries: Iterable[str]) -> str:
    """A letter for each stored entry. A copy that went on from a game starts with its course."""
    letters, checksum = bytearray(), 0
    for entry in itertools.islice(entries, LONGEST_COURSE):
        checksum = zlib.crc32(entry.encode(), checksum)
        letters.append(base64.b64encode(checksum.to_bytes(4))[0])
    return letters.decode()


class Aid(Fact, frozen=True, kw_only=True, tag="aid"):
    """It leaves its game unrated, on whichever device that game goes on."""

    aid: AidKind


class PuzzleTry(Fact, frozen=True, kw_only=True, tag="puzzle"):
    """`day` is the player's local one. A `daily` puzzle was that day's."""

    solved: bool
    day: Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]
    daily: bool = False
    helped: bool = False

    def __post_init__(self) -> None:
        datetime.date.fromisoformat(self.day)


class Practice(Fact, frozen=True, kw_only=True, tag="practice"):
    """A position from a reviewed mistake. A backup may bring any text as its `payload`."""

    payload: Annotated[str, Meta(max_length=500_000)]


class PracticeTitle(Fact, frozen=True, kw_only=True, tag="practice-title"):
    """What a list shows of a position, kept apart because positions are large."""

    title: Annotated[str, Meta(max_length=10_000)]


class PracticeDropped(Fact, frozen=True, kw_only=True, tag="practice-dropped"):
    """It takes the place of that position and its title for good, on every device."""


AnyFact = Result | Aid | PuzzleTry | Practice | PracticeTitle | PracticeDropped
