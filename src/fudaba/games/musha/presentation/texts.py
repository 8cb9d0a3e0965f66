"""This game in words: refusals, events, endings and the board in a terminal."""

from typing import cast

from fudaba.core.contract.game import Ending
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.effects.clauses import COST, DISCARD_COST, DURATIONS
from fudaba.core.effects.general.in_force import forbids
from fudaba.core.effects.general.listing import lines_in_force
from fudaba.core.effects.questions import RULE, banned_by
from fudaba.core.effects.steps import Step
from fudaba.core.text.messages import Text, count_cards, join, same, tr
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import AREAS, ATTRIBUTES
from fudaba.games.musha.rules import faults, general_play, moves
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import combos_scored, most_draws, total
from fudaba.games.musha.rules.position import (
    BATTLING,
    DEPLOYING,
    NO_AREA,
    REFILLING,
    MushaPosition,
    Player,
)
from fudaba.games.musha.rules.view import MushaView

TITLE = tr("SD Gundam Musha Maruden")
ALREADY_WON = tr("Seat {seat} has already won the game")

WORDS = {
    **{word.key: word.label for word in AREAS + ATTRIBUTES.words},
    "this-round": tr("this battle", context="duration"),
    "next-round": tr("next battle", context="duration"),
    "whole-game": tr("for the rest of the game", context="duration"),
    "round-after-next": tr("the battle after next"),
    "soul": tr("Soul"),
    "attribute": tr("Attribute"),
    "dark": tr("Dark"),
    "prism": tr("Prism", context="musha"),
    "unit": tr("Unit"),
    "kindred": tr("Kindred"),
    "musha": tr("Musha"),
    "maru2": same("○2"),
    "maruden": same("○伝"),
    "petit": tr("Petit"),
    "wins": tr("Wins"),
    "discard": tr("discard pile"),
    "sortie": tr("sortie slots"),
}
_FROM_A_REFILL = {"this-round": "next-round", "next-round": "round-after-next"}
FACE_UP_EVENTS = ("move", "becomes", "sent-back", "combo", "fall")

EVENTS = {
    "turn": tr("Turn {n}. Turn player: {who}"),
    "deploy": tr("{who} deployed {cards}."),
    "done": tr("{who} finished deploying."),
    "move": tr("{who} sent {cards} to the {word}."),
    "special": tr("{who} played {cards} as a special in the {word}."),
    "pass": tr("{who} left the {word} empty."),
    "soul": tr("{who} got {signed} soul {word}."),
    "becomes": tr("{who} had {cards} become {word}."),
    "all-become": tr("{who} made every ally {word}."),
    "sent-back": tr("{who} had {cards} sent back from the {word} to hand."),
    "effects": tr("{who} got {signed} from effects in all."),
    "combo": tr("{who} made the {word} combo ({signed}) with {cards}."),
    "total": tr("{who} totalled {n}."),
    "win": tr("{who} won the battle (wins: {n})."),
    "tie": tr("The battle was tied ({n} in a row)."),
    "fall": tr("{who} discarded {cards}."),
    "reshuffle": tr("{who} shuffled {count} from the discard pile into a new deck."),
    "no-draw": tr("{who} drew nothing."),
}

_ALL_BECOME = tr("{who} made every ally {{word}} {lasts}.")
WORDINGS = {
    **{
        f"all-become-{key}": _ALL_BECOME.fill(who="{who}", lasts=WORDS[key])
        for key in DURATIONS
        if key in WORDS
    },
    "soul-lasting": tr("{who} got {signed} soul {lasts}."),
    "total-below-zero": tr("{who} totalled {n}, as a total is never below 0."),
}

ENDINGS = {
    "wins": Ending("M15", tr("{winner} won enough battles.")),
    "ties": Ending("M17", tr("Six battles in a row were tied, so the count of wins decided.")),
    "turn-limit": Ending("M17", tr("The 1,000th turn ended, so the count of wins decided.")),
    "deck-out": Ending("M16", tr("{loser} had no deck left to refill from.")),
    "both-decks-out": Ending("M16", tr("Both decks ran out, so the count of wins decided.")),
}

_PHASE_ASKS = {
    DEPLOYING: Refusal(
        "M4", tr("The battle has not started: deploy from your hand, or say that you are done")
    ),
    BATTLING: Refusal(
        "M6",
        tr(
            "The battle is on: send a card from your sortie slots, or pass. The turn player "
            "also has one special"
        ),
    ),
    REFILLING: Refusal("M14", tr("The battle is over: choose how many cards to draw")),
}

_REFUSALS = {
    faults.NOT_IN_HAND: ("M4", tr("{card} is not in your hand")),
    faults.NOT_IN_SORTIE: ("M6", tr("{card} is not in your sortie slots")),
    faults.SLOTS_FULL: ("M4", tr("All four of your sortie slots are full")),
    faults.LAST_CARD: ("M5", tr("You cannot deploy the last card in your hand")),
    faults.NO_SPECIAL_EFFECT: (
        "M8",
        tr("{card} has no special effect, so it cannot join the battle from your hand"),
    ),
    faults.NOT_TURN_PLAYER: ("M8", tr("Only the turn player may play a special")),
    faults.SPECIAL_USED: ("M8", tr("You have already played a special this turn")),
    faults.TOO_MANY: ("M14", tr("You can draw at most {most}")),
}
_UNMET = tr("Its condition is not met: {it}")
_UNPAID = tr("Its cost cannot be paid: {it}")


