"""What people mean by the cells of a sheet that they bring: `1/42`, 不明, ─ and 〃.

Stored cards never come this way, so theirs keep their meaning. An export marks each cell that
would be read anew, and a marked cell is taken as it stands.
"""

import contextlib
import functools
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from fudaba.core.cards.columns import (
    LONGEST_NAME,
    CardNameColumn,
    CardNumberColumn,
    Column,
    NameColumn,
    WordColumn,
    means_nothing,
)
from fudaba.core.cards.references import read_number
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.numerals import unguarded
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.formats.spreadsheets.markup import plain

AS_TYPED = tr(" (as typed)")

_MARKED = re.compile(r"(?: ?\(as typed\)|[(（]そのまま[)）])\Z")
_STRAY = re.compile("[a-z][一-龠\ue000-\uf8ff][a-z]")  # an é and the next letter, as a kanji
_LINK = re.compile(r"\[\[[^][]+\]\]")  # a wiki's, in a table that it parts by commas
_OUT_OF = re.compile(
    r"\(?([^/()]*[0-9][a-z]?)\s*(?:[/⁄∕]|\sof\s)\s*(?:全|[a-z]{1,3}-?)?([0-9]+|\?+)\s*(?:種類?|枚)?\)?",
    re.IGNORECASE,
)
# The patterns below are for folded text, without its brackets.
_BRACKETS = "()[]<>【】「」〈〉《》"
_ORDINAL = re.compile("第?([0-9]+)番")
_DASHES = re.compile("[-ー─━┄]+")
_NOTHING = re.compile(
    r"[-ー─━┄_~・./\\]+|(?:特に|とくに|該当|記載|表記|効果|条件|所属|部隊名?)?(?:なし|無し|ない)[.。]?"
    r"|無所属|空欄|空白|n[./]?a\.?|none\.|notapplicable|nil|null|nan|no(?:effect|unit|text)"
)
_UNKNOWN = re.compile(
    r"\?+(?:/[0-9]+)?|(?:(?:詳細|名称|名前)?不明|不詳|未詳|未確認|未確定|未定|未調査|未判明|未入力|未記入"
    r"|未所持|未入手"
    r"|調査中|確認中|要確認|要調査|情報求む|情報なし|判読不能|[わ分]からない"
    r"|unknown|unk|unconfirmed|notknown|tb[acd]|(?:なし|無し)\?)[?.。]*(?:\(.*)?"
)
_CONVERTED = re.compile(
    r"(?:令和|平成|昭和)?[0-9元]+年[0-9]+月(?:[0-9]+日)?"
    r"|(?:[rhs][0-9]{1,2}|[0-9]{4})\.[0-9]{1,2}\.[0-9]{1,2}|[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{4}|0\.[0-9]+"
)
_DITTO = re.compile(
    r"""[〃仝々ゝヽ同↑⇧]+|["“”〝〞〟]{1,2}|['′]{2}|-["”〃]-|↑?(?:同上|同前|同じ|[上前][にと]同じ)[.。]?"""
    r"|ditto\.?|do\.|-do-|\^|//|idem|(?:same)?asabove"
)

_UNKNOWN_VALUE = tr(
    "“{typed}” says that the value is not known, so it was read as empty. If the card really "
    "says so, write “{typed}{mark}”"
)
_NOTHING_ABOVE = tr(
    "“{typed}” has a ditto mark, and it is not clear what it repeats. Type the value in full"
)
_WAS_CONVERTED = tr(
    "“{typed}” is a date or a fraction: the spreadsheet probably changed what you typed. "
    "Format the column as text and type the number again"
)
_UNSURE = tr("The question mark in “{typed}” was read as part of the name")
_GARBLED = tr("An accented letter seems to be garbled. Save the sheet as .xlsx or CSV UTF-8")
_MEANT_FOR = tr("This type of card has no {column}, so “{typed}” was read as its value for {other}")


@dataclass
class Incoming:
    """A row's cells as they were meant. `unknown` has a note for each that says it is not known."""

    cells: Cells
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unknown: dict[str, Problem] = field(default_factory=dict)


def is_marked(cell: str) -> bool:
    return (")" in cell or "）" in cell) and bool(_MARKED.search(cell.rstrip()))


