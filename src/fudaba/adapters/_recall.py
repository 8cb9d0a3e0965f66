"""A game that remembers all that each seat has seen and chosen, for OpenSpiel."""

import json

from fudaba.core.contract.events import Event, seen_by
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import State, position_of
from fudaba.core.contract.view import View


class Memory:
    """One seat's information state. Its text is written only when asked for."""

    def __init__(self, text: str, events: int, chosen: list[tuple[int, Move]]) -> None:
        self.text = text
        self.events = events  # of the game, that the text covers
        self.chosen = chosen  # the seat's moves since, each with the number of events before it

    def copy(self) -> "Memory":
        return Memory(self.text, self.events, self.chosen.copy())

    def catch_up(self, events: list[Event], seat: int) -> str:
        lines = [self.text]
        for until, move in [*self.chosen, (len(events), None)]:
            lines += map(_line, seen_by(events[self.events : until], seat))
            lines += [] if move is None else [f"> {move}"]
            self.events = until
        self.text, self.chosen = "\n".join(lines), []
        return self.text


class Recall:
    def __init__(self, state: State, memories: list[Memory] | None = None) -> None:
        self.state = state
        self._memories = memories or [Memory(f"seat {seat}", 0, []) for seat in range(2)]

    def copy(self) -> "Recall":
        return Recall(self.state.copy(), [memory.copy() for memory in self._memories])

    def play(self, move: Move) -> None:
        self._memories[self.state.to_move or 0].chosen.append((len(self._events()), move))
        self.state.play(move)

    def information(self, seat: int) -> str:
        return self._memories[seat].catch_up(self._events(), seat)

    def resampled(self, seat: int, seed: str) -> "Recall":
        """A game that the seat cannot tell from this one, made from the seat's view alone."""
        view = self.state.view(seat)
        state, told = view.sample(seed), len(view.told)
        # No past is imagined for the other seat, so it starts from what it would now see.
        public = [_line(event) for event in seen_by(view.told, 1 - seat)]
        other = "\n".join([f"seat {1 - seat}", *public, observation(state.view(1 - seat))])
        memories = [Memory(self.information(seat), told, []), Memory(other, told, [])]
        return Recall(state, memories[::-1] if seat else memories)

    def _events(self) -> list[Event]:
        return position_of(self.state).events or []


def observation(view: View) -> str:
    now = {"seat": view.seat, "to_move": view.to_move, "question": view.question}
    return json.dumps(now | view.board(), ensure_ascii=False, separators=(",", ":"))


def _line(event: Event) -> str:
    cards = ",".join([card.reference for card in event.cards])
    return f"{event.kind} {event.seat} [{cards}] {event.number} {event.word}".rstrip()
