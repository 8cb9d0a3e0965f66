"""One line of a deck list: which cards, and how many copies."""

import contextlib
import difflib
import re
from functools import cached_property
from typing import NamedTuple

from fudaba.core.cards.card import Card
from fudaba.core.cards.references import serial_of
from fudaba.core.contract.game import AnyReferee
from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.decklists.entry_forms import REMARK, STORED, readings_of, without_set_code
from fudaba.formats.decklists.look_alikes import loose_key
from fudaba.formats.sheets.copies import MOST_COPIES
from fudaba.formats.sheets.incoming import out_of_total

__all__ = ["MOST_COPIES", "EntryReader", "Fix", "UnclearEntryError"]

_MOST_CHOICES = 10
_MOST_GUESSES = 3
_MOST_GUESSED_LINES = 50  # a guess looks at every name in the set

_CIRCLED = re.compile("[①-⒛❶-➓]")
_NUMBER_AFTER_NAME = re.compile(r"\s*\((no\s*[.:]?\s*[\w./-]+)\)", re.IGNORECASE)
_WRAPPING = " \"'“”「」『』《》〈〉<>【】[]*"
_NO = r"(?:no\s*[.:]\s*|no\s*(?=[0-9])|#|(?=0[0-9]{2}))"  # nobody writes a count as 007
_BY_NUMBER = [
    re.compile(rf"{_NO}([0-9]+)(\D.*)", re.IGNORECASE),
    re.compile(
        rf"{_NO}(?!\S*(?:[0-9\u3041-\u9fff]x[0-9]|枚|\.\.))([\w./-]+)(\s.*|)", re.IGNORECASE
    ),
]
_BETWEEN_ENTRIES = re.compile(
    r"[、,→]|(?<=[x×][0-9])\s|(?<=[0-9]枚)\s(?=.*枚)|(?<=[》」』][0-9])\s?(?=[《「『])(?=.*[0-9]$)",
    re.IGNORECASE,
)


_Reading = tuple[str, Card, str]  # a count, a card and a sticker


class Fix(NamedTuple):
    """A card that may have been meant, and the line as it would then be."""

    card: Card
    line: str


class UnclearEntryError(InputError):
    def __init__(self, text: Text, fixes: list[Fix]) -> None:
        super().__init__([Problem(text)])
        self.fixes = fixes


class _AmbiguousError(Exception):
    def __init__(self, name: str, cards: list[Card]) -> None:
        self.cards = cards[:_MOST_CHOICES]
        numbers = ", ".join(f"No.{card.number}" for card in self.cards)
        self.text = tr(
            "Several cards are called “{name}”. Which one? Write one of: {numbers}",
            name=name,
            numbers=numbers,
        )


