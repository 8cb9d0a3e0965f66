"""One line of a deck list: which card, and how many copies."""

import difflib
import re
from collections.abc import Iterator

from fudaba.core.cards import Card
from fudaba.core.game import AnyReferee
from fudaba.core.numerals import read_whole
from fudaba.core.problems import InputError, bad_input
from fudaba.core.text import excerpt, fold, tidy

MOST_COPIES = 999

_BULLET = re.compile(r"(?:[-–—*+•・·●○◯■□◆◇▪▶>]|[0-9]{1,2}[.)](?![0-9]))\s*")
_REMARK = re.compile(r"\s(?:#(?![0-9])|//).*|※.*")
_STICKER = re.compile(r"\s*@\s*([^\s×*(0-9]+)")
_COUNT_FIRST = re.compile(r"(?:[x×*]\s*)?([0-9]+)(?:\s*(?:x\s|[×*,;:枚])|\s)\s*(.+)", re.IGNORECASE)
_COUNT_LAST = [
    re.compile(r"(.+?)\s*[x×✕✖*]\s*([0-9]+)\s*枚?", re.IGNORECASE),
    re.compile(r"(.+?)\s*\(\s*[x×]?([0-9]+)\s*枚?\)", re.IGNORECASE),
    re.compile(r"(.+?)[\s,;:…]+([0-9]+)\s*[枚x×]?", re.IGNORECASE),
    re.compile(r"(.+?)([0-9]+)\s*枚"),
]
_COUNT_TOUCHING = re.compile(r"([0-9]+)x?(\D.*)", re.IGNORECASE)
_BY_NUMBER = re.compile(r"(?:no\s*[.:]\s*|no\s*(?=[0-9])|#)(\S+)\s*(.*)", re.IGNORECASE)


class EntryReader:
    def __init__(self, referee: AnyReferee) -> None:
        self._referee = referee
        self._named: dict[str, list[Card]] = {}
        for card in referee.cards:
            for key in {fold(card.name.en), fold(card.name.ja)}:
                self._named.setdefault(key, []).append(card)

    def knows(self, line: str) -> bool:
        return fold(line) in self._named

    def read(self, line: str) -> list[str]:
        """One card reference per copy. Raises InputError."""
        readings = list(_readings(tidy(line)))
        for count, name, sticker in readings:
            card = self._find(name)
            if card is not None:
                reference = f"{card.number}@{sticker}" if sticker else card.number
                return [self._referee.card(reference).reference] * read_whole(count, 0, MOST_COPIES)
        raise self._unknown(min((name for _, name, _ in readings), key=len))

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

    def _find_by_number(self, name: str) -> Card | None:
        match = _BY_NUMBER.fullmatch(name)
        if match is None or (match[2] and not self.knows(match[2])) or re.search("[×*@]", match[1]):
            return None
        card: Card = self._referee.find_card(match[1])
        if match[2] and card not in self._named[fold(match[2])]:
            raise bad_input(
                f"No.{card.number} is {card.name.en}, not “{match[2]}”",
                f"No.{card.number} は「{match[2]}」ではなく「{card.name.ja}」です",
            )
        return card

    def _unknown(self, name: str) -> InputError:
        en = f"The card set has no card “{excerpt(name)}”"
        ja = f"カードセットに「{excerpt(name)}」というカードはありません"
        if name.isdigit():
            en += f". For a card's number, write No.{excerpt(name)}"
            ja += f"。番号なら No.{excerpt(name)} と書いてください"
        elif near := difflib.get_close_matches(fold(name), self._named, n=1):
            meant = self._named[near[0]][0].name
            spelling = meant.en if fold(meant.en) == near[0] else meant.ja
            en += f". Did you mean “{spelling}”?"
            ja += f"。「{spelling}」ではありませんか"
        return bad_input(en, ja)


def _readings(line: str) -> Iterator[tuple[str, str, str]]:
    """Ways to take a line as count, name and sticker. The most literal come first."""
    bullet = _BULLET.match(line)
    plain = _REMARK.sub("", line[bullet.end() :] if bullet else line).strip(" ,;、")
    for text in dict.fromkeys([line, plain]):
        yield from ((count, name, "") for count, name in _counts(text))
    stickers = _STICKER.findall(plain)
    if stickers:
        unstuck = _STICKER.sub(" ", plain).strip()
        yield from ((count, name, "@".join(stickers)) for count, name in _counts(unstuck))


def _counts(text: str) -> Iterator[tuple[str, str]]:
    yield "1", text
    if match := _COUNT_FIRST.fullmatch(text):
        yield match[1], match[2]
    for pattern in _COUNT_LAST:
        if match := pattern.fullmatch(text):
            yield match[2], match[1]
    if match := _COUNT_TOUCHING.fullmatch(text):
        yield match[1], match[2].strip()
