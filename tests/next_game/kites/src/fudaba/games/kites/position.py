"""The cards, the kinds of move, and where every card is."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from fudaba.core.cards.card import Card, Json, references
from fudaba.core.cards.columns import Row, amount_in
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.moves import Move, Verb
from fudaba.core.contract.position import Position
from fudaba.core.text.messages import Text

FLY: Final = Verb(0, "fly", "card", Text("Fly {card}", "{card}を揚げる"))
YIELD: Final = Move(Verb(1, "yield", "", Text("Yield", "譲る")))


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


@mypyc_attr(serializable=True)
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
