"""The rules: fly a higher kite than the last, or yield the bout."""

from typing import Final, NamedTuple, cast

from mypy_extensions import i64

from fudaba.core.ai.hidden_cards import Guess, guess_from_set
from fudaba.core.cards.card import Card, Deck, Json, references, unordered, without
from fudaba.core.cards.checks import by_number
from fudaba.core.cards.columns import Row, amount_in
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import NOBODY, Event
from fudaba.core.contract.moves import Move, Refusal, Verb
from fudaba.core.contract.position import Position
from fudaba.core.contract.referee import Layout, Referee, Sampler
from fudaba.core.contract.view import View
from fudaba.core.decks.plain_decks import DeckRule
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import Problem

DECK: Final = DeckRule("K1", size=9, most_copies=2, hand=3)
FLY: Final = Verb(0, "fly", "card", Text("Fly {card}", "{card}を揚げる"))
YIELD: Final = Move(Verb(1, "yield", "", Text("Yield", "譲る")))
NOT_HELD: Final = Refusal("K3", Text("That kite is not in your hand", "その凧は手札にありません"))
TOO_LOW: Final = Refusal("K3", Text("It must outfly the last kite", "前の凧より高い凧が必要です"))


class Kite(Card):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.height = amount_in(row, "height")
        self.fly = Move(FLY, self)  # made once, since a search tells moves apart by identity

    def summary(self) -> Text:
        return Text(f"height {self.height}", f"高さ{self.height}")

    def face(self) -> Json:
        return {**super().face(), "height": self.height}


class Player(NamedTuple):
    """Its lists are replaced, never changed, so copies share them. The deck's top is first."""

    deck: list[Kite]
    hand: list[Kite]
    flown: list[Kite]
    points: int

    def to_json(self, deck: str) -> Json:
        hidden = {deck: references(self.deck), "hand": references(self.hand)}
        return {**hidden, "flown": references(self.flown), "points": self.points}


class Sky(Position):
    def __init__(self, chance: Chance, events: list[Event] | None, players: list[Player]) -> None:
        super().__init__(chance, events)
        self.players = players
        self.bout, self.kites, self.height = 1, 0, 0

    def with_players(self, players: list[Player], chance: Chance) -> "Sky":
        """This point of the game with other cards, and with events off."""
        twin = Sky(chance, None, players)
        twin.to_move, twin.result = self.to_move, self.result
        twin.bout, twin.kites, twin.height = self.bout, self.kites, self.height
        return twin

    def copy(self) -> "Sky":
        twin = self.with_players(self.players.copy(), self.chance.copy())
        twin.copy_events_from(self)
        return twin

    def refill(self) -> None:
        for seat, (deck, hand, flown, points) in enumerate(self.players):
            drawn = deck[: max(DECK.hand - len(hand), 0)]
            self.players[seat] = Player(deck[len(drawn) :], hand + drawn, flown, points)
            self.tell_secret("draw", seat, drawn)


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
        for player in position.players:  # K2
            chance.shuffle(player.deck)
        position.to_move = chance.below(2)
        position.refill()
        return position

    def arrange(self, layouts: list[Layout], chance: Chance) -> Sky:
        piles = [(self.pile(it.zones["deck"]), self.pile(it.zones["hand"])) for it in layouts]
        return Sky(chance, [], [Player(deck, hand, [], 0) for deck, hand in piles])

    def refusal(self, position: Sky, move: Move) -> Refusal | None:
        if not isinstance(move.card, Kite):
            return None
        if move.card not in position.players[position.to_move].hand:
            return NOT_HELD
        return TOO_LOW if move.card.height <= position.height else None  # K3

    def options(self, position: Sky) -> list[Move]:
        moves = [kite.fly for kite in dict.fromkeys(position.players[position.to_move].hand)]
        return [move for move in [*moves, YIELD] if self.refusal(position, move) is None]

    def apply(self, position: Sky, move: Move) -> None:
        seat, kite = position.to_move, move.card
        if not isinstance(kite, Kite):
            self._end_bout(position, 1 - seat)
            return
        deck, hand, flown, points = position.players[seat]
        position.players[seat] = Player(deck, without(hand, [kite]), [*flown, kite], points)
        position.kites, position.height, position.to_move = (
            position.kites + 1,
            kite.height,
            1 - seat,
        )
        position.tell_card("fly", seat, kite, kite.height)

    def _end_bout(self, position: Sky, winner: i64) -> None:
        deck, hand, flown, points = position.players[winner]
        position.players[winner] = Player(deck, hand, flown, points + position.kites + 1)  # K4
        position.tell("score", winner, position.kites + 1)
        if position.bout == self.settings["bouts"]:  # K5
            lead = position.players[0].points - position.players[1].points
            position.end(NOBODY if lead == 0 else int(lead < 0), "points")
        else:
            position.bout, position.kites, position.height = position.bout + 1, 0, 0
            position.refill()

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
