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
from fudaba.games.dk.ai import coaching, encoding
from fudaba.games.dk.cards import sheet
from fudaba.games.dk.cards.building import DkBuilder
from fudaba.games.dk.cards.card import DkCard
from fudaba.games.dk.presentation import printing, texts
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules.adjusting import ADJUSTER
from fudaba.games.dk.rules.decks import SECTIONS
from fudaba.games.dk.rules.options import OPTIONS
from fudaba.games.dk.rules.view import DkView


class Dk(Game):
    def __init__(self) -> None:
        super().__init__()
        self.name = "dk"
        self.title = texts.TITLE
        self.rules_version = 1
        self.columns = sheet.COLUMNS
        self.sections = SECTIONS
        self.options = OPTIONS
        self.zones = ["characters", "deck", "hand", "trash", "side"]
        self.event_texts = texts.EVENTS
        self.wordings = texts.WORDINGS
        self.words = texts.WORDS
        self.endings = texts.ENDINGS
        self.adjuster = ADJUSTER

    def complete_row(self, row: Row) -> list[Problem]:
        return sheet.complete_row(row)

    def row_warnings(self, row: Row) -> list[Problem]:
        return sheet.row_warnings(row)

    def make_referee(self, rows: list[Row], settings: Settings) -> AnyReferee:
        return DkReferee([DkCard(row) for row in rows], settings)

    def builder(self, referee: DkReferee) -> DkBuilder:
        return DkBuilder(referee)

    def design(self, card: DkCard) -> Design:
        return printing.design(card)

    def reasons(self, referee: DkReferee, view: DkView, move: Move) -> list[Reason]:
        return coaching.reasons(referee, view, move)

    def encode(self, view: DkView, seat: int, out: Features) -> None:
        encoding.encode(view, seat, out)

    def describe(self, view: DkView, names: list[Text]) -> list[Text]:
        return texts.describe(view, names)


GAME = Dk()
