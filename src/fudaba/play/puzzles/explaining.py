"""A proof in plain words: why the answer wins against each reply, and why another move does not."""

from typing import Final, cast

from fudaba.core.contract.moves import Move
from fudaba.core.contract.narrate import narrate, seat_names
from fudaba.core.contract.view import View
from fudaba.core.effects.clauses import NO, OPTION, YES
from fudaba.core.text.messages import Text, join, tr
from fudaba.play.puzzles.messages import LineMove, PuzzleAnswer, PuzzleLine
from fudaba.play.puzzles.proof import Attempt, Decision, Reply, Search, World, hardest_of

MOST_REASONS: Final = 2
_NOTED: Final = ("draw", "discard", "recover", "first", "combo")  # kinds of event

_WITHOUT_THE_QUESTION: dict[int, Text] = {
    YES: tr("Use the effect", context="puzzle"),
    NO: tr("Pass up the effect", context="puzzle"),
}
_CHOSEN = tr("Choose the effect “{effect}”")
_QUOTED = tr("“{move}”", context="puzzle")
_OR = tr(" or ", context="puzzle")
_WON_AT_ONCE = tr("The opponent gets no move at all.")
_WON = tr("If the opponent plays {replies}, you have won.")
_GO_ON = tr("Then play {answers}.")
_GO_ON_EITHER = tr("Then play {answers}, depending on what has happened.")
_ANSWER = tr("If the opponent plays {replies}, answer with {answers}.")
_ANSWER_EITHER = tr(
    "If the opponent plays {replies}, answer with {answers}, depending on what has happened."
)
_FAILS = tr("{move} does not force the win in time.")
_FAILS_TO = tr("{move} does not force the win in time, because the opponent might play {replies}.")
_NOTHING_LEFT = tr("After that, no move of yours is sure to win in time.")
_OUT_OF_DECISIONS = tr("That was your last decision.")


def explain(first: Decision, view: View) -> PuzzleAnswer:
    """`view` is the player's at the `first` decision."""
    setup, answer = first.search.setup, first.winning[0]
    # Only what the rules say: a count of imagined games has no place in a proof.
    reasons = [
        it for it in setup.game.reasons(setup.referee, view, answer.move) if it.good_in is None
    ]
    return {
        "label": _label(answer.move).to_json(),
        "reasons": [it.text.to_json() for it in reasons[:MOST_REASONS]],
        "replies": _against_each_reply(first.search, answer),
        "others": [why_not(first, move) for move in first.options if move != answer.move],
    }


def why_not(decision: Decision, move: Move) -> PuzzleLine:
    """Of a move that does not force the win in time."""
    search, reply = decision.search, decision.attempt(move).hardest
    start = len(decision.worlds[0].path())
    line = _to_the_point(search, _best_try(reply).path()[start:])
    replied = reply.world.path()[start:]
    replies = _main_moves(replied[1 : len(line)])
    says = [(_FAILS_TO if replies else _FAILS).fill(move=_quoted(move), replies=_in_turn(replies))]
    if len(line) > len(replied):
        says.append(_NOTHING_LEFT)
    elif decision.left == 1 and not search.standing(line[-1]).settled:
        says.append(_OUT_OF_DECISIONS)
    return _line(search, join(says, " ", ""), line)


def _to_the_point(search: Search, line: list[World]) -> list[World]:
    """Without the last moves, if they change nothing and do not answer one of the player's."""
    standings = [search.standing(world) for world in line]
    for at, standing in enumerate(standings):
        answered = not any(_is_own(search, world) for world in line[at:])
        if standing.settled or (answered and standing == standings[-1]):
            return line[: at + 1]
    return line


def _best_try(reply: Reply) -> World:
    """The end of the line in which the player comes closest."""
    if reply.then is None:
        return reply.world
    ends = [_best_try(reply.then.attempt(move).hardest) for move in reply.then.options]
    return max(ends, key=lambda end: reply.search.standing(end).lead)


