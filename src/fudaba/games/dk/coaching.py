"""What the rules say of a move, for the coach. The weightiest reason comes first."""

from functools import partial
from typing import Any, cast

from fudaba.core.cards import without
from fudaba.core.moves import Move
from fudaba.core.reasons import Reason, Trial, reason_from
from fudaba.core.text import count_cards, join
from fudaba.games.dk import moves
from fudaba.games.dk.cards import GUARD, MARKS, TECHNIQUE, DkCard, beats
from fudaba.games.dk.effects import EFFECTS, defeats
from fudaba.games.dk.legality import LONGEST_CHAIN
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.state import DkPosition
from fudaba.games.dk.view import DkView

_SAYINGS = {
    "wins": ("D18", "It wins the game at once.", "この手でゲームに勝ちます。"),
    "loses": (
        "D18",
        "It loses the game: your deck cannot pay for the damage.",
        "デッキがダメージに耐えられず、負けになります。",
    ),
    "lethal": (
        "D18",
        "If it hits, its {n} damage wins the game.",
        "当たれば{n}ダメージで、ゲームに勝ちます。",
    ),
    "third": (
        "D14",
        "Nothing can counter a third technique: only a guard stops its {n} damage.",
        "3つ目の技は返せません。この{n}ダメージを止められるのは防御だけです。",
    ),
    "empty-handed": (
        "D13",
        "The opponent has no cards in hand, and must take its {n} damage.",
        "相手は手札がないので、{n}ダメージを受けるしかありません。",
    ),
    "turns-back": (
        "D13",
        "It turns {faced} damage away and threatens {n}. Only {mark} can counter it.",
        "{faced}ダメージをかわし、{n}ダメージを狙います。返せるのは{mark}だけです。",
    ),
    "covered": (
        "D13",
        "It threatens {n} damage. Only {mark} can counter it, and your {card} beats {mark}.",
        "{n}ダメージを狙います。返せるのは{mark}だけで、手札の{card}は{mark}に勝てます。",
    ),
    "exposed": (
        "D13",
        "It threatens {n} damage, but you would hold no answer to a {mark} counter.",
        "{n}ダメージを狙いますが、{mark}で返されると、応じられるカードが手札にありません。",
    ),
    "threatens": (
        "D13",
        "It threatens {n} damage, and only {mark} can counter it.",
        "{n}ダメージを狙います。返せるのは{mark}だけです。",
    ),
    "unanswered": (
        "D13",
        "Of {imagined} hands that the opponent might hold, {good_in} had no answer to it.",
        "相手の手札を{imagined}通り想定すると、応じられないのは{good_in}通りでした。",
    ),
    "marks-kept": (
        "D13",
        "The marks left in your hand: {marks}.",
        "手札に残る技のマークは{marks}です。",
    ),
    "saves": (
        "D18",
        "Taking the {n} damage would lose the game.",
        "{n}ダメージを受けると負けてしまいます。",
    ),
    "cancels": (
        "D13",
        "It cancels the {n} damage and ends the turn.",
        "{n}ダメージを打ち消して、ターンを終えます。",
    ),
    "takes": (
        "D16",
        "The hit takes {count} off your deck of {deck}, but you spend no card from your hand.",
        "デッキ{deck}枚のうち{count}を失いますが、手札は使わずに済みます。",
    ),
    "direct": (
        "D16",
        "Its {n} damage cannot be countered or guarded.",
        "この{n}ダメージは、返すことも防ぐこともできません。",
    ),
    "unlocks": (
        "D15",
        "It meets the condition of your {card}.",
        "手札の{card}の条件を満たせます。",
    ),
    "recovers": (
        "D18",
        "It puts {count} back under your deck, which is your life.",
        "体力であるデッキに{count}戻ります。",
    ),
    "new-round": (
        "D9",
        "It ends the round: both players bring out their next character.",
        "ラウンドが終わり、両者とも次のキャラクターに交代します。",
    ),
    "next-draw": (
        "D8",
        "Your next character is {card}, and you draw {count} from your deck.",
        "次のキャラクターは{card}で、デッキから{count}引きます。",
    ),
    "upside-down": (
        "D12",
        "You keep your cards to answer with, but cannot attack again this round.",
        "手札を守りに残せますが、このラウンドはもう攻撃できません。",
    ),
}


_say = partial(reason_from, _SAYINGS)


