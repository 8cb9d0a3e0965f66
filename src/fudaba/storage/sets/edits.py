"""Changing one card of a set, while another window may have changed it too."""

import re
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath

from fudaba.core.cards.references import read_number
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.sheets.cells import Cells, phrase_columns, read_cells
from fudaba.formats.sheets.mentions import unmatched_mentions
from fudaba.storage.sets.cardsets import CardSet
from fudaba.storage.sets.changes import label_key, removed_cards
from fudaba.storage.sets.identities import new_identity

_TAKEN = tr("No.{number} is already “{name}”. Give this card another number")
_CONFLICT = tr("This was also changed in another window. Choose which to keep")
_REMOVED = tr("This card was removed in another window. Saving brings it back")


@dataclass(frozen=True)
class Edit:
    """`cells` as typed over those that it `rests_on`. A new card has no `identity`."""

    cells: Cells
    identity: str = ""
    rests_on: Cells = field(default_factory=dict)


def merged(card_set: CardSet, edit: Edit) -> tuple[Cells, list[str]]:
    """The card with both windows' changes, and the columns that they changed differently."""
    stored = card_set.cards.get(edit.identity, edit.rests_on)
    base, mine, theirs = (
        read_cells(card_set.game, cells).cells for cells in (edit.rests_on, edit.cells, stored)
    )
    cells, conflicts = edit.cells.copy(), []
    for name in base | theirs:
        if theirs.get(name) in (base.get(name), mine.get(name)):
            continue
        if mine.get(name) == base.get(name):
            cells[name] = theirs.get(name, "")
        else:
            conflicts.append(name)
    return cells, conflicts


def faults_in(card_set: CardSet, edit: Edit) -> list[Problem]:
    cells, conflicts = merged(card_set, edit)
    reading = read_cells(card_set.game, cells)
    number = reading.cells.get("number", "")
    key = fold(number)
    taken = [
        Problem(_TAKEN.fill(number=number, name=other.get("name", "")), column="number")
        for identity, other in (card_set.cards.items() if number else [])
        if fold(other.get("number", "")) == key and identity != edit.identity
    ]
    return reading.faults + taken + [Problem(_CONFLICT, column=name) for name in conflicts]


def doubts_in(card_set: CardSet, edit: Edit) -> list[Problem]:
    """The card's own warnings, and those that depend on the rest of its set."""
    game = card_set.game
    reading = read_cells(game, merged(card_set, edit)[0])
    doubts = reading.warnings.copy()
    if edit.identity and edit.identity not in card_set.cards:
        doubts.append(Problem(_REMOVED, column="name"))
    if reading.cells.keys() & phrase_columns(game):  # or a large set is read for nothing
        others = [
            read_cells(game, it) for key, it in card_set.cards.items() if key != edit.identity
        ]
        doubts += unmatched_mentions(game, dict(enumerate([reading, *others]))).get(0, [])
    return doubts


def with_card(card_set: CardSet, edit: Edit) -> CardSet:
    """Raises InputError."""
    if faults := faults_in(card_set, edit):
        raise InputError(faults)
    cells = read_cells(card_set.game, merged(card_set, edit)[0]).cells
    if not cells.keys() & {"name", "image"}:
        raise bad_input("Give the card a name first")
    identity = edit.identity or removed_cards(card_set).get(label_key(cells), new_identity())
    its_photo = {"image": cells.get("image")}  # no longer waits for a card
    cards = {key: it for key, it in card_set.cards.items() if it != its_photo or key == identity}
    return replace(card_set, cards=cards | {identity: cells})


def without_card(card_set: CardSet, identity: str) -> CardSet:
    return replace(card_set, cards={k: it for k, it in card_set.cards.items() if k != identity})


def next_number(card_set: CardSet, after: str = "") -> str:
    """The first free number after this one, or after the last card's: `C-13` after `C-12`."""
    numbers = card_set.numbers()
    last = after or (numbers[-1] if numbers else "")
    parts = re.fullmatch("(.*?)([0-9]{1,24})[^0-9]*", last)
    prefix, serial = (parts[1], int(parts[2]) + 1) if parts else ("", 1)
    used = set(map(fold, numbers))
    while fold(f"{prefix}{serial}") in used:
        serial += 1
    return f"{prefix}{serial}"


def cards_for_photo(card_set: CardSet, file_name: str) -> list[str]:
    """The cards whose `image` cell, number or name a photo's file is called. Raises InputError."""
    stem = PureWindowsPath(file_name).stem
    try:
        number = read_number(stem)
    except InputError:
        number = stem
    for column, wanted in [("image", file_name), ("number", number), ("name", stem)]:
        key, found = fold(wanted), []
        for identity, cells in card_set.cards.items():
            cell = cells.get(column, "")
            if cell and fold(re.split(r"[/\\]", cell)[-1] if column == "image" else cell) == key:
                found.append(identity)
        if found:
            return found
    raise bad_input(
        "No card matches {file_name}. Name the file after a card's number or name",
        file_name=excerpt(file_name),
    )
