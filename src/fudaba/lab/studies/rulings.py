"""What each value of a rule option does to the same deals."""

import math
from dataclasses import dataclass, field
from itertools import combinations

from fudaba.core.cards.card import Deck, Json
from fudaba.core.contract.game import Game
from fudaba.core.contract.options import NumberOption, RuleOption, Setting, settle
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.lab.execution.batches import Schedule
from fudaba.lab.execution.games import Matchup, Outcome, Ruling, Side, Simulator, pair, points_in
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.sums import Sums
from fudaba.lab.reports.report import Report
from fudaba.lab.reports.rulings import GAMES_A_DEAL, label_of, report_rulings
from fudaba.lab.studies.estimates import SWEEP, WIN
from fudaba.lab.studies.study import Study, deal_seed, distinct
from fudaba.play.record import Setup

_FITTED = tr("Under {ruling} the decks were adjusted to be legal.")


def read_rulings(game: Game, typed: list[str], settings: dict[str, Setting]) -> list[Ruling]:
    """From `NAME` or `NAME=A,B`; with none, every option. Raises InputError.

    The values in `settings` are left out, since they are what the others are compared with.
    """
    rulings: list[tuple[str, Setting]] = []
    for words in typed or [option.name for option in game.options]:
        name, _, values = tidy(words).replace("、", ",").partition("=")
        option = next((it for it in game.options if it.name == fold(name).replace("-", "_")), None)
        if option is None or values:
            settled = [settle(game.options, {name: value}) for value in values.split(",")]
            rulings += [(option.name, it[option.name]) for it in settled if option]
        else:
            rulings += [(option.name, it) for it in _usual_values(option, settings[option.name])]
    others: list[Ruling] = [it for it in dict.fromkeys(rulings) if it[1] != settings[it[0]]]
    if not others:
        raise bad_input("Name a value other than the agreed one, to compare it with that")
    return others


def _usual_values(option: RuleOption, agreed: Setting) -> list[Setting]:
    """Every named value; of a number, its default and a step either way."""
    if not isinstance(option, NumberOption):
        return option.values
    if not isinstance(agreed, int):
        return [option.low]
    step = 5 if agreed >= 20 else 1
    near = [it for it in (agreed - step, agreed + step) if option.low <= it <= option.high]
    return [*near, option.default]


@dataclass
class RulingGames(Schedule):
    """Under each ruling, a deal is a pair of games between two decks and one game of a mirror.

    Only a mirror shows the first player's edge alone, where the cards decide who moves first.
    """

    versions: list[tuple[Ruling, list[Deck]]]
    bot: str
    seed: int
    deals: int

    def __post_init__(self) -> None:
        self.decks = len(self.versions[0][1])
        self.pairings = list(combinations(range(self.decks), 2)) or [(0, 0)]
        self.units = self.deals
        self.games_per_unit = GAMES_A_DEAL * len(self.versions)

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        one, other = self.pairings[unit % len(self.pairings)]
        seed, mirrored = deal_seed(self.seed, "deal", unit), deal_seed(self.seed, "mirror", unit)
        matchups = []
        for ruling, decks in self.versions:
            sides = [Side(deck, self.bot) for deck in decks]
            matchups += pair(sides[one], sides[other], seed, ruling)
            matchups.append(Matchup((sides[unit % self.decks],) * 2, mirrored, False, ruling))
        return matchups

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        usual = outcomes[:GAMES_A_DEAL]
        base = self._measures(unit, usual)
        for version in range(len(self.versions)):
            games = outcomes[version * GAMES_A_DEAL :][:GAMES_A_DEAL]
            for name, value in self._measures(unit, games).items():
                sums.observe(f"{version} {name}", value)
                sums.observe(f"{version} change {name}", value - base[name])
            for game, twin in zip(games, usual, strict=True):
                sums.counts[f"{version} differing"] += _course(game) != _course(twin)

    def _measures(self, unit: int, games: list[Outcome]) -> dict[str, int]:
        one, other = self.pairings[unit % len(self.pairings)]
        scored = points_in(games[:2])
        return {
            "length": sum(len(game.moves) for game in games),
            "draws": sum(game.points == WIN // 2 for game in games),
            "first_player": games[2].first_players_points,
            **({f"deck {one}": scored, f"deck {other}": SWEEP - scored} if one != other else {}),
        }


def _course(game: Outcome) -> tuple[int, list[str]]:
    return game.points, [move.text for _, move in game.moves]


@dataclass
class Rulings(Study):
    """Each ruling is compared with the setup's own rules. `games` is for each."""

    rulings: list[Ruling] = field(default_factory=list)

    name = "rulings"
    title = tr("Rulings")
    usual_games = 1800
    games_a_deal = GAMES_A_DEAL

    def particulars(self) -> Json:
        return {"rulings": self.rulings}

    def candidates(self) -> int:
        return 1 + len(self.rulings)

    def deals_a_round(self) -> int:
        return math.lcm(math.comb(len(self.decks), 2) or 1, len(self.decks))

    async def investigate(self, runner: Runner, report: Report) -> None:
        rows = [card.row for card in self.setup.referee.cards]
        simulator = Simulator(self.setup.game, rows, self.setup.referee.settings)
        versions = [
            (it, self._decks_under(simulator.setup(it), it)) for it in [None, *self.rulings]
        ]
        sums = await runner.play(RulingGames(versions, self.bots[0], self.seed, self.deals()))
        if not sums.counts:
            return
        names = distinct([deck.name for deck in self.decks])
        report_rulings(report, sums, self.setup.game, [None, *self.rulings], names)
        report.notes += [
            _FITTED.fill(ruling=label_of(self.setup.game, ruling))
            for ruling, decks in versions
            if [it.sections for it in decks] != [it.sections for it in self.decks]
        ]

    def _decks_under(self, setup: Setup, ruling: Ruling) -> list[Deck]:
        referee = setup.referee
        decks = [referee.fit(it) if referee.deck_problems(it) else it for it in self.decks]
        problems = [
            problem.within(deck.name).within(label_of(self.setup.game, ruling))
            for deck in decks
            for problem in referee.deck_problems(deck)
        ]
        if problems:
            raise InputError(problems)
        return decks
