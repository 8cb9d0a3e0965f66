"""One line of a deck list: which cards, and how many copies."""

import difflib
import re
from collections.abc import Iterator

from fudaba.core.cards import Card
from fudaba.core.game import AnyReferee
from fudaba.core.numerals import read_whole
from fudaba.core.problems import InputError, bad_input
from fudaba.core.text import excerpt, fold, tidy

MOST_COPIES = 999

REMARK = re.compile(r"\s(?:#(?![0-9])|//).*|※.*")
_BULLET = re.compile(r"(?:[-–—*+•・·●○◯〇◎■□◆◇▪▶▷★☆>|]|\(?[0-9]{1,2}[.)](?![0-9]))\s*")
_CIRCLED = re.compile("[①-⒛❶-➓]")
_STICKER = re.compile(r"\s*\(?@\s*([^\W\d]+?)(?=x[0-9]|[\W\d]|$)\)?", re.IGNORECASE)
_NUMBER_AFTER_NAME = re.compile(r"\s*\((no\s*[.:]?\s*[\w./-]+)\)", re.IGNORECASE)
_WRAPPING = " \"'“”「」『』《》〈〉<>【】[]*"
_COUNT_FIRST = re.compile(
    r"(?:[x×*]\s*)?([0-9]+)(?:\s*(?:x\s|[×✕✖*,;:|枚]|-\s)|\s)\s*(.+)", re.IGNORECASE
)
_COUNT_LAST = [
    re.compile(r"(.+?)\s*[x×✕✖*]\s*([0-9]+)\s*枚?", re.IGNORECASE),
    re.compile(r"(.+?)\s*\(\s*[x×]?([0-9]+)\s*枚?\)", re.IGNORECASE),
    re.compile(r"(.+?)(?:[\s,;:=|]|[.・]{2,3}|\s-\s)[\s.・]?\s?([0-9]+)\s*[枚x×]?", re.IGNORECASE),
    re.compile(r"(.+?)([0-9]+)\s*枚"),
]
_COUNT_TOUCHING = re.compile(r"([0-9]+)x?(\D.*)", re.IGNORECASE)
_NO = r"(?:no\s*[.:]\s*|no\s*(?=[0-9])|#|(?=0[0-9]{2}))"  # nobody writes a count as 007
_BY_NUMBER = [
    re.compile(rf"{_NO}([0-9]+)(\D.*)", re.IGNORECASE),
    re.compile(
        rf"{_NO}(?!\S*(?:[0-9\u3041-\u9fff]x[0-9]|枚|\.\.))([\w./-]+)(\s.*|)", re.IGNORECASE
    ),
]
_BETWEEN_ENTRIES = re.compile(r"[、,→]|(?<=[x×][0-9])\s|(?<=[0-9]枚)\s(?=.*枚)", re.IGNORECASE)


