"""A game's card sets: making, renaming, deleting, bringing back and exporting them."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from fudaba.app.access import HEAVY, LIGHT, allow
from fudaba.app.messages import File, Language
from fudaba.app.sets.messages import (
    SetColumn,
    SetDifference,
    SetSummary,
    describe_column,
    describe_difference,
    describe_set,
)
from fudaba.core.text.messages import Translated, tr
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.exports import SheetKind, write_sheet, write_template
from fudaba.games import find_game
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.sets.cardsets import all_sets, new_set, open_kept_set, open_set, save_set
from fudaba.storage.sets.changes import bring_back, change_set, plan_return
from fudaba.storage.sets.consequences import consequences

MOST_UNSAVED_PHOTOS = 50


class SetListing(TypedDict):
    """Deleted sets are listed too. `problems` say why any others cannot be opened."""

    columns: list[SetColumn]
    sets: list[SetSummary]
    problems: list[Translated]


class Sets:
    """`unsaved_photos` are those of cards that are open in the editor, which no set names yet."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self.unsaved_photos = deque[str](maxlen=MOST_UNSAVED_PHOTOS)

    @allow("owner", limits=LIGHT)
    def listing(self, game: str) -> SetListing:
        sets, errors = all_sets(title := find_game(game), self._data)
        return {
            "columns": [describe_column(column) for column in title.columns],
            "sets": [describe_set(card_set, self._data) for card_set in sets],
            "problems": [it.in_full().to_json() for error in errors for it in error.problems],
        }

    @allow("owner", limits=LIGHT, writes=True)
    def create(self, game: str, name: str, copy_built_in: bool = False) -> str:
        """Gives the new set's id."""
        title = find_game(game)
        card_set = new_set(title, name.strip(), built_in_cards(title) if copy_built_in else [])
        save_set(card_set, self._data)
        return card_set.id

    @allow("owner", limits=LIGHT, writes=True)
    def rename(self, game: str, card_set: str, name: str) -> None:
        before = open_kept_set(find_game(game), card_set, self._data)
        change_set(before, replace(before, name=name.strip()), self._data)

    @allow("owner", limits=LIGHT)
    def deck_names(self, game: str, card_set: str) -> list[str]:
        return [*saved_decks(find_game(game), self._data, card_set)]

    @allow("owner", limits=LIGHT, writes=True)
    def delete(self, game: str, card_set: str) -> None:
        found = open_set(find_game(game), card_set, self._data)
        if not found.deleted:
            save_set(replace(found, deleted=True), self._data)
        self.unsaved_photos.clear()

    @allow("owner", limits=HEAVY)
    def preview_return(self, game: str, card_set: str) -> SetDifference:
        """What `bring_back` would do with a deleted set or an earlier version."""
        plan = plan_return(open_set(find_game(game), card_set, self._data), self._data)
        return describe_difference(plan, consequences(plan.before, plan.after, self._data))

    @allow("owner", limits=HEAVY, writes=True)
    def bring_back(self, game: str, card_set: str, rests_on: str) -> None:
        bring_back(open_set(find_game(game), card_set, self._data), self._data, rests_on)

    @allow("owner", limits=HEAVY)
    def template(self, game: str, kind: SheetKind, language: Language) -> File:
        name = f"{game}-{tr('template').say(language)}.{kind}"
        return {"name": name, "content": write_template(find_game(game), kind, language)}

    @allow("owner", limits=HEAVY)
    def export(self, game: str, card_set: str, kind: SheetKind, language: Language) -> File:
        """With no `card_set`, the built-in one."""
        title = find_game(game)
        saved = open_set(title, card_set, self._data) if card_set else None
        cards = [*saved.cards.values()] if saved else built_in_cards(title)
        name = f"{saved.name if saved else game}.{kind}"
        return {"name": name, "content": write_sheet(title, cards, kind, language)}
