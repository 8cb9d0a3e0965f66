"""The rows of an exported sheet, written so that they read back as the same cards."""

from fudaba.core.contract.game import Game
from fudaba.formats.sheets.cells import Cells, as_typed
from fudaba.formats.sheets.incoming import AS_TYPED, is_ditto, read_incoming
from fudaba.formats.sheets.non_cards import filled_cells, is_no_card
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS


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
    filled = filled_cells(row)
    if filled and is_no_card(game, filled, next(iter(filled)), adds_up=True):
        marked.append(next(iter(filled)))
    mark = AS_TYPED.say(language)
    return [row.get(name, "") + (mark if name in marked else "") for name in names]
