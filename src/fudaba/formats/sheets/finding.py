"""Finding the cards in a file: which tab or separator, which row is the header, which are cards."""

from dataclasses import dataclass, field

from fudaba.core.cards.references import read_number
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decoding import decode
from fudaba.formats.sheets.headers import REQUIRED, TITLE_ROWS, Header, HeaderReader
from fudaba.formats.sheets.non_cards import fill_dittos
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, TOO_WIDE, Grid, split_text

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

NO_HEADER = tr(
    "Found no header row. One of the first {title_rows} rows must name the columns, with at "
    "least “number” and “name”",
    title_rows=TITLE_ROWS,
)
_OTHER_TAB = tr("Only the tab “{read}” was read; the tab “{other}” looks like a card list too")


@dataclass
class CardGrid:
    """Cells as typed, by their row in the spreadsheet. `header_row` is 0 if it has no header.

    `fault` is what stopped the reading early.
    """

    header: list[str]
    header_row: int
    rows: dict[int, list[str]]
    fault: Problem | None = None
    warnings: list[Problem] = field(default_factory=list)


def find_card_grid(game: Game, data: bytes) -> CardGrid:
    """Raises InputError."""
    grids, headers = _read_grids(data), HeaderReader(game.columns)
    found = [(grid, *headers.find(grid)) for grid in grids]
    lists = [(grid, known, row) for grid, known, row in found if row]
    if not lists:
        return _without_full_header(game, grids)
    grid, _, header_row = max(lists, key=lambda it: (not it[0].hidden, it[1]))
    card_grid = _under_header(game, grid, header_row)
    card_grid.warnings = [
        Problem(_OTHER_TAB.fill(read=grid.tab, other=other.tab))
        for other, _, _ in lists
        if other.tab and other is not grid
    ]
    return card_grid


def _read_grids(data: bytes) -> list[Grid]:
    if data.startswith((_ZIP, _OLD_EXCEL)):
        from fudaba.formats.spreadsheets.workbooks import read_workbook  # noqa: PLC0415 - slow to import

        return read_workbook(data)
    return split_text(decode(data))


def _without_full_header(game: Game, grids: list[Grid]) -> CardGrid:
    """A list of names, or rows copied without their header, whose columns the user can name."""
    if grids and grids[0].fault:
        raise InputError([grids[0].fault])
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise InputError([Problem(NO_HEADER)])
    grid = max(filled, key=lambda it: (not it.hidden, sum(map(len, it.rows.values()))))
    if header_row := HeaderReader(game.columns).find_names(grid):
        return _under_header(game, grid, header_row)
    return CardGrid([""] * max(map(len, grid.rows.values())), 0, fill_dittos(grid.rows), grid.fault)


def _under_header(game: Game, grid: Grid, header_row: int) -> CardGrid:
    if grid.fault and not grid.fault.row:  # too long: its other problems can wait
        raise InputError([grid.fault])
    headers, main = HeaderReader(game.columns), grid.rows[header_row]
    header, places = main.copy(), headers.read(main, header_row, set(), []).places
    if grid.tab:  # a workbook has no stray commas, so cells past the header are just notes
        header += [""] * (max(map(len, grid.rows.values())) - len(header))
    required = [name for name in REQUIRED if name in places] or REQUIRED
    rows, moves, started = {}, dict[int, int](), False
    for number, cells in grid.rows.items():
        if cells == main:
            moves, started = {}, True
        elif headers.is_header(cells, required):  # another table, with columns of its own
            moves, started = _joined(header, places, headers.read(cells, number, set(), [])), True
        # Sorting a sheet can leave cards above its header, among the titles.
        elif started or _looks_like_a_card(cells, places.get("number")):
            rows[number] = _moved(cells, moves, header) if moves else cells
        if len(header) > MOST_COLUMNS:
            raise InputError([Problem(TOO_WIDE, row=number)])
    # The page may leave a row out, which must not change what the next one repeats.
    return CardGrid(header, header_row, fill_dittos(rows), grid.fault)


def _joined(header: list[str], places: dict[str, int], other: Header) -> dict[int, int]:
    """Where each of another header's columns goes. New ones join `header` and `places`."""
    for name, place in other.places.items():
        if name not in places:
            places[name] = len(header)
            header.append(other.cells[place])
    return {place: places[name] for name, place in other.places.items()}


def _moved(cells: list[str], moves: dict[int, int], header: list[str]) -> list[str]:
    """A cell under no heading goes to a new column without one, so that it is not lost."""
    row = [""] * len(header)
    for place, cell in enumerate(cells):
        if place not in moves and cell.strip():
            moves[place] = len(header)
            header.append("")
            row.append("")
        if place in moves:
            row[moves[place]] = cell
    return row


def _looks_like_a_card(cells: list[str], number_place: int | None) -> bool:
    if number_place is None or number_place >= len(cells):
        return False
    try:
        read_number(cells[number_place])
    except InputError:
        return False
    return sum(bool(cell.strip()) for cell in cells) > len(REQUIRED)
