"""A finished game looked over: one seat's chances, and the decisions that cost it most.

Each decision is judged from the view that its player had then, and from nothing else.
"""

from dataclasses import dataclass
from typing import Final, TypedDict

from fudaba.bots.analysis import analyse
from fudaba.core.cards.card import Json
from fudaba.core.contract.chance import Seed, derive
from fudaba.core.contract.state import State
from fudaba.core.contract.view import View
from fudaba.core.text.problems import bad_input
from fudaba.play.coach.chances import calibrate
from fudaba.play.coach.hints import Advice, MoveAdvice, advise, contrast
from fudaba.play.record import Record, Setup
from fudaba.play.saved import SavedGame

MOST_EFFORT: Final = 100_000
MOST_SHOWN: Final = 3
SMALLEST_MISTAKE: Final = 0.05  # of the chance to win

# A first search only names a suspect: the best of several noisy figures is flattered by luck.
# A second one, on fresh games, then tries that one claim.
_WORTH_A_SECOND_LOOK: Final = 0.03
_SECOND_LOOK: Final = 4  # times the games of the first
_FEWEST_TO_CONFIRM: Final = 600
# Standard errors. Luck passes it once in 2,000 tries, so in under 5% of games of 100 decisions.
_BEYOND_NOISE: Final = 3.3


class ReviewedDecision(TypedDict):
    number: int
    step: int
    played: MoveAdvice
    best: MoveAdvice
    cost: float
    mistake: bool


class ReviewFindings(TypedDict):
    """`costliest` has decisions by their number."""

    seat: int
    decisions: list[ReviewedDecision]
    costliest: list[int]
    outcome: float


def default_effort(*, compiled: bool) -> int:
    """Imagined games for each option. Plain Python plays them some twenty times slower."""
    return 1000 if compiled else 100


@dataclass(frozen=True)
class Decision:
    """A move that stood. `step` counts the record's entries before it, and `state` is as then."""

    step: int
    number: int  # among the seat's own decisions, from 1
    state: State
    move: str


@dataclass(frozen=True)
class Judgement:
    """`best` is the move that the review prefers. It may well be `played` itself."""

    played: Advice
    best: Advice
    mistake: bool

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance


def judge(setup: Setup, view: View, move: str, seed: Seed, effort: int) -> Judgement:
    calibration = calibrate(setup.referee, view, derive(seed, "start"), effort)
    analysis = analyse(setup.referee, view, derive(seed, "first"), effort)
    played, mistake = analysis.of(move), False
    if played.gap >= max(_WORTH_A_SECOND_LOOK, played.gap_error):
        pair = [played.move, analysis.best.move]  # in this order, a tie goes to the move played
        games = max(effort * _SECOND_LOOK, _FEWEST_TO_CONFIRM)
        analysis = analyse(setup.referee, view, derive(seed, "second"), games, only=pair)
        played = analysis.of(move)
        cost = calibration.chance(analysis.best) - calibration.chance(played)
        mistake = cost >= SMALLEST_MISTAKE and played.gap >= _BEYOND_NOISE * played.gap_error
    if mistake:
        ours, best = contrast(setup, view, analysis, calibration, played.move, analysis.best.move)
        return Judgement(ours, best, mistake=True)
    ours = advise(setup, view, analysis, calibration, played.move)
    best = (
        advise(setup, view, analysis, calibration, analysis.best.move) if played.gap > 0 else ours
    )
    return Judgement(ours, best, mistake=False)


def reviewable(saved: SavedGame) -> Record:
    """Raises InputError."""
    if saved.record is None:
        raise bad_input(
            "This game was played under another version of the rules, so it cannot be "
            "reviewed. It can still be replayed"
        )
    if saved.record.state.result is None:
        raise bad_input("This game is not finished, so it cannot be reviewed yet")
    return saved.record


class Review:
    """One seat's review. It grows a decision at a time, so that it can show its progress."""

    def __init__(self, record: Record, seat: int, seed: Seed, effort: int) -> None:
        self.record = record
        self.seat = seat
        self.effort = effort
        self._seed = seed
        own = [it for it in record.decisions() if it[1].to_move == seat]
        self.decisions = [
            Decision(step, number, state, move) for number, (step, state, move) in enumerate(own, 1)
        ]
        self.judgements: list[Judgement] = []

    @property
    def finished(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def decision(self, number: int) -> Decision:
        """Raises InputError."""
        if not 1 <= number <= len(self.decisions):
            raise bad_input(
                "Seat {seat} made {count} decisions, so it has no No.{number}",
                seat=self.seat,
                count=len(self.decisions),
                number=number,
            )
        return self.decisions[number - 1]

    def next_case(self) -> tuple[View, str, bytes, int]:
        """What `judge` needs for the next decision. Its answer goes on `judgements`."""
        decision = self.decisions[len(self.judgements)]
        seed = derive(self._seed, f"{self.seat} {decision.number}")
        return decision.state.view(self.seat), decision.move, seed, self.effort

    def judged(self) -> list[tuple[Decision, Judgement]]:
        return list(zip(self.decisions, self.judgements, strict=False))

    def costliest(self) -> list[tuple[Decision, Judgement]]:
        mistakes = [it for it in self.judged() if it[1].mistake]
        return sorted(mistakes, key=lambda it: -it[1].cost)[:MOST_SHOWN]

    def outcome(self) -> float:
        """Where the graph ends."""
        result = self.record.state.result
        return 0.5 if result is None or result.winner is None else float(result.winner == self.seat)

    def to_json(self) -> ReviewFindings:
        decisions: list[ReviewedDecision] = [
            {
                "number": decision.number,
                "step": decision.step,
                "played": judgement.played.to_json(),
                "best": judgement.best.to_json(),
                "cost": round(judgement.cost, 4),
                "mistake": judgement.mistake,
            }
            for decision, judgement in self.judged()
        ]
        return {
            "seat": self.seat,
            "decisions": decisions,
            "costliest": [decision.number for decision, _ in self.costliest()],
            "outcome": self.outcome(),
        }


def report_of(reviews: list[Review], seed: int, language: str) -> Json:
    """Finished reviews of one game, as `fudaba review --json` prints them."""
    record = reviews[0].record
    return {
        "game": record.setup.game.name,
        "result": record.state.result.to_json() if record.state.result else None,
        "seed": seed,
        "effort": reviews[0].effort,
        "seats": _in_one_language([it.to_json() for it in reviews], language),
    }


def _in_one_language(value: object, language: str) -> object:
    if isinstance(value, list):
        return [_in_one_language(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "ja"}:
        return value[language]
    return {key: _in_one_language(item, language) for key, item in value.items()}
