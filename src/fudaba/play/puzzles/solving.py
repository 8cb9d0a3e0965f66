"""Playing a puzzle. It keeps no state: the player's moves so far lead to the step that is next.

There is no deal. The opponent holds whatever unseen cards make the most stubborn reply, and the
decks and chance side with them. So a move that does not force the win never gets it by luck.
"""

from fudaba.core.contract.moves import IllegalMove, Move
from fudaba.core.contract.state import State
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.play.messages import Snapshot
from fudaba.play.present import snapshot
from fudaba.play.puzzles.explaining import explain, why_not
from fudaba.play.puzzles.messages import PuzzleStep
from fudaba.play.puzzles.proof import Decision, World, first_decision
from fudaba.play.record import Record, events_of


def play_puzzle(record: Record, moves: list[str], *, shown: bool) -> PuzzleStep:
    """`shown` says that the player has asked for the answer. Raises InputError."""
    first = first_decision(record.setup, record.state)
    seat = first.search.seat
    step: PuzzleStep = {
        "verdict": "open",
        "left": first.left - len(moves),
        "frames": [],
        "marked": None,
        "answer": None,
        "why_not": None,
    }
    decision: Decision | None = first
    worlds = first.worlds[:1]
    for text in moves:
        if decision is None:
            raise bad_input("That try at the puzzle is over. Start it again")
        attempt = decision.attempt(_option(record, decision, text))
        worlds = attempt.hardest.world.path()[len(decision.worlds[0].path()) :]
        if not attempt.forces:
            step["verdict"], step["why_not"] = "failed", why_not(decision, attempt.move)
        elif attempt.hardest.then is None:
            step["verdict"] = "solved"
        decision = attempt.hardest.then if attempt.forces else None
    step["frames"] = [_frame(record, world, seat) for world in worlds]
    if shown and decision is not None:
        step["marked"] = decision.winning[0].move.text
    if shown or step["verdict"] == "solved":
        step["answer"] = explain(first, record.state.view(seat))
    return step


def deck_lists(record: Record) -> list[list[str]]:
    """Each seat's cards, wherever they are, in an order that tells nothing."""
    zones = [layout.zones.values() for layout in record.layouts]
    return [sorted(card for zone in of_seat for card in zone) for of_seat in zones]


def _option(record: Record, decision: Decision, text: str) -> Move:
    state = _state(record, decision.worlds[0])
    try:
        state.play(text)
    except IllegalMove as error:
        raise InputError([Problem(error.refusal.in_full())]) from None
    return next(it for it in decision.options if it == state.history[-1])


def _frame(record: Record, world: World, seat: int) -> Snapshot:
    return snapshot(record.setup, _state(record, world), seat)


def _state(record: Record, world: World) -> State:
    """With the whole log, where a search keeps only each move's own events."""
    position = world.position.copy()
    since = [event for it in world.path() for event in it.position.events or []]
    position.events = events_of(record.state) + since
    return State(record.setup.referee, position)
