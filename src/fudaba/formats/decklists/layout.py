"""What a list's lines mean in the light of their neighbours: tables, (3) and headings by type."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import groupby

from fudaba.core.text.folding import tidy
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decklists.entries import EntryReader
from fudaba.formats.decklists.entry_forms import LONGEST_LINE, STORED, is_comment
from fudaba.formats.decklists.headings import (
    INLINE_HEADING,
    Groups,
    Heading,
    heading_in,
    heading_of,
)
from fudaba.formats.decklists.tabular import ListTable, row_without_header, table_under
from fudaba.formats.decklists.wanted import wanted_rows
from fudaba.formats.sheets.headers import HeaderReader
from fudaba.play.record import Setup

_MOST_LIKELY_COPIES = 4
_MOST_LOOKED_AT = 100  # lines below a heading
_FIGURE_FIRST = re.compile(r"(?:[(\[【<〈]([0-9]{1,3})[)\]】>〉]|([0-9]{1,2})[.)](?![0-9]))\s*(.+)")
_BARE_FIGURE = re.compile(r"([0-9]{1,3})\s+(\D.*)")
_SET_APART = re.compile(r"[#/\[【<〈■□●◆◇▼=-].*|.*:")

MISCOUNT = tr("This line says {stated} cards, but the list has {count}")
_COUNT_OR_NUMBER = tr(
    "The {figure} in front could be a count or a number. Write “{figure} {card}” for that many "
    "copies, or “1 {card}” for one"
)
_OWN_NUMBERS = tr(
    "Each figure in front is its card's number. Write “No.{figure} {card}” for one copy, or "
    "“{card} ×{figure}” for that many"
)
_NUMBERED = tr(
    "The figures in brackets run 1, 2 and so on, so they were read as line numbers, not counts"
)


@dataclass
class ListLayout:
    """`lines` has a tidied line for each row, which can be read by itself.

    A row that gives no cards, such as a table's header or one with a problem, is a comment.
    `groups` are the rows that head a group of cards, and `table_rows` those read from a table.
    """

    lines: dict[int, str] = field(default_factory=dict)
    problems: dict[int, Problem] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    groups: set[int] = field(default_factory=set)
    table_rows: set[int] = field(default_factory=set)

    def refuse(self, row: int, problem: Problem) -> None:
        self.lines[row], self.problems[row] = "#", problem.at(row)


def lay_out(
    setup: Setup, entries: EntryReader, typed: list[str], *, owned: bool = False
) -> ListLayout:
    """Rows count from 1, and the blank ones are left out."""
    rows = {row: line for row, line in enumerate(typed, 1) if tidy(line)}
    layout = ListLayout({row: tidy(entries.unnumbered(line)) for row, line in rows.items()})
    short = {row: line for row, line in rows.items() if len(line) <= LONGEST_LINE}
    by_hand = {row: line for row, line in short.items() if not STORED.fullmatch(line)}
    _read_tables(setup, entries, by_hand, layout, owned=owned)
    plain = {row: line for row, line in short.items() if row not in layout.table_rows}
    _read_figures(entries, plain, layout)
    _refuse_card_numbers(entries, layout)
    _read_groups(setup, entries, layout)
    if owned:
        _read_empty_counts(entries, plain, layout)
        for row, problem in wanted_rows(entries, short):
            layout.refuse(row, problem)
    return layout


def _read_empty_counts(entries: EntryReader, rows: dict[int, str], layout: ListLayout) -> None:
    """In two columns with no header, an empty count is none, as it is under a header."""
    for separator in "\t,":
        cells = {row: line.split(separator) for row, line in rows.items() if separator in line}
        pairs = {row: tidy(it[1]) for row, it in cells.items() if len(it) == 2}
        if any(map(str.isdecimal, pairs.values())):
            names = {row: tidy(cells[row][0]) for row, count in pairs.items() if not count}
            layout.lines |= {row: f"0× {it}" for row, it in names.items() if entries.is_name(it)}


def _read_tables(
    setup: Setup, entries: EntryReader, rows: dict[int, str], layout: ListLayout, *, owned: bool
) -> None:
    headers, spaced = HeaderReader(setup.game.columns), dict[int, str]()
    table: ListTable | None = None
    for row, line in rows.items():
        # A header's first cell may be #, where a comment's next sign would not be a separator.
        if is_comment(line) and not re.match(r"#[\t,;|]", line):
            continue
        if (new := table_under(setup.game, headers, line, owned=owned)) and not entries.peek(line):
            table, layout.lines[row] = new, "#"
        elif table:
            try:
                if (entry := table.entry(entries, line)) != line:
                    layout.lines[row] = entry
                    layout.table_rows.add(row)
            except InputError as error:
                layout.refuse(row, error.problems[0])
        elif found := row_without_header(entries, line, "\t|,;"):
            layout.lines[row] = found
        elif found := row_without_header(entries, layout.lines[row], " "):
            spaced[row] = found
    layout.lines |= spaced if len(spaced) > 1 else {}  # one alone may be a name with a figure


def _read_figures(entries: EntryReader, rows: dict[int, str], layout: ListLayout) -> None:
    """A figure in brackets is a count, unless the figures number the lines."""
    found = {
        row: _FIGURE_FIRST.fullmatch(_circled(entries, typed) + layout.lines[row])
        for row, typed in rows.items()
    }
    marked = {row: it for row, it in found.items() if it and not entries.is_name(it[0])}
    has_counts = not all(entries.is_uncounted(it[3]) for it in marked.values())
    runs = [list(run) for is_marked, run in groupby(rows, marked.__contains__) if is_marked]
    numbered, last = list[list[int]](), 0
    for run in runs:
        figures = [int(marked[row][1] or marked[row][2]) for row in run]
        start = last + 1 if last and figures[0] > 1 else 1
        if figures == list(range(start, start + len(run))) and figures[-1] > 1:
            numbered.append(run)
            last = figures[-1]
    is_sure = has_counts or any(len(run) > _MOST_LIKELY_COPIES for run in numbered)
    for run in runs:
        if run in numbered and (is_sure or numbered == runs or not marked[run[0]][1]):
            layout.lines |= {row: marked[row][3] for row in run if marked[row][1]}
            if not is_sure and marked[run[0]][1]:
                layout.warnings.append(Problem(_NUMBERED, row=run[0]))
        elif bare := {row: marked[row] for row in run if entries.is_uncounted(marked[row][3])}:
            _read_counts(entries, bare, layout, has_counts or run in numbered)


def _refuse_card_numbers(entries: EntryReader, layout: ListLayout) -> None:
    """A checklist of `11 Jab`, `12 Kick` and so on would be read as that many copies."""
    found = {}
    for row, line in layout.lines.items():
        if is_comment(line) or len(line) > LONGEST_LINE or not (cards := entries.peek(line)):
            continue
        match = _BARE_FIGURE.fullmatch(line)
        if not match or STORED.fullmatch(line) or cards[0] != str(int(match[1])):
            return
        found[row] = int(match[1]), match[2]
    if len(found) > 2 and max(found.values())[0] > 2 * _MOST_LIKELY_COPIES:
        for row, (figure, card) in found.items():
            layout.refuse(row, Problem(_OWN_NUMBERS.fill(figure=figure, card=card)))


def _circled(entries: EntryReader, typed: str) -> str:
    """A leading ② as "2. "."""
    line = typed.strip()
    return "" if entries.unnumbered(line) == line else f"{unicodedata.numeric(line[0]):.0f}. "


def _read_counts(
    entries: EntryReader, run: dict[int, re.Match[str]], layout: ListLayout, is_unclear: bool
) -> None:
    figures = [int(it[1] or it[2]) for it in run.values()]
    are_numbers = all(entries.peek(f"No.{it[1] or it[2]} {it[3]}") for it in run.values())
    rising = figures == sorted(set(figures)) and figures[-1] > _MOST_LIKELY_COPIES
    for (row, match), figure in zip(run.items(), figures, strict=True):
        if figure == 1 or (match[2] and (are_numbers or rising)):
            layout.lines[row] = f"1× {match[3]}"
        elif match[2] or are_numbers or is_unclear or (rising and len(run) > _MOST_LIKELY_COPIES):
            layout.refuse(row, Problem(_COUNT_OR_NUMBER.fill(figure=figure, card=match[3])))
        else:
            layout.lines[row] = f"{figure}× {match[3]}"


def _read_groups(setup: Setup, entries: EntryReader, layout: ListLayout) -> None:
    """From the bottom up, since the cards below tell a heading from a card that the set lacks."""
    groups, below = Groups(setup), list[str]()
    for row, line in reversed(layout.lines.items()):
        heading = heading_of(line) if len(line) <= LONGEST_LINE else None
        members = groups.members(heading.words) if heading else None
        if heading and heading_in(setup.game.sections, line):
            below = []
        elif heading and members is not None and _may_head(entries, groups, line, heading):
            count = _cards_under(entries, below, members, heading.stated)
            if count or heading.stated == 0 or (not heading.stated and _SET_APART.fullmatch(line)):
                layout.groups.add(row)
                layout.lines[row] = line if is_comment(line) else "#"
                below.append("")
            if count and heading.stated not in (None, count) and not is_comment(line):
                text = MISCOUNT.fill(stated=heading.stated, count=count)
                layout.warnings.append(Problem(text, row=row))
        elif not is_comment(line) and len(line) <= LONGEST_LINE:
            if rest := _after_group(setup, entries, groups, line):
                layout.groups.add(row)
                layout.lines[row] = rest
            below.append(layout.lines[row])


def _after_group(setup: Setup, entries: EntryReader, groups: Groups, line: str) -> str:
    """The entries of a line such as `技: ジャブ×4`."""
    inline = INLINE_HEADING.fullmatch(line)
    heading = heading_of(inline[1]) if inline else None
    if not inline or not heading or groups.members(heading.words) is None or entries.peek(line):
        return ""
    is_section = heading_in(setup.game.sections, inline[1])
    return "" if is_section or groups.may_be_a_name(heading.words) else inline[2].strip()


def _may_head(entries: EntryReader, groups: Groups, line: str, heading: Heading) -> bool:
    if is_comment(line):
        return True
    is_set_apart = _SET_APART.fullmatch(line) or line.endswith(")")
    return not entries.peek(line) and bool(is_set_apart or not groups.may_be_a_name(heading.words))


def _cards_under(
    entries: EntryReader, below: list[str], members: set[str], stated: int | None
) -> int:
    """`below` is the following lines, last first, with "" for each heading of a group."""
    own = count = 0
    next_heading, is_own = -1, True
    for line in below[: -_MOST_LOOKED_AT - 1 : -1]:
        if not line and count and next_heading < 0:
            next_heading = count
        cards = entries.peek(line) if line else []
        is_own = is_own and all(it.partition("@")[0] in members for it in cards)
        count += len(cards)
        own += len(cards) * is_own
        if next_heading >= 0 and not is_own:
            break
    first = count if next_heading < 0 else next_heading
    # A 技 may head guards too, and a group may have smaller ones within it.
    return first if own and (stated == first or stated != own) else own
