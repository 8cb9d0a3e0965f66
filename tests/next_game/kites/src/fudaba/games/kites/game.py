"""The title: its sheet, its rule option and its words."""

from fudaba.games.kites.position import FLY, YIELD, Kite
from fudaba.games.kites.referee import KitesReferee, SkyView
from fudaba.games.kites.rules import DECK

from fudaba.core.cards.columns import AmountColumn, Row, with_shared_columns
from fudaba.core.contract.game import Ending, Game
from fudaba.core.contract.options import NumberOption, Settings
from fudaba.core.decks.plain_decks import PlainBuilder
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Word

_SKY = Text("Bout {bout}: beat {height}", "第{bout}戦: 高さ{height}を超える")
_PLAYER = Text("{who}: {points} points", "{who}: {points}点")


class Kites(Game):
    def __init__(self) -> None:
        super().__init__()
        self.name = "kites"
        self.title = Text("Kites", "凧あげ")
        self.columns = with_shared_columns([AmountColumn(Word("height", "height", "高さ"), 99)])
        self.options = [NumberOption("bouts", 5, 3, 9)]
        self.zones = ["deck", "hand"]
        self.event_texts = {
            "fly": Text("{who} flew {cards} to {n}.", "{who}は{cards}を高さ{n}に揚げた。"),
            "score": Text("{who} took the bout, for {n}.", "{who}が勝負を取り、{n}点。"),
        }
        self.endings = {"points": Ending("K5", Text("The wind dropped.", "風がやんだ。"))}

    def make_referee(self, rows: list[Row], settings: Settings) -> KitesReferee:
        return KitesReferee([Kite(row) for row in rows], [FLY, YIELD.verb], settings)

    def builder(self, referee: KitesReferee) -> PlainBuilder:
        return PlainBuilder(referee.cards, DECK)

    def describe(self, view: SkyView, names: list[Text]) -> list[Text]:
        sky = view.known
        players = zip(names, sky.players, strict=True)
        lines = [_PLAYER.fill(who=name, points=player.points) for name, player in players]
        return [_SKY.fill(bout=sky.bout, height=sky.height), *lines]


GAME = Kites()
