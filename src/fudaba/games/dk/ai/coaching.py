"""What the rules say of a move, for the coach. The weightiest reason comes first."""

from functools import partial
from typing import Any, cast

from fudaba.core.ai.reasons import MovePreview, Reason, reason_from
from fudaba.core.cards.card import without
from fudaba.core.contract.moves import Move
from fudaba.core.effects.clauses import GENERAL, YES, Clause
from fudaba.core.effects.general.listing import listed
from fudaba.core.effects.steps import Ban, Damage, When
from fudaba.core.text.messages import Text, count_cards, join, tr
from fudaba.games.dk.cards.card import GUARD, MARKS, TECHNIQUE, DkCard, beats
from fudaba.games.dk.cards.quick import DAMAGE, TAKE_DAMAGE
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules import moves
from fudaba.games.dk.rules.general_play import damage_if_taken
from fudaba.games.dk.rules.play import EFFECTS, LONGEST_CHAIN, defeats
from fudaba.games.dk.rules.position import DkPosition
from fudaba.games.dk.rules.view import DkView

_REASONS = {
    "wins": ("D18", tr("It wins the game at once.")),
    "loses": ("D18", tr("It loses the game: your deck cannot bear the damage.")),
    "lethal": ("D18", tr("If it hits, its {n} damage wins the game.")),
    "third": (
        "D14",
        tr("Nothing can counter a third technique: only a guard stops its {n} damage."),
    ),
    "empty-handed": ("D13", tr("The opponent has no cards in hand, and must take its {n} damage.")),
    "turns-back": (
        "D13",
        tr("It turns {faced} damage away and threatens {n}. Only {mark} can counter it."),
    ),
    "covered": (
        "D13",
        tr("It threatens {n} damage. Only {mark} can counter it, and your {card} beats {mark}."),
    ),
    "exposed": (
        "D13",
        tr("It threatens {n} damage, but you would hold no answer to a {mark} counter."),
    ),
    "threatens": ("D13", tr("It threatens {n} damage, and only {mark} can counter it.")),
    "unanswered": (
        "D13",
        tr("Of {imagined} hands that the opponent might hold, {good_in} had no answer to it."),
    ),
    "marks-kept": ("D13", tr("The marks left in your hand: {marks}.")),
    "saves": ("D18", tr("Taking the {n} damage would lose the game.")),
    "cancels": ("D13", tr("It cancels the {n} damage and ends the turn.")),
    "takes": (
        "D16",
        tr("The hit takes {count} off your deck of {deck}, but you spend no card from your hand."),
    ),
    "takes-and-discards": (
        "D16",
        tr("The hit takes {count} off your deck of {deck}, and {held} from your hand."),
    ),
    "takes-and-more": (
        "D16",
        tr("The hit takes {count} off your deck of {deck}, and its effect follows: {effect}"),
    ),
    "takes-and-sets-off": (
        "D16",
        tr("The hit takes {count} off your deck of {deck}, and other effects may follow."),
    ),
    "threatens-plainly": ("D13", tr("It threatens {n} damage.")),
    "banned": ("effects", tr("{card} limits the answers to it: “{effect}”")),
    "effect": ("effects", tr("Its effect: {effect}")),
    "direct": ("D16", tr("Its effect deals {n} damage, which cannot be countered or guarded.")),
    "hurts": ("D16", tr("You take {n} damage from it yourself, off your deck of {deck}.")),
    "may-hurt": ("D16", tr("Its effect can damage you: {effect}")),
    "on-hit": ("D16", tr("Its effect can add damage: {effect}")),
    "unlocks": ("D15", tr("It meets the condition of your {card}.")),
    "recovers": ("D18", tr("It puts {count} back under your deck, which is your life.")),
    "new-round": ("D9", tr("It ends the round: both players bring out their next character.")),
    "next-draw": ("D8", tr("Your next character is {card}, and you draw {count} from your deck.")),
    "upside-down": (
        "D12",
        tr("You can still answer techniques, but cannot attack again this round."),
    ),
}


_say = partial(reason_from, _REASONS)


