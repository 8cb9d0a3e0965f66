"""Characters, techniques, guards and supports."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.cards.card import Json
from fudaba.core.cards.columns import Row, amount_in, text_in
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import ON_PLAY, Clause, EffectCard, trigger_of
from fudaba.core.effects.loading import Loader, add_words, is_general
from fudaba.core.effects.parts import Part
from fudaba.core.language.reading import read_conditions, read_effects
from fudaba.core.language.wording import Wording
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.vocabulary import Vocabulary, Word
from fudaba.games.dk.ai.card_values import UsualValues
from fudaba.games.dk.cards.phrases import GRAMMAR, ITEMS
from fudaba.games.dk.cards.quick import (
    AS_COUNTER,
    ON_HIT,
    POWER_AT_LEAST,
    SPEED_AT_LEAST,
    DkPhrases,
    own_privilege,
)
from fudaba.games.dk.rules import moves

CHARACTER: Final = 0
TECHNIQUE: Final = 1
GUARD: Final = 2
SUPPORT: Final = 3
TYPES: Final = [
    Word("character", "character", "キャラクター", "キャラ|キャラクターカード"),
    Word("technique", "technique", "技", "わざ|技カード"),
    Word("guard", "guard", "防御", "ぼうぎょ|ガード|防御カード"),
    Word("support", "support", "サポート", "サポートカード"),
]

MARKS: Final = [
    Word("rock", "rock", "グー", "punch|パンチ|グ|✊"),
    Word("scissors", "scissors", "チョキ", "kick|キック|チ|✌"),
    Word("paper", "paper", "パー", "throw|投げ|投げ技|パ|✋"),
]
ROCK: Final = 0
PAPER: Final = 2
NO_MARK: Final = -1
MARK_KEYS: Final = [word.key for word in MARKS]
_TYPE_KEYS: Final = [word.key for word in TYPES]
_MARK_WORDS: Final = Vocabulary(MARKS)


def beats(mark: i64, other: i64) -> bool:
    """Rock beats scissors, which beats paper, which beats rock."""
    return other == (ROCK if mark == PAPER else mark + 1)


def _triggered(effects: list[Clause], triggers: list[int]) -> list[Clause]:
    return [it for it in effects if trigger_of(it) in triggers]


def _highest(needs: list[Clause], kind: int) -> i64:
    return max([int(it.amount) for it in needs if it.kind == kind], default=0)


@final
class DkCard(EffectCard):
    def __init__(self, row: Row) -> None:
        kind, tags = text_in(row, "type"), text_in(row, "tags").split()
        marked = f"{text_in(row, 'mark')} technique" if kind == "technique" else ""
        aliases = [same(tag) for tag in tags if not ITEMS.knows(tag)]  # so that they can be quoted
        super().__init__(row, text_in(row, "number"), [kind, marked, *tags], aliases)
        self.type: i64 = _TYPE_KEYS.index(text_in(row, "type"))
        self.power: i64 = amount_in(row, "power")
        self.hand: i64 = amount_in(row, "hand")
        self.speed: i64 = amount_in(row, "speed")
        self.damage: i64 = amount_in(row, "damage")
        self.mark: i64 = NO_MARK
        if self.type == TECHNIQUE:
            self.mark = MARK_KEYS.index(text_in(row, "mark"))
        self.blocks = [key in (text_in(row, "blocks").split() or MARK_KEYS) for key in MARK_KEYS]
        self.barred: i64 = 0  # the situations that forbid playing it; see rules/legal_moves.py
        self.asks_more = True  # its condition is more than those can tell
        self.is_item = bool(tags)
        self.written_needs = read_conditions(GRAMMAR, text_in(row, "needs"))
        self.written_effect = read_effects(GRAMMAR, text_in(row, "effect"))
        loader = Loader(DkPhrases(kind), self.written_needs + self.written_effect)
        self.needs = loader.needs
        # The two commonest needs as plain numbers, since the options ask for them at every move.
        self.least_power = _highest(self.needs, POWER_AT_LEAST)
        self.least_speed = _highest(self.needs, SPEED_AT_LEAST)
        self.other_needs = [
            it for it in self.needs if it.kind not in (POWER_AT_LEAST, SPEED_AT_LEAST)
        ]
        self.privileges = [own_privilege(it) for it in loader.rest if own_privilege(it)]
        rest = tuple([it for it in loader.rest if not own_privilege(it)])
        self.abilities = loader.abilities(rest) if self.type == CHARACTER else []
        self.effects = [] if self.type == CHARACTER else loader.effects(rest)
        self.on_arriving = loader.on_arriving

        # What happens at each moment. A cost is paid before anything else.
        self.price = loader.price
        self.general = is_general(self.clauses())
        add_words(self.wording(), self.clauses())
        self.on_opening = self.price + _triggered(self.effects, [ON_PLAY])
        self.on_answering = self.price + _triggered(self.effects, [ON_PLAY, AS_COUNTER])
        self.on_hit = _triggered(self.effects, [ON_HIT])
        self.usual = UsualValues(self.on_opening, self.on_answering, self.on_hit)

        # What playing the card means on one's own turn, and when facing a technique.
        opening, answering = moves.ATTACK, moves.COUNTER
        if self.type == GUARD:
            opening = answering = moves.GUARD
        elif self.type == SUPPORT:
            opening = answering = moves.SUPPORT
        self.opening = Move(moves.VERBS[opening], self)
        self.answering = Move(moves.VERBS[answering], self)

    def clauses(self) -> list[Clause]:
        return self.needs + self.price + self.effects + self.abilities + self.on_arriving

    def texts(self) -> tuple[Part, ...]:
        return self.written_needs + self.written_effect

    def effect_in_words(self) -> Text:
        return self.wording().effects(self.written_effect)

    def wording(self) -> Wording:
        return Wording(GRAMMAR, in_full=True, names=self.names)

    def blocked_marks(self) -> list[str]:
        return [key for mark, key in enumerate(MARK_KEYS) if self.blocks[mark]]

    def item_names(self) -> list[Text]:
        return [ITEMS.label(tag) for tag in text_in(self.row, "tags").split()]

    def summary(self) -> Text:
        if self.type == CHARACTER:
            values = f"P{self.power} H{self.hand} S{self.speed}"
            parts = [same(values)]
        elif self.type == TECHNIQUE:
            parts = [tr("{mark} {n}").fill(mark=MARKS[self.mark].label, n=self.damage)]
        elif self.type == GUARD:
            marks = join([_MARK_WORDS.label(key) for key in self.blocked_marks()], "/", "・")
            parts = [tr("blocks {marks}").fill(marks=marks)]
        else:
            parts = [TYPES[SUPPORT].label]
        parts += [] if self.type == CHARACTER else self.item_names()
        if self.written_needs:
            parts.append(tr("needs {it}").fill(it=self.wording().conditions(self.written_needs)))
        if self.written_effect:
            parts.append(self.effect_in_words())
        return join(parts, "; ", " / ")

    def face(self) -> Json:
        face = super().face()
        face["type"] = _TYPE_KEYS[self.type]
        if self.type == CHARACTER:
            face.update({"power": self.power, "hand": self.hand, "speed": self.speed})
        elif self.type == TECHNIQUE:
            face.update({"mark": MARK_KEYS[self.mark], "damage": self.damage})
        elif self.type == GUARD:
            face["blocks"] = self.blocked_marks()
        face["items"] = [name.to_json() for name in self.item_names()]
        needs = self.written_needs
        face["needs"] = self.wording().conditions(needs).to_json() if needs else None
        face["effect"] = self.effect_in_words().to_json() if self.written_effect else None
        return face
