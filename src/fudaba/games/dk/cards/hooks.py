"""What general effects see and do in this game."""

from typing import Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import place_of
from fudaba.core.effects import steps
from fudaba.core.effects.changes import maker_code
from fudaba.core.effects.clauses import DURATIONS, NEXT_ROUND, THIS_ROUND, WORKED_OUT, EffectCard
from fudaba.core.effects.general import in_force, lasting, moments
from fudaba.core.effects.general.hooks import is_meant
from fudaba.core.effects.general.ongoing import NO_INDEX, Origin, Rule, Spot
from fudaba.core.effects.parts import Fact
from fudaba.core.effects.piles import less_card
from fudaba.core.effects.quick import LASTS
from fudaba.games.dk.cards.card import CHARACTER, GUARD, NO_MARK, SUPPORT, TECHNIQUE, DkCard
from fudaba.games.dk.cards.effects import DkEffects, strengthen
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.position import DkPosition

# What is tallied for each seat, through a round.
DAMAGE_TAKEN: Final = 0
TECHNIQUES: Final = 1
SUPPORTS: Final = 2
WENT_FIRST: Final = 3
EXTRA_TURN: Final = 4
ENDS_ROUND: Final = 5
_TALLIED: Final = {"damage-taken": DAMAGE_TAKEN, "techniques": TECHNIQUES, "supports": SUPPORTS}


def character_of(position: DkPosition, seat: i64) -> Spot:
    return Spot(seat, "character", NO_INDEX, position.players[seat].character)


def last_technique(position: DkPosition, seat: i64) -> Spot | None:
    """That the seat has played this turn."""
    for play in reversed(position.ongoing.plays):
        if play.spot.seat == seat and cast("DkCard", play.card).type == TECHNIQUE:
            return play.spot
    return None


def _is_being_played(position: DkPosition, spot: Spot) -> bool:
    """A technique, whose damage is not yet settled."""
    playing = position.resolving in (moves.ATTACK, moves.COUNTER)
    return playing and spot.zone == "played" and spot.index == position.chain


