"""Which card set a stored list was written for, and giving its lines their records."""

import functools
from collections.abc import Callable, Mapping
from itertools import groupby
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import tidy
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.decklists.lists import LONGEST_LINE, is_decoration
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import (
    BUILT_IN,
    KnownCards,
    Line,
    note_in,
    parse_line,
    set_named_in,
    split_remark,
)
from fudaba.storage.sets.cardsets import SourcedSetup, open_set, set_path
from fudaba.storage.sets.identities import IDENTITY, derived_identity

# For each row that could be read, the heading that its cards need, if any, and their references.
Rows = Mapping[int, tuple[str, list[str]]]

_OF_SET = tr('This list is made of the set “{name}”. Choose that set, with --cards "{name}"')
_OF_BUILT_IN = tr("This list is made of the built-in cards, not of this set")
_OF_MISSING = tr("This list is made of a card set that was deleted, or is on another computer")
_TO_MOVE = tr(
    "{why}. To use it with these cards, press “Copy to another set” on the Decks page, or use "
    "a copy of the list with no “# set:” line"
)


def refusal(setup: Setup, text: str, data: Path | None) -> list[Problem]:
    """Why a list may not be read with these cards, whose numbers would quietly be other cards."""
    home, in_use = set_named_in(text), KnownCards.of(setup).card_set
    if home is None or in_use in (None, home) or (home and not IDENTITY.fullmatch(home)):
        return []
    why = _OF_MISSING if home else _OF_BUILT_IN
    if home and data and set_path(setup.game, home, data).exists():
        try:
            card_set = open_set(setup.game, home, data)
        except InputError as error:
            return error.problems
        why = why if card_set.deleted else _OF_SET.fill(name=card_set.name)
    row = next(at for at, it in enumerate(text.splitlines(), 1) if set_named_in(it) is not None)
    return [Problem(_TO_MOVE.fill(why=why), row=row)]


def home_cards(game: Game, text: str, data: Path | None) -> KnownCards | None:
    """The set that a list names, even if it was deleted. None if that cannot be opened."""
    home = set_named_in(text)
    if home == "":
        return KnownCards(game, "", _built_in(game))
    try:
        return KnownCards(game, home, open_set(game, home, data).cards) if home and data else None
    except InputError:
        return None


@functools.cache
def _built_in(game: Game) -> dict[str, Cells]:
    """These identities are never stored. They only carry a card's name to another set."""
    return {derived_identity(BUILT_IN, it["number"]): it for it in built_in_cards(game)}


def setup_of(known: KnownCards) -> Setup:
    readings = [read_cells(known.game, cells) for cells in known.cards.values()]
    referee = known.game.referee([it.row for it in readings if it.complete], {})
    return SourcedSetup(known.game, referee, known.card_set, Path(), known.cards)


def with_records(known: KnownCards, text: str, read: Callable[[Setup, str], Rows]) -> str:
    """The list with a record on each line that means a card.

    A title or a heading by type becomes a comment, since its meaning depends on the set's cards.
    `read` is slow for a large set, so it is used only if some line was typed by hand.
    """
    typed = text.splitlines()
    parsed = {row: line for row, it in enumerate(typed, 1) if (line := parse_line(it))}
    lines = {row: it for row, line in parsed.items() if (it := known.recorded(line)).identity}
    others = (it for row, it in enumerate(typed, 1) if row not in lines)
    by_hand = any(_may_name_a_card(known.game, it) for it in others)
    rows = read(setup_of(known), text) if by_hand else {}
    written, in_force = [], None
    for row, as_typed in enumerate(typed, 1):
        heading, references = rows.get(row, ("", []))
        line = lines.get(row)
        if (line or references) and heading and heading != in_force:
            written.append(in_force := heading)  # or the section would depend on the cards
        if line:
            written += [as_typed] if line == parsed[row] else line.written()
        elif references:
            written += _as_lines(known, references, note_in(split_remark(as_typed)[1]))
        elif row in rows and _may_name_a_card(known.game, as_typed):
            written.append(f"# {as_typed.strip()}")
        else:
            written.append(as_typed)
            in_force = heading if _is_heading(known.game, as_typed) else in_force
    return text if written == typed else "".join(f"{line}\n" for line in written)


def _may_name_a_card(game: Game, typed: str) -> bool:
    line = typed.strip()
    if not line or line.startswith(("#", "//")) or line.lstrip("0123456789").startswith(" @"):
        return False
    return not _is_heading(game, line)


def _is_heading(game: Game, typed: str) -> bool:
    line = tidy(typed)
    return len(line) <= LONGEST_LINE and line.startswith(("[", "【")) and is_decoration(game, line)


def _as_lines(known: KnownCards, references: list[str], note: str) -> list[str]:
    written = []
    for place, (reference, run) in enumerate(groupby(references)):
        number, at, sticker = reference.partition("@")
        line = Line(len(list(run)), number, at + sticker, note="" if place else note)
        written += known.recorded(line).written()
    return written
