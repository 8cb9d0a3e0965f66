"""Finding things by name: the cards and decks, built in or in the user's data folder."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from fudaba import games
from fudaba.core.cards import Deck
from fudaba.core.game import Game
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text, excerpt, fold
from fudaba.files.cardsets import SourcedSetup, built_in, open_set, set_called, set_names, setup_for
from fudaba.files.data_folder import data_folder
from fudaba.files.decklists import DeckList, empty_list, read_deck_list
from fudaba.files.decks import DECK_MEGABYTES, saved_decks, set_of
from fudaba.files.disk import read_text
from fudaba.files.sheets import read_sheet
from fudaba.play.record import Setup

_FITTED = Text(
    "This starter deck was adjusted to fit the rule options",
    "このスターターデッキはルールオプションに合わせて調整されています",
)
_OTHER_CARDS = Text(
    "This starter deck is made of the built-in cards, which this card set does not have",
    "このスターターデッキは内蔵カード用で、このカードセットでは使えません",
)
_OTHER_SET = Text(
    'This deck is made of the set “{name}”. Choose that set, with --cards "{name}"',
    'このデッキはセット「{name}」用です。--cards "{name}" でそのセットを選んでください',
)
_DRAFTS = Text(
    "Drafts, which cannot be played yet: {count}", "下書きの{count}枚はまだ対戦に使えません"
)


def load_setup(
    name: str,
    cards: Path | None,
    rules: Mapping[str, object],
    warn: Callable[[Problem], None] = lambda _: None,
) -> Setup:
    """`cards` is a sheet or a saved set's name. `warn` gets its warnings. Raises InputError."""
    game = games.find_game(name)
    if cards is None:
        return setup_for(name, "", rules, data_folder())
    if saved := saved_set_for(game, cards, data_folder()):
        if drafts := open_set(game, saved, data_folder()).tally()["drafts"]:
            warn(Problem(_DRAFTS.fill(count=drafts)).within(str(cards)))
        return setup_for(name, saved, rules, data_folder())
    sheet = read_sheet(game, cards)
    for warning in sheet.warnings:
        warn(warning.within(cards.name))
    rows = sheet.playable_rows(cards.name or str(cards))
    return SourcedSetup(game, game.referee(rows, rules), None, cards.parent)


def saved_set_for(game: Game, cards: Path, data: Path) -> str | None:
    """The id of the saved set that `--cards` names. A file of that name comes first."""
    if os.path.exists(cards) and not os.path.isdir(cards):  # noqa: PTH110, PTH112 - never raise
        return None
    return set_called(game, cards.as_posix(), data)


def starter_decks(game: Game) -> dict[str, Path]:
    return {path.stem: path for path in sorted((built_in(game) / "decks").glob("*.txt"))}


def find_deck(setup: Setup, name: str, data: Path) -> DeckList:
    """A deck file, or else a saved or built-in deck."""
    built_in_or_saved = [*starter_decks(setup.game), *map(fold, saved_decks(setup.game, data))]
    # Windows hides extensions, so people leave out the .txt.
    for path in [name] if fold(name) in built_in_or_saved else [name, f"{name}.txt"]:
        if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 - never raise
            return _read_deck_file(setup, Path(path))
    return named_deck(setup, name, data)


def named_deck(setup: Setup, name: str, data: Path | None) -> DeckList:
    """A built-in deck, or with `data` a saved one. The name is never taken for a path."""
    starters, saved = starter_decks(setup.game), saved_decks(setup.game, data) if data else {}
    if fold(name) in starters:
        return _read_starter(setup, starters[fold(name)])
    for known in sorted(saved, key=lambda known: known != name):
        if data and fold(known) == fold(name):
            return _read_saved(setup, saved[known], data)
    names = ", ".join([*starters, *saved])
    missing = empty_list(setup, excerpt(name))
    missing.problems = bad_input(
        f"There is no file or deck “{excerpt(name, 200)}”. The decks are: {names}",
        f"「{excerpt(name, 200)}」というファイルもデッキもありません。使えるデッキ: {names}",
    ).problems
    return missing


def count_text_only(setup: Setup, decks: list[Deck]) -> int:
    """Copies in all the decks together, which tells a player little about a hidden list."""
    listed = [it for deck in decks for section in deck.sections.values() for it in section]
    return sum(setup.referee.find_card(reference).text_only for reference in listed)


def _read_deck_file(setup: Setup, path: Path) -> DeckList:
    try:
        return read_deck_list(setup, read_text(path, DECK_MEGABYTES), path.stem)
    except InputError as error:
        unread = empty_list(setup, path.stem)
        unread.problems = error.problems
        return unread


def _read_saved(setup: Setup, path: Path, data: Path) -> DeckList:
    found, made_for = _read_deck_file(setup, path), set_of(path)
    in_use = setup.card_set if isinstance(setup, SourcedSetup) else None
    # The same numbers would quietly give other cards.
    if made_for and in_use == "" and (name := set_names(setup.game, data).get(made_for)):
        found.problems = [Problem(_OTHER_SET.fill(name=name))]
    return found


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