class DkHooks(DkEffects):
    def switch(self, position: DkPosition, seat: i64) -> None:
        """The rules say which character is next."""
        raise NotImplementedError

    def turn(self, position: DkPosition) -> i64:
        return position.turns

    def turn_player(self, position: DkPosition) -> i64:
        return position.turn_player

    def spots(self, position: DkPosition, seat: i64, zone: str) -> list[Spot]:
        if zone == "character":
            return [character_of(position, seat)]
        if zone == "faced":
            faced = last_technique(position, seat)
            return [] if faced is None else [faced]
        found, played = [], position.players[seat].played.copy()
        for play in reversed(position.ongoing.plays if zone == "played" else []):
            if play.spot.seat == seat and place_of(play.card, played) >= 0:
                played.pop(place_of(play.card, played))
                found.append(play.spot)
        return found

    def in_play(self, position: DkPosition) -> list[Spot]:
        characters = [character_of(position, 0), character_of(position, 1)]
        return characters + [it.spot for it in position.ongoing.plays]

    def feature(self, position: DkPosition, spot: Spot, card: EffectCard, name: str) -> str:
        own = cast("DkCard", card)
        if name == "type":
            return str(own.type)
        return "" if own.mark == NO_MARK else str(own.mark)

    def value_of(self, position: DkPosition, spot: Spot, card: EffectCard, name: str) -> i64:
        own = cast("DkCard", card)
        if own.type != (TECHNIQUE if name == "damage" else CHARACTER):
            return -1
        if name != "damage":
            if spot.zone == "character":
                return self.stat(position, spot.seat, name)
            return own.power if name == "power" else own.speed if name == "speed" else own.hand
        if _is_being_played(position, spot):
            return max(position.strength, i64(0))
        settled = spot.zone == "played" and spot.index == position.chain - 1
        return position.incoming if settled else own.damage

    def stat(self, position: DkPosition, seat: i64, name: str) -> i64:
        player = position.players[seat]
        if name == "hand":
            rules = in_force.modifiers(self, position, name, seat, None)
            return in_force.modified(position, seat, player.character.hand, rules)
        return player.power() if name == "power" else player.speed()

    def value(self, position: DkPosition, seat: i64, name: str, origin: Origin) -> i64:
        if name == "passes":
            return position.players[seat].passes
        if name == "round":
            return position.round
        if name == "chain":
            now = origin.spot.zone == "played" and origin.turn == position.turns
            return origin.spot.index if now else position.chain
        if name in _TALLIED:
            return position.ongoing.tally(_TALLIED[name], seat)
        return self.stat(position, seat, name)

    def fact(self, position: DkPosition, seat: i64, fact: Fact, origin: Origin) -> bool:
        if fact.name == "turn-player":
            return position.turn_player == seat
        if fact.name == "upside-down":
            return position.players[seat].is_upside_down()
        if fact.name == "went-first":
            return position.ongoing.tally(WENT_FIRST, seat) > 0
        own = origin.spot.seat == seat and origin.spot.zone == "played"
        own = own and origin.turn == position.turns and origin.card.has("technique")
        technique = origin.spot if own else last_technique(position, seat)
        return technique is not None and (technique.index > 0) == (fact.name == "countering")

    def next_play(self, position: DkPosition, seat: i64, card: EffectCard | None) -> Origin:
        played = position.players[seat].character if card is None else card
        return Origin(played, seat, "played", position.chain, position.turns)

    def was_played_as(self, position: DkPosition, origin: Origin, moment: str) -> bool:
        kind = cast("DkCard", origin.card).type
        if moment in ("attack", "counter"):
            return kind == TECHNIQUE and (origin.spot.index > 0) == (moment == "counter")
        return moment == "play" or kind == (GUARD if moment == "guard" else SUPPORT)

    def take(self, position: DkPosition, spot: Spot) -> None:
        player = position.players[spot.seat]
        player.played = less_card(player.played, cast("DkCard", spot.card))

    def card_moved(self, position: DkPosition) -> None:
        position.card_moved = True  # D19

    def damage_rules(self, position: DkPosition, seat: i64, dealer: Spot) -> list[Rule]:
        return in_force.modifiers(self, position, "damage-taken", seat, dealer)

    def lessen(self, position: DkPosition, seat: i64, amount: i64, dealer: Spot) -> i64:
        """What the damage comes to, as it is taken. None stays none."""
        rules = self.damage_rules(position, seat, dealer)
        if amount == 0 or not rules:
            return amount
        for rule in rules:
            lasting.use_up(position, rule)
        changed = in_force.modified(position, seat, amount, rules)
        position.tell_cards("damage-changed", seat, [it.origin.card for it in rules], changed)
        return changed

    def hurt(self, position: DkPosition, seat: i64, amount: i64, dealer: Spot) -> i64:
        taken = self.lessen(position, seat, amount, dealer)
        self.suffer(position, seat, taken, dealer)
        return taken

    def suffer(self, position: DkPosition, seat: i64, amount: i64, dealer: Spot) -> None:
        trash, ongoing = position.players[seat].trash, position.ongoing
        before: i64 = len(trash)
        self.damage(position, seat, amount)
        if amount > 0 and position.result is None:
            ongoing.set_tally(DAMAGE_TAKEN, seat, ongoing.tally(DAMAGE_TAKEN, seat) + amount)
            moments.notice(self, position, "damaged", seat, dealer, amount)
            for place in range(before, i64(len(trash))):
                moments.arrived(self, position, "lost", seat, trash[place])

    def act(self, position: DkPosition, seat: i64, what: str) -> None:
        player = position.players[seat]
        if what in ("turn-over", "turn-upright"):
            player.turned = (1 if what == "turn-over" else 0) - player.passes
        elif what == "switch":
            self.switch(position, seat)
            position.tell_card("character", seat, player.character)
            lasting.refresh(self, position)
            moments.notice(self, position, "play", seat, character_of(position, seat))
        elif what == "win-game":
            position.end(seat, "effect")
        else:
            position.ongoing.set_tally(EXTRA_TURN if what == "extra-turn" else ENDS_ROUND, seat, 1)

    def change_at_once(self, position: DkPosition, rule: Rule) -> bool:
        step, only = rule.step, rule.only
        if not isinstance(step, steps.Modify) or rule.lasts not in LASTS:
            return False
        if only is not None and step.op == "+" and _is_being_played(position, only[0]):
            strengthen(position, only[0].seat, cast("DkCard", only[0].card), rule.amount)
            return True
        if step.cards is not None or step.stat not in ("power", "speed", "damage"):
            return False
        lasts: i64 = LASTS[rule.lasts]
        # Only a value that is known now can be doubled or set by adding to it.
        known = step.stat != "damage" and rule.lasts in ("turn", "round")
        if (step.op != "+" and not known) or (rule.waits and lasts != THIS_ROUND):
            return False
        for seat in (rule.you, 1 - rule.you):
            if is_meant(step.whose, rule.you, seat):
                self._change(position, rule, seat, lasts)
        return True

    def _change(self, position: DkPosition, rule: Rule, seat: i64, lasts: i64) -> None:
        step, player, amount = cast("steps.Modify", rule.step), position.players[seat], rule.amount
        if rule.waits:
            player.boost += amount
            position.tell("boost", seat, amount)
            return
        stat = "technique-damage" if step.stat == "damage" else str(step.stat)
        if step.op != "+":
            printed = player.character.power if stat == "power" else player.character.speed
            now = printed + player.changed_by(stat)
            amount = in_force.changed_by(step.op, now, amount) - now
        maker = maker_code(rule.origin.turn, rule.origin.spot.index, rule.origin.spot.seat)
        player.add_change(stat, amount, lasts, "", maker)
        position.tell(stat, seat, amount, DURATIONS[lasts])
        technique = last_technique(position, seat)
        if step.stat == "damage" and lasts != NEXT_ROUND and technique is not None:
            position.strength += amount if _is_being_played(position, technique) else 0

    def has_abilities(self, position: DkPosition) -> bool:
        players = position.players
        return bool(players[0].character.abilities) or bool(players[1].character.abilities)

    def abilities(self, position: DkPosition) -> list[Rule]:
        found = []
        for seat in (position.turn_player, 1 - position.turn_player):
            character = position.players[seat].character
            if character.abilities:
                origin = Origin(character, seat, "character", NO_INDEX, position.turns)
                found += [Rule(it, origin, seat, lasting.ABILITY) for it in character.abilities]
        return found

    def settle(self, position: DkPosition) -> None:
        for seat in range(i64(2)):
            player = position.players[seat]
            player.forget_worked_out()
            for stat in ("power", "speed"):
                rules = in_force.modifiers(self, position, stat, seat, None)
                if rules:
                    printed = player.character.power if stat == "power" else player.character.speed
                    plain = printed + player.changed_by(stat)
                    more = in_force.modified(position, seat, plain, rules) - plain
                    player.add_change(stat, more, WORKED_OUT)