def reasons(referee: DkReferee, view: DkView, move: Move) -> list[Reason]:
    found, card = _from_rules(MovePreview[DkPosition](referee, view, move), view), move.card
    if isinstance(card, DkCard) and card.general and card.written_effect and move.code < YES:
        found.append(_say("effect", effect=card.effect_in_words()))
    return found


def _from_rules(preview: MovePreview[DkPosition], view: DkView) -> list[Reason]:
    before, after, seat, move = preview.before, preview.after, preview.seat, preview.move
    incoming = damage_if_taken(before, seat)
    if move.code == moves.TAKE and defeats(before, seat, incoming):
        return [_say("loses")]
    if preview.settled and after.result and after.result.winner is not None:
        return [_say("wins" if after.result.winner == seat else "loses")]
    if move.code == moves.PASS:
        return _passing(preview, view)
    if move.code == moves.TAKE:
        return [_taking(preview)]
    found = []
    if move.code in (moves.GUARD, moves.COUNTER) and defeats(before, seat, incoming):
        found.append(_say("saves", n=incoming))
    if move.code == moves.GUARD:
        found.append(_say("cancels", n=incoming))
    found += _self_damage(preview)
    if not preview.settled or after.result:
        return found
    if after.chain > before.chain:
        return found + _technique(preview)
    return found + _effects(preview)


def _taking(preview: MovePreview[DkPosition]) -> Reason:
    """All that the hit costs, with the technique's own effects."""
    seat, technique = preview.seat, cast("DkCard", preview.before.source)
    deck = len(preview.before.players[seat].deck)
    lost = [len(event.cards) for event in preview.told("damage", seat)]
    if technique.on_hit and not preview.settled:
        effect = _on_hit(technique)
        return _say("takes-and-more", count=count_cards(lost[0]), deck=deck, effect=effect)
    if any(event.kind == "set-off" for event in preview.events):
        return _say("takes-and-sets-off", count=count_cards(lost[0]), deck=deck)
    count, held = count_cards(sum(lost)), _sum(preview, "discard", seat)
    kind = "takes-and-discards" if held else "takes"
    return _say(kind, count=count, deck=deck, held=count_cards(held))


def _self_damage(preview: MovePreview[DkPosition]) -> list[Reason]:
    """What is not yet sure is given in the card's words."""
    after, move = preview.after, preview.move
    card = cast("DkCard", move.card if move.code < YES else preview.before.source)
    if preview.settled:
        found, deck = [], len(preview.before.players[preview.seat].deck)
        if taken := _sum(preview, "damage", preview.seat):
            found.append(_say("hurts", n=taken, deck=deck))
        if after.chain > preview.before.chain and _holds(card.on_hit, TAKE_DAMAGE):
            found.append(_say("may-hurt", effect=_on_hit(card)))
        return found
    to_come = after.todo if after.todo and not after.general else card.effects
    hurt = preview.told("damage", preview.seat) and not after.general  # or another card's doing
    if hurt or _holds(to_come, TAKE_DAMAGE):
        return [_say("may-hurt", effect=card.effect_in_words())]
    return []


def _holds(effects: list[Clause], kind: int) -> bool:
    """Whether one of the effects, at any depth, is of this kind."""
    return any(
        _is_damage(it, kind) or any(_holds(branch, kind) for branch in it.branches)
        for it in effects
    )


def _is_damage(effect: Clause, kind: int) -> bool:
    if effect.kind >= GENERAL and isinstance(effect.part, Damage):
        return effect.part.who != ("opponent" if kind == TAKE_DAMAGE else "you")
    return effect.kind == kind


def _on_hit(card: DkCard) -> Text:
    hits = [it for it in card.written_effect if isinstance(it, When) and it.moment == "hit"]
    return card.wording().effects(hits)


def _sum(preview: MovePreview[DkPosition], kind: str, seat: int) -> int:
    return sum(event.number for event in preview.told(kind, seat))


def _passing(preview: MovePreview[DkPosition], view: DkView) -> list[Reason]:
    before, after, seat = preview.before, preview.after, preview.seat
    if after.result or (not preview.settled and after.general):
        return []
    if after.round == before.round:
        turned = after.players[seat].is_upside_down() and not before.players[seat].is_upside_down()
        return [_say("upside-down")] if turned else []
    drawn = _sum(preview, "draw", seat)
    reshuffled = preview.told("recycle", seat) and before.agreed.shuffle_characters
    if not drawn or reshuffled or not view.characters[seat].order_known:
        return [_say("new-round")]
    card = after.players[seat].character.name
    return [_say("new-round"), _say("next-draw", card=card, count=count_cards(drawn))]


