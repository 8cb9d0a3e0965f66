"""Deck lists, as people write them in files, blogs and chats."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from fudaba.core.cards.card import Card, Deck
from fudaba.core.cards.references import serial_of
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decklists import entry_forms
from fudaba.formats.decklists.entries import EntryReader, Fix, UnclearEntryError
from fudaba.formats.decklists.entry_forms import REMARK, STORED, is_comment
from fudaba.formats.decklists.headings import INLINE_HEADING, heading_in
from fudaba.formats.decklists.layout import MISCOUNT, ListLayout, lay_out
from fudaba.play.record import Setup

MOST_CARDS = 1000
MOST_LINES = 5000
LONGEST_LINE = entry_forms.LONGEST_LINE
MOST_PROBLEMS = 50

_DETAIL = re.compile(r"#\s*(name|name_en|about|about_en)\s*:\s*(.+)")
_FOR_ONE_LINE = re.compile(r"[SM]B\s*:", re.IGNORECASE)
_SIDE = re.compile("side(?:board|deck)|さいど")
_ASIDE = re.compile(
    r"\W*(?:side(?:board|deck)?|さいど(?:でっき|ぼーど)?|maybe(?:board)?|considering"
    r"|さぶでっき|(?:予備|控え|候補|入れ?替え?(?:用|候補)?)(?:かーど)?)[\W\d枚]*"
)
_TOTAL = re.compile(r"\W*(?:合?計|total)\W*([0-9]{1,4})\s*(?:枚|cards?)?\W*", re.IGNORECASE)
_BRACKETED = re.compile(r"[\[【].*[\]】]\W*+(?:[0-9]+\s*枚?\W*)?")
_RULED_LINE = re.compile(r"[-=_~ー─━*`]{3,}|```\w+")
_COUNTED = re.compile(
    r"^\W*[0-9]{1,2}(?:x|枚)?\s|[\s\W]x[0-9]|×\s*[0-9]|no\.\s*[0-9]", re.IGNORECASE
)
_LIKE_A_COUNT = re.compile(r"\s*(?:[1-9](?:/[0-9])?|[一二三四五])\s*(?:枚|積み?)?$")

_TOO_MANY_LINES = tr("The list has more than {most_lines} lines", most_lines=MOST_LINES)
_TOO_MANY = tr("The list has more than {most_cards} cards", most_cards=MOST_CARDS)
LINE_TOO_LONG = tr("The line is longer than {longest_line} characters", longest_line=LONGEST_LINE)
_GAVE_UP = tr("Stopped reading after {most_problems} problems", most_problems=MOST_PROBLEMS)
_NO_SUCH_SECTION = tr("“{typed}” is not a section. The sections are: {known}. Start a note with #")
_TITLE = tr("“{typed}” was read as a title, not a card")
_SET_ASIDE = tr(
    "“{typed}” heads cards that are not part of the deck, and this game has no such section. "
    "Remove them or the heading"
)
_OTHER_SECTION = tr(
    "The note “{typed}” names another section. Move this card under that heading, or remove "
    "the note"
)
_COMMENT = tr("“{typed}” starts with # or //, so it is a comment and was not read")


@dataclass
class DeckList:
    """What could be read. `problems` are about the text; the deck rules come after."""

    deck: Deck
    about: Text = field(default_factory=lambda: same(""))
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    fixes: dict[Problem, list[Fix]] = field(default_factory=dict)
    rows: dict[int, tuple[str, list[str]]] = field(default_factory=dict)  # section and cards

    def whole_deck(self) -> Deck:
        if self.problems:
            raise InputError([problem.within(self.deck.name) for problem in self.problems])
        return self.deck


def empty_list(setup: Setup, name: str) -> DeckList:
    return DeckList(Deck(same(name), {section.name: [] for section in setup.game.sections}))


def read_deck_list(setup: Setup, text: str, name: str) -> DeckList:
    reader = _Reader(setup, name)
    lines = text.rstrip().splitlines()
    if len(lines) > MOST_LINES:
        return DeckList(empty_list(setup, name).deck, problems=[Problem(_TOO_MANY_LINES)])
    reader.read(lines)
    return reader.finish()


def write_deck_list(setup: Setup, deck: Deck, language: str) -> str:
    """A list for people to read, which `read_deck_list` reads back the same."""
    entries = EntryReader(setup.referee)
    lines = list_lines(setup, deck, lambda card, count: entries.write(card, count, language))
    name = " ".join(deck.name.say(language).split())
    return "\n".join([f"# name: {name}", *lines] if name else lines).strip() + "\n"


def list_lines(setup: Setup, deck: Deck, entry: Callable[[Card, int], str]) -> list[str]:
    lines, sections = [], setup.game.sections
    for section in sections:
        references = deck.sections[section.name]
        lines += ["", f"[{section.name}]"] if len(sections) > 1 else [""]
        for reference, run in groupby(
            references if section.ordered else sorted(references, key=_by_number)
        ):
            lines.append(entry(setup.referee.card(reference), len(list(run))))
    return lines


def is_decoration(game: Game, line: str) -> bool:
    """Whether a tidied line is a rule, a total or a section's heading."""
    in_section = heading_in(game.sections, line)
    return bool(in_section or _RULED_LINE.fullmatch(line) or _TOTAL.fullmatch(line))


