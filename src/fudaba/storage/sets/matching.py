"""Which card of a set each incoming card is. Where that cannot be told, it is a question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.formats.sheets.cells import Cells

NEW = ""  # the answer that a row is none of the set's cards
MOST_CANDIDATES = 20

MatchBy = Literal["number", "name"]

_LABELS = {"number", "name", "name_en", "character", "image", "invented"}


@dataclass(frozen=True)
class Question:
    """`candidates` are identities. `answer` is one of them, NEW, or None until it is given."""

    row: int
    cells: Cells
    candidates: list[str]
    answer: str | None


@dataclass(frozen=True)
class _Card:
    number: str
    name: str
    values: Cells

    def agrees_with(self, other: "_Card") -> bool:
        return all(other.values.get(name, cell) == cell for name, cell in self.values.items())


class Matching:
    """`matched` gives a row the identity of the card that it is.

    `guessed` rows take the values of the card in `matched`, but may be another card.
    `identities` are those that rows come with, as from a set file.
    """

    def __init__(
        self,
        game: Game,
        cards: Mapping[str, Cells],
        rows: Mapping[int, Cells],
        *,
        replacing: bool,
        identities: Mapping[int, str] | None = None,
    ) -> None:
        values = {column.name for column in game.columns} - _LABELS

        def described(cells: Cells) -> _Card:
            own = {name: cell for name, cell in cells.items() if name in values}
            return _Card(fold(cells.get("number", "")), fold(cells.get("name", "")), own)

        self.matched: dict[int, str] = {}
        self.guessed: set[int] = set()
        self.questions: list[Question] = []
        self._cells, self._replacing = rows, replacing
        self._cards = {identity: described(cells) for identity, cells in cards.items()}
        self._rows = {row: described(cells) for row, cells in rows.items()}
        self._incoming = {row.number for row in self._rows.values()}
        self._by_number = {card.number: key for key, card in self._cards.items() if card.number}
        self._by_name: dict[str, dict[str, _Card]] = defaultdict(dict)
        for identity, card in self._cards.items():
            self._by_name[card.name][identity] = card
        for row, identity in (identities or {}).items():
            if identity in self._cards:
                self._take(row, identity)
        self._match_unchanged()
        self._match_renumbered()
        self._match_corrected()

    def settle(
        self, answers: Mapping[int, str], by: MatchBy | None, matters: Callable[[str], bool]
    ) -> None:
        """Decide the other rows. Only those that may be a card that `matters` are asked about."""
        for row, card in list(self._rows.items()):
            numbered, named = self._numbered(card), self._named(card)
            candidates = list(dict.fromkeys(numbered + named))
            usual = next(iter(numbered or [it for it in named if self._lacks(card, it)]), NEW)
            if not any(map(matters, candidates)):
                if usual != NEW:
                    self._take(row, usual)
                    self.guessed.add(row)
                continue
            answer = answers.get(row)
            if answer not in (NEW, *candidates):
                # In a merge, one more card of the same name takes nothing from the others.
                harmless = usual == NEW and not any(self._is_leaving(card, it) for it in named)
                answer = NEW if harmless else None
                answer = {"number": usual, "name": next(iter(named), NEW)}[by] if by else answer
            self.questions.append(Question(row, self._cells[row], candidates, answer))
            if answer:
                self._take(row, answer)

    def _match_unchanged(self) -> None:
        for row, card in list(self._rows.items()):
            namesakes = islice(self._by_name[card.name], MOST_CANDIDATES)
            for identity in self._numbered(card) if card.number else namesakes:
                old = self._cards[identity]
                if (old.number, old.name) == (card.number, card.name) and card.agrees_with(old):
                    self._take(row, identity)
                    break

    def _match_renumbered(self) -> None:
        """The name and the values are those of one card alone, which is giving up its number."""
        found = {
            row: [
                identity
                for identity in self._named(card)
                if self._fits(card, self._cards[identity]) and self._is_leaving(card, identity)
            ]
            for row, card in self._rows.items()
            if len(self._by_name[card.name]) <= MOST_CANDIDATES
        }
        self._take_unrivalled(found)

    def _fits(self, card: _Card, old: _Card) -> bool:
        """Against a card of the row's own number and name, it takes every value to tell."""
        if any(self._cards[it].name == card.name for it in self._numbered(card)):
            return card.values.items() <= old.values.items()
        return card.agrees_with(old)

    def _match_corrected(self) -> None:
        """Only values differ, or a number or name that was missing on one side."""
        for row, card in list(self._rows.items()):
            for identity in self._numbered(card):
                rivals = [it for it in self._named(card) if card.agrees_with(self._cards[it])]
                if len({card.name, self._cards[identity].name} - {""}) < 2 and not rivals:
                    self._take(row, identity)
        found = {
            row: [it for it in self._named(card) if self._lacks(card, it)]
            for row, card in self._rows.items()
            if not self._numbered(card)
        }
        self._take_unrivalled(found)

    def _take_unrivalled(self, found: Mapping[int, list[str]]) -> None:
        wanted = Counter(identity for identities in found.values() for identity in identities)
        for row, identities in found.items():
            if len(identities) == 1 and wanted[identities[0]] == 1:
                self._take(row, identities[0])

    def _numbered(self, card: _Card) -> list[str]:
        identity = self._by_number.get(card.number, "")
        return [identity] if identity in self._cards else []

    def _named(self, card: _Card) -> list[str]:
        """Namesakes that it could be. One that stays and has other values is another printing."""
        namesakes: Iterable[str] = self._by_name[card.name] if card.name else []
        return [
            identity
            for identity in islice(namesakes, MOST_CANDIDATES)
            if self._is_leaving(card, identity) or card.agrees_with(self._cards[identity])
        ]

    def _lacks(self, card: _Card, identity: str) -> bool:
        return not card.number or not self._cards[identity].number

    def _is_leaving(self, card: _Card, identity: str) -> bool:
        """Whether that card will not go on under its number beside this one."""
        displaced = self._replacing or self._cards[identity].number in self._incoming
        return displaced or self._lacks(card, identity)

    def _take(self, row: int, identity: str) -> None:
        self.matched[row] = identity
        del self._rows[row], self._by_name[self._cards.pop(identity).name][identity]
