"""What every question put to the lab has in common."""

import sys
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Self

from fudaba.core.cards.card import Deck, Json
from fudaba.core.contract.chance import derive
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, count_cards, join, same, tr
from fudaba.lab.execution.runner import GameLocator, Runner, Stage, saved_game
from fudaba.lab.reports.names import bot_name, ruling_name
from fudaba.lab.reports.report import Report
from fudaba.lab.studies.defaults import affordable, quick_bots
from fudaba.play.record import Setup
from fudaba.storage.lookup import count_text_only

OPEN_LISTS = "open_lists"
SHARE_AFTER_SCREENING = 0.75  # of the time

_OPEN = tr(
    "Each player knew the other's deck list (open_lists), as is usual in the lab.", context="lab"
)
_CLOSED = tr("The deck lists were hidden (open_lists=false).", context="lab")
_RULES = tr("Rule options: {rules}.")
_RUN = tr("{count}, played by {bots}, seed {seed}. A draw counts as half a win.")
_TEXT_ONLY = tr(
    "The decks hold {count} marked “text only”. The rules and the computer ignore their text."
)
_STOPPED = tr("Stopped after {played:,} of {planned:,} games. {so}")
_OUT_OF_TIME = tr("Time ran out after {played:,} of {planned:,} games. {so}")
_SO_FAR = tr("This is what the finished games show.")
_STILL_SCREENING = tr("Candidates were still being chosen, so there is no verdict yet.")
_SCREENED = tr(
    "Before those, {bots} played {games:,} games to choose the candidates. No figure here "
    "comes from them."
)


def lab_rules(game: Game) -> dict[str, object]:
    """Where the lab's defaults differ from the table's. Guessing a list only adds noise."""
    return {OPEN_LISTS: True} if any(it.name == OPEN_LISTS for it in game.options) else {}


def deal_seed(seed: int, purpose: str, deal: int) -> bytes:
    return derive(seed, f"{purpose} {deal}")


def rounded_up(games: int, games_per_unit: int, turn: int) -> int:
    """Units enough for so many games, in whole turns of so many units."""
    return -(-games // (games_per_unit * turn)) * turn


@dataclass
class Study:
    """The decks are legal. `games` means what each study says.

    A study of more games begins with the same ones, so a finished run can play on.
    """

    setup: Setup
    decks: list[Deck]
    bots: list[str]
    games: int
    seed: int
    _: KW_ONLY
    whole_rounds: bool = True  # whether `games` is rounded up until all have had as many turns

    name = ""
    title = same("")
    usual_games = 1000  # for bots that answer at once
    games_a_deal = 2

    async def investigate(self, runner: Runner, report: Report) -> None:
        """Play, and fill in the report, even if the runner stops."""
        raise NotImplementedError

    def particulars(self) -> Json:
        """Whatever else decides the numbers."""
        return {}

    def size(self) -> dict[str, Any]:
        """The fields that say how much is played."""
        return {"games": self.games, "whole_rounds": self.whole_rounds}

    def candidates(self) -> int:
        """How many things each get `games`."""
        return 1

    def deals_a_round(self) -> int:
        return 1

    def deals(self) -> int:
        turn = self.deals_a_round() if self.whole_rounds else 1
        return rounded_up(self.games, self.games_a_deal, turn)

    def screeners(self) -> list[str]:
        """Who plays in place of `bots` while candidates are screened."""
        return quick_bots(self.bots)

    def by_default(self) -> Self:
        """At the size that answers within five minutes."""
        if affordable(self.bots) is None:
            return replace(self, games=self.usual_games)
        return replace(self, games=self.portion(), whole_rounds=False)

    def played_on(self) -> Self:
        """With as many games again as answer within five minutes."""
        played = self.deals() * self.games_a_deal
        return replace(self, games=played + self.portion(), whole_rounds=False)

    def carried_on(self, stages: list[Stage]) -> list[Stage]:
        """The stages of a smaller run that this one begins with."""
        return stages

    def portion(self, share: float = 1) -> int:
        """Of `games`: whole rounds if there is time for one, and else whole deals."""
        games = affordable(self.bots)
        each = self.usual_games if games is None else int(games * share) // self.candidates()
        deals = max(min(each, self.usual_games) // self.games_a_deal, 1)
        return (deals - deals % self.deals_a_round() or deals) * self.games_a_deal

    async def run(self, runner: Runner) -> Report:
        """Raises InputError."""
        report = Report(join([self.title, self.setup.game.title], ": ", "："))
        await self.investigate(runner, report)
        if runner.stopped:
            why = _OUT_OF_TIME if runner.out_of_time else _STOPPED
            played, planned, choosing = runner.count()
            so = _STILL_SCREENING if choosing else _SO_FAR
            report.findings.insert(0, why.fill(played=played, planned=planned, so=so))
        settings, ignored = self.setup.referee.settings, count_text_only(self.setup, self.decks)
        report.notes += self._conditions(runner.played - runner.screened, runner.screened)
        report.notes += [_TEXT_ONLY.fill(count=count_cards(ignored))] if ignored else []
        run = {"game": self.setup.game.name, "games": runner.played, "seed": self.seed}
        conditions = {"bots": self.bots, "rules": settings, "text_only": ignored}
        screening = {"bots": self.screeners(), "games": runner.screened}
        report.data = {**run, **report.data, **conditions, "finished": not runner.stopped}
        report.data["screening"] = screening if runner.screened else None
        return report

    async def saved_game(self, number: int, locator: GameLocator) -> str:
        """One game of the run, counted from 1. Raises InputError."""
        locator.wanted = number if number > 0 else sys.maxsize
        await self.run(locator)
        return saved_game(locator.schedules, number)

    def _conditions(self, games: int, screened: int) -> list[Text]:
        settings = self.setup.referee.settings
        count = "1 game" if games == 1 else f"{games:,} games"
        notes = [_RUN.fill(count=count, games=games, bots=_named(self.bots), seed=self.seed)]
        if screened:
            notes.append(_SCREENED.fill(bots=_named(self.screeners()), games=screened))
        if OPEN_LISTS in settings:
            notes.append(_OPEN if settings[OPEN_LISTS] else _CLOSED)
        changed = [
            ruling_name(self.setup.game, option.name, settings[option.name])
            for option in self.setup.game.options
            if settings[option.name] != option.default and option.name != OPEN_LISTS
        ]
        return notes + ([_RULES.fill(rules=join(changed))] if changed else [])


def _named(bots: list[str]) -> Text:
    return join([bot_name(bot) for bot in dict.fromkeys(bots)])


def distinct(names: list[Text]) -> list[Text]:
    """Names that occur more than once get their place in the list."""
    return [
        join([name, same(f"#{place}")], " ", " ") if names.count(name) > 1 else name
        for place, name in enumerate(names, 1)
    ]
