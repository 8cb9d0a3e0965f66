"""The rows among a sheet's cards that are not cards: totals, and bands that head a group."""

import contextlib
import re
from collections import Counter

from fudaba.core.cards.columns import AmountColumn, WordColumn, means_nothing, refuse_error
from fudaba.core.cards.references import read_number
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.messages import join, tr
from fudaba.core.text.numerals import read_whole, refuse_date
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.sheets.incoming import is_ditto, is_marked, out_of_total

_LONGEST_LABEL = 60
_MOST_NAMED = 10

_BULLETS = tuple("■□●◆◇▼▽▶")
_UNIT = r"(?:枚|種類?|件|cards?|kinds?)"
_TOTAL = re.compile(
    r"\W*(?:(?:\D*?(?:合\s*計|小\s*計|総\s*計|集計|累計|平均|総数|総枚数)"
    r"|(?:\D*[\sの])?計|以上|枚数|最大|最小"
    r"|(?:\D*\s)?(?:sub-?)?totals?|sum(?: of \D+?)?|average|avg|count|max|min)"
    r"(?:\s*(?:値|枚?数|cards|soul))?"
    rf"\W*(?:全?[0-9][0-9,.]*\s*{_UNIT}?)?|全?\s*[0-9]+\s*{_UNIT})\W*",
    re.IGNORECASE,
)
_SURELY_TOTAL = re.compile(r"\W*(?:[合小総]計|(?:sub-?)?total)\W*", re.IGNORECASE)
_FIGURE = re.compile(r"\W*(?:[0-9][0-9,.]*\s*[点%]?\W*)?")
_DECORATED = re.compile(r"[■□●○◯◆◇▼▽▲△▶★☆◎※#*=~〜─━―-]+\s*[^\W\d].*|[【\[<《〈≪].+[】\]>》〉≫]")
_SERIES = re.compile(
    r"\W*(?:第?\s*[0-9一二三四五六七八九十]+\s*[弾章期巻]"
    r"|(?:vol|volume|part|series|set|wave|page|パート|シリーズ)\W*[0-9]+(?![-/0-9]))(?![-/0-9]).*",
    re.IGNORECASE,
)
_GROUP = re.compile(r"(.+?)\s*(?:属性)?の?(?:カード|cards|s)?", re.IGNORECASE)
# A card whose cells were typed into one, or parted by another sign than the rest.
_RUN_TOGETHER = re.compile(r"\W*[A-Za-z.-]{0,4}[0-9][\w/-]*(?:[\s,;|、]+[^\s,;|、]+){2}")

_ROW = tr("{row} “{typed}”")
_PASSED_OVER = tr("These rows were read as headings, notes or totals, not as cards: {rows}")


