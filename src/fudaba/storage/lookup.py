"""Finding things by name: the cards and decks, built in or in the user's data folder."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from fudaba import games
from fudaba.bots import RIVALS
from fudaba.core.cards.card import Deck
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import read_text
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.reading import read_sheet
from fudaba.play.record import Setup
from fudaba.storage.data_folder import data_folder
from fudaba.storage.decks.lines import parse_line, set_line, set_named_in
from fudaba.storage.decks.reading import StoredDeck, read_moved_deck, read_stored_deck, unread_deck
from fudaba.storage.decks.saved import DECK_MEGABYTES, deck_file, saved_decks
from fudaba.storage.rival_decks import rival_deck
from fudaba.storage.set_files.archive import is_set_file
from fudaba.storage.set_files.reading import DRAFTS, set_file_at
from fudaba.storage.sets.cardsets import SourcedSetup, open_set, set_asked_for, setup_for

_FITTED = tr("This starter deck was adjusted to fit the rule options")
_OTHER_CARDS = tr(
    "This starter deck is made of the built-in cards, which this card set does not have"
)


def load_setup(
    name: str,
    cards: Path | None,
    rules: Mapping[str, object],
    warn: Callable[[Problem], None] = lambda _: None,
) -> Setup:
    """`cards` is a file or a saved set's name. `warn` gets its warnings. Raises InputError."""
    game = games.find_game(name)
    if cards is None:
        return setup_for(name, "", rules, data_folder())
    if saved := saved_set_for(game, cards, data_folder()):
        if drafts := open_set(game, saved, data_folder()).tally()["drafts"]:
            warn(Problem(DRAFTS.fill(count=drafts)).within(str(cards)))
        return setup_for(name, saved, rules, data_folder())
    sent = set_file_at(game, cards) if is_set_file(cards) else None
    sheet = sent.playable() if sent else read_sheet(game, cards)
    for warning in sheet.warnings:
        warn(warning.within(cards.name))
    referee = game.referee(sheet.playable_rows(cards.name or str(cards)), rules)
    if sent is None:
        return SourcedSetup(game, referee, None, cards.parent)
    decks = {deck.name: deck.list for deck in sent.contents.decks}
    return SourcedSetup(game, referee, None, cards, sent.cards, decks)


def saved_set_for(game: Game, cards: Path, data: Path) -> str | None:
    """The id of the saved set that `--cards` names. A file of that name comes first."""
    if os.path.exists(cards) and not os.path.isdir(cards):  # noqa: PTH110, PTH112 - never raise
        return None
    return set_asked_for(game, cards.as_posix(), data)


def starter_decks(game: Game) -> dict[str, Path]:
    paths = sorted((built_in(game) / "decks").glob("*.txt"))
    return {path.stem: path for path in paths if path.stem not in RIVALS}


def find_deck(setup: Setup, name: str, data: Path) -> StoredDeck:
    """A deck file, or else a saved or built-in deck."""
    named = [*starter_decks(setup.game), *saved_decks(setup.game, data), *_sent_decks(setup)]
    # Windows hides extensions, so people leave out the .txt.
    for path in [name] if fold(name) in map(fold, named) else [name, f"{name}.txt"]:
        if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 - never raise
            return _read_deck_file(setup, Path(path), data)
    return named_deck(setup, name, data)


def named_deck(setup: Setup, name: str, data: Path | None) -> StoredDeck:
    """A built-in deck, or with `data` a saved one. The name is never taken for a path."""
    starters, saved = starter_decks(setup.game), saved_decks(setup.game, data) if data else {}
    if fold(name) in starters:
        return _read_starter(setup, starters[fold(name)])
    for known, text in _sent_decks(setup).items():
        if fold(known) == fold(name):
            return read_stored_deck(setup, text, known, None)
    for known in sorted(saved, key=lambda known: known != name):
        if data and fold(known) == fold(name):
            return _read_deck_file(setup, saved[known], data)
    if fold(name) in RIVALS:  # last, so that it hides no deck of the user's
        return rival_deck(setup, RIVALS.index(fold(name)) + 1)
    names = ", ".join([*starters, *_sent_decks(setup), *saved])
    missing = bad_input(
        "There is no file or deck “{name}”. The decks are: {names}",
        name=excerpt(name, 200),
        names=names,
    )
    return unread_deck(setup, excerpt(name), missing.problems)


def _sent_decks(setup: Setup) -> Mapping[str, str]:
    return setup.decks if isinstance(setup, SourcedSetup) else {}


def moved_deck(setup: Setup, name: str, data: Path) -> StoredDeck:
    """Another set's saved deck, with each card found by its name. Raises InputError."""
    text = read_text(deck_file(setup.game, data, name), DECK_MEGABYTES)
    named = text if set_named_in(text) is not None else f"{text.rstrip()}\n{set_line('')}"
    return read_moved_deck(setup, named, name, data)


def count_text_only(setup: Setup, decks: list[Deck]) -> int:
    """Copies in all the decks together, which tells a player little about a hidden list."""
    listed = [it for deck in decks for section in deck.sections.values() for it in section]
    return sum(setup.referee.find_card(reference).text_only for reference in listed)


def _read_deck_file(setup: Setup, path: Path, data: Path | None = None) -> StoredDeck:
    try:
        text = read_text(path, DECK_MEGABYTES)
    except InputError as error:
        return unread_deck(setup, path.stem, error.problems)
    if data and set_named_in(text) is None and _was_saved(setup.game, path, text, data):
        text = f"{text.rstrip()}\n{set_line('')}"  # the first release left this line out
    return read_stored_deck(setup, text, path.stem, data)


def _was_saved(game: Game, path: Path, text: str, data: Path) -> bool:
    """Whether Fudaba wrote it, and not someone who put a list of their own among the decks."""
    saved = saved_decks(game, data).get(path.stem)
    lines = map(parse_line, text.splitlines())
    return bool(saved and saved.resolve() == path.resolve() and any(it and it.name for it in lines))


def _read_starter(setup: Setup, path: Path) -> StoredDeck:
    found = _read_deck_file(setup, path)
    if found.problems:
        found.problems = [Problem(_OTHER_CARDS)]
        return found
    fitted = setup.referee.fit(found.deck)
    if fitted.sections != found.deck.sections:
        found.deck = fitted
        found.warnings.append(Problem(_FITTED))
    return found
