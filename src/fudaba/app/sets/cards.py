"""The cards of one set: finding them, and checking and saving an edit."""

from collections import deque
from pathlib import Path
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from fudaba.app.access import LIGHT, allow
from fudaba.app.sets.messages import (
    PAGE_OF_CARDS,
    CellProblem,
    SetCard,
    SetSummary,
    describe_card,
    describe_problems,
    describe_set,
)
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import bad_input
from fudaba.formats.sheets.cells import Cells, as_typed, kept_as_text, read_cells
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import CardSet, open_kept_set
from fudaba.storage.sets.changes import change_set
from fudaba.storage.sets.consequences import consequences, is_lost
from fudaba.storage.sets.edits import (
    Edit,
    doubts_in,
    faults_in,
    merged,
    next_number,
    with_card,
    without_card,
)
from fudaba.storage.sets.identities import IDENTITY


class CardEdit(Struct):
    """`cells` as typed over those that it `rests_on`. No `cells` removes the card."""

    cells: Cells | None
    identity: Annotated[str, Meta(pattern=f"^({IDENTITY.pattern})?$(?!\\n)")] = ""
    rests_on: Cells = {}

    def as_edit(self) -> Edit:
        return Edit(self.cells or {}, self.identity, self.rests_on)


class StoredCard(SetCard):
    identity: str


class SetPageOfCards(TypedDict):
    set: SetSummary
    next_number: str
    page: int
    pages: int
    cards: list[StoredCard]


class CheckedCard(SetCard):
    """`taken` and `conflicts` are columns that another window changed, as `stored` has them."""

    faults: list[CellProblem]
    warnings: list[CellProblem]
    as_text: Cells | None
    conflicts: list[str]
    taken: list[str]
    stored: StoredCard | None


class CardConflicts(Struct, tag="conflicts"):
    columns: list[str]


class CardInUse(Struct, tag="in use"):
    consequences: list[Translated]


class CardSaved(Struct, tag="saved"):
    """`replaced` is the card as it was stored, with which a removal is undone."""

    next_number: str
    replaced: Cells | None


class Cards:
    def __init__(self, data: Path, unsaved_photos: deque[str]) -> None:
        self._data, self._unsaved_photos = data, unsaved_photos

    @allow("owner", limits=LIGHT)
    def search(
        self,
        game: str,
        card_set: str,
        words: Annotated[str, Meta(max_length=200)] = "",
        drafts: bool = False,
        page: Annotated[int, Meta(ge=0)] = 0,
    ) -> SetPageOfCards:
        opened, wanted = self._open(game, card_set), list(map(fold, words.split()))
        found = [
            identity
            for identity, reading in zip(opened.cards, opened.readings(), strict=True)
            if not (drafts and reading.complete) and _has_words(opened.game, reading.cells, wanted)
        ]
        pages = max(1, -(-len(found) // PAGE_OF_CARDS))
        page = min(page, pages - 1)
        shown = found[page * PAGE_OF_CARDS :][:PAGE_OF_CARDS]
        return {
            "set": describe_set(opened, self._data),
            "next_number": next_number(opened),
            "page": page,
            "pages": pages,
            "cards": [_describe_stored(opened, identity) for identity in shown],
        }

    @allow("owner", limits=LIGHT)
    def open(self, game: str, card_set: str, identity: str) -> StoredCard:
        return _describe_stored(self._open(game, card_set), identity)

    @allow("owner", limits=LIGHT)
    def check(self, game: str, card_set: str, edit: CardEdit) -> CheckedCard:
        opened, typed = self._open(game, card_set), edit.as_edit()
        (cells, conflicts), as_text = merged(opened, typed), kept_as_text(opened.game, typed.cells)
        taken = [name for name, cell in cells.items() if cell != typed.cells.get(name)]
        if "image" in cells and cells["image"] not in self._unsaved_photos:
            self._unsaved_photos.append(cells["image"])
        return {
            **describe_card(opened.game, cells),
            "faults": describe_problems(faults_in(opened, typed)),
            "warnings": describe_problems(doubts_in(opened, typed)),
            "as_text": None if as_text is typed.cells else as_text,
            "conflicts": conflicts,
            "taken": taken,
            "stored": _describe_stored(opened, edit.identity) if conflicts or taken else None,
        }

    @allow("owner", limits=LIGHT, writes=True)
    def save(
        self, game: str, card_set: str, edit: CardEdit, confirmed: bool = False
    ) -> CardSaved | CardConflicts | CardInUse:
        """Nothing is saved until conflicts are settled, and any consequences are `confirmed`."""
        before, identity = self._open(game, card_set), edit.identity
        removing = edit.cells is None
        if not removing and (conflicts := merged(before, edit.as_edit())[1]):
            return CardConflicts(conflicts)
        after = without_card(before, identity) if removing else with_card(before, edit.as_edit())
        asking = not confirmed and is_lost(before, after, identity)
        if asking and (lines := consequences(before, after, self._data)):
            return CardInUse([line.to_json() for line in lines])
        change_set(before, after, self._data)
        number = read_cells(before.game, edit.cells or {}).cells.get("number", "")
        return CardSaved(next_number(after, number), before.cards.get(identity))

    def _open(self, game: str, card_set: str) -> CardSet:
        return open_kept_set(find_game(game), card_set, self._data)


def _describe_stored(card_set: CardSet, identity: str) -> StoredCard:
    cells = card_set.cards.get(identity) or card_set.removed.get(identity)
    if cells is None:
        raise bad_input("The set has no such card")
    return {**describe_card(card_set.game, cells), "identity": identity}


def _has_words(game: Game, cells: Cells, words: list[str]) -> bool:
    if not words:
        return True
    typed = [*cells.items(), *as_typed(game, cells, "ja").items()]
    text = fold("|".join(cell for name, cell in typed if name != "image"))
    return all(word in text for word in words)
