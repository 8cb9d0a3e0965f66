"""What Fudaba makes of a card's wording: as it is typed, and for cards that were kept as text."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypedDict

from msgspec import Meta

from fudaba.app.access import LIGHT, UPLOAD, allow
from fudaba.app.games.effect_menus import phrases_column
from fudaba.core.cards.card import TEXT_ONLY
from fudaba.core.cards.columns import LONGEST_CELL, means_nothing
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, Translated, join
from fudaba.formats.sheets.cells import Cells, as_typed, column_on, label_of, read_cells
from fudaba.formats.sheets.printed_texts import ways_to_play
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import open_kept_set
from fudaba.storage.sets.changes import change_set, changed_meanwhile
from fudaba.storage.sets.consequences import title_of

Cell = Annotated[str, Meta(max_length=LONGEST_CELL)]


class Way(TypedDict):
    """One reading in plain words, and the cells that say so with no doubt, in each language."""

    shown: Translated
    en: Cells
    ja: Cells


class TypedStretch(TypedDict):
    words: str
    understood: bool


class CellReading(TypedDict):
    """With several `ways`, the person must pick. With none, `stretches` may mark the cause."""

    ways: list[Way]
    stretches: list[TypedStretch]


class TextOnlyCard(TypedDict):
    identity: str
    title: Translated
    text: str
    ways: list[Way]


class TextOnlyCards(TypedDict):
    """`unread` counts those that Fudaba still does not understand in full."""

    cards: list[TextOnlyCard]
    unread: int


class AdoptedWay(TypedDict):
    text: str
    cells: Cells


class Readings:
    def __init__(self, data: Path) -> None:
        self._data = data

    @allow("owner", limits=LIGHT)
    def cell(self, game: str, column: str, cells: dict[str, Cell]) -> CellReading:
        """`column` holds effects, or else is the text of a card that has none."""
        title, typed = find_game(game), cells.get(column, "")
        if column == "text":
            return {"ways": [_way(title, it) for it in ways_to_play(title, cells)], "stretches": []}
        if means_nothing(typed):
            return {"ways": [], "stretches": []}
        found = column_on(phrases_column(game, column), read_cells(title, cells).row)
        understood = found.understand(typed)
        ways = [{column: found.stored(steps)} for steps in understood.readings]
        return {
            "ways": [_way(title, way, labelled=False) for way in ways],
            "stretches": [{"words": it[0], "understood": it[1]} for it in understood.stretches],
        }

    @allow("owner", limits=LIGHT)
    def text_only(self, game: str, card_set: str) -> TextOnlyCards:
        """Changes nothing."""
        opened = open_kept_set(find_game(game), card_set, self._data)
        cards: list[TextOnlyCard] = [
            {
                "identity": identity,
                "title": title_of(cells).to_json(),
                "text": cells["text"],
                "ways": [_way(opened.game, it) for it in ways_to_play(opened.game, cells)],
            }
            for identity, cells in opened.cards.items()
            if TEXT_ONLY in read_cells(opened.game, cells).row
        ]
        read = [card for card in cards if card["ways"]]
        return {"cards": read, "unread": len(cards) - len(read)}

    @allow("owner", limits=UPLOAD, writes=True)
    def adopt(
        self,
        game: str,
        card_set: str,
        ways: Annotated[dict[str, AdoptedWay], Meta(max_length=MOST_ROWS)],
    ) -> None:
        """Gives cards, by their identity, effects that `text_only` offered. The text stays."""
        before = open_kept_set(find_game(game), card_set, self._data)
        cards = before.cards.copy()
        for identity, way in ways.items():
            cells = cards.get(identity, {})
            offered = ways_to_play(before.game, cells) if cells.get("text") == way["text"] else []
            if way["cells"] not in offered:
                raise changed_meanwhile()
            cards[identity] = read_cells(before.game, cells | way["cells"]).cells
        change_set(before, replace(before, cards=cards), self._data)


def _way(game: Game, cells: Cells, *, labelled: bool = True) -> Way:
    lines: list[Text] = []
    for name, stored in cells.items():
        column = phrases_column(game.name, name)
        words = column.write(column.own_steps(stored) or (), in_full=True)
        lines.append(join([label_of(game, name), words], ": ", "：") if labelled else words)
    return {
        "shown": join(lines, "\n", "\n").to_json(),
        "en": cells,
        "ja": as_typed(game, cells, "ja"),
    }