def _technique(preview: MovePreview[DkPosition]) -> list[Reason]:
    after, other = preview.after, 1 - preview.seat
    n = damage_if_taken(after, other)
    found = [_say("lethal", n=n)] if defeats(after, other, n) else []
    card, more = cast("DkCard", after.source), _direct(preview)
    if _holds(card.on_hit, DAMAGE):
        more.append(_say("on-hit", effect=_on_hit(card)))
    if not after.players[other].hand:
        return [*found, _say("empty-handed", n=n), *more]
    helpless = preview.how_often(lambda it: preview.referee.options(it) == [moves.TAKE_MOVE])
    return [
        *found,
        *_answers_left(preview, n),
        *more,
        _say("unanswered", helpless),
        *_marks_kept(preview),
    ]


def _marks_kept(preview: MovePreview[DkPosition]) -> list[Reason]:
    held = {card.mark for card in preview.after.players[preview.seat].hand}
    marks = [word.label for mark, word in enumerate(MARKS) if mark in held]
    if preview.by_chance or not marks:
        return []
    return [_say("marks-kept", marks=join(marks, ", ", "・"))]


def _answers_left(preview: MovePreview[DkPosition], n: int) -> list[Reason]:
    """Effects may have changed which answers there are."""
    after = preview.after
    if not after.restricted and not any(card.privileges for card in preview.referee.cards):
        return [_answers(preview, n)]
    bans = [
        _say("banned", card=rule.origin.card.name, effect=rule.clause.question)
        for rule, active in listed(after)
        if active and isinstance(rule.step, Ban) and rule.step.action in ("guard", "counter")
        if rule.you == preview.seat and rule.step.who != "you"
    ]
    return [_say("threatens-plainly", n=n), *bans]


def _answers(preview: MovePreview[DkPosition], n: int) -> Reason:
    """What can answer the technique, and what the seat holds against that."""
    after = preview.after
    if after.chain == LONGEST_CHAIN:
        return _say("third", n=n)
    threat = next(mark for mark in range(len(MARKS)) if beats(mark, after.mark))
    values: dict[str, Any] = {"n": n, "mark": MARKS[threat].label}
    if preview.before.chain:
        return _say("turns-back", faced=preview.before.incoming, **values)
    if preview.by_chance:  # the hand may hold guessed cards
        return _say("threatens", **values)
    hand = after.players[preview.seat].hand
    winners = [card for card in hand if card.type == TECHNIQUE and beats(card.mark, threat)]
    if ready := [card for card in winners if _ready(after, preview.seat, card)]:
        return _say("covered", card=max(ready, key=lambda card: card.damage).name, **values)
    guarded = any(card.type == GUARD and card.blocks[threat] for card in hand)
    return _say("threatens" if winners or guarded else "exposed", **values)


def _effects(preview: MovePreview[DkPosition]) -> list[Reason]:
    """Of a support or a guard."""
    found, seat = _direct(preview), preview.seat
    if preview.move.code == moves.SUPPORT and not preview.by_chance:
        kept = without(preview.before.players[seat].hand, [cast("DkCard", preview.move.card)])
        barred = [card for card in kept if not _ready(preview.before, seat, card)]
        if freed := [card for card in barred if _ready(preview.after, seat, card)]:
            found.append(_say("unlocks", card=max(freed, key=lambda card: card.damage).name))
    if recovered := _sum(preview, "recover", seat):
        found.append(_say("recovers", count=count_cards(recovered)))
    return found


def _direct(preview: MovePreview[DkPosition]) -> list[Reason]:
    dealt = _sum(preview, "damage", 1 - preview.seat)
    return [_say("direct", n=dealt)] if dealt else []


def _ready(position: DkPosition, seat: int, card: DkCard) -> bool:
    return EFFECTS.unmet(position, seat, card.needs, card) is None
