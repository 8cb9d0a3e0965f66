"""Merging arriving decks and owned counts into those of the data folder."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.formats.disk import write_bytes
from fudaba.storage.decks.lines import KnownCards
from fudaba.storage.decks.owned import owned_path, raise_owned
from fudaba.storage.decks.records import setup_of
from fudaba.storage.decks.saved import NAME_LINE, decks_folder, unused_deck_name
from fudaba.storage.decks.set_lists import with_todays_numbers
from fudaba.storage.merging.holdings import HeldList, Holdings, in_set, list_lines, set_aside
from fudaba.storage.merging.lineage import History
from fudaba.storage.merging.merge import Merge
from fudaba.storage.merging.pairing import Pair, pair_up
from fudaba.storage.sets.cardsets import CardSet, setup_for

_NEW = tr("The deck “{name}” is added")
_RENAMED = tr("The deck “{name}” is added as “{new}”")
_TWICE = tr("The deck “{name}” differs from yours, so both are kept. It is added as “{new}”")
_NEWER = tr("The deck “{name}” is brought up to date")
_OLDER = tr("The deck “{name}”")
_OWNED = tr("The owned counts of “{name}”")
_OWNED_BUILT_IN = tr("The owned counts of the built-in cards of {game}")
_OWNED_TAKEN = tr("{counts} are taken in")
_OWNED_TWICE = tr("{counts} differ from yours. For each card, the larger count is kept")


class Arriving(NamedTuple):
    """A list as it is to be written here."""

    listed: HeldList
    history: History


def moved(listed: HeldList, home: CardSet) -> HeldList:
    """For a set whose id or cards may be other than those that the list was written for."""
    known = KnownCards(home.game, home.id, home.cards)
    text = with_todays_numbers(known, in_set(listed.recorded, home.id))
    return replace(listed, home=home.id, text=text, recorded=text)


def merge_decks(merge: Merge, mine: Holdings, arriving: list[Arriving]) -> None:
    names, folder = {fold(it.name) for it in mine.decks}, decks_folder(mine.game, merge.data)
    by_home = defaultdict[str, dict[str, Arriving]](dict)
    for deck in arriving:
        decks = by_home[deck.listed.home]
        # Files put there by hand may have names that Fudaba takes for the same.
        decks[fold(unused_deck_name(deck.listed.name, decks))] = deck
    for home, decks in by_home.items():
        own = {fold(it.name): it for it in mine.decks if it.home == home}
        pairs = pair_up(
            {key: it.history(merge.lineage) for key, it in own.items()},
            {key: it.history for key, it in decks.items()},
            take_older=merge.take_older,
        )
        for key, found in pairs.items():
            listed, pair = decks[key].listed, found
            if pair.outcome == "newer" and _may_be_cut(listed, own[pair.mine]):
                pair = Pair("twice", "", History(pair.history.origin, decks[key].history.states))
            if pair.mine:
                listed = replace(listed, name=own[pair.mine].name)
                _join_deck(merge, listed, pair, folder)
            else:
                listed = _add_deck(merge, listed, pair, folder, names)
            merge.lineage.note(listed.key, pair.history)


def _may_be_cut(arriving: HeldList, own: HeldList) -> bool:
    """A list that was cut short before the backup was made has the history of a newer one."""
    lines, before = list_lines(arriving.recorded), list_lines(own.recorded)
    return arriving.unended or lines == before[: len(lines)]


def _join_deck(merge: Merge, deck: HeldList, pair: Pair, folder: Path) -> None:
    if pair.outcome == "newer":
        merge.add(_NEWER.fill(name=deck.name), partial(_write, folder / f"{deck.name}.txt", deck))
    elif pair.outcome == "older":
        merge.older.append(_OLDER.fill(name=deck.name))
    else:
        merge.unchanged += 1


def _add_deck(merge: Merge, deck: HeldList, pair: Pair, folder: Path, names: set[str]) -> HeldList:
    name = unused_deck_name(deck.name, names)
    names.add(fold(name))
    added, line = deck, _NEW
    if name != deck.name:
        added = replace(deck, name=name, text=NAME_LINE.sub("", deck.text) or "\n")
        line = _TWICE if pair.outcome == "twice" else _RENAMED
    path = folder / f"{name}.txt"
    merge.steps.append(partial(set_aside, path))
    merge.add(line.fill(name=excerpt(deck.name), new=name), partial(_write, path, added))
    return added


def merge_owned(merge: Merge, mine: Holdings, arriving: Arriving, home: CardSet | None) -> None:
    """`home` is None for the built-in set."""
    (listed, history), game = arriving, mine.game
    path = owned_path(game, listed.home, merge.data)
    counts = _OWNED.fill(name=home.name) if home else _OWNED_BUILT_IN.fill(game=game.title)
    own = {it.key: it.history(merge.lineage) for it in mine.owned if it.key == listed.key}
    pair = pair_up(own, {listed.key: history}, take_older=merge.take_older)[listed.key]
    history = pair.history
    if pair.outcome == "same":
        merge.unchanged += 1
    elif pair.outcome == "older":
        merge.older.append(counts)
    elif pair.outcome == "twice" or (pair.outcome == "newer" and listed.unended):
        history = own[listed.key].after(history)
        merge.add(_OWNED_TWICE.fill(counts=counts), partial(_raise, path, listed, home, merge.data))
    else:
        if not own:  # first, since a set cannot change while its counts are damaged
            merge.steps.insert(0, partial(set_aside, path))
        merge.add(_OWNED_TAKEN.fill(counts=counts), partial(_write, path, listed))
    merge.lineage.note(listed.key, history)


def _raise(path: Path, listed: HeldList, home: CardSet | None, data: Path) -> None:
    known = home and KnownCards(home.game, home.id, home.cards)
    setup = setup_of(known) if known else setup_for(listed.game.name, "", {}, data)
    raise_owned(setup, path, listed.text)


def _write(path: Path, listed: HeldList) -> None:
    write_bytes(path, listed.text.encode(errors="replace"), make_folder=True)
