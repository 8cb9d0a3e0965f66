"""The game behind the contract: its view, its sampler and its referee."""

from typing import cast

from fudaba.games.kites import rules
from fudaba.games.kites.position import YIELD, Kite, Player, Sky
from fudaba.games.kites.rules import DECK
from mypy_extensions import i64

from fudaba.core.ai.hidden_cards import Guess, guess_from_set
from fudaba.core.cards.card import Deck, Json, unordered
from fudaba.core.cards.checks import by_number
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.contract.referee import Layout, Referee, Sampler
from fudaba.core.contract.view import View
from fudaba.core.text.problems import Problem


class SkyView(View):
    def __init__(self, sky: Sky, viewer: i64, options: list[Move]) -> None:
        super().__init__(sky, viewer, options)
        self.sizes = [(len(player.deck), len(player.hand)) for player in sky.players]
        seen = [Player([], [], player.flown, player.points) for player in sky.players]
        if self.seat is not None:
            own = sky.players[viewer]
            seen[viewer] = Player(unordered(own.deck), own.hand.copy(), own.flown, own.points)
        self.known = sky.with_players(seen, Chance())

    def _hand(self) -> list[Kite]:
        return self.known.players[self.seat or 0].hand

    def board(self) -> Json:
        sky = self.known
        players = [
            {**player.to_json("unseen"), "deck_size": deck, "hand_size": hand}
            for player, (deck, hand) in zip(sky.players, self.sizes, strict=True)
        ]
        return {"bout": sky.bout, "kites": sky.kites, "height": sky.height, "players": players}


class SkySampler(Sampler):
    def __init__(self, view: SkyView, cards: list[Kite]) -> None:
        self.view = view
        self.guesses = [
            Guess(it.deck, len(it.deck))
            if seat == view.seat
            else guess_from_set(cards, it.flown, sum(view.sizes[seat]), DECK.most_copies, by_number)
            for seat, it in enumerate(view.known.players)
        ]

    def deal(self, chance: Chance) -> Sky:
        players = []
        for seat, (_, hand, flown, points) in enumerate(self.view.known.players):
            cards, size = self.guesses[seat].pick(chance), self.view.sizes[seat][0]
            players.append(Player(cards[:size], hand + cards[size:], flown, points))
        return self.view.known.with_players(players, chance)


class KitesReferee(Referee[Kite, Sky, SkyView]):
    def deck_problems(self, deck: Deck) -> list[Problem]:
        return DECK.problems(self.section(deck, "deck"))

    def deal(self, decks: list[Deck], chance: Chance) -> Sky:
        position = Sky(chance, [], [Player(self.section(it, "deck"), [], [], 0) for it in decks])
        rules.start_game(position)
        return position

    def arrange(self, layouts: list[Layout], chance: Chance) -> Sky:
        piles = [(self.pile(it.zones["deck"]), self.pile(it.zones["hand"])) for it in layouts]
        return Sky(chance, [], [Player(deck, hand, [], 0) for deck, hand in piles])

    def refusal(self, position: Sky, move: Move) -> Refusal | None:
        return rules.refusal_to_fly(position, move.card) if isinstance(move.card, Kite) else None

    def options(self, position: Sky) -> list[Move]:
        moves = [kite.fly for kite in dict.fromkeys(position.players[position.to_move].hand)]
        return [move for move in [*moves, YIELD] if self.refusal(position, move) is None]

    def apply(self, position: Sky, move: Move) -> None:
        if isinstance(move.card, Kite):
            rules.fly(position, position.to_move, move.card)
        else:
            rules.end_bout(position, 1 - position.to_move, position.bout == self.settings["bouts"])

    def touches(self, position: Sky, seat: i64) -> dict[str, list[Move]]:
        return {"hand": [kite.fly for kite in position.players[seat].hand]}

    def view(self, position: Sky, viewer: i64, options: list[Move]) -> SkyView:
        return SkyView(position, viewer, options)

    def sampler(self, view: SkyView) -> Sampler:
        return SkySampler(view, self.cards)

    def greedy(self, position: Sky, options: list[Move]) -> Move:
        """The lowest kite that will do."""
        return min(options[:-1], key=lambda move: cast("Kite", move.card).height, default=YIELD)

    def report(self, position: Sky) -> Json:
        return {"players": [player.to_json("deck") for player in position.players]}
