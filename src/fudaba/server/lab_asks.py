"""What the page may ask of the lab."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from fudaba.bots import read_bot_name
from fudaba.core.problems import bad_input
from fudaba.core.state import require_legal
from fudaba.files.cardsets import setup_for
from fudaba.files.library import named_deck
from fudaba.files.owned import Owned, kept_owned, owned_path
from fudaba.games import find_game
from fudaba.lab.cards import Cards
from fudaba.lab.edits import Limits
from fudaba.lab.league import MOST_ENTRANTS, League
from fudaba.lab.match import Match
from fudaba.lab.optimize import Optimize
from fudaba.lab.rulings import Rulings, read_rulings
from fudaba.lab.study import Study, lab_rules
from fudaba.play.record import Setup

MOST_GAMES = 1_000_000


class Ask(BaseModel):
    """For cards and optimize, the first deck meets the others."""

    kind: Literal["match", "league", "cards", "optimize", "rulings"]
    game: str
    card_set: str = ""
    rules: dict[str, str] = Field(default_factory=dict)
    decks: list[str] = Field(max_length=1 + MOST_ENTRANTS)
    bots: list[str] = Field(["greedy"], max_length=MOST_ENTRANTS)
    games: int = Field(ge=1, le=MOST_GAMES)
    seed: int = Field(0, ge=0, lt=1 << 53)
    options: list[str] = Field(default_factory=list, max_length=100)
    owned: bool = False
    any_size: bool = False
    any_stickers: bool = False

    def study(self, data: Path) -> Study:
        """Raises InputError."""
        for bot in self.bots:
            read_bot_name(bot)  # never module:Class, which would run code that a page named
        fewest = 1 if self.kind in ("league", "rulings") else 2
        if len(self.decks) < fewest or not self.bots:
            raise bad_input(
                "Choose the decks, and who plays them", "デッキと、それを使う担当を選んでください"
            )
        rules = lab_rules(find_game(self.game)) | dict(self.rules)
        setup = setup_for(self.game, self.card_set, rules, data)
        decks = [named_deck(setup, name, data).whole_deck() for name in self.decks]
        require_legal(setup.referee, decks)
        if self.kind == "league":
            return League(setup, decks, self.bots, self.games, self.seed)
        if self.kind == "rulings":
            rulings = read_rulings(setup.game, self.options, setup.referee.settings)
            return Rulings(setup, decks, self.bots[:1], self.games, self.seed, rulings)
        bots = [self.bots[0], self.bots[-1]]
        if self.kind == "match":
            return Match(setup, decks[:2], bots, self.games, self.seed)
        if self.kind == "cards":
            return Cards(setup, decks, bots, self.games, self.seed)
        owned = self._owned(setup, data) if self.owned else None
        limits = Limits(owned, self.any_size, self.any_stickers)
        return Optimize(setup, decks, bots, self.games, self.seed, limits)

    def _owned(self, setup: Setup, data: Path) -> Owned:
        owned = kept_owned(setup, owned_path(setup.game, self.card_set, data))
        if not owned.cards.total():
            raise bad_input(
                "No owned cards are recorded for this set. Count them on the Decks page first",
                "このセットの手持ちが登録されていません。先に「デッキ」のページで登録してください",
            )
        return owned