def reasons(referee: DkReferee, view: DkView, move: Move) -> list[Reason]:
    trial = Trial[DkPosition](referee, view, move)
    before, after, seat = trial.before, trial.after, trial.seat
    if move.code == moves.TAKE and defeats(before, seat, before.incoming):
        return [_say("loses")]
    if trial.settled and after.result and after.result.winner is not None:
        return [_say("wins" if after.result.winner == seat else "loses")]
    if move.code == moves.PASS:
        return _passing(trial, view)
    if move.code == moves.TAKE:
        deck = len(before.players[seat].deck)
        return [_say("takes", count=count_cards(min(before.incoming, deck)), deck=deck)]
    found = []
    if move.code in (moves.GUARD, moves.COUNTER) and defeats(before, seat, before.incoming):
        found.append(_say("saves", n=before.incoming))
    if move.code == moves.GUARD:
        found.append(_say("cancels", n=before.incoming))
    if not trial.settled or after.result:
        return found
    if after.chain > before.chain:
        return found + _technique(trial)
    return found + _effects(trial)


def _passing(trial: Trial[DkPosition], view: DkView) -> list[Reason]:
    before, after, seat = trial.before, trial.after, trial.seat
    if after.result:
        return []
    if after.round == before.round:
        return [] if before.players[seat].passes else [_say("upside-down")]
    drawn = sum(event.number for event in trial.told("draw", seat))
    reshuffled = trial.told("recycle", seat) and before.agreed.shuffle_characters
    if not drawn or reshuffled or not view.players[seat].order_known:
        return [_say("new-round")]
    card = after.players[seat].character.name
    return [_say("new-round"), _say("next-draw", card=card, count=count_cards(drawn))]


def _technique(trial: Trial[DkPosition]) -> list[Reason]:
    after, other = trial.after, 1 - trial.seat
    n = after.incoming
    found = [_say("lethal", n=n)] if defeats(after, other, n) else []
    if not after.players[other].hand:
        return [*found, _say("empty-handed", n=n)]
    helpless = trial.how_often(lambda it: trial.referee.options(it) == [moves.TAKE_MOVE])
    return [*found, _answers(trial), _say("unanswered", helpless), *_marks_kept(trial)]


def _marks_kept(trial: Trial[DkPosition]) -> list[Reason]:
    held = {card.mark for card in trial.after.players[trial.seat].hand}
    marks = [word.label for mark, word in enumerate(MARKS) if mark in held]
    if trial.by_chance or not marks:
        return []
    return [_say("marks-kept", marks=join(marks, ", ", "・"))]


def _answers(trial: Trial[DkPosition]) -> Reason:
    """What can answer the technique, and what the seat holds against that."""
    after = trial.after
    if after.chain == LONGEST_CHAIN:
        return _say("third", n=after.incoming)
    threat = next(mark for mark in range(len(MARKS)) if beats(mark, after.mark))
    values: dict[str, Any] = {"n": after.incoming, "mark": MARKS[threat].label}
    if trial.before.chain:
        return _say("turns-back", faced=trial.before.incoming, **values)
    if trial.by_chance:  # the hand may hold guessed cards
        return _say("threatens", **values)
    hand = after.players[trial.seat].hand
    winners = [card for card in hand if card.type == TECHNIQUE and beats(card.mark, threat)]
    if ready := [card for card in winners if _ready(after, trial.seat, card)]:
        return _say("covered", card=max(ready, key=lambda card: card.damage).name, **values)
    guarded = any(card.type == GUARD and card.blocks[threat] for card in hand)
    return _say("threatens" if winners or guarded else "exposed", **values)


def _effects(trial: Trial[DkPosition]) -> list[Reason]:
    """Of a support or a guard."""
    found, seat = [], trial.seat
    if dealt := sum(event.number for event in trial.told("damage", 1 - seat)):
        found.append(_say("direct", n=dealt))
    if trial.move.code == moves.SUPPORT and not trial.by_chance:
        kept = without(trial.before.players[seat].hand, [cast("DkCard", trial.move.card)])
        barred = [card for card in kept if not _ready(trial.before, seat, card)]
        if freed := [card for card in barred if _ready(trial.after, seat, card)]:
            found.append(_say("unlocks", card=max(freed, key=lambda card: card.damage).name))
    if recovered := sum(event.number for event in trial.told("recover", seat)):
        found.append(_say("recovers", count=count_cards(recovered)))
    return found


def _ready(position: DkPosition, seat: int, card: DkCard) -> bool:
    return EFFECTS.unmet(position, seat, card.needs, card) is None