@functools.lru_cache(MOST_ROWS)
def is_ditto(cell: str) -> bool:
    return len(cell) < 20 and not cell.isdigit() and bool(_DITTO.fullmatch(_bare(cell)))


def out_of_total(typed: str) -> str:
    """The card's own number in `1/42`, or "" if this is not such a number."""
    match = _OUT_OF.fullmatch(unguarded(typed)) if len(typed) < LONGEST_NAME else None
    try:
        return read_number(match[1]) if match else ""
    except InputError:
        return ""


def read_incoming(game: Game, typed: Cells, numbers: Collection[str] = ()) -> Incoming:
    """A number that is among the folded `numbers` stays whole."""
    found, columns = Incoming(typed.copy()), {column.name: column for column in game.columns}
    for name, cell in typed.items():
        if is_marked(cell):
            found.cells[name] = _MARKED.sub("", cell.rstrip())
        elif name in columns and cell and len(cell) <= LONGEST_NAME:
            found.cells[name], problem, unknown = _meant(columns[name], cell)
            found.problems += [problem] if problem else []
            found.unknown |= {name: unknown} if unknown else {}
            found.warnings += [Problem(_GARBLED, column=name)] if _STRAY.search(cell) else []
            if name not in ("name", "name_en") and columns[name].kind == "line" and not unknown:
                unsure = Problem(_UNSURE.fill(typed=cell.strip()), column=name)
                found.warnings += [unsure] if cell.rstrip(" )）").endswith(("?", "？")) else []
    if numbers and found.cells.get("number") != typed.get("number"):
        with contextlib.suppress(InputError):
            if fold(read_number(typed["number"])) in numbers:
                found.cells["number"] = typed["number"]
    for column in game.columns:
        if column.or_else and not is_marked(typed.get(column.name, "")):
            _move(found, column, columns)
    return found


def _bare(cell: str) -> str:
    return fold(cell).strip(_BRACKETS)


@functools.lru_cache(MOST_ROWS)
def _meant(column: Column, cell: str) -> tuple[str, Problem | None, Problem | None]:
    """The cell, what is wrong with it, and the note that it is not known."""
    bare, shown = _bare(cell), excerpt(cell.strip())
    if type(column) is NameColumn and bare in ("0", "x"):  # or all such cards would share a unit
        return "-", None, None
    if cell.isdigit():
        return cell, None, None
    if is_ditto(cell) or bare == "同左" or (column.kind != "text" and "〃" in cell):
        return "", Problem(_NOTHING_ABOVE.fill(typed=shown), column=column.name), None
    if _UNKNOWN.fullmatch(bare):
        note = _UNKNOWN_VALUE.fill(typed=shown, mark=AS_TYPED)
        return "", None, Problem(note, column=column.name)
    if _LINK.fullmatch(cell.strip()):
        return plain(cell), None, None
    if isinstance(column, CardNameColumn):  # a card may well be called なし or …
        return "-" if _DASHES.fullmatch(bare) else cell, None, None
    if bare and (column.is_blank(bare) or _NOTHING.fullmatch(bare)):
        return "-", None, None
    if not isinstance(column, CardNumberColumn):
        return cell, None, None
    if _CONVERTED.fullmatch(bare):
        return "", Problem(_WAS_CONVERTED.fill(typed=shown), column=column.name), None
    if ordinal := _ORDINAL.fullmatch(bare):
        return ordinal[1], None, None
    return out_of_total(cell) or cell, None, None


def _move(found: Incoming, column: Column, columns: dict[str, Column]) -> None:
    """A value that this type of card has no use for goes to the column that it was meant for."""
    other, cell = columns[column.or_else], found.cells.get(column.name, "")
    if not other.used_when or means_nothing(cell):
        return
    kind, kinds = columns[other.used_when[0]], other.used_when[1]
    if not isinstance(kind, WordColumn) or not means_nothing(found.cells.get(other.name, "")):
        return
    try:
        if kind.read(found.cells.get(kind.name, "")) not in kinds:
            return
        if len(str(other.read(cell)).split()) == len(other.choices):
            found.cells[column.name] = ""  # all of them, which an empty cell says too
            return
    except InputError:
        return
    found.cells |= {column.name: "", other.name: cell}
    labels = {"column": column.header.label, "other": other.header.label}
    text = _MEANT_FOR.fill(typed=excerpt(cell.strip()), **labels)
    found.warnings.append(Problem(text, column=column.name))
