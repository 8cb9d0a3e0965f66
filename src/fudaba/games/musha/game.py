"""The title's entry in the registry."""

from fudaba.core.cards.columns import Row
from fudaba.core.contract.game import AnyReferee, Game
from fudaba.core.contract.options import Settings
from fudaba.games.musha.ai import coaching, encoding, rivals
from fudaba.games.musha.cards import sheet, trials
from fudaba.games.musha.cards.building import MushaBuilder
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.presentation import printing, standing, texts
from fudaba.games.musha.referee import MushaReferee
from fudaba.games.musha.rules.adjusting import ADJUSTER
from fudaba.games.musha.rules.options import OPTIONS


class Musha(Game):
    complete_row = staticmethod(sheet.complete_row)
    builder = staticmethod(MushaBuilder)
    drafter = staticmethod(rivals.MushaDrafter)
    rival_skills = rivals.SKILLS
    trial = staticmethod(trials.trial)
    design = staticmethod(printing.design)
    describe = staticmethod(texts.describe)
    reasons = staticmethod(coaching.reasons)
    standing = staticmethod(standing.standing)
    encode = staticmethod(encoding.encode)

    def __init__(self) -> None:
        super().__init__()
        self.name = "musha"
        self.title = texts.TITLE
        self.rules_version = 1
        self.columns = sheet.COLUMNS
        self.options = OPTIONS
        self.zones = ["deck", "hand", "sortie", "discard"]
        self.counts = ["wins"]
        self.event_texts = texts.EVENTS
        self.wordings = texts.WORDINGS
        self.words = texts.WORDS
        self.endings = texts.ENDINGS
        self.face_up_events = texts.FACE_UP_EVENTS
        self.adjuster = ADJUSTER

    def make_referee(self, rows: list[Row], settings: Settings) -> AnyReferee:
        return MushaReferee([MushaCard(row) for row in rows], settings)


GAME = Musha()
