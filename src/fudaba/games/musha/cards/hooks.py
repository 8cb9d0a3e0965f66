"""What general effects see and do in this game."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.effects import steps
from fudaba.core.effects.changes import maker_code
from fudaba.core.effects.clauses import DURATIONS, WORKED_OUT, EffectCard, key_of
from fudaba.core.effects.general import in_force
from fudaba.core.effects.general.hooks import is_meant
from fudaba.core.effects.general.lasting import ABILITY
from fudaba.core.effects.general.ongoing import NO_INDEX, Origin, Rule, Spot
from fudaba.core.effects.parts import Fact
from fudaba.core.effects.quick import LASTS
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.effects import MushaEffects, has_trait
from fudaba.games.musha.cards.phrases import DARK
from fudaba.games.musha.cards.quick import is_attribute
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import (
    AREA_COUNT,
    AREA_KEYS,
    CARD_SOULS,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
    Player,
)

# What is tallied for each seat: how the battle last scored went for it.
WON: Final = 0
LOST: Final = 1
TIED: Final = 2
_LAST_BATTLE: Final = {"won-last": WON, "lost-last": LOST, "tied-last": TIED}


def _bonus(player: Player, agreed: Agreed) -> i64:
    return combos.bonus(combos.scoring(player.combos_made(agreed), agreed))


class MushaHooks(MushaEffects):
    def turn(self, position: MushaPosition) -> i64:
        return position.turn

    def turn_player(self, position: MushaPosition) -> i64:
        return position.turn_player

    def spots(self, position: MushaPosition, seat: i64, zone: str) -> list[Spot]:
        player, found = position.players[seat], []
        if zone in ("battle", "field"):
            for area in range(i64(AREA_COUNT)):
                if player.battle[area] is not None:
                    found.append(Spot(seat, "battle", area, player.battle[area]))
        if zone in ("sortie", "field"):
            found += [Spot(seat, "sortie", NO_INDEX, card) for card in player.sortie]
        return found

    def in_play(self, position: MushaPosition) -> list[Spot]:
        return [it.spot for it in position.ongoing.plays]

    def area(self, word: str, origin: Origin) -> i64:
        if word in AREA_KEYS:
            return AREA_KEYS.index(word)
        area = origin.spot.index + (1 if word == "next" else -1)
        return area if area >= 0 and origin.spot.index >= 0 else AREA_COUNT

    def has(self, position: MushaPosition, spot: Spot, card: EffectCard, trait: str) -> bool:
        if spot.zone != "battle":
            return card.has(trait)
        return has_trait(position.players[spot.seat], cast("MushaCard", card), spot.index, trait)

    def feature(self, position: MushaPosition, spot: Spot, card: EffectCard, name: str) -> str:
        own = cast("MushaCard", card)
        if name == "unit":
            return own.unit
        if spot.zone != "battle":
            return own.attribute_word
        return position.players[spot.seat].given_attribute(spot.index) or own.attribute_word

    def value_of(self, position: MushaPosition, spot: Spot, card: EffectCard, name: str) -> i64:
        soul = cast("MushaCard", card).soul
        if name == "soul" and spot.zone == "battle":
            return soul + position.players[spot.seat].changed_by(CARD_SOULS[spot.index])
        return soul

    def value(self, position: MushaPosition, seat: i64, name: str, origin: Origin) -> i64:
        player = position.players[seat]
        if name == "round":
            return position.turn
        if name == "wins":
            return player.wins
        bonus = _bonus(player, position.agreed)
        if name == "combo-bonus":
            return bonus + player.changed_by("combo-bonus")
        return max(player.soul_in_battle() + player.changed_by("soul") + bonus, i64(0))

    def fact(self, position: MushaPosition, seat: i64, fact: Fact, origin: Origin) -> bool:
        name, spot = fact.name, origin.spot
        if name == "turn-player":
            return position.turn_player == seat
        if name == "played-special":
            return position.turn_player == seat and position.special_area != NO_AREA
        if name == "in-sortie":
            return spot.zone == "sortie"
        if name == "in-area":
            # A card that is about to enter counts as there.
            there = spot.zone == "battle" and origin.turn == position.turn
            there = there and (
                position.players[spot.seat].battle[spot.index] is origin.card
                or not [it for it in position.ongoing.plays if it.spot.is_like(spot)]
            )
            return there and fact.word in ("", AREA_KEYS[spot.index])
        if name == "combo":
            made = position.players[seat].combos_made(position.agreed)
            return bool([it for it in made if fact.word in ("", it.name)])
        return position.ongoing.tally(_LAST_BATTLE[name], seat) > 0

    def next_play(self, position: MushaPosition, seat: i64, card: EffectCard | None) -> Origin:
        entering = position.players[seat].battle[position.area] if card is None else card
        assert entering is not None
        return Origin(entering, seat, "battle", position.area, position.turn)

    def was_played_as(self, position: MushaPosition, origin: Origin, moment: str) -> bool:
        spot = origin.spot
        special = spot.seat == position.turn_player and spot.index == position.special_area
        return moment == "play" or special

    def has_slot(self, position: MushaPosition, seat: i64) -> bool:
        return len(position.players[seat].sortie) < SLOTS

    def take(self, position: MushaPosition, spot: Spot) -> None:
        player = position.players[spot.seat]
        if spot.zone == "battle":
            player.battle[spot.index] = None
        else:
            player.sortie.pop(place_of(spot.card, player.sortie))

    def put_in_slot(self, position: MushaPosition, seat: i64, card: EffectCard) -> None:
        position.players[seat].sortie.append(cast("MushaCard", card))

    def zone_word(self, zone: str, index: i64) -> str:
        return AREA_KEYS[index] if zone == "battle" else "discard" if zone == "trash" else zone

    def change_at_once(self, position: MushaPosition, rule: Rule) -> bool:
        step, only, origin = rule.step, rule.only, rule.origin
        maker = maker_code(origin.turn, origin.spot.index, origin.spot.seat)
        if isinstance(step, steps.Becomes):
            if only is None or not is_attribute(rule.word):
                return False
            if [it for it in only if it.zone != "battle"]:  # it waits for them to enter an area
                return False
            for spot in only:
                if not in_force.is_shielded(self, position, spot, origin.spot.seat):
                    player = position.players[spot.seat]
                    player.add_change("attribute", spot.index, LASTS[""], rule.word, maker)
                    position.tell_card(
                        "becomes", spot.seat, cast("MushaCard", spot.card), 0, rule.word
                    )
            return True
        if not isinstance(step, steps.Modify):
            return False
        plain = (
            step.stat == "soul" and step.op == "+" and step.cards is None and rule.lasts in LASTS
        )
        # What is for this battle must not reach the next, though the battle may be over.
        plain = plain and position.phase != REFILLING
        for seat in (rule.you, 1 - rule.you):
            player = position.players[seat]
            if step.stat == "wins" and is_meant(step.whose, rule.you, seat):
                wins = in_force.changed_by(step.op, player.wins, rule.amount)
                wins = max(min(wins, position.agreed.wins_needed), i64(0))
                position.tell("changed", seat, wins - player.wins, "wins")
                player.wins = wins
            elif plain and is_meant(step.whose, rule.you, seat):
                player.add_change("soul", rule.amount, LASTS[rule.lasts], "", maker)
                position.tell("soul", seat, rule.amount, DURATIONS[LASTS[rule.lasts]])
        return plain or step.stat == "wins"

    def has_abilities(self, position: MushaPosition) -> bool:
        for player in position.players:
            for card in player.sortie:
                if card.in_sortie:
                    return True
        return False

    def abilities(self, position: MushaPosition) -> list[Rule]:
        found = []
        for seat in (position.turn_player, 1 - position.turn_player):
            for card in position.players[seat].sortie:
                if card.in_sortie:
                    origin = Origin(card, seat, "sortie", NO_INDEX, position.turn)
                    found += [Rule(it, origin, seat, ABILITY) for it in card.in_sortie]
        return found

    def settle(self, position: MushaPosition) -> None:
        """Attributes come first, then each card's soul, the combo bonus, and the total."""
        for player in position.players:
            player.forget_worked_out()
        if position.phase == REFILLING or not position.ongoing.active:
            return
        for seat in range(i64(2)):
            self._settle_traits(position, seat)
        for seat in range(i64(2)):
            self._settle_total(position, seat)

    def _settle_traits(self, position: MushaPosition, seat: i64) -> None:
        player, wild = position.players[seat], []
        if in_force.forbids(position, seat, "combo"):
            player.add_change("counts-as", NO_AREA, WORKED_OUT, combos.NO_COMBO)
        for spot in self.spots(position, seat, "battle"):
            for rule in position.ongoing.active:
                if not isinstance(rule.step, steps.Becomes) or not rule.word:
                    continue
                shielded = in_force.is_shielded(self, position, spot, rule.you)
                if in_force.covers(self, position, rule, spot) and not shielded:
                    stat = "attribute" if is_attribute(rule.word) else "counts-as"
                    player.add_change(stat, spot.index, WORKED_OUT, rule.word)
                    wild += [spot] if rule.word == "any" else []
            if position.restricted and in_force.ban_on(self, position, "combo", spot):
                player.add_change("counts-as", spot.index, WORKED_OUT, combos.NO_COMBO)
        if wild:
            _give_best_attribute(player, wild, position.agreed)

    def _settle_total(self, position: MushaPosition, seat: i64) -> None:
        player, more = position.players[seat], i64(0)
        for spot in self.spots(position, seat, "battle"):
            rules = in_force.modifiers(self, position, "soul", seat, spot)
            if rules:
                printed = cast("MushaCard", spot.card).soul
                change = in_force.modified(position, seat, printed, rules) - printed
                player.add_change(CARD_SOULS[spot.index], change, WORKED_OUT)
                more += change
        on_bonus = in_force.modifiers(self, position, "combo-bonus", seat, None)
        on_total = in_force.modifiers(self, position, "soul", seat, None)
        bonus = _bonus(player, position.agreed) if on_bonus or on_total else i64(0)
        if on_bonus and bonus > 0:
            change = in_force.modified(position, seat, bonus, on_bonus) - bonus
            player.add_change("combo-bonus", change, WORKED_OUT)
            more += change
        if on_total:
            plain = player.soul_in_battle() + player.changed_by("soul") + bonus
            more = in_force.modified(position, seat, plain + more, on_total) - plain
        if more:
            player.add_change("soul", more, WORKED_OUT)


def _give_best_attribute(player: Player, wild: list[Spot], agreed: Agreed) -> None:
    """Cards that count as every attribute take the one that makes the best combo, if any does."""
    before = best = player.last_change
    most = _bonus(player, agreed)
    for word in [DARK] + [it.attribute for it in player.combo_cards()]:
        player.last_change = before
        for spot in wild:
            player.add_change("attribute", spot.index, WORKED_OUT, key_of(word))
        if _bonus(player, agreed) > most:
            best, most = player.last_change, _bonus(player, agreed)
    player.last_change = best