def fill_dittos(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    """Each 〃 becomes the cell of the card above, if that is filled."""
    filled, above = {}, list[str]()
    for row, cells in rows.items():
        filled[row] = [
            above[at] if cell and is_ditto(cell) and "".join(above[at : at + 1]).strip() else cell
            for at, cell in enumerate(cells)
        ]
        typed = [cell for cell in cells if cell.strip()]
        if len(typed) > 1 and (typed[0].isdigit() or not is_total(typed[0])):
            above = filled[row]
    return filled


def non_cards(game: Game, rows: dict[int, Cells]) -> list[int]:
    """The cells of each row are in the order of the sheet's columns."""
    filled = {row: filled_cells(cells) for row, cells in rows.items()}
    used = {name for cells in filled.values() for name in cells}
    first = next((name for cells in rows.values() for name in cells if name in used), "")
    amounts = [column.name for column in game.columns if isinstance(column, AmountColumn)]
    found, in_all, in_group = [], Counter[str](), Counter[str]()
    for row, cells in filled.items():
        values = {name: _amount(cells[name]) for name in amounts if name in cells}
        sums = [it for it in (in_all, in_group) if it[""] > 1]  # "" counts the cards
        adds_up = any(value and value == it[name] for name, value in values.items() for it in sums)
        if is_no_card(game, cells, first if len(used) > 1 else "", adds_up=adds_up):
            found.append(row)
            in_group.clear()
        else:
            in_all.update(values | {"": 1})
            in_group.update(values | {"": 1})
    return found


def is_no_card(game: Game, cells: Cells, first: str, *, adds_up: bool) -> bool:
    """`cells` are a row's filled ones, tidied. `first` is the sheet's first column, or "" if it
    has no other. `adds_up` says that one of the row's amounts is the sum of those above.
    """
    number, name = cells.get("number", ""), cells.get("name", "")
    labels = [name, next(iter(cells.values()), "")]
    if _is_number(number) and not any(_SURELY_TOTAL.fullmatch(it[:20]) for it in labels):
        return False
    if not cells or any(map(is_marked, cells.values())):
        return False
    if is_total(number):
        return bool(_SURELY_TOTAL.match(number)) or not name or _is_figure(name)
    if all(map(_is_figure, cells.values())):
        is_rule = not any(re.search(r"[\w?]", cell) for cell in cells.values())
        return (
            is_rule
            or is_total(name)
            or (not name and (adds_up or any(map(is_total, cells.values()))))
        )
    words = {column: cell for column, cell in cells.items() if not is_total(cell)}
    if list(words) == ["number", "name"] and (_is_heading(game, number) or number in _BULLETS):
        return True
    column, label = next(iter(words.items()))
    if set(words.values()) != {label} or not _is_label(label):
        return False
    if column == "name":
        return _is_heading(game, label) if first else bool(_SERIES.fullmatch(label))
    return column in ("number", first) or bool(_DECORATED.fullmatch(label))


def passed_over(rows: dict[int, Cells]) -> Problem:
    named = [
        _ROW.fill(row=row, typed=excerpt(next(iter(filled_cells(cells).values())), 20))
        for row, cells in list(rows.items())[:_MOST_NAMED]
    ]
    more = len(rows) - len(named)
    named += [tr("and {more} more", more=more)] if more else []
    return Problem(_PASSED_OVER.fill(rows=join(named)))


def filled_cells(cells: Cells) -> Cells:
    return {name: text for name, cell in cells.items() if cell and (text := tidy(cell))}


def _amount(cell: str) -> int:
    if cell.isdecimal() and len(cell) < _LONGEST_LABEL:
        return int(cell)
    with contextlib.suppress(InputError):
        return read_whole(cell, 0, 10**12)
    return 0


def is_total(cell: str) -> bool:
    return len(cell) <= _LONGEST_LABEL and bool(_TOTAL.fullmatch(tidy(cell)))


def _is_figure(cell: str) -> bool:
    is_short = len(cell) <= _LONGEST_LABEL
    return is_short and (bool(_FIGURE.fullmatch(cell)) or is_total(cell) or means_nothing(cell))


def _is_number(cell: str) -> bool:
    if cell.isdigit():
        return True
    if is_total(cell) or _SERIES.fullmatch(cell[:_LONGEST_LABEL]):
        return False
    try:
        return bool(out_of_total(cell) or read_number(cell))
    except InputError:
        return False


def _is_label(cell: str) -> bool:
    """Not so a value that went wrong, which must be reported."""
    try:
        refuse_error(cell)
        refuse_date(cell)
    except InputError:
        return False
    return not _RUN_TOGETHER.match(cell[:200])


def _is_heading(game: Game, cell: str) -> bool:
    cell = cell[:_LONGEST_LABEL]
    if _DECORATED.fullmatch(cell) or _SERIES.fullmatch(cell):
        return True
    group = _GROUP.fullmatch(cell)
    words = [column.words for column in game.columns if isinstance(column, WordColumn)]
    return bool(group and group[1] != cell and any(it.knows(group[1]) for it in words))
