"""A card's identity within its set, which no edit changes."""

import hashlib
import itertools
import re
import secrets

from fudaba.core.text.folding import fold
from fudaba.formats.sheets.cells import Cells

IDENTITY = re.compile("[0-9a-f]{12}")
KEY = "@identity"  # in a set's file, beside each card's cells


def new_identity() -> str:
    return secrets.token_hex(6)


def derived_identity(set_id: str, number: str) -> str:
    """For a card that was stored without one. Every device derives the same."""
    return hashlib.sha256(f"{set_id} {fold(number)}".encode(errors="replace")).hexdigest()[:12]


def identified(set_id: str, stored: list[Cells]) -> dict[str, Cells]:
    """A file's cards by identity. One that has none, or repeats another's, gets a derived one."""
    written = {cells.get(KEY) for cells in stored}
    cards: dict[str, Cells] = {}
    for place, cells in enumerate(stored):
        identity = cells.get(KEY, "")
        if not IDENTITY.fullmatch(identity) or identity in cards:
            numbers = [cells["number"]] if cells.get("number") else []
            stand_ins = (f"place{place}try{attempt}" for attempt in itertools.count())
            derived = (derived_identity(set_id, it) for it in itertools.chain(numbers, stand_ins))
            identity = next(it for it in derived if it not in written and it not in cards)
        cards[identity] = {name: cell for name, cell in cells.items() if name != KEY}
    return cards


def as_stored(cards: dict[str, Cells]) -> list[Cells]:
    return [{KEY: identity, **cells} for identity, cells in cards.items()]
