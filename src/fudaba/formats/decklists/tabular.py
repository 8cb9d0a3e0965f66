"""A deck list or owned list that was kept as a table, turned into plain entries."""

import csv
import re
from collections.abc import Iterator

from fudaba.core.cards.columns import means_nothing
from fudaba.core.cards.references import read_number
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.problems import bad_input
from fudaba.formats.decklists.entries import EntryReader
from fudaba.formats.decklists.entry_forms import STORED, is_comment
from fudaba.formats.decklists.headings import heading_in
from fudaba.formats.sheets.copies import copies_heading, read_copies
from fudaba.formats.sheets.headers import REQUIRED, HeaderReader
from fudaba.formats.sheets.incoming import is_ditto, out_of_total
from fudaba.formats.sheets.non_cards import is_total
from fudaba.formats.spreadsheets.markup import piped_cells

_SEPARATORS = "\t|,; "
_MAY_BE_HEADER = re.compile("no|#|number|name|card|かーど|名|番号|なんばー")
_OWN_COLUMNS = {  # by their folded headings
    "name": re.compile("cards?|かーど"),
    "sticker": re.compile("stickers?|しーる|属性しーる|しーる属性"),
    "section": re.compile("section|board|pile|zone|区分|場所|でっき|めいん/さいど|main/side"),
}


class ListTable:
    """`places` are those of the columns number, name, copies, sticker, section and type."""

    def __init__(
        self, game: Game, separator: str, places: dict[str, int], header: list[str]
    ) -> None:
        self._game, self._separator, self._places, self._width = (
            game,
            separator,
            places,
            len(header),
        )
        names = places["name" if "name" in places else "number"]
        self._beside = [at for at, it in enumerate(header) if at != names and it == header[names]]
        self._labels_runs = True  # whether a section is named once for its rows, as if merged
        self._above: dict[str, str] = {}
        self._rows = 0

    def entry(self, entries: EntryReader, line: str) -> str:
        """A line that is not a row, such as a heading, stays as it is. Raises InputError."""
        cells = _cells(line, self._separator)
        filled = [cell for cell in cells if cell]
        is_row = len(cells) > 1
        if self._separator == " ":  # a name may hold spaces, and so may any plain entry
            at, extra = self._places.get("name", 0), len(cells) - self._width
            cells[at : at + extra + 1] = [" ".join(cells[at : at + extra + 1])]
            is_row = extra >= 0 and (entries.is_name(cells[at]) or not entries.peek(line))
        if not filled:
            return "#"
        if is_comment(line) or STORED.fullmatch(line.strip()):
            return line
        if not is_row:
            plain = line if len(filled) > 1 or "|" not in line else filled[0]
            return f"0× {plain}" if "copies" in self._places and entries.is_name(plain) else plain
        if len(set(filled)) == 1 < len(filled) and heading_in(self._game.sections, filled[0]):
            return filled[0]  # merged across the table
        if any(any(cells[at : at + 1]) for at in self._beside):
            raise bad_input("This row lists cards side by side. Put each card on a row of its own")
        row = {name: "".join(cells[at : at + 1]) for name, at in self._places.items()}
        row = {
            it: self._above.get(it, cell) if is_ditto(cell) else cell for it, cell in row.items()
        }
        if not entries.is_name(row.get("name", "")):
            if is_total(filled[0]):
                return f"total {row['copies']}" if row.get("copies") else "#"
            if len(filled) == 1 and not row.get("copies") and not filled[0][-1].isdigit():
                return filled[0]  # a heading
        self._fill_section(row)
        self._above, self._rows = row, self._rows + 1
        return self._written(entries, row)

    def _fill_section(self, row: dict[str, str]) -> None:
        """An empty cell goes on with the section above, unless the main deck's rows are empty."""
        section, above = row.get("section", ""), self._above.get("section", "")
        if section == above or (not above and _is_side(self._game, section)):
            self._labels_runs = False
        elif not section and self._labels_runs:
            row["section"] = above

    def _written(self, entries: EntryReader, row: dict[str, str]) -> str:
        number, name, sticker, section = (
            "" if means_nothing(row.get(it, "")) and it != "name" else row.get(it, "")
            for it in ("number", "name", "sticker", "section")
        )
        if not number and not name:
            raise bad_input("This row names no card")
        if heading_in(self._game.sections, row.get("type", "")):  # characters have their own
            section = row["type"]
        if section and not heading_in(self._game.sections, section):
            raise bad_input("“{section}” is not a section of a deck", section=section)
        card = f"No.{read_number(number)} {name}".strip() if number else name
        if name and number == str(self._rows) and not entries.peek(card):
            card = name  # the column only numbers the rows
        copies = read_copies(row.get("copies", "1"))  # so an empty cell is none, and not one
        entry = f"{copies}× {card}{'@' * bool(sticker)}{sticker.lstrip('@')}"
        return f"{section}: {entry}" if section else entry


def table_under(game: Game, headers: HeaderReader, line: str, *, owned: bool) -> ListTable | None:
    """The table that this line is the header of."""
    if not _MAY_BE_HEADER.search(fold(line)):  # most lines, and quickly
        return None
    for separator in filter(tidy(line).__contains__, _SEPARATORS):
        cells = _cells(line, separator)
        if len(cells) < 2 or any(cell[:1].isdigit() for cell in cells):
            continue
        known = headers.places_in(cells)
        places = {name: place for name, place in known.items() if name in (*REQUIRED, "type")}
        for name, place in _own_places(cells, owned=owned):
            places.setdefault(name, place)
        # With no column of counts, one that we do not know might be it.
        is_clear = "copies" in places or len({*known.values(), *places.values()}) == len(cells)
        if places.keys() & REQUIRED and is_clear:
            return ListTable(game, separator, places, cells)
    return None


def row_without_header(entries: EntryReader, line: str, separators: str) -> str | None:
    """A name with its card's number and a count, in any order, as an entry."""
    for separator in filter(line.__contains__, separators):
        cells = [cell for cell in _cells(line, separator) if cell]
        figures = [it for it in cells if it.isdecimal() or out_of_total(it)]
        if len(cells) != 3 or len(figures) != 2 or entries.peek(line):
            continue
        [name] = [cell for cell in cells if cell not in figures]
        for number, count in (figures, figures[::-1]):
            if count.isdecimal() and entries.peek(f"No.{number} {name}"):
                return f"{count}× No.{number} {name}"
    return None


def _is_side(game: Game, section: str) -> bool:
    heading = heading_in(game.sections, section)
    return bool(heading and heading[0].name != "deck" and not heading[0].ordered)


def _own_places(cells: list[str], *, owned: bool) -> Iterator[tuple[str, int]]:
    if copies := copies_heading(cells, owned=owned):
        yield "copies", cells.index(copies)
    for place, cell in enumerate(cells):
        yield from ((name, place) for name, it in _OWN_COLUMNS.items() if it.fullmatch(fold(cell)))


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        return [tidy(cell) for cell in piped_cells(line)]
    if separator == " ":
        return tidy(line).split()
    line = line.replace("，", ",")
    return [tidy(it) for it in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