class EntryReader:
    def __init__(self, referee: AnyReferee) -> None:
        self._referee = referee
        self._guesses_left = _MOST_GUESSED_LINES
        self._peeked: dict[str, list[str]] = {}
        self._initials = {card.name.ja[:1] for card in referee.cards}

    @cached_property
    def _named(self) -> dict[str, list[Card]]:
        named: dict[str, list[Card]] = {}
        for card in self._referee.cards:
            for key in {fold(card.name.en), fold(card.name.ja)}:
                named.setdefault(key, []).append(card)
        return named

    @cached_property
    def _loosely_named(self) -> dict[str, list[Card]]:
        named: dict[str, list[Card]] = {}
        for card in self._referee.cards:
            for key in {loose_key(card.name.en), loose_key(card.name.ja)}:
                named.setdefault(key, []).append(card)
        return named

    @cached_property
    def _keeps_totals(self) -> bool:
        """Whether the set has numbers such as 14/42, so that No.14/42 cannot mean No.14."""
        return any("/" in card.number for card in self._referee.cards)

    def unnumbered(self, typed: str) -> str:
        """A line without its leading ②, which tidying would turn into a count."""
        line = typed.strip()
        return line[1:] if _CIRCLED.match(line) and line[0] not in self._initials else line

    def knows(self, line: str) -> bool:
        return self._read_stored(line) is not None or self.is_name(line)

    def is_name(self, typed: str) -> bool:
        return fold(typed) in self._named

    def is_uncounted(self, entry: str) -> bool:
        """Whether an entry states no count of its own."""
        name = REMARK.sub("", entry).partition("@")[0].strip(_WRAPPING)
        if not re.search("[0-9]", REMARK.sub("", entry)) or self.is_name(entry):
            return True
        with contextlib.suppress(InputError, _AmbiguousError):
            return bool(self._find(name)) and len(self.peek(entry)) == 1
        return False

    def peek(self, line: str) -> list[str]:
        """Like `read`, but with no cards in place of an error."""
        if line not in self._peeked:
            guesses, self._guesses_left = self._guesses_left, 0
            try:
                self._peeked[line] = self.read(line)
            except InputError:
                self._peeked[line] = []
            self._guesses_left = guesses
        return self._peeked[line]

    def read(self, line: str) -> list[str]:
        """One card reference per copy. Raises InputError."""
        line = " ".join(tidy(line).split())
        whole = self._read_one(line)
        if whole is not None:
            return whole
        parts = [part.strip() for part in _BETWEEN_ENTRIES.split(REMARK.sub("", line))]
        parts = [part for part in parts if part]
        found = [self._read_part(parts, place) for place in range(len(parts))]
        if None in found and any(copies is not None for copies in found):
            place = found.index(None)
            raise _among(parts, place, self._unknown(parts[place]))
        if None in found or not found:
            raise self._unknown(line)
        return [reference for copies in found for reference in copies or []]

    def write(self, card: Card, count: int, language: str) -> str:
        """The friendliest line that reads back as these copies."""
        name = " ".join(card.name.say(language).split())
        for entry in (f"{count} {name}", f"{count} No.{card.number} {name}"):
            with contextlib.suppress(InputError, _AmbiguousError):
                if name == excerpt(name) and self._match(tidy(entry)) == [card.reference] * count:
                    return entry
        return f"{count} No.{card.reference}"

    def _read_part(self, parts: list[str], place: int) -> list[str] | None:
        try:
            return self._read_one(parts[place])
        except UnclearEntryError as error:
            raise _among(parts, place, error) from None

    def _read_stored(self, entry: str) -> list[str] | None:
        """Our own form comes first, so that no card's name can change its meaning."""
        match = STORED.fullmatch(entry)
        if match is None or self._referee.card_in_use(match[2]) is None:
            return None
        with contextlib.suppress(InputError):
            return [self._referee.card(match[2] + (match[3] or "")).reference] * int(match[1])
        return None

    def _read_one(self, entry: str) -> list[str] | None:
        try:
            return self._match(entry)
        except _AmbiguousError as error:
            coded = without_set_code(entry)
            readings = [*readings_of(entry), *readings_of(coded.line if coded else entry)]
            readings = [it for it in readings if self._called(it[1].strip(_WRAPPING))]
            count, _, sticker = (readings or [("1", "", "")])[0]
            choices = [(card, "ja" if card.name.ja in entry else "en") for card in error.cards]
            raise UnclearEntryError(error.text, self._fixes(choices, count, sticker)) from None

    def _match(self, entry: str) -> list[str] | None:
        if (stored := self._read_stored(entry)) is not None:
            return stored
        found = self._first_reading(entry) or self._coded_reading(entry)
        if found is None:
            return None
        count, card, sticker = found
        reference = f"{card.number}@{sticker}" if sticker else card.number
        return [self._referee.card(reference).reference] * read_whole(count, 0, MOST_COPIES)

    def _first_reading(self, entry: str, serial: int | None = None) -> _Reading | None:
        readings = list(readings_of(entry))
        for loosely in (False, True):
            for count, typed, sticker in readings:
                for name in dict.fromkeys([typed, typed.strip(_WRAPPING)]):
                    if card := self._find(name, serial, loosely=loosely):
                        return count, self._with_its_x(entry, name, count) or card, sticker
        return None

    def _with_its_x(self, entry: str, name: str, count: str) -> Card | None:
        """The card that is meant if the x beside a name is a letter of it, and not a ×."""
        after = re.search(rf"({re.escape(name)}(\s*)x)(\s*){count}", entry, re.IGNORECASE)
        match = after or re.search(
            rf"{count}(?=(\s*))\s*(x\s*{re.escape(name)})", entry, re.IGNORECASE
        )
        if match is None or not self.is_name(longer := match[1] if after else match[2]):
            return None
        names = [it for card in self._named[fold(longer)] for it in (card.name.en, card.name.ja)]
        is_exact = longer in (" ".join(tidy(it).split()) for it in names)
        if match[3] if after else match[1]:  # a space parts it from the count
            return self._find(longer) if is_exact or (after and not after[2]) else None
        if is_exact:
            raise bad_input(
                "This could be {count} of “{name}” or of “{longer}”. Write it with ×, as in "
                "“{longer} ×{count}”",
                count=count,
                name=name,
                longer=longer,
            )
        return None

    def _coded_reading(self, entry: str) -> _Reading | None:
        coded = without_set_code(entry)
        found = coded and self._first_reading(coded.line, coded.serial)
        if not coded or not found or coded.serial is None:
            return found or None
        name, serial = found[1].name, coded.serial
        if coded.is_last and serial != 1 and self.is_uncounted(coded.line):
            raise bad_input(
                "The {serial} could be a count or the card's number. Put the count first",
                serial=serial,
            )
        if serial_of(found[1].number) == serial:
            return found
        if other := self._referee.card_in_use(str(serial)):
            raise _another_card(other, name.ja if name.ja in entry else name.en)
        return None if coded.is_bare else found

    def _fixes(self, choices: list[tuple[Card, str]], count: str, sticker: str) -> list[Fix]:
        fixes = []
        for card, language in choices:
            with contextlib.suppress(InputError):
                meant = self._referee.find_card(f"{card.number}@{sticker}") if sticker else card
                copies = read_whole(count, 0, MOST_COPIES)
                fixes.append(Fix(meant, self.write(meant, copies, language)))
        return fixes

    def _find(self, name: str, serial: int | None = None, *, loosely: bool = False) -> Card | None:
        """`serial` chooses among cards of one name."""
        named = self._called(name) if loosely else self._named.get(fold(name), [])
        if len(named) > 1:
            named = [card for card in named if serial_of(card.number) == serial] or named
            named = [card for card in named if name in (card.name.en, card.name.ja)] or named
        if len(named) > 1:
            raise _AmbiguousError(name, named)
        return named[0] if named else None if loosely else self._find_by_number(name)

    def _called(self, name: str) -> list[Card]:
        return self._named.get(fold(name)) or self._loosely_named.get(loose_key(name), [])

    def _find_by_number(self, typed: str) -> Card | None:
        if after := _NUMBER_AFTER_NAME.search(typed):
            typed = f"{after[1]} {typed.replace(after[0], '')}"
        for match in filter(None, (pattern.fullmatch(typed) for pattern in _BY_NUMBER)):
            name = match[2].strip(_WRAPPING)
            if name and not self._called(name):
                continue
            own_number = "" if self._keeps_totals else out_of_total(match[1])
            card: Card = self._referee.find_card(own_number or match[1])
            if name and card not in self._called(name):
                raise _another_card(card, name)
            return card
        return None

    def _unknown(self, entry: str) -> UnclearEntryError:
        count, name, sticker = min(reversed([*readings_of(entry)]), key=lambda it: len(it[1]))
        name = excerpt(name or entry)
        self._guesses_left -= 1
        names = self._named if self._guesses_left >= 0 else {}
        near = difflib.get_close_matches(fold(name), names, n=_MOST_GUESSES)
        if re.fullmatch("(?:[A-Za-z]+-)?[0-9]+", name):
            advice = tr("For a card's number, write it after No., as in 2 No.12")
        elif near:
            meant = self._named[near[0]][0].name
            spelling = meant.en if fold(meant.en) == near[0] else meant.ja
            advice = tr("Did you mean “{spelling}”?", spelling=spelling)
            if near[0] in fold(name) and re.search(r"[\W\d]|枚", fold(name).replace(near[0], "")):
                advice = tr(
                    "{guess} Write a line like “2 {spelling}”", guess=advice, spelling=spelling
                )
        else:
            advice = tr("If the line is a note, start it with #")
        message = tr("The card set has no card “{name}”. {advice}", name=name, advice=advice)
        meant_cards = {
            card: "ja" if fold(card.name.ja) == key else "en"
            for key in near
            for card in self._named[key]
        }
        choices = [*meant_cards.items()][:_MOST_CHOICES]
        return UnclearEntryError(message, self._fixes(choices, count, sticker))


def _another_card(card: Card, name: str) -> InputError:
    return bad_input(
        "No.{number} is {name}, not “{typed}”", number=card.number, name=card.name, typed=name
    )


def _among(parts: list[str], place: int, error: UnclearEntryError) -> UnclearEntryError:
    """The same error, with fixes that keep the line's other entries."""
    fixes = [
        Fix(card, "、".join([*parts[:place], entry, *parts[place + 1 :]]))
        for card, entry in error.fixes
    ]
    return UnclearEntryError(error.problems[0].text, fixes)
