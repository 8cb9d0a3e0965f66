"""Deck lists, as people write them in files, blogs and chats."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from fudaba.core.cards import Card, Deck, Section
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem
from fudaba.core.references import serial_of
from fudaba.core.text import Text, excerpt, fold, join, same, tidy
from fudaba.files.entries import EntryReader, Fix, UnclearEntryError
from fudaba.files.entry_forms import REMARK
from fudaba.play.record import Setup

MOST_CARDS = 1000
MOST_LINES = 5000
LONGEST_LINE = 300
MOST_PROBLEMS = 50

_DETAIL = re.compile(r"#\s*(name|name_en|about|about_en)\s*:\s*(.+)")
_HEADING = re.compile(
    r"[\W_]*+(\D+?)[\W_]*+(?:(?:合?計|全)?\s*([0-9]{1,4})\s*(?:枚|cards?)?[\W_]*)?", re.IGNORECASE
)
_INLINE_HEADING = re.compile(r"([^:】\]]+[:】\]])(.+)")
_TOTAL = re.compile(r"\W*(?:合?計|total)\W*([0-9]{1,4})\s*(?:枚|cards?)?\W*", re.IGNORECASE)
_BRACKETED = re.compile(r"[\[【].*[\]】]\W*+(?:[0-9]+\s*枚?\W*)?")
_RULED_LINE = re.compile(r"[-=_~ー─━*`]{3,}|```\w+")
_COUNTED = re.compile(
    r"^\W*[0-9]{1,2}(?:x|枚)?\s|[\s\W]x[0-9]|×\s*[0-9]|no\.\s*[0-9]", re.IGNORECASE
)

_TOO_MANY_LINES = Text(
    f"The list has more than {MOST_LINES} lines", f"{MOST_LINES}行を超えています"
)
_TOO_MANY = Text(
    f"The list has more than {MOST_CARDS} cards", f"カードが{MOST_CARDS}枚を超えています"
)
LINE_TOO_LONG = Text(
    f"The line is longer than {LONGEST_LINE} characters", f"{LONGEST_LINE}文字を超える行です"
)
_GAVE_UP = Text(
    f"Stopped reading after {MOST_PROBLEMS} problems",
    f"問題が{MOST_PROBLEMS}件になったので、ここで読むのをやめました",
)
_NO_SUCH_SECTION = Text(
    "“{typed}” is not a section. The sections are: {known}. Start a note with #",
    "「{typed}」という見出しは使えません。使えるもの: {known}。メモなら先頭に # を付けてください",
)
_TITLE = Text(
    "“{typed}” was read as a title, not a card", "「{typed}」はカードではなく題名として読みました"
)
_MISCOUNT = Text(
    "This line says {stated} cards, but the list has {count}",
    "この行には{stated}枚とありますが、書かれているのは{count}枚です",
)
_COMMENT = Text(
    "“{typed}” starts with #, so it is a comment and was not read",
    "「{typed}」は # で始まるのでコメントとして読み飛ばしました",
)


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
    for row, line in enumerate(lines, 1):
        if line.strip() and not reader.read_line(row, line):
            break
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
    heading = _HEADING.fullmatch(line)
    in_section = heading and _find_section(game.sections, heading[1])
    return bool(in_section or _RULED_LINE.fullmatch(line) or _TOTAL.fullmatch(line))


def _find_section(sections: list[Section], typed: str) -> Section | None:
    for section in sections:
        if fold(typed) in map(fold, section.heading.spellings):
            return section
    return None


class _Reader:
    def __init__(self, setup: Setup, name: str) -> None:
        self._list = empty_list(setup, name)
        self._entries = EntryReader(setup.referee)
        self._sections = setup.game.sections
        self._section = ""  # until the first heading
        self._details: dict[str, str] = {}
        self._stated: dict[str, tuple[int, int]] = {}
        self._titles: dict[Problem, str] = {}  # titles if a heading follows, or else mistakes
        self._commented_headings: list[Problem] = []  # worth a word only if there are no others

    def read_line(self, row: int, typed: str) -> bool:
        """False when there is no use in reading on."""
        problems, line = self._list.problems, tidy(self._entries.unnumbered(typed))
        if line.startswith(("#", "//")):
            self._read_comment(row, typed.strip()[:LONGEST_LINE])
        elif len(line) > LONGEST_LINE:
            problems.append(Problem(LINE_TOO_LONG, row=row))
        elif self._entries.knows(line):
            self._read_entry(row, line)
        elif total := _TOTAL.fullmatch(line):
            self._check_total(row, int(total[1]))
        elif not _RULED_LINE.fullmatch(line) and (rest := self._after_heading(row, line)):
            self._read_entry(row, rest, heading=line.removesuffix(rest))
        self._list.rows.setdefault(row, (self._section or "deck", []))
        if self._count() > MOST_CARDS or len(problems) >= MOST_PROBLEMS:
            problems.append(Problem(_TOO_MANY if self._count() > MOST_CARDS else _GAVE_UP, row=row))
            return False
        return True

    def finish(self) -> DeckList:
        found, details = self._list, self._details
        for name, (row, stated) in self._stated.items():
            count = len(found.deck.sections[name])
            if count != stated:
                found.warnings.append(Problem(_MISCOUNT.fill(stated=stated, count=count), row=row))
        if not self._section and len(self._sections) > 1:
            found.warnings += self._commented_headings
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
        elif (match := _HEADING.fullmatch(tidy(line))) and _find_section(self._sections, match[1]):
            self._commented_headings.append(unread)

    def _check_total(self, row: int, stated: int) -> None:
        count = len(self._list.deck.sections[self._section or "deck"])
        if stated not in (count, self._count()):
            self._list.warnings.append(Problem(_MISCOUNT.fill(stated=stated, count=count), row=row))

    def _after_heading(self, row: int, line: str) -> str:
        """What is left of a line once a heading, if it starts with one, is read."""
        if self._read_heading(row, REMARK.sub("", line).strip()):
            return ""
        inline = _INLINE_HEADING.fullmatch(line)
        return inline[2] if inline and self._read_heading(row, inline[1]) else line

    def _read_heading(self, row: int, line: str) -> bool:
        match = _HEADING.fullmatch(line)
        section = _find_section(self._sections, match[1]) if match else None
        if match is None or section is None:
            return False
        if not self._section and not self._count():
            for problem, title in self._titles.items():
                self._list.problems.remove(problem)
                self._list.warnings.append(Problem(_TITLE.fill(typed=title), row=problem.row))
        self._section = section.name
        if match[2]:
            self._stated[section.name] = (row, int(match[2]))
        return True

    def _read_entry(self, row: int, line: str, heading: str = "") -> None:
        try:
            cards, section = self._entries.read(line), self._section or "deck"
            self._list.deck.sections[section] += cards
            self._list.rows[row] = section, cards
        except InputError as error:
            problem = error.problems[0].at(row)
            if _BRACKETED.fullmatch(line):
                known = join([same(f"[{section.name}]") for section in self._sections])
                problem = Problem(_NO_SUCH_SECTION.fill(typed=excerpt(line), known=known), row=row)
            elif isinstance(error, UnclearEntryError):
                self._list.fixes[problem] = [Fix(card, heading + to) for card, to in error.fixes]
            self._list.problems.append(problem)
            if not self._section and not _COUNTED.search(line):
                self._titles[problem] = excerpt(line)


def _by_number(reference: str) -> tuple[int, str]:
    return serial_of(reference.partition("@")[0]), reference


def _detail(details: dict[str, str], key: str) -> Text | None:
    ja, en = details.get(key), details.get(f"{key}_en")
    return Text(en or ja or "", ja or en or "") if ja or en else None
