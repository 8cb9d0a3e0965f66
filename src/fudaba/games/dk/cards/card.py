"""Characters, techniques, guards and supports."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.cards.card import Json
from fudaba.core.cards.columns import Row, amount_in, text_in
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import (
    DISCARD,
    DISCARD_COST,
    ON_PLAY,
    Clause,
    EffectCard,
    trigger_of,
)
from fudaba.core.language.reading import add_questions, read_conditions, read_effects
from fudaba.core.language.wording import Wording
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.vocabulary import Vocabulary, Word
from fudaba.games.dk.ai.card_values import UsualValues
from fudaba.games.dk.cards.phrases import (
    AS_COUNTER,
    GRAMMAR,
    ITEMS,
    ON_HIT,
    POWER_AT_LEAST,
    SPEED_AT_LEAST,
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
        self.situations: i64 = 0  # in which it may be played; see rules/legal_moves.py
        self.is_item = bool(tags)
        self.needs = read_conditions(GRAMMAR, text_in(row, "needs"))
        # The two commonest needs as plain numbers, since the options ask for them at every move.
        self.least_power = _highest(self.needs, POWER_AT_LEAST)
        self.least_speed = _highest(self.needs, SPEED_AT_LEAST)
        self.other_needs = [
            it for it in self.needs if it.kind not in (POWER_AT_LEAST, SPEED_AT_LEAST)
        ]
        self.effects = read_effects(GRAMMAR, text_in(row, "effect"))

        # What happens at each moment. A cost is paid before anything else.
        self.price = [
            Clause(DISCARD, need.amount, need.word)
            for need in self.needs
            if need.kind == DISCARD_COST
        ]
        add_questions(GRAMMAR, self.price, {})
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
        return self.needs + self.price + self.effects

    def wording(self) -> Wording:
        return Wording(GRAMMAR, in_full=True, names=self.names)

    def blocked_marks(self) -> list[str]:
        return [key for mark, key in enumerate(MARK_KEYS) if self.blocks[mark]]

    def item_names(self) -> list[Text]:
        return [ITEMS.label(tag) for tag in text_in(self.row, "tags").split()]

    def summary(self) -> Text:
        if self.type == CHARACTER:
            values = f"P{self.power} H{self.hand} S{self.speed}"
            return Text(values, values)
        if self.type == TECHNIQUE:
            parts = [tr("{mark} {n}").fill(mark=MARKS[self.mark].label, n=self.damage)]
        elif self.type == GUARD:
            marks = join([_MARK_WORDS.label(key) for key in self.blocked_marks()], "/", "・")
            parts = [tr("blocks {marks}").fill(marks=marks)]
        else:
            parts = [TYPES[SUPPORT].label]
        parts += self.item_names()
        if self.needs:
            parts.append(tr("needs {it}").fill(it=self.wording().conditions(self.needs)))
        if self.effects:
            parts.append(self.wording().effects(self.effects))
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
        face["needs"] = self.wording().conditions(self.needs).to_json() if self.needs else None
        face["effect"] = self.wording().effects(self.effects).to_json() if self.effects else None
        return face
