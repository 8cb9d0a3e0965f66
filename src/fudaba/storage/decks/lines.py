"""A card's line in a stored list: `3 No.8 # 影の足軽 [5d0e1c7a93b2:8]`.

The brackets record the card's identity and the number that the line was written with. While the
line has that number, the identity decides. Any other line means the card that has its number now.
"""

import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import text_in
from fudaba.core.cards.references import read_number
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decklists.entry_forms import REMARK, readings_of
from fudaba.formats.decklists.lists import LONGEST_LINE
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.play.record import Setup
from fudaba.storage.sets.cardsets import SourcedSetup
from fudaba.storage.sets.identities import IDENTITY, derived_identity

BUILT_IN = "built-in"
UNKNOWN_NUMBER = "0"

_NUMBER = r"(?=[\w./-]{0,23}[0-9])\w[\w./-]{0,23}"
_ENTRY = re.compile(rf"([0-9]{{1,3}}) No\.({_NUMBER})(@[^\s@]{{1,40}})?")
_NUMBER_ALONE = re.compile(rf"no\s*[.:]?\s*({_NUMBER})", re.IGNORECASE)
_RECORDED = re.compile(rf"(.*)\[({IDENTITY.pattern}):({_NUMBER})\](.*)")
_SET_LINE = re.compile(r"^[ \t]*#[ \t]*set[ \t]*:(.*)", re.MULTILINE)

_GONE = tr("{card} is no longer in the card set")
_DRAFT = tr("{card} is a draft, and cannot be played until it is finished")
_NOT_HERE = tr("{card} belongs to another card set, and no card here has that name")
_SEVERAL_HERE = tr(
    "{card} belongs to another card set, and several cards here have that name: {numbers}"
)


class Line(NamedTuple):
    """`sticker` starts with its @. `note` is what the user wrote after the entry."""

    copies: int
    number: str
    sticker: str = ""
    name: str = ""
    identity: str = ""
    note: str = ""

    def entry(self) -> str:
        return f"{self.copies} No.{self.number}{self.sticker}"

    def written(self) -> list[str]:
        """The line, after its note if both do not fit on one."""
        if not self.identity:
            return [f"{self.entry()} # {self.name}{self.sticker}"]
        line = " ".join(f"{self.entry()} # {self.name} [{self.identity}:{self.number}]".split())
        noted = f"{line} {self.note}".strip()
        return [noted] if len(noted) <= LONGEST_LINE else [f"# {self.note}", line]

    def label(self) -> Text:
        if not self.name:
            return tr("No.{number}", number=self.number)
        return tr("“{name}” (No.{number})", name=self.name, number=self.number)


def one_line(name: str) -> str:
    return excerpt(" ".join(tidy(name).split()))


def split_remark(typed: str) -> tuple[str, str]:
    line = " ".join(tidy(typed).split())
    remark = REMARK.search(line)
    return (line[: remark.start()], remark[0].lstrip(" #/※")) if remark else (line, "")


def note_in(remark: str) -> str:
    """The user's own part of a remark."""
    recorded = _RECORDED.fullmatch(remark)
    return recorded[4].strip() if recorded else remark


def parse_line(typed: str) -> Line | None:
    """None unless it is in the stored form, or has a record that still holds."""
    return _parse_line(typed) if len(typed) <= 2 * LONGEST_LINE else None


@functools.lru_cache(2 * MOST_ROWS)  # a set's lists are read at each edit of a card
def _parse_line(typed: str) -> Line | None:
    entry, remark = split_remark(typed)
    stored, recorded = _ENTRY.fullmatch(entry), _RECORDED.fullmatch(remark)
    line = Line(int(stored[1]), stored[2], stored[3] or "") if stored else None
    if recorded is None:
        return line and line._replace(name=remark)
    line = line or _retyped(entry)
    if line and _number_key(line.number) == _number_key(recorded[3]):
        line = line._replace(name=recorded[1].strip(), identity=recorded[2])
    return line and line._replace(note=recorded[4].strip())


def _retyped(entry: str) -> Line | None:
    """An entry by number whose count was typed in another way, such as `No.8 ×2`."""
    for count, name, sticker in [] if entry.startswith(("#", "//")) else readings_of(entry):
        if (number := _NUMBER_ALONE.fullmatch(name)) and re.fullmatch("[0-9]{1,3}", count):
            return Line(int(count), number[1], sticker and f"@{sticker}")
    return None


@functools.lru_cache(2 * MOST_ROWS)
def _number_key(typed: str) -> str:
    try:
        return fold(read_number(typed))
    except InputError:
        return fold(typed)


def set_line(card_set: str) -> str:
    return f"# set: {card_set or BUILT_IN}"


def set_named_in(text: str) -> str | None:
    """What follows `# set:`, with "" for the built-in set. None if there is no such line."""
    line = _SET_LINE.search(text)
    return None if line is None else "" if line[1].strip() == BUILT_IN else line[1].strip()


