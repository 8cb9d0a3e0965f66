"""Warriors, with or without a sticker."""

from typing import final

from mypy_extensions import i64

from fudaba.core.cards.card import Json
from fudaba.core.cards.columns import Row, amount_in, text_in
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import Clause, EffectCard, key_of
from fudaba.core.effects.loading import Loader, add_words, is_general
from fudaba.core.effects.parts import Part
from fudaba.core.effects.steps import Step
from fudaba.core.language.reading import read_effects
from fudaba.core.language.wording import Wording
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.games.musha.ai.card_values import families_of, is_always_usual, usual_value
from fudaba.games.musha.cards.phrases import ATTRIBUTES, GRAMMAR
from fudaba.games.musha.cards.quick import MushaPhrases, holds_in_sortie
from fudaba.games.musha.rules import moves
from fudaba.games.musha.rules.combos import ComboCard


@final
class MushaCard(EffectCard):
    """Attribute, unit and character are kept as the keys that they are matched by."""

    def __init__(self, row: Row, sticker: str = "") -> None:
        number, attribute = text_in(row, "number"), sticker or text_in(row, "attribute")  # M2
        traits = [attribute, "prism" if row["prism"] else "", "unit" if row["unit"] else ""]
        unit = Text(text_in(row, "unit_en") or text_in(row, "unit"), text_in(row, "unit"))
        aliases = [unit, same(text_in(row, "character"))]
        super().__init__(row, f"{number}@{sticker}" if sticker else number, traits, aliases)
        self.unit_name = unit
        self.sticker = sticker
        if sticker:
            self.name = join([self.name, ATTRIBUTES.label(sticker)], " @", "＠")
        self.attribute_word = attribute
        self.attribute = key_of(attribute)
        self.soul: i64 = amount_in(row, "soul")
        self.prism = bool(row["prism"])
        self.unit = key_of(text_in(row, "unit"))
        self.character = key_of(text_in(row, "character") or text_in(row, "name"))
        self.for_combos = ComboCard(
            self, number, self.attribute, self.unit, self.character, self.prism
        )
        self.written_battle = read_effects(GRAMMAR, text_in(row, "battle_effect"))
        self.written_special = read_effects(GRAMMAR, text_in(row, "special_effect"))
        battle = Loader(MushaPhrases(), self.written_battle)
        special = Loader(MushaPhrases(), self.written_special)
        self.battle_needs, self.special_needs = battle.needs, special.needs
        self.battle_price, self.special_price = battle.price, special.price
        entering = tuple([it for it in battle.rest if not holds_in_sortie(it)])
        self.battle_effects = battle.price + battle.effects(entering)
        self.special_effects = special.price + special.effects(special.rest)
        self.in_sortie = battle.general(tuple([it for it in battle.rest if holds_in_sortie(it)]))
        self.on_arriving = battle.on_arriving
        self.general = is_general(self.clauses()) or bool(battle.needs + special.needs)
        add_words(self.wording(), self.clauses())
        self.battle_value = usual_value(self.battle_effects)
        self.special_value = usual_value(self.special_effects)
        self.battle_value_varies = not is_always_usual(self.battle_effects)
        self.special_value_varies = not is_always_usual(self.special_effects)
        self.families = families_of(self.for_combos)

        self.deploy = Move(moves.VERBS[moves.DEPLOY], self)
        self.move = Move(moves.VERBS[moves.MOVE], self)
        self.special = Move(moves.VERBS[moves.SPECIAL], self)

    def clauses(self) -> list[Clause]:
        effects = self.battle_effects + self.special_effects + self.in_sortie + self.on_arriving
        return self.battle_needs + self.special_needs + effects

    def texts(self) -> tuple[Part, ...]:
        return self.written_battle + self.written_special

    def wording(self) -> Wording:
        return Wording(GRAMMAR, in_full=True, names=self.names)

    def in_words(self, text: tuple[Step, ...]) -> Text:
        return self.wording().effects(text)

    def summary(self) -> Text:
        attribute = ATTRIBUTES.label(self.sticker or text_in(self.row, "attribute"))
        parts = [join([attribute, same(str(self.soul))], " ", " ")]
        if self.prism:
            parts.append(tr("prism"))
        if self.unit:
            parts.append(self.unit_name)
        if self.written_battle:
            parts.append(tr("battle: {it}").fill(it=self.in_words(self.written_battle)))
        if self.written_special:
            special = self.in_words(self.written_special)
            parts.append(tr("special: {it}").fill(it=special))
        return join(parts, "; ", " / ")

    def face(self) -> Json:
        attribute = self.sticker or text_in(self.row, "attribute")
        battle, special = self.written_battle, self.written_special
        return {
            **super().face(),
            "attribute": attribute,
            "attribute_name": ATTRIBUTES.label(attribute).to_json(),
            "stickered": bool(self.sticker),
            "soul": self.soul,
            "prism": self.prism,
            "unit": text_in(self.row, "unit"),
            "unit_name": self.unit_name.to_json(),
            "battle_effect": self.in_words(battle).to_json() if battle else None,
            "special_effect": self.in_words(special).to_json() if special else None,
        }
