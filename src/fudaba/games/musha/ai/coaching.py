"""What the rules say of a move, for the coach. The weightiest reason comes first."""

from dataclasses import replace
from functools import partial
from typing import cast

from fudaba.core.ai.reasons import MovePreview, Reason, reason_from
from fudaba.core.contract.moves import Move
from fudaba.core.effects.general.listing import listed
from fudaba.core.effects.steps import Ban
from fudaba.core.text.messages import Text, count_cards, join, tr
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.hooks import WON
from fudaba.games.musha.presentation.texts import ENDINGS, WORDS
from fudaba.games.musha.referee import MushaReferee
from fudaba.games.musha.rules import combos, moves
from fudaba.games.musha.rules.combos import Combo
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.play import combos_scored, total
from fudaba.games.musha.rules.position import (
    BATTLING,
    NO_AREA,
    REFILLING,
    SLOTS,
    MushaPosition,
    Player,
)
from fudaba.games.musha.rules.view import MushaView

_REASONS = {
    "wins": ("M15", tr("It wins the game.")),
    "loses": ("M15", tr("It loses the game.")),
    "battle-won": ("M10", tr("It wins the battle, {ours} to {theirs}.")),
    "battle-lost": ("M10", tr("It loses the battle, {ours} to {theirs}.")),
    "battle-tied": ("M10", tr("It ties the battle at {ours}.")),
    "prospects": ("M10", tr("Played on {imagined} times, this battle was yours in {good_in}.")),
    "combo": ("M11", tr("It completes {combos}.")),
    "better-combo": ("M11", tr("It completes {combos}, in place of {lost}.")),
    "total": ("M9", tr("It brings your total to {ours}, against {theirs} so far.")),
    "spent": ("M13", tr("A special is discarded after the battle, even if you win.")),
    "sheltered": (
        "M12",
        tr("You keep {count} in your sortie slots, which a lost battle does not touch."),
    ),
    "lines-up": ("M11", tr("With it, your sortie slots hold {combos}.")),
    "adds": ("M4", tr("It adds {n} soul to your sortie slots, which then hold {ours}.")),
    "brings": ("M7", tr("Each time it goes into battle: {effect}")),
    "effect": ("effects", tr("Its effect: {effect}")),
    "no-special": ("M8", tr("Once it is deployed, its special effect cannot be used.")),
    "keeps-special": ("M8", tr("You keep {card} in hand, to play as a special this turn.")),
    "short-handed": ("M4", tr("You go into battle with {n} of your four sortie slots empty.")),
    "refills": (
        "M14",
        tr("You start the next turn with {count} in hand, and can deploy up to {n}."),
    ),
    "stranded": ("M14", tr("You start the next turn with {count} in hand, and cannot deploy.")),
}
_COMBO = tr("the {combo} combo (+{n})")
_AND = tr(" and ", context="list")

_say = partial(reason_from, _REASONS)


def reasons(referee: MushaReferee, view: MushaView, move: Move) -> list[Reason]:
    preview = MovePreview[MushaPosition](referee, view, move)
    found = _from_rules(preview)
    if REFILLING not in (preview.before.phase, preview.after.phase):
        won = preview.how_often(lambda position: _wins_battle(preview, position))
        found.insert(1, _say("prospects", won))
    return found


def _wins_battle(preview: MovePreview[MushaPosition], position: MushaPosition) -> bool:
    """With sensible moves on both sides."""
    referee = preview.referee
    while position.phase != REFILLING:
        referee.apply(position, referee.greedy(position, referee.options(position)))
    if position.general:  # an effect may give or take wins
        return position.ongoing.tally(WON, preview.seat) > 0
    return position.players[preview.seat].wins > preview.before.players[preview.seat].wins


