"""What the page may ask of the lab."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from fudaba.bots import read_bot_name
from fudaba.core.cards.card import Deck
from fudaba.core.contract.state import require_legal
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import bad_input
from fudaba.formats.fields import Fields
from fudaba.formats.saved_games import parts
from fudaba.formats.saved_games.game_file import dump_cards
from fudaba.games import find_game
from fudaba.lab.optimizer.deck_changes import Limits, number_of, with_number
from fudaba.lab.optimizer.study import Optimize
from fudaba.lab.studies.cards import Cards
from fudaba.lab.studies.defaults import BOT
from fudaba.lab.studies.league import MOST_ENTRANTS, League
from fudaba.lab.studies.match import Match
from fudaba.lab.studies.rulings import Rulings, read_rulings
from fudaba.lab.studies.study import Study, lab_rules
from fudaba.play.record import Setup
from fudaba.storage.decks.keys import KeyedDeck, Keys, Sections
from fudaba.storage.decks.owned import Owned, kept_owned, owned_path
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import setup_for

MOST_GAMES = 1_000_000

Words = Mapping[str, Any]  # by language


class Inputs(BaseModel):
    """The cards and decks as they were when a job began, so that no later edit changes it."""

    cards: list[dict[str, Any]]
    keys: dict[str, str]  # by number: what names a card even after a renumbering
    labels: dict[str, tuple[str, str]]  # by key
    rules: dict[str, Any]
    decks: list[tuple[Words, Sections]]
    owned: tuple[dict[str, int], dict[str, int]] | None  # cards, and stickers

    def keyed(self, sections: Sections) -> KeyedDeck:
        """A deck that the job made, as the deck builder takes it at any later time."""
        keyed = {
            name: [with_number(it, self.keys[number_of(it)]) for it in listed]
            for name, listed in sections.items()
        }
        used = {number_of(it) for listed in keyed.values() for it in listed}
        return KeyedDeck(keyed, {key: it for key, it in self.labels.items() if key in used})


class Ask(BaseModel):
    """For cards and optimize, the first deck meets the others. No `games` means the default."""

    kind: Literal["match", "league", "cards", "optimize", "rulings"]
    game: str
    card_set: str = ""
    rules: dict[str, str] = Field(default_factory=dict)
    decks: list[str] = Field(max_length=1 + MOST_ENTRANTS)
    bots: list[str] = Field([BOT], max_length=MOST_ENTRANTS)
    games: int | None = Field(None, ge=1, le=MOST_GAMES)
    seed: int = Field(0, ge=0, lt=1 << 53)
    options: list[str] = Field(default_factory=list, max_length=100)
    owned: bool = False
    any_size: bool = False
    any_stickers: bool = False

    def inputs(self, data: Path) -> Inputs:
        """Raises InputError."""
        fewest = 1 if self.kind in ("league", "rulings") else 2
        if len(self.decks) < fewest or not self.bots:
            raise bad_input("Choose the decks, and who plays them")
        rules = lab_rules(find_game(self.game)) | dict(self.rules)
        setup = setup_for(self.game, self.card_set, rules, data)
        decks = [named_deck(setup, name, data).whole_deck() for name in self.decks]
        require_legal(setup.referee, decks)
        owned = self._owned(setup, data) if self.owned and self.kind == "optimize" else None
        numbers = [card.number for card in setup.referee.cards]
        keyed = Keys(setup).keyed({"set": numbers})
        return Inputs(
            cards=dump_cards(setup),
            keys=dict(zip(numbers, keyed.sections["set"], strict=True)),
            labels=keyed.labels,
            rules=setup.referee.settings,
            decks=[(deck.name.to_json(), deck.sections) for deck in decks],
            owned=(owned.cards, owned.stickers) if owned else None,
        )

    def study(self, inputs: Inputs) -> Study:
        """Raises InputError."""
        for bot in self.bots:
            read_bot_name(bot)  # never module:Class, which would run code that a page named
        study = self._study(inputs, self.games or 0)
        return study if self.games else study.by_default()

    def _setup(self, inputs: Inputs) -> Setup:
        cards = Fields({"cards": inputs.cards})
        return parts.setup(find_game(self.game), cards, inputs.rules)

    def _study(self, inputs: Inputs, games: int) -> Study:
        setup, decks = self._setup(inputs), [Deck(Text(**name), it) for name, it in inputs.decks]
        if self.kind == "league":
            return League(setup, decks, self.bots, games, self.seed)
        if self.kind == "rulings":
            rulings = read_rulings(setup.game, self.options, setup.referee.settings)
            return Rulings(setup, decks, self.bots[:1], games, self.seed, rulings)
        bots = [self.bots[0], self.bots[-1]]
        if self.kind == "match":
            return Match(setup, decks[:2], bots, games, self.seed)
        if self.kind == "cards":
            return Cards(setup, decks, bots, games, self.seed)
        owned = inputs.owned and Owned(Counter(inputs.owned[0]), Counter(inputs.owned[1]))
        limits = Limits(owned, self.any_size, self.any_stickers)
        return Optimize(setup, decks, bots, games, self.seed, limits)

    def _owned(self, setup: Setup, data: Path) -> Owned:
        owned = kept_owned(setup, owned_path(setup.game, self.card_set, data))
        if not owned.cards.total():
            raise bad_input(
                "No owned cards are recorded for this set. Count them on the Decks page first"
            )
        return owned
