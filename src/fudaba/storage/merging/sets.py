"""Merging a backup's card sets into those of the data folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from fudaba.core.cards.columns import LONGEST_NAME
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import count_cards, tr
from fudaba.formats.disk import write_bytes
from fudaba.storage.merging.holdings import Holdings, ReadFile, set_aside, set_history, set_key
from fudaba.storage.merging.lineage import Lineage
from fudaba.storage.merging.merge import Merge
from fudaba.storage.merging.pairing import Pair, pair_up
from fudaba.storage.names import unused_name
from fudaba.storage.sets.cardsets import MOST_MEGABYTES, CardSet, save_set, set_path
from fudaba.storage.sets.changes import change_set
from fudaba.storage.sets.identities import new_identity

_NEW = tr("The set “{name}” is added: {cards}")
_RENAMED = tr("The set “{name}” is added as “{new}”, because another set has its name")
_TWICE = tr("The set “{name}” differs from yours, so both are kept. It is added as “{new}”")
_NEWER = tr("The set “{name}” is brought up to date. Yours is kept as an earlier version")
_BACK = tr("The deleted set “{name}” is brought back")
_OLDER = tr("The set “{name}”")
_PAST = tr("Deleted sets and earlier versions that can then be brought back: {count}")


class SetMerge:
    """`homes` has, by its id in the backup, each set as it will be here."""

    def __init__(self, merge: Merge, mine: Holdings, theirs: Holdings, lineage: Lineage) -> None:
        self.homes: dict[str, CardSet] = {}
        self._merge, self._mine, self._theirs, self._past = merge, mine, theirs, 0
        self._names = {fold(it.name) for it in mine.sets.values() if not it.deleted}
        self._pairs = pair_up(
            {it.id: set_history(it, merge.lineage) for it in _proper(mine)},
            {it.id: set_history(it, lineage) for it in _proper(theirs)},
            take_older=merge.take_older,
        )

    def plan(self, read: ReadFile) -> None:
        for key, pair in self._pairs.items():
            arriving = self._theirs.sets[key]
            # A set that was deleted there must not change the one that is in use here.
            if not pair.mine or (arriving.deleted and pair.outcome == "newer"):
                self.homes[key] = self._add(arriving, pair)
            else:
                self.homes[key] = self._join(self._mine.sets[pair.mine], arriving, pair)
            self._merge.lineage.note(set_key(self.homes[key]), pair.history)
        for key, version in self._theirs.sets.items():
            if version.version_of and self._is_free(key):
                self._past += 1
                self._merge.steps.append(partial(_copy, version, read, self._merge.data))
        self._merge.changes += [_PAST.fill(count=self._past)] if self._past else []

    def _add(self, arriving: CardSet, pair: Pair) -> CardSet:
        key = arriving.id if self._is_free(arriving.id) else new_identity()
        added = replace(arriving, id=key, name=self._name_for(arriving))
        self._merge.steps.append(partial(_save, added, self._merge.data))
        words = {"name": arriving.name, "new": added.name, "cards": count_cards(len(added.cards))}
        if added.deleted:
            self._past += 1
        elif added.name == arriving.name:
            self._merge.changes.append(_NEW.fill(**words))
        else:
            self._merge.changes.append(
                (_RENAMED if pair.outcome == "new" else _TWICE).fill(**words)
            )
        return added

    def _join(self, mine: CardSet, arriving: CardSet, pair: Pair) -> CardSet:
        merge, joined = self._merge, mine
        if mine.deleted and not arriving.deleted:
            joined = replace(mine, name=self._name_for(replace(mine, deleted=False)), deleted=False)
            merge.add(_BACK.fill(name=joined.name), partial(save_set, joined, merge.data))
        if pair.outcome == "newer":
            before = replace(
                joined,
                removed=arriving.removed | mine.removed,
                earlier_photos=sorted({*arriving.earlier_photos, *mine.earlier_photos}),
            )
            joined = replace(before, cards=arriving.cards)
            step = partial(change_set, before, joined, merge.data, keep_version=True)
            merge.add(_NEWER.fill(name=joined.name), step)
        elif pair.outcome == "older" and not arriving.deleted:
            merge.older.append(_OLDER.fill(name=joined.name))
        elif joined is mine and not mine.deleted:
            merge.unchanged += 1
        return joined

    def _is_free(self, key: str) -> bool:
        return key not in self._mine.sets and key not in self._mine.newer

    def _name_for(self, card_set: CardSet) -> str:
        if card_set.deleted:
            return card_set.name
        name = unused_name(card_set.name, self._names, LONGEST_NAME)
        self._names.add(fold(name))
        return name


def _proper(held: Holdings) -> list[CardSet]:
    return [card_set for card_set in held.sets.values() if not card_set.version_of]


def _save(card_set: CardSet, data: Path) -> None:
    set_aside(set_path(card_set.game, card_set.id, data))
    save_set(card_set, data)


def _copy(version: CardSet, read: ReadFile, data: Path) -> None:
    """As it is, since the first format's versions must stay without identities."""
    path = set_path(version.game, version.id, data)
    set_aside(path)
    write_bytes(path, read(path.relative_to(data).as_posix(), MOST_MEGABYTES), make_folder=True)
