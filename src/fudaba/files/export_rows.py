"""The rows of an exported sheet, written so that they read back as the same cards."""

from fudaba.core.game import Game
from fudaba.files.cells import Cells, as_typed
from fudaba.files.grids import MOST_COLUMNS
from fudaba.files.incoming import AS_TYPED, is_ditto, is_marked, read_incoming
from fudaba.files.non_cards import is_no_card


def export_names(game: Game, cards: list[Cells]) -> list[str]:
    """The game's columns and then the user's own. A very wide set leaves out the empty ones."""
    used = dict.fromkeys(name for cells in cards for name, cell in cells.items() if cell)
    names = list(dict.fromkeys([*(column.name for column in game.columns), *used]))
    return names if len(names) <= MOST_COLUMNS else [it for it in names if it in {"name", *used}]


def export_row(game: Game, cells: Cells, names: list[str], language: str) -> list[str]:
    typed = as_typed(game, cells, language)
    row = {name: typed[name] for name in names if typed.get(name)}
    meant = read_incoming(game, row).cells
    marked = [name for name, cell in row.items() if meant[name] != cell or is_ditto(cell)]
    if not any(map(is_marked, row.values())) and any(
        is_no_card(game, row, first, adds_up=True) for first in list(row)[:1]
    ):
        marked.append(next(iter(row)))
    mark = AS_TYPED.say(language)
    return [row.get(name, "") + (mark if name in marked else "") for name in names]
