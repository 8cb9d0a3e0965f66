"""Saving a change to a set, so that its decks and owned counts go on meaning the same cards."""

import contextlib
import hashlib
import json
from dataclasses import dataclass, field, replace
from pathlib import Path

from fudaba.core.cards.columns import LONGEST_NAME
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.formats.sheets.set_limits import MOST_CARDS
from fudaba.storage.decks.set_lists import record_identities, update_numbers
from fudaba.storage.names import unused_name
from fudaba.storage.sets.cardsets import (
    CardSet,
    check_set,
    open_set,
    save_set,
    set_names,
    set_path,
)
from fudaba.storage.sets.identities import new_identity
from fudaba.storage.sets.matching import Matching


@dataclass(frozen=True)
class CardDifference:
    """A new card has no `before`, and a removed one no `after`. `row` is its sheet's, or 0."""

    row: int
    before: Cells
    after: Cells

    def columns(self) -> list[str]:
        names = self.before | self.after
        return [name for name in names if self.before.get(name) != self.after.get(name)]


@dataclass
class Difference:
    """A set as it is and as it would be, card by card."""

    before: CardSet
    after: CardSet
    added: list[CardDifference] = field(default_factory=list)
    changed: list[CardDifference] = field(default_factory=list)
    removed: list[CardDifference] = field(default_factory=list)
    unchanged: int = 0

    def fingerprint(self) -> str:
        """Names what a preview rested on, so that saving can tell whether it still holds."""
        return hashlib.sha256(json.dumps(self._grounds()).encode()).hexdigest()[:16]

    def _grounds(self) -> list[object]:
        return [self.before.cards, self.before.deleted]

    def note(self, row: int, old: Cells, new: Cells) -> None:
        old, new = (read_cells(self.before.game, cells).cells for cells in (old, new))
        if old == new:
            self.unchanged += 1
        else:
            kind = self.changed if old and new else self.added if new else self.removed
            kind.append(CardDifference(row, old, new))


def changed_meanwhile() -> InputError:
    return bad_input(
        "Something was changed in another window, so nothing was saved. Check the new preview, "
        "and then try again"
    )


def change_set(before: CardSet, after: CardSet, data: Path, *, keep_version: bool = False) -> None:
    """Stopping at any step leaves every list meaning the same cards. Raises InputError."""
    path = set_path(before.game, before.id, data)
    if path.exists() and open_set(before.game, before.id, data) != before:
        raise changed_meanwhile()
    labels = {key: _label(cells) for key, cells in before.cards.items()}
    gone = [it for it in (before.removed | labels).items() if it[0] not in after.cards]
    photos = sorted(before.photos() - replace(after, earlier_photos=[]).photos())
    after = replace(after, removed=dict(gone[-MOST_CARDS:]), earlier_photos=photos)
    check_set(after, data)
    record_identities(before, data)
    if keep_version:
        save_set(before.as_version(), data)
    save_set(after, data)
    update_numbers(after, data)


def _label(cells: Cells) -> Cells:
    return {name: cells[name] for name in ("number", "name") if name in cells}


def removed_cards(card_set: CardSet) -> dict[tuple[str, str], str]:
    """The identity of each by its `label_key`: the same card entered again is back in its decks."""
    return {label_key(cells): identity for identity, cells in card_set.removed.items()}


def label_key(cells: Cells) -> tuple[str, str]:
    return fold(cells.get("number", "")), fold(cells.get("name", ""))


def plan_return(old: CardSet, data: Path) -> Difference:
    """Bringing back a deleted set, or an earlier version into its set. Raises InputError."""
    if old.version_of and set_path(old.game, old.version_of, data).exists():
        with contextlib.suppress(InputError):  # what is damaged is left as it is
            return _plan_version(old, open_set(old.game, old.version_of, data), data)
    return Difference(old, replace(_undeleted(old, data), version_of=""), unchanged=len(old.cards))


def _plan_version(old: CardSet, now: CardSet, data: Path) -> Difference:
    cards = old.cards if old.has_identities else _matched(old, now)
    plan = Difference(now, replace(_undeleted(now, data), cards=cards))
    for identity in now.cards | cards:
        plan.note(0, now.cards.get(identity, {}), cards.get(identity, {}))
    return plan


def _matched(old: CardSet, now: CardSet) -> dict[str, Cells]:
    """The first format's versions know cards by numbers, which may have changed since."""
    rows = dict(enumerate(old.cards.values()))
    matching = Matching(old.game, now.cards, rows, replacing=True)
    matching.settle({}, "name", lambda _: True)
    removed, cards = removed_cards(now), {}
    for row, (derived, cells) in enumerate(old.cards.items()):
        is_free = derived not in now.cards and derived not in now.removed
        unmatched = removed.pop(label_key(cells), derived if is_free else new_identity())
        cards[matching.matched.get(row, unmatched)] = cells
    return cards


def _undeleted(card_set: CardSet, data: Path) -> CardSet:
    name = unused_set_name(card_set.game, card_set.name, data)
    return replace(card_set, name=name, deleted=False) if card_set.deleted else card_set


def unused_set_name(game: Game, wanted: str, data: Path) -> str:
    return unused_name(wanted, set(map(fold, set_names(game, data).values())), LONGEST_NAME)


def bring_back(old: CardSet, data: Path, rests_on: str | None = None) -> None:
    """What an earlier version replaces becomes a version in turn. Raises InputError.

    `rests_on` is the fingerprint of a preview, which must still hold.
    """
    plan = plan_return(old, data)
    if rests_on is not None and rests_on != plan.fingerprint():
        raise changed_meanwhile()
    change_set(plan.before, plan.after, data, keep_version=plan.before.cards != plan.after.cards)
    if plan.after.id != old.id:
        with contextlib.suppress(OSError):  # a spare copy does no harm
            set_path(old.game, old.id, data).unlink()
