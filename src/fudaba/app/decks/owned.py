"""The cards and stickers that the owner owns."""

from pathlib import Path
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from fudaba.app.access import LIGHT, allow
from fudaba.app.decks.messages import KeyLabels, PoolSource
from fudaba.app.decks.pool import CardPool, pool_for
from fudaba.core.text.messages import Translated
from fudaba.formats.decklists.entries import MOST_COPIES
from fudaba.storage.decks.keys import key_in
from fudaba.storage.decks.lines import Line, line_of
from fudaba.storage.decks.owned import change_owned, owned_path, sticker_key

_Count = Annotated[int, Meta(ge=0, le=MOST_COPIES)]


class CountChanges(Struct):
    """Each count is as the page showed it, and as it should be. The difference is added."""

    cards: dict[str, tuple[_Count, _Count]] = {}
    stickers: dict[str, tuple[_Count, _Count]] = {}
    labels: KeyLabels = {}


class ChangedCounts(TypedDict):
    cards: dict[str, int]
    stickers: dict[str, int]


class AbsentCopies(TypedDict):
    """Owned copies of a card that is gone or a draft."""

    key: str
    copies: int
    why: Translated


class OwnedSummary(TypedDict):
    kinds: int
    copies: int
    stickers: dict[str, int]
    absent: list[AbsentCopies]
    problems: list[Translated]


class OwnedCards:
    def __init__(self, data: Path) -> None:
        self._data = data

    @allow("owner", limits=LIGHT)
    def summary(self, source: PoolSource) -> OwnedSummary:
        pool = pool_for(source.game, source.card_set, source.rules, self._data)
        owned = pool.owned()
        return {
            "kinds": len(+owned.cards),
            "copies": owned.cards.total(),
            "stickers": dict(owned.stickers),
            "absent": [
                {"key": key_in(line), "copies": line.copies, "why": warning.text.to_json()}
                for warning in owned.warnings
                if (line := owned.absent.get(warning.row))
            ],
            "problems": [it.within(str(pool.owned_path)).text.to_json() for it in owned.problems],
        }

    @allow("owner", limits=LIGHT, writes=True)
    def change(self, source: PoolSource, counts: CountChanges) -> ChangedCounts:
        pool = pool_for(source.game, source.card_set, source.rules, self._data)
        setup, why_absent = pool.setup, pool.keys.known.why_absent
        lines = {key: _step(pool, counts, key) for key in counts.cards}
        steps = {sticker_key(setup, it): new - old for it, (old, new) in counts.stickers.items()}
        if lines or steps:
            path = owned_path(setup.game, source.card_set, self._data)
            change_owned(setup, path, [*lines.values()], steps, adding=True)
        now = pool.owned()
        return {
            "cards": {
                key: 0 if line.identity and why_absent(line) else now.cards[line.number]
                for key, line in lines.items()
            },
            "stickers": dict(now.stickers),
        }


def _step(pool: CardPool, counts: CountChanges, key: str) -> Line:
    """Copies of a card that is gone can only be taken away. Raises InputError."""
    (old, new), line = counts.cards[key], pool.keys.line(key, counts.labels)
    if new > old or not line.identity:
        line = line_of(pool.keys.known, pool.keys.card(key, counts.labels))
    return line._replace(copies=new - old)