def explain(fault: int, position: MushaPosition, move: Move) -> Refusal:
    if fault == faults.WRONG_PHASE:
        return _PHASE_ASKS[position.phase]
    if fault == faults.CONDITION_UNMET and (need := general_play.unmet(position, move)):
        words = cast("MushaCard", move.card).wording().conditions((cast("Step", need.part),))
        return Refusal(
            RULE, (_UNPAID if need.kind in (COST, DISCARD_COST) else _UNMET).fill(it=words)
        )
    ban = general_play.ban_on(position, move) if fault == faults.BANNED else None
    if fault == faults.TOO_MANY:
        ban = forbids(position, position.to_move, "draw")
    if ban is not None:
        return banned_by(ban)
    rule, template = _REFUSALS[fault]
    if move.code == moves.SPECIAL:
        rule = "M8"
    most = count_cards(most_draws(position, position.to_move))
    return Refusal(rule, template.fill(card=move.card.name if move.card else "", most=most))


_PLAYER = tr("{who}: wins {wins} | total {total} | deck {deck} | hand {hand} | discard {discard}")
_SORTIE = tr("  sortie: {cards}")
_BATTLE = tr("  battle: {cards}")
_FOUGHT = tr("  fought: {cards}")
_PARTS = tr("  soul: {parts}")
_PART = tr("{what} {n:+}")
_FROM_CARDS = tr("cards {n}")
_FROM_EFFECTS = tr("effects")
_FROM_COMBO = tr("{combo} combo")
_LASTING = tr("  lasting: {changes}")
_SOUL_CHANGE = tr("{n:+} soul {lasts}")
_ATTRIBUTE_CHANGE = tr("every ally is {word} {lasts}")
_NEXT_AREA = tr("Now: the {area}")


def duration_of(position: MushaPosition, lasts: str) -> str:
    """Its key in WORDS. In a refill the engine has moved on, but the last battle is on show."""
    return _FROM_A_REFILL.get(lasts, lasts) if position.phase == REFILLING else lasts


def describe(view: MushaView, names: list[Text]) -> list[Text]:
    known, counted = view.known, view.counted()
    lines = [EVENTS["turn"].fill(n=known.turn, who=names[known.turn_player])]
    for seat, now in enumerate(known.players):
        player = counted[seat] if counted else now
        lines.append(
            _PLAYER.fill(
                who=names[seat],
                wins=f"{now.wins}/{known.agreed.wins_needed}",
                total=total(player, known.agreed),
                deck=view.piles[seat].deck_size,
                hand=view.piles[seat].hand_size,
                discard=len(now.trash),
            )
        )
        waiting = [_in_brief(card, player, NO_AREA) for card in now.sortie]
        lines.append(_SORTIE.fill(cards=join(waiting) if waiting else "-"))
        if counted or known.phase == BATTLING:
            lines.append((_FOUGHT if counted else _BATTLE).fill(cards=_areas(player)))
        if len(parts := _parts(player, known.agreed)) > 1:
            lines.append(_PARTS.fill(parts=join(parts)))
        if lasting := _lasting(known, now):
            lines.append(_LASTING.fill(changes=join(lasting, ", ", "／")))
    if known.phase == BATTLING:
        lines.append(_NEXT_AREA.fill(area=AREAS[known.area].label))
    return lines + lines_in_force(known)


def _in_brief(card: MushaCard, player: Player, area: int) -> Text:
    given = "" if area == NO_AREA else player.given_attribute(area)
    return join(
        [card.name, ATTRIBUTES.label(given or card.attribute), same(str(card.soul))], " ", " "
    )


def _areas(player: Player) -> Text:
    cards = [
        _in_brief(card, player, area) if card else same("-")
        for area, card in enumerate(player.battle)
    ]
    return join([join([it.label, card], " ", " ") for it, card in zip(AREAS, cards, strict=True)])


def _parts(player: Player, agreed: Agreed) -> list[Text]:
    """Of the total (M9)."""
    parts = [_FROM_CARDS.fill(n=player.soul_in_battle())]
    if effects := player.changed_by("soul"):
        parts.append(_PART.fill(what=_FROM_EFFECTS, n=effects))
    for combo in combos_scored(player, agreed):
        parts.append(_PART.fill(what=_FROM_COMBO.fill(combo=WORDS[combo.name]), n=combo.bonus))
    return parts


def _lasting(position: MushaPosition, player: Player) -> list[Text]:
    """The changes that reach beyond the battle on show."""
    found = []
    for change in player.stated_changes():
        lasts = duration_of(position, DURATIONS[change.lasts])
        if lasts != "this-round" and change.amount:
            template = _ATTRIBUTE_CHANGE if change.word else _SOUL_CHANGE
            word = ATTRIBUTES.label(change.word)
            found.append(template.fill(n=change.amount, word=word, lasts=WORDS[lasts]))
    return found