def _from_rules(preview: MovePreview[MushaPosition]) -> list[Reason]:
    move = preview.move
    if move.code == moves.DEPLOY:
        return _deploying(preview)
    if move.code == moves.DONE:
        return _finishing(preview)
    if move.code == moves.DRAW and not preview.settled and preview.after.general:
        return []
    if move.code == moves.DRAW:
        player = preview.after.players[preview.seat]
        most = min(len(player.hand) - 1, SLOTS - len(player.sortie))
        kind = "refills" if most > 0 else "stranded"
        return [_say(kind, count=count_cards(len(player.hand)), n=most)]
    found = _battling(preview) if preview.settled else []
    if preview.settled and preview.after.result:
        return found
    waiting = len(preview.before.players[preview.seat].sortie)
    if move.code == moves.PASS and waiting:
        found.append(_say("sheltered", count=count_cards(waiting)))
    card = move.card
    if isinstance(card, MushaCard) and card.general and move.code in (moves.MOVE, moves.SPECIAL):
        text = card.written_special if move.code == moves.SPECIAL else card.written_battle
        found += [_say("effect", effect=card.in_words(text))] if text else []
    elif move.code == moves.SPECIAL:
        found.append(_say("spent"))
    return found


def _deploying(preview: MovePreview[MushaPosition]) -> list[Reason]:
    card, sortie = cast("MushaCard", preview.move.card), preview.after.players[preview.seat].sortie
    found = [_say("adds", n=card.soul, ours=sum(it.soul for it in sortie))]
    player = preview.before.players[preview.seat]
    had, has = (_lined_up(player, it, preview.before.agreed) for it in (player.sortie, sortie))
    if combos.bonus(has) > combos.bonus(had):
        found = [_say("lines-up", combos=_in_words(has))]
    if card.written_battle:
        kind = "effect" if card.general else "brings"
        found.append(_say(kind, effect=card.in_words(card.written_battle)))
    if card.special_effects:
        found.append(_say("no-special"))
    return found


def _finishing(preview: MovePreview[MushaPosition]) -> list[Reason]:
    player, found = preview.before.players[preview.seat], []
    specials = [card for card in player.hand if _has_free_special(card)]
    if specials and preview.seat == preview.before.turn_player and not _banned(preview.before):
        found.append(_say("keeps-special", card=specials[0].name))
    if len(player.sortie) < SLOTS:
        found.append(_say("short-handed", n=SLOTS - len(player.sortie)))
    return found


def _has_free_special(card: MushaCard) -> bool:
    """A condition or a cost may not be met when the time comes."""
    return bool(card.special_effects) and not (card.special_needs or card.special_price)


def _banned(position: MushaPosition) -> bool:
    """Whether an effect may bar a special."""
    return bool(position.general) and any(
        isinstance(rule.step, Ban) and rule.step.action in ("special", "play")
        for rule, _ in listed(position)
    )


def _battling(preview: MovePreview[MushaPosition]) -> list[Reason]:
    before, after, seat = preview.before, preview.after, preview.seat
    if preview.told("total", seat):
        ours, theirs = (preview.told("total", it)[0].number for it in (seat, 1 - seat))
        kind = "battle-lost" if preview.told("win", 1 - seat) else "battle-tied"
        kind = "battle-won" if preview.told("win", seat) else kind
        found = [_say(kind, ours=ours, theirs=theirs)]
        if after.result and after.result.winner is not None:
            ending = _say("wins" if after.result.winner == seat else "loses")
            found.append(replace(ending, rule=ENDINGS[after.result.reason].rule))
        return found
    if preview.move.code == moves.PASS or after.phase != BATTLING:
        return []
    had, has = (combos_scored(it.players[seat], it.agreed) for it in (before, after))
    ours, theirs = (total(after.players[it], after.agreed) for it in (seat, 1 - seat))
    if [ours, theirs] == [total(before.players[it], after.agreed) for it in (seat, 1 - seat)]:
        return []
    return [*_new_combos(had, has), _say("total", ours=ours, theirs=theirs)]


def _new_combos(had: list[Combo], has: list[Combo]) -> list[Reason]:
    if combos.bonus(has) <= combos.bonus(had):
        return []
    new, lost = [it for it in has if it not in had], [it for it in had if it not in has]
    return [_say("better-combo" if lost else "combo", combos=_in_words(new), lost=_in_words(lost))]


def _lined_up(player: Player, sortie: list[MushaCard], agreed: Agreed) -> list[Combo]:
    cards = [player.combo_card(card, NO_AREA) for card in sortie]
    return combos.scoring(combos.made_by(cards, agreed), agreed)


def _in_words(made: list[Combo]) -> Text:
    return join([_COMBO.fill(combo=WORDS[it.name], n=it.bonus) for it in made], _AND.en, _AND.ja)
