"""Dealing full positions that fit a view."""

from collections import Counter
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.ai.hidden_cards import Guess, guess_from_set
from fudaba.core.cards.card import Card
from fudaba.core.cards.checks import by_number
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.referee import Sampler
from fudaba.core.effects.list_guessing import ListSampler, padded, unseen_share
from fudaba.games.dk.ai.careful_policy import CarefulPolicy
from fudaba.games.dk.ai.deck_guessing import FIELDED, likely_characters, ranked
from fudaba.games.dk.ai.hand_reading import HandReading
from fudaba.games.dk.ai.playout_policy import DkPolicy
from fudaba.games.dk.cards.card import CHARACTER, DkCard
from fudaba.games.dk.rules import general_play
from fudaba.games.dk.rules.decks import MOST_COPIES, SIDE_CHARACTERS
from fudaba.games.dk.rules.play import shuffle_decks
from fudaba.games.dk.rules.position import DkPosition, Player, before_the_game
from fudaba.games.dk.rules.view import DkView

SIDE_LASTS: Final = 8  # deals for one guess of a side deck, which only ever breaks ties


@mypyc_attr(serializable=True)
class PlayerSampler:
    def __init__(self, view: DkView, seat: int, card_set: list[DkCard]) -> None:
        seen, piles = view.characters[seat], view.piles[seat]
        known, agreed = view.known.players[seat], view.known.agreed
        characters = [card for card in card_set if card.type == CHARACTER]
        others = [card for card in card_set if card.type != CHARACTER] or characters
        self.known = known
        self.piles = ListSampler(piles, others, MOST_COPIES, agreed.same_card)
        fielded = [known.character, *known.character_trash]
        likely = seen.pile
        if likely is None:
            likely = likely_characters(characters, fielded)
        if piles.unseen is None:
            shown = [card for card in piles.shown() if card.type != CHARACTER]
            self.piles.suppose(shown, ranked(others, FIELDED * fielded + likely, shown))

        self.order = seen.pile if seen.order_known else None
        left = seen.pile_size
        if seen.pile is None:
            self.characters = guess_from_set(likely, fielded, left, 1, agreed.same_card)
        else:
            self.characters = Guess(seen.pile, left)

        self.side = _side_shown(view.told, seat, card_set) if seen.side is None else seen.side
        room = seen.side_size - len(self.side)
        self.side_shown = self.side
        self.deals: i64 = 0
        self.side_unknown = room > 0
        have = len([card for card in self.side if card.type == CHARACTER])
        wanted = max(0, min(room, SIDE_CHARACTERS - have))
        self.side_characters = guess_from_set(characters, [], wanted, 1, by_number)
        self.side_others = guess_from_set(others, [], room - wanted, 1, by_number)

    def deal(self, chance: Chance) -> Player:
        deck, hand = self.piles.deal(chance)
        characters = self.characters.pick(chance) if self.order is None else self.order
        if self.side_unknown and self.deals % SIDE_LASTS == 0:
            guessed = self.side_characters.pick(chance) + self.side_others.pick(chance)
            self.side = self.side_shown + guessed
        self.deals += 1
        return self.known.with_cards(characters, self.side, deck, hand)


def _side_shown(events: list[Event], seat: int, card_set: list[DkCard]) -> list[DkCard]:
    """The side-deck cards that ties have shown. They go back, so rounds do not add up."""
    most: Counter[Card] = Counter()
    this_round: Counter[Card] = Counter()
    for event in events:
        if event.kind == "round":
            this_round.clear()
        elif event.kind == "show" and event.seat == seat:
            this_round.update(event.cards)
            most |= this_round
    return [card for card in card_set if card in most for _ in range(most[card])]


class DkSampler(Sampler):
    def __init__(self, view: DkView, card_set: list[DkCard]) -> None:
        self._view = view
        self._card_set = card_set
        self._players: list[PlayerSampler] = []  # made for the first deal

    def deal(self, chance: Chance) -> DkPosition:
        if not self._players:
            self._players = [PlayerSampler(self._view, seat, self._card_set) for seat in range(2)]
        players = [self._players[0].deal(chance), self._players[1].deal(chance)]
        return self._view.known.with_players(players, chance)

    def deal_roughly(self, chance: Chance) -> DkPosition:
        players = []
        for seat, player in enumerate(self._view.known.players):
            deck, hand = padded(self._view.piles[seat], player.character)
            players.append(player.with_cards([], [], deck, hand))
        return self._view.known.with_players(players, chance)

    def guessed_share(self) -> float:
        return max([unseen_share(piles) for piles in self._view.piles])

    def deal_afresh(self, chance: Chance) -> DkPosition:
        players = []
        for it in self.deal(chance).players:
            cards = it.deck + it.hand + it.played + it.trash + it.removed
            players.append(before_the_game(it.team, it.side, cards))
        position = DkPosition(self._view.known.agreed, players, chance, None)
        shuffle_decks(position)
        general_play.start(position, general=self._view.known.general)
        return position

    def playout_policy(self) -> DkPolicy:
        return DkPolicy()

    def careful(self) -> Sampler:
        return CarefulSampler(self._view, self._card_set)


class CarefulSampler(DkSampler):
    """For the view of the seat to move."""

    def __init__(self, view: DkView, card_set: list[DkCard]) -> None:
        super().__init__(view, card_set)
        self._other: i64 = 1 - view.known.to_move
        self._reading = HandReading(view, self._other, card_set)

    def deal(self, chance: Chance) -> DkPosition:
        position = super().deal(chance)
        other = position.players[self._other]
        self._reading.lean(other.deck, other.hand, chance)
        return position

    def playout_policy(self) -> DkPolicy:
        return CarefulPolicy(self._other)