@dataclass
class KnownCards:
    """A set's cards by identity. `card_set` is "" for the built-in set, and None if unknown."""

    game: Game
    card_set: str | None
    cards: Mapping[str, Cells]

    @classmethod
    def of(cls, setup: Setup) -> "KnownCards":
        if isinstance(setup, SourcedSetup):
            return cls(setup.game, setup.card_set, setup.cards)
        return cls(setup.game, None, {})

    @functools.cached_property
    def _by_number(self) -> dict[str, str]:
        return {_number_key(cells.get("number", "")): it for it, cells in self.cards.items()}

    def identity_of(self, number: str) -> str:
        return self._by_number.get(_number_key(number), "")

    def recorded(self, line: Line) -> Line:
        """With the identity that the line means, if it means one."""
        if line.identity:
            return line
        name = line.name.removesuffix(line.sticker)
        if identity := self.identity_of(line.number):
            ours = name in ("", one_line(self.cards[identity].get("name", "")))
            note = line.note if ours else line.name
            return self.shown(line._replace(identity=identity, note=note))
        # Before cards had identities, a removed card left its number and name in the lists.
        identity = derived_identity(self.card_set, line.number) if self.card_set and name else ""
        if identity and identity not in self.cards:
            note = "" if name == one_line(name) else name
            return line._replace(name=one_line(name), identity=identity, note=note)
        return line

    def shown(self, line: Line) -> Line:
        """With the number and name that its card has now. A draft may have neither."""
        cells = self.cards.get(line.identity, {})
        number = cells.get("number", "")
        return line._replace(
            number=number if re.fullmatch(_NUMBER, number) else line.number,
            name=one_line(cells.get("name", "")) or line.name,
        )

    def line_for(self, identity: str, copies: int) -> Line:
        return self.shown(Line(copies, UNKNOWN_NUMBER, identity=identity))

    def why_absent(self, line: Line) -> Text | None:
        """None if the line's card can be played."""
        cells = self.cards.get(line.identity)
        if cells is not None and read_cells(self.game, cells).complete:
            return None
        return (_GONE if cells is None else _DRAFT).fill(card=self.shown(line).label())


def line_of(known: KnownCards, card: Card, copies: int = 1) -> Line:
    sticker = card.reference.removeprefix(card.number)
    name = one_line(text_in(card.row, "name"))
    return Line(copies, card.number, sticker, name, known.identity_of(card.number))


def notes_by_card(known: KnownCards, text: str) -> dict[str, str]:
    """What the user wrote after a list's entries, by identity."""
    lines = [known.recorded(it) for it in map(parse_line, text.splitlines()) if it]
    return {line.identity: line.note for line in lines if line.identity and line.note}


@dataclass
class Resolved:
    """A list with today's numbers and no records, which has the rows of the list as it was typed.

    A row whose card cannot be used is blanked and has a problem. `absent` has those of them whose
    card is gone or a draft.
    """

    text: str = ""
    problems: list[Problem] = field(default_factory=list)
    absent: dict[int, Line] = field(default_factory=dict)


def resolve(setup: Setup, text: str, most_lines: int) -> Resolved:
    """Records of another set's cards are matched by name, since their numbers say nothing."""
    known, found, typed = KnownCards.of(setup), Resolved(), text.rstrip("\r\n ").splitlines()
    if len(typed) > most_lines:
        return Resolved(text)  # which its reader refuses
    lines = {row: line for row, it in enumerate(typed, 1) if (line := parse_line(it))}
    is_own = (known.card_set and set_named_in(text) == known.card_set) or any(
        line.identity in known.cards for line in lines.values()
    )
    named = functools.cache(lambda: _numbers_by_name(setup))
    for row, parsed in lines.items():
        line, why = known.recorded(parsed) if is_own else parsed, None
        if line.identity and is_own:
            line, why = known.shown(line), known.why_absent(line)
            found.absent |= {row: line} if why else {}
        elif line.identity:
            line, why = _by_name(line, named().get(fold(line.name), []))
        typed[row - 1] = "#" if why else line.entry()
        found.problems += [Problem(why, row=row)] if why else []
    found.text = "\n".join(typed)
    return found


def _numbers_by_name(setup: Setup) -> dict[str, list[str]]:
    numbers: dict[str, list[str]] = {}
    for card in setup.referee.cards:
        for name in {fold(one_line(card.name.ja)), fold(one_line(card.name.en))}:
            numbers.setdefault(name, []).append(card.number)
    return numbers


def _by_name(line: Line, numbers: list[str]) -> tuple[Line, Text | None]:
    numbers = [it for it in numbers if _number_key(it) == _number_key(line.number)] or numbers
    if len(numbers) == 1:
        return line._replace(number=numbers[0]), None
    listed = join([tr("No.{it}", it=it) for it in numbers[:10]])
    return line, (_SEVERAL_HERE if numbers else _NOT_HERE).fill(card=line.label(), numbers=listed)
