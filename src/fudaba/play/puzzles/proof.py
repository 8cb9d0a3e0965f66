"""Whether a move forces the win: an exhaustive AND-OR search over what the player can see.

The player chooses one move for all the positions that look the same. Hands, decks, chance and the
opponent, who is allowed to know everything, are all against them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple, cast

from fudaba.core.ai.standing import Standing
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import State, position_of
from fudaba.core.effects.position import EffectPosition
from fudaba.play.puzzles.worlds import Unprovable, outcomes, possible_positions, secrets_of
from fudaba.play.record import Setup

DECISIONS: Final = 3
"""Each time that the player is asked is one, even with one option, and even by a card's effect."""

_Seen = tuple[object, ...]  # all that the player has been told since their last move


class World(NamedTuple):
    """One way that things may stand, with the move that led to it from the one `before`."""

    position: EffectPosition
    before: "World | None" = None
    move: Move | None = None

    def path(self) -> list["World"]:
        """From the one after the puzzle's first move to this one."""
        return [*self.before.path(), self] if self.before else []


@dataclass
class Search:
    """`work` counts the positions tried. Past `most_work`, the search raises Unprovable."""

    setup: Setup
    seat: int
    most_work: int | None = None
    work: int = 0

    def options(self, position: EffectPosition) -> list[Move]:
        """The likeliest first, which ends a search sooner and makes its examples natural."""
        options: list[Move] = self.setup.referee.options(position)
        likeliest = self.setup.referee.greedy(position, options) if options[1:] else options[0]
        return [likeliest, *(it for it in options if it is not likeliest)]

    def standing(self, world: World) -> Standing:
        return self.setup.game.standing(self.setup.referee.view(world.position, self.seat, []))

    def play_on(
        self, world: World, move: Move, seen: _Seen, met: set[object]
    ) -> Iterator[tuple[_Seen, World]]:
        """Every way from this move to the end of the game or to the player's next decision."""
        for position in outcomes(self.setup.referee, world.position, move):
            self.work += 1
            if self.most_work is not None and self.work > self.most_work:
                raise Unprovable("the search is too long")
            told = position.events_seen_by(self.seat)
            now = (*seen, *[(it.kind, it.seat, it.cards, it.number, it.word) for it in told])
            key = (now, secrets_of(position, 1 - self.seat))
            if key in met:
                continue
            met.add(key)
            after = World(position, world, move)
            if position.to_move == 1 - self.seat:
                for reply in self.options(position):
                    yield from self.play_on(after, reply, now, met)
            else:
                yield now, after


@dataclass
class Reply:
    """One thing that the player may see after a move. `then` is their next decision, if any."""

    search: Search
    world: World
    then: "Decision | None"

    @property
    def is_won(self) -> bool:
        if self.then is not None:
            return self.then.is_won
        result = self.world.position.result
        return result is not None and result.winner == self.search.seat

    @cached_property
    def ease(self) -> "Ease":
        """Of a reply that is won."""
        if self.then is not None:
            return self.then.ease
        return Ease(0, 1.0, self.search.standing(self.world).lead)


class Ease(NamedTuple):
    """How a forced win goes at worst.

    It takes `needs` decisions, moves made at random find it with the chance `luck`, and it ends
    with a `lead` in the game's own measure.
    """

    needs: int
    luck: float
    lead: int


@dataclass
class Attempt:
    """A move that `forces` the win has all its replies, and any other has one that stops it."""

    move: Move
    forces: bool
    replies: list[Reply]

    @cached_property
    def hardest(self) -> Reply:
        return hardest_of(self.replies) if self.forces else self.replies[0]

    @cached_property
    def ease(self) -> Ease:
        needs, luck, lead = zip(*(reply.ease for reply in self.replies), strict=True)
        return Ease(max(needs) + 1, min(luck), min(lead))


def hardest_of(replies: list[Reply]) -> Reply:
    """The one that holds out longest, then leaves most room for error, then loses by least."""
    return min(replies, key=lambda it: (-it.ease.needs, it.ease.luck, it.ease.lead))


class Decision:
    """The player is asked, cannot tell `worlds` apart, and has `left` decisions with this one."""

    def __init__(self, search: Search, worlds: list[World], left: int) -> None:
        self.search, self.worlds, self.left = search, worlds, left
        self.options = search.options(worlds[0].position)
        self._attempts: dict[str, Attempt] = {}

    def attempt(self, move: Move) -> Attempt:
        if move.text not in self._attempts:
            self._attempts[move.text] = self._try(move)
        return self._attempts[move.text]

    @cached_property
    def is_won(self) -> bool:
        return any(self.attempt(move).forces for move in self.options)

    @cached_property
    def winning(self) -> list[Attempt]:
        """The quickest first, and of those the clearest."""
        attempts = [it for it in map(self.attempt, self.options) if it.forces]
        return sorted(attempts, key=lambda it: (it.ease.needs, -it.ease.lead))

    @cached_property
    def ease(self) -> Ease:
        luck = sum(it.ease.luck for it in self.winning) / len(self.options)
        return self.winning[0].ease._replace(luck=luck)

    def _try(self, move: Move) -> Attempt:
        replies: dict[_Seen, Reply] = {}
        alike: dict[_Seen, list[World]] = {}
        met: set[object] = set()
        for start in self.worlds:
            for seen, world in self.search.play_on(start, move, (), met):
                alike.setdefault(seen, []).append(world)
                if seen not in replies:
                    # Knowing more never hurts, so what fails in one world fails in them all.
                    replies[seen] = self._reply([world])
                    if not replies[seen].is_won:
                        return Attempt(move, False, [replies[seen]])
        for seen, worlds in alike.items():
            if len(worlds) > 1:
                replies[seen] = self._reply(worlds)
                if not replies[seen].is_won:
                    return Attempt(move, False, [replies[seen]])
        return Attempt(move, True, list(replies.values()))

    def _reply(self, worlds: list[World]) -> Reply:
        goes_on = worlds[0].position.result is None and self.left > 1
        then = Decision(self.search, worlds, self.left - 1) if goes_on else None
        return Reply(self.search, worlds[0], then)


def first_decision(
    setup: Setup, state: State, left: int = DECISIONS, most_work: int | None = None
) -> Decision:
    """Of the seat to move, who knows both lists. It and its methods raise Unprovable."""
    position = cast("EffectPosition", position_of(state))
    worlds = [World(it) for it in possible_positions(position)]
    return Decision(Search(setup, position.to_move, most_work), worlds, left)
