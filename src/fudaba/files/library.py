"""Finding things by name: the built-in cards and decks, and the user's data folder."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from fudaba import games
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text, excerpt, fold
from fudaba.files.cardsets import SourcedSetup, built_in, setup_for
from fudaba.files.decklists import DeckList, empty_list, read_deck_list
from fudaba.files.disk import read_text
from fudaba.files.sheets import read_sheet
from fudaba.play.record import Setup

DECK_MEGABYTES = 1

_FITTED = Text(
    "This starter deck was adjusted to fit the rule options",
    "このスターターデッキはルールオプションに合わせて調整されています",
)
_OTHER_CARDS = Text(
    "This starter deck is made of the built-in cards, which this card set does not have",
    "このスターターデッキは内蔵カード用で、このカードセットでは使えません",
)


def data_folder() -> Path:
    chosen = os.environ.get("FUDABA_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("fudaba", appauthor=False)


def load_setup(
    name: str,
    cards: Path | None,
    rules: Mapping[str, object],
    warn: Callable[[Problem], None] = lambda _: None,
) -> Setup:
    """`warn` gets each of the sheet's warnings. Raises InputError."""
    game = games.find_game(name)
    if cards is None:
        return setup_for(name, "", rules, data_folder())
    sheet = read_sheet(game, cards)
    for warning in sheet.warnings:
        warn(warning.within(cards.name))
    rows = sheet.playable_rows(cards.name or str(cards))
    return SourcedSetup(game, game.referee(rows, rules), None, cards.parent)


def starter_decks(game: Game) -> dict[str, Path]:
    return _lists_in(built_in(game) / "decks")


def saved_decks(game: Game, data: Path) -> dict[str, Path]:
    return _lists_in(data / "decks" / game.name)


def _lists_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.txt"))}


def find_deck(setup: Setup, name: str, data: Path) -> DeckList:
    """A deck file, or else a saved or built-in deck."""
    built_in_or_saved = [*starter_decks(setup.game), *map(fold, saved_decks(setup.game, data))]
    # Windows hides extensions, so people leave out the .txt.
    for path in [name] if fold(name) in built_in_or_saved else [name, f"{name}.txt"]:
        if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 - never raise
            return _read_deck_file(setup, Path(path))
    return named_deck(setup, name, data)


def named_deck(setup: Setup, name: str, data: Path) -> DeckList:
    """A built-in or saved deck. The name is never taken for a path."""
    starters, saved = starter_decks(setup.game), saved_decks(setup.game, data)
    if fold(name) in starters:
        return _read_starter(setup, starters[fold(name)])
    for known in sorted(saved, key=lambda known: known != name):
        if fold(known) == fold(name):
            return _read_deck_file(setup, saved[known])
    names = ", ".join([*starters, *saved])
    missing = empty_list(setup, excerpt(name))
    missing.problems = bad_input(
        f"There is no file or deck “{excerpt(name, 200)}”. The decks are: {names}",
        f"「{excerpt(name, 200)}」というファイルもデッキもありません。使えるデッキ: {names}",
    ).problems
    return missing


def _read_deck_file(setup: Setup, path: Path) -> DeckList:
    try:
        return read_deck_list(setup, read_text(path, DECK_MEGABYTES), path.stem)
    except InputError as error:
        unread = empty_list(setup, path.stem)
        unread.problems = error.problems
        return unread


def _read_starter(setup: Setup, path: Path) -> DeckList:
    found = _read_deck_file(setup, path)
    if found.problems:
        found.problems = [Problem(_OTHER_CARDS)]
        return found
    fitted = setup.referee.fit(found.deck)
    if fitted.sections != found.deck.sections:
        found.deck = fitted
        found.warnings.append(Problem(_FITTED))
    return found