class EntryReader:
    def __init__(self, referee: AnyReferee) -> None:
        self._referee = referee
        self._named: dict[str, list[Card]] = {}
        for card in referee.cards:
            for key in {fold(card.name.en), fold(card.name.ja)}:
                self._named.setdefault(key, []).append(card)

        self._initials = {card.name.ja[:1] for card in referee.cards}

    def unnumbered(self, typed: str) -> str:
        """A line without its leading ②, which tidying would turn into a count."""
        line = typed.strip()
        return line[1:] if _CIRCLED.match(line) and line[0] not in self._initials else line

    def knows(self, line: str) -> bool:
        return fold(line) in self._named

    def read(self, line: str) -> list[str]:
        """One card reference per copy. Raises InputError."""
        line = " ".join(tidy(line).split())
        whole = self._read_one(line)
        if whole is not None:
            return whole
        parts = [part.strip() for part in _BETWEEN_ENTRIES.split(REMARK.sub("", line))]
        found = [(part, self._read_one(part)) for part in parts if part]
        unread = [part for part, copies in found if copies is None]
        if unread or not found:
            raise self._unknown(unread[0] if len(unread) < len(found) else line)
        return [reference for _, copies in found for reference in copies or []]

    def _read_one(self, entry: str) -> list[str] | None:
        for count, name, sticker in _readings(entry):
            card = self._find(name) or self._find(name.strip(_WRAPPING))
            if card is not None:
                reference = f"{card.number}@{sticker}" if sticker else card.number
                return [self._referee.card(reference).reference] * read_whole(count, 0, MOST_COPIES)
        return None

    def _find(self, name: str) -> Card | None:
        named = self._named.get(fold(name), [])
        if len(named) > 1:
            named = [card for card in named if name in (card.name.en, card.name.ja)] or named
        if len(named) > 1:
            numbers = ", ".join(f"No.{card.number}" for card in named[:10])
            raise bad_input(
                f"Several cards are called “{name}”. Which one? Write one of: {numbers}",
                f"「{name}」という名前のカードが複数あります。番号で指定してください: {numbers}",
            )
        return named[0] if named else self._find_by_number(name)

    def _find_by_number(self, typed: str) -> Card | None:
        if after := _NUMBER_AFTER_NAME.search(typed):
            typed = f"{after[1]} {typed.replace(after[0], '')}"
        for match in filter(None, (pattern.fullmatch(typed) for pattern in _BY_NUMBER)):
            name = match[2].strip(_WRAPPING)
            if name and not self.knows(name):
                continue
            card: Card = self._referee.find_card(match[1])
            if name and card not in self._named[fold(name)]:
                raise bad_input(
                    f"No.{card.number} is {card.name.en}, not “{name}”",
                    f"No.{card.number} は「{name}」ではなく「{card.name.ja}」です",
                )
            return card
        return None

    def _unknown(self, entry: str) -> InputError:
        names = [name for _, name, _ in _readings(entry)]
        name = excerpt(min(reversed(names), key=len) or entry)
        en, ja = f"The card set has no card “{name}”", f"カードセットに「{name}」はありません"
        near = difflib.get_close_matches(fold(name), self._named, n=1)
        if re.fullmatch("(?:[A-Za-z]+-)?[0-9]+", name):
            en += ". For a card's number, write it after No., as in 2 No.12"
            ja += "。番号で指定するときは 2 No.12 のように No. を付けてください"
        elif near:
            meant = self._named[near[0]][0].name
            spelling = meant.en if fold(meant.en) == near[0] else meant.ja
            en += f". Did you mean “{spelling}”?"
            ja += f"。「{spelling}」ではありませんか"
            if near[0] in fold(name) and re.search(r"[\W\d]|枚", fold(name).replace(near[0], "")):
                en += f" Write a line like “2 {spelling}”"
                ja += f"。「{spelling}×2」のように書いてください"
        else:
            en += ". If the line is a note, start it with #"
            ja += "。メモの行なら先頭に # を付けてください"
        return bad_input(en, ja)


def _readings(line: str) -> Iterator[tuple[str, str, str]]:
    """Ways to take a line as count, name and sticker. The most literal come first."""
    bullet = _BULLET.match(line)
    plain = REMARK.sub("", line[bullet.end() :] if bullet else line).strip(" ,;、。|")
    for text in dict.fromkeys([line, plain]):
        yield from ((count, name, "") for count, name in _counts(text))
    stickers = _STICKER.findall(plain)
    if stickers:
        unstuck = _STICKER.sub(" ", plain).strip()
        yield from ((count, name, "@".join(stickers)) for count, name in _counts(unstuck))


def _counts(text: str) -> Iterator[tuple[str, str]]:
    yield "1", text
    for pattern in _COUNT_LAST:
        if match := pattern.fullmatch(text):
            yield match[2], match[1].strip(" ,;:=|")
    for pattern in (_COUNT_FIRST, _COUNT_TOUCHING):
        if match := pattern.fullmatch(text):
            yield match[1], match[2].strip()
