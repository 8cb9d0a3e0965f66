"""The title's entry in the registry."""

from fudaba.core.ai.features import Features
from fudaba.core.ai.reasons import Reason
from fudaba.core.cards.columns import Row
from fudaba.core.contract.game import AnyReferee, Game
from fudaba.core.contract.moves import Move
from fudaba.core.contract.options import Settings
from fudaba.core.decks.building import Design
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import Problem
from fudaba.games.musha.ai import coaching, encoding
from fudaba.games.musha.cards import sheet
from fudaba.games.musha.cards.building import MushaBuilder
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.presentation import printing, texts
from fudaba.games.musha.referee import MushaReferee
from fudaba.games.musha.rules.adjusting import ADJUSTER
from fudaba.games.musha.rules.decks import SECTIONS
from fudaba.games.musha.rules.options import OPTIONS
from fudaba.games.musha.rules.view import MushaView


class Musha(Game):
    def __init__(self) -> None:
        super().__init__()
        self.name = "musha"
        self.title = texts.TITLE
        self.rules_version = 1
        self.columns = sheet.COLUMNS
        self.sections = SECTIONS
        self.options = OPTIONS
        self.zones = ["deck", "hand", "sortie", "discard"]
        self.counts = ["wins"]
        self.event_texts = texts.EVENTS
        self.wordings = texts.WORDINGS
        self.words = texts.WORDS
        self.endings = texts.ENDINGS
        self.face_up_events = texts.FACE_UP_EVENTS
        self.adjuster = ADJUSTER

    def complete_row(self, row: Row) -> list[Problem]:
        return sheet.complete_row(row)

    def make_referee(self, rows: list[Row], settings: Settings) -> AnyReferee:
        return MushaReferee([MushaCard(row) for row in rows], settings)

    def builder(self, referee: MushaReferee) -> MushaBuilder:
        return MushaBuilder(referee)

    def design(self, card: MushaCard) -> Design:
        return printing.design(card)

    def reasons(self, referee: MushaReferee, view: MushaView, move: Move) -> list[Reason]:
        return coaching.reasons(referee, view, move)

    def encode(self, view: MushaView, seat: int, out: Features) -> None:
        encoding.encode(view, seat, out)

    def describe(self, view: MushaView, names: list[Text]) -> list[Text]:
        return texts.describe(view, names)


GAME = Musha()