def _against_each_reply(search: Search, answer: Attempt) -> list[PuzzleLine]:
    by_moves: dict[tuple[Move, ...], list[Reply]] = {}
    for reply in answer.replies:
        by_moves.setdefault(_main_moves(reply.world.path()[1:]), []).append(reply)
    # Replies that differ only in their last card, and are met alike, are one kind.
    kinds: dict[object, list[tuple[Move, ...]]] = {}
    answers = {moves: _answers_to(replies) for moves, replies in by_moves.items()}
    for moves in by_moves:
        key = (moves[:-1], moves[-1].code if moves else None, answers[moves])
        kinds.setdefault(key, []).append(moves)
    lines = []
    for alike in kinds.values():
        ours = answers[alike[0]]
        hardest = hardest_of([reply for moves in alike for reply in by_moves[moves]])
        end = _won_from(hardest, ours[0] if len(ours) == 1 else None)
        lines.append(_line(search, _claim(alike, ours), end.path()))
    return lines


def _answers_to(replies: list[Reply]) -> tuple[Move, ...]:
    """One move that wins after them all if there is one, and none if they are won already."""
    decisions = [reply.then for reply in replies if reply.then is not None]
    winning = [[attempt.move for attempt in it.winning] for it in decisions]
    for move in winning[0] if winning else []:
        if all(move in moves for moves in winning):
            return (move,)
    return tuple(dict.fromkeys(moves[0] for moves in winning))


def _won_from(reply: Reply, move: Move | None = None) -> World:
    """The end of the hardest line, in which the player starts with this move or else the best."""
    if reply.then is None:
        return reply.world
    return _won_from((reply.then.attempt(move) if move else reply.then.winning[0]).hardest)


def _claim(alike: list[tuple[Move, ...]], answers: tuple[Move, ...]) -> Text:
    ours = _one_of(list(answers))
    if not alike[0]:
        return [_WON_AT_ONCE, _GO_ON, _GO_ON_EITHER][min(len(answers), 2)].fill(answers=ours)
    last = _one_of([moves[-1] for moves in alike])
    replies = join([*map(_quoted, alike[0][:-1]), last], " → ", "→")
    return [_WON, _ANSWER, _ANSWER_EITHER][min(len(answers), 2)].fill(replies=replies, answers=ours)


def _line(search: Search, says: Text, worlds: list[World]) -> PuzzleLine:
    return {
        "says": says.to_json(),
        "moves": [_line_move(search, world) for world in worlds],
        "ending": search.standing(worlds[-1]).words.to_json(),
    }


def _line_move(search: Search, world: World) -> LineMove:
    game, names = search.setup.game, seat_names(search.seat)
    noted = [it for it in world.position.events_seen_by(search.seat) if it.kind in _NOTED]
    return {
        "own": _is_own(search, world),
        "label": _label(_move_of(world)).to_json(),
        "notes": [narrate(game, event, names).to_json() for event in noted],
    }


def _move_of(world: World) -> Move:
    return cast("Move", world.move)


def _main_moves(worlds: list[World]) -> tuple[Move, ...]:
    """Without the answers to effects' questions, which only the example shows."""
    return tuple(move for move in map(_move_of, worlds) if move.code < YES)


def _is_own(search: Search, world: World) -> bool:
    return cast("World", world.before).position.to_move == search.seat


def _label(move: Move) -> Text:
    if move.code == OPTION:
        return _CHOSEN.fill(effect=move.label())
    return _WITHOUT_THE_QUESTION.get(move.code) or move.label()


def _quoted(move: Move) -> Text:
    return _QUOTED.fill(move=_label(move))


def _in_turn(moves: tuple[Move, ...]) -> Text:
    return join([*map(_quoted, moves)], " → ", "→")


def _one_of(moves: list[Move]) -> Text:
    return join([*map(_quoted, moves)], _OR.en, _OR.ja)
