"""The title's entry in the registry."""

from fudaba.core.ai.odds_fit import OddsFit
from fudaba.core.cards.columns import Row
from fudaba.core.contract.game import AnyReferee, Game
from fudaba.core.contract.options import Settings
from fudaba.games.dk.ai import coaching, encoding, rivals
from fudaba.games.dk.cards import sheet, trials
from fudaba.games.dk.cards.building import SECTIONS, DkBuilder
from fudaba.games.dk.cards.card import DkCard
from fudaba.games.dk.presentation import printing, standing, texts
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules.adjusting import ADJUSTER
from fudaba.games.dk.rules.options import OPTIONS


class Dk(Game):
    complete_row = staticmethod(sheet.complete_row)
    row_warnings = staticmethod(sheet.row_warnings)
    builder = staticmethod(DkBuilder)
    drafter = staticmethod(rivals.DkDrafter)
    rival_skills = rivals.SKILLS
    odds_fit = OddsFit(0.74, 0.07)  # careless play often throws a lead away
    trial = staticmethod(trials.trial)
    design = staticmethod(printing.design)
    describe = staticmethod(texts.describe)
    reasons = staticmethod(coaching.reasons)
    standing = staticmethod(standing.standing)
    encode = staticmethod(encoding.encode)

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

    def make_referee(self, rows: list[Row], settings: Settings) -> AnyReferee:
        return DkReferee([DkCard(row) for row in rows], settings)


GAME = Dk()