class _Reader:
    def __init__(self, setup: Setup, name: str) -> None:
        self._list = empty_list(setup, name)
        self._entries = EntryReader(setup.referee)
        self._sections = setup.game.sections
        self._section = ""  # until the first heading
        self._details: dict[str, str] = {}
        self._stated: dict[str, tuple[int, int]] = {}
        self._titles: dict[Problem, str] = {}  # titles if a heading follows, or else mistakes
        self._setup = setup
        self._layout = ListLayout()
        self._about_sides: list[Problem] = []  # worth a word only in a list without headings
        self._aside: Problem | None = None  # a problem only if cards follow
        self._headed: set[str] = set()  # the sections with a heading that is not a comment

    def read(self, typed: list[str]) -> None:
        layout = self._layout = lay_out(self._setup, self._entries, typed)
        self._list.warnings += layout.warnings
        problems, headings = self._list.problems, self._commented_headings()
        for row, line in layout.lines.items():
            if row in layout.problems:
                problems.append(layout.problems[row])
            elif row in headings:
                self._read_heading(row, line)
            elif is_comment(line) and row not in layout.groups:
                self._read_comment(row, typed[row - 1].strip()[:LONGEST_LINE])
            else:
                if row in layout.groups:
                    self._read_group(is_comment(typed[row - 1]))
                if not is_comment(line):
                    self._read_line(row, line)
            self._list.rows.setdefault(row, (self._section or "deck", []))
            if self._count() > MOST_CARDS or len(problems) >= MOST_PROBLEMS:
                why = _TOO_MANY if self._count() > MOST_CARDS else _GAVE_UP
                problems.append(Problem(why, row=row))
                return

    def _read_line(self, row: int, line: str) -> None:
        aside, self._aside = self._aside, None
        if aside and not STORED.fullmatch(line):  # a saved deck's comments stay comments
            self._list.problems.append(aside)
        if len(line) > LONGEST_LINE:
            self._list.problems.append(Problem(LINE_TOO_LONG, row=row))
        elif self._entries.knows(line) or (line[0].isdigit() and self._entries.peek(line)):
            self._read_entry(row, line)
        elif total := _TOTAL.fullmatch(line):
            self._check_total(row, int(total[1]))
        elif not _RULED_LINE.fullmatch(line):
            before = self._section
            if rest := self._after_heading(row, line):
                self._read_entry(row, rest, heading=line.removesuffix(rest))
                if _FOR_ONE_LINE.match(line) or row in self._layout.table_rows:
                    self._section = before

    def _commented_headings(self) -> set[int]:
        """A comment heads a section that has no other heading, unless it comes right after one."""
        lines = self._layout.lines
        found = {
            row: heading[0].name
            for row, line in lines.items()
            if len(line) <= LONGEST_LINE and (heading := heading_in(self._sections, line))
        }
        plain = {row for row in found if not is_comment(lines[row])}
        self._headed = {found[row] for row in plain}
        return {
            row
            for row, name in found.items()
            if name not in self._headed and (row - 1 not in plain or len(self._sections) == 1)
        }

    def _read_group(self, is_commented: bool) -> None:
        """技 after the characters starts the deck, but 技 in a side deck stays there."""
        self._end_titles()
        is_ordered = any(it.ordered and it.name == self._section for it in self._sections)
        if not self._section or (is_ordered and not (is_commented and "deck" in self._headed)):
            self._section = "deck"

    def finish(self) -> DeckList:
        found, details = self._list, self._details
        for name, (row, stated) in self._stated.items():
            count = len(found.deck.sections[name])
            if count != stated:
                found.warnings.append(Problem(MISCOUNT.fill(stated=stated, count=count), row=row))
        if len(self._sections) > 1 and not self._headed and self._section in ("", "deck"):
            found.warnings += self._about_sides
        for section in self._sections:
            if not section.ordered:  # so that the order of the lines cannot change a deal
                found.deck.sections[section.name].sort(key=_by_number)
        found.deck.name = _detail(details, "name") or found.deck.name
        found.about = _detail(details, "about") or found.about
        return found

    def _count(self) -> int:
        return sum(map(len, self._list.deck.sections.values()))

    def _read_comment(self, row: int, line: str) -> None:
        unread = Problem(_COMMENT.fill(typed=excerpt(line)), row=row)
        if detail := _DETAIL.fullmatch(line):
            self._details[detail[1]] = detail[2]
        elif re.match("#[0-9]", tidy(line)):  # perhaps meant as a card's number
            self._list.warnings.append(unread)
        elif _ASIDE.fullmatch(fold(line)) and not heading_in(self._sections, tidy(line)):
            self._aside = Problem(_SET_ASIDE.fill(typed=excerpt(line)), row=row)
        elif _SIDE.search(fold(line)):
            self._about_sides.append(unread)

    def _check_total(self, row: int, stated: int) -> None:
        count = len(self._list.deck.sections[self._section or "deck"])
        if stated not in (count, self._count()):
            self._list.warnings.append(Problem(MISCOUNT.fill(stated=stated, count=count), row=row))

    def _after_heading(self, row: int, line: str) -> str:
        """What is left of a line once a heading, if it starts with one, is read."""
        if self._read_heading(row, line):
            return ""
        inline = INLINE_HEADING.fullmatch(line)
        return inline[2] if inline and self._read_heading(row, inline[1]) else line

    def _read_heading(self, row: int, line: str) -> bool:
        heading = heading_in(self._sections, line)
        if heading is None:
            return False
        self._end_titles()
        section, stated = heading
        self._section = section.name
        if stated is not None:
            self._stated[section.name] = (row, stated)
        return True

    def _end_titles(self) -> None:
        if not self._section and not self._count():
            for problem, title in self._titles.items():
                self._list.problems.remove(problem)
                self._list.warnings.append(Problem(_TITLE.fill(typed=title), row=problem.row))
            self._titles.clear()

    def _read_entry(self, row: int, line: str, heading: str = "") -> None:
        try:
            cards, section = self._entries.read(line), self._section or "deck"
            self._list.deck.sections[section] += cards
            self._list.rows[row] = section, cards
            self._check_note(row, line, section)
        except InputError as error:
            problem = error.problems[0].at(row)
            if _BRACKETED.fullmatch(line):
                known = join([same(f"[{section.name}]") for section in self._sections])
                problem = Problem(_NO_SUCH_SECTION.fill(typed=excerpt(line), known=known), row=row)
            elif isinstance(error, UnclearEntryError):
                self._list.fixes[problem] = [Fix(card, heading + to) for card, to in error.fixes]
            self._list.problems.append(problem)
            is_card = _COUNTED.search(line) or self._entries.is_name(_LIKE_A_COUNT.sub("", line))
            if not self._section and not is_card:
                self._titles[problem] = excerpt(line)

    def _check_note(self, row: int, line: str, section: str) -> None:
        note = REMARK.search(line)
        if note and not STORED.fullmatch(line):
            typed = note[0].strip(" #/※")
            named = heading_in(self._sections, typed) if typed else None
            if named and named[0].name not in (section, *self._headed):
                self._list.problems.append(Problem(_OTHER_SECTION.fill(typed=typed), row=row))


def _by_number(reference: str) -> tuple[int, str]:
    return serial_of(reference.partition("@")[0]), reference


def _detail(details: dict[str, str], key: str) -> Text | None:
    ja, en = details.get(key), details.get(f"{key}_en")
    return Text(en or ja or "", ja or en or "") if ja or en else None
