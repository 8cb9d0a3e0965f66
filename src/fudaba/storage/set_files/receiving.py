"""Importing a set file: as a new set, or as the update of one that came the same way."""

import re
from collections.abc import Container
from pathlib import Path

from fudaba.core.text.folding import fold
from fudaba.formats.sheets.cells import read_cells
from fudaba.formats.sheets.reading import Sheet
from fudaba.storage.decks.lines import parse_line
from fudaba.storage.merging.holdings import HeldList, holdings_in, list_fingerprint
from fudaba.storage.merging.lineage import read_lineage
from fudaba.storage.merging.lists import Arriving, merge_decks, moved
from fudaba.storage.merging.merge import Merge
from fudaba.storage.set_files.reading import SetFile
from fudaba.storage.set_files.sending import without_notes
from fudaba.storage.sets.cardsets import CardSet, all_sets, set_path
from fudaba.storage.sets.identities import new_identity
from fudaba.storage.sets.imports import Choices, Plan, SentSet, plan_import

_CONTROL = re.compile("[\x00-\x1f]")


def earlier_copy(file: SetFile, data: Path) -> CardSet | None:
    """The saved set that the file is another copy of. A name says so only for a sheet's cards."""
    sets = [it for it in all_sets(file.game, data)[0] if not it.deleted]
    same = [it for it in sets if it.id == file.contents.id]
    sharing = [it for it in sets if it.cards.keys() & file.cards.keys()]
    named = [
        it for it in sets if not file.contents.id and fold(it.name) == fold(file.contents.name)
    ]
    return next(iter(same + sharing + named), None)


def new_copy(file: SetFile, name: str, data: Path) -> CardSet:
    """It keeps the sender's id where it can, so that their deck lists name it too."""
    key = file.contents.id
    is_free = key and not set_path(file.game, key, data).exists()
    return CardSet(file.game, name, id=key if key and is_free else new_identity())


def plan_cards(
    file: SetFile, into: CardSet, data: Path, choices: Choices, left_out: Container[int] = ()
) -> Plan:
    """The game's columns become the file's. The receiver's own columns and cards stay.

    Its rows are the file's cards, counted from 1.
    """
    rows = {row: it for row, it in enumerate(file.cards, 1) if row not in left_out}
    sheet, columns = Sheet(warnings=file.warnings), {column.name for column in file.game.columns}
    for row, identity in rows.items():
        sheet.readings[row], sheet.denied[row] = (
            read_cells(file.game, file.cards[identity]),
            columns,
        )
    sent = SentSet(rows, {*file.contents.removed} - file.cards.keys(), file.photos)
    return plan_import(sheet, into, data, choices, sent=sent)


def plan_decks(file: SetFile, plan: Plan, data: Path) -> Merge:
    """A deck that came in an earlier copy is brought up to date, unless it was changed here."""
    merge, home = Merge(data, read_lineage(data)), plan.after
    mine, identities = holdings_in(file.game, data, {}), [*file.cards]
    here = {identities[row - 1]: identity for row, identity in plan.identities.items()}
    # The sender's own decks differ from the file's by their notes.
    own = {it.key: list_fingerprint(without_notes(it.recorded)) for it in mine.decks}
    arriving = []
    for deck in file.contents.decks:
        text = "\n".join(line for typed in deck.list.splitlines() for line in _mapped(typed, here))
        listed = moved(HeldList(file.game, "", deck.name, text, text), home)
        key, content = f"received/{listed.key}", list_fingerprint(listed.text)
        history = merge.lineage.history(key, fold(deck.name), content)
        merge.lineage.note(key, history)
        if own.get(listed.key) != content:
            arriving.append(Arriving(listed, history))
    merge_decks(merge, mine, arriving)
    return merge


def _mapped(typed: str, identities: dict[str, str]) -> list[str]:
    typed = _CONTROL.sub(" ", typed)  # or the saved deck would not count as text
    line = parse_line(typed)
    if line is None or not line.identity:
        return [typed]
    return line._replace(identity=identities.get(line.identity, line.identity)).written()
