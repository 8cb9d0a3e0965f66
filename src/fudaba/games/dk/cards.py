"""Characters, techniques, guards and supports."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.cards import Card, Json
from fudaba.core.columns import Row, amount_in, text_in
from fudaba.core.grammar import show_conditions, show_effects
from fudaba.core.moves import Move
from fudaba.core.text import Text, fold, join
from fudaba.core.vocabulary import Vocabulary, Word
from fudaba.games.dk import moves
from fudaba.games.dk.phrases import GRAMMAR, ITEMS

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

# Each mark beats the next one, and the last beats the first.
MARKS: Final = [
    Word("rock", "rock", "グー", "punch|パンチ|グ|✊"),
    Word("scissors", "scissors", "チョキ", "kick|キック|チ|✌"),
    Word("paper", "paper", "パー", "throw|投げ|投げ技|パ|✋"),
]
NO_MARK: Final = -1
_MARK_KEYS: Final = [word.key for word in MARKS]
_TYPE_KEYS: Final = [word.key for word in TYPES]
_MARK_WORDS: Final = Vocabulary(MARKS)


def beats(mark: i64, other: i64) -> bool:
    return (mark + 1) % 3 == other


class DkCard(Card):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.type: i64 = _TYPE_KEYS.index(text_in(row, "type"))
        self.power: i64 = amount_in(row, "power")
        self.hand: i64 = amount_in(row, "hand")
        self.speed: i64 = amount_in(row, "speed")
        self.damage: i64 = amount_in(row, "damage")
        self.mark: i64 = NO_MARK
        if self.type == TECHNIQUE:
            self.mark = _MARK_KEYS.index(text_in(row, "mark"))
        self.blocks = [key in (text_in(row, "blocks").split() or _MARK_KEYS) for key in _MARK_KEYS]
        self.items = [fold(tag) for tag in text_in(row, "tags").split()]
        self.needs = GRAMMAR.read_conditions(text_in(row, "needs"))
        self.effects = GRAMMAR.read_effects(text_in(row, "effect"))

        # What playing the card means on one's own turn, and when facing a technique.
        opening, answering = moves.ATTACK, moves.COUNTER
        if self.type == GUARD:
            opening = answering = moves.GUARD
        elif self.type == SUPPORT:
            opening = answering = moves.SUPPORT
        self.opening = Move(moves.VERBS[opening], self)
        self.answering = Move(moves.VERBS[answering], self)

    def blocked_marks(self) -> list[str]:
        return [key for mark, key in enumerate(_MARK_KEYS) if self.blocks[mark]]

    def item_names(self) -> list[Text]:
        return [ITEMS.label(tag) for tag in text_in(self.row, "tags").split()]

    def summary(self) -> Text:
        if self.type == CHARACTER:
            values = f"P{self.power} H{self.hand} S{self.speed}"
            return Text(values, values)
        if self.type == TECHNIQUE:
            parts = [
                Text("{mark} {n}", "{mark}{n}").fill(mark=MARKS[self.mark].label, n=self.damage)
            ]
        elif self.type == GUARD:
            marks = join([_MARK_WORDS.label(key) for key in self.blocked_marks()], "/", "・")
            parts = [Text("blocks {marks}", "{marks}を防ぐ").fill(marks=marks)]
        else:
            parts = [TYPES[SUPPORT].label]
        parts += self.item_names()
        if self.needs:
            parts.append(Text("needs {it}", "条件: {it}").fill(it=show_conditions(self.needs)))
        if self.effects:
            parts.append(show_effects(self.effects))
        return join(parts, "; ", " / ")

    def face(self) -> Json:
        face = super().face()
        face["type"] = _TYPE_KEYS[self.type]
        if self.type == CHARACTER:
            face.update({"power": self.power, "hand": self.hand, "speed": self.speed})
        elif self.type == TECHNIQUE:
            face.update({"mark": _MARK_KEYS[self.mark], "damage": self.damage})
        elif self.type == GUARD:
            face["blocks"] = self.blocked_marks()
        face["items"] = [name.to_json() for name in self.item_names()]
        face["needs"] = show_conditions(self.needs).to_json() if self.needs else None
        face["effect"] = show_effects(self.effects).to_json() if self.effects else None
        return face
