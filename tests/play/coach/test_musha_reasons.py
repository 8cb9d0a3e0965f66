import re

import pytest

from fudaba.core.ai import reasons
from fudaba.core.contract.state import position_of
from fudaba.games.musha.ai.coaching import _REASONS
from fudaba.games.musha.presentation.texts import WORDS
from fudaba.games.musha.rules.position import BATTLING, DEPLOYING, REFILLING
from tests.games.examples import with_card
from tests.games.support import arranged
from tests.play.coach.claims import check_games, check_position, played
from tests.play.coach.positions import lesson_setup
from tests.play.varied import varied_games


def idle_until(state, phase):
    """Both players do as little as they may, which is their last option."""
    state = state.copy()
    while state.result is None and position_of(state).phase != phase:
        state.play(state.options()[0 if position_of(state).phase == REFILLING else -1])
    return state


def totals(claim, state):
    by_seat = {event.seat: event.number for event in claim.events("total", state)}
    return {"ours": by_seat[claim.seat], "theirs": by_seat[1 - claim.seat]}


def battle(claim, winners):
    counted = totals(claim, claim.after)
    return [
        it.seat for it in claim.events("win")
    ] == winners and claim.said.items() <= counted.items()


def scored(claim, state):
    """The combos that the engine scores if nobody adds a card."""
    events = claim.events("combo", idle_until(state, REFILLING))
    return {(WORDS[it.word].en, it.number) for it in events if it.seat == claim.seat}


def named(words):
    return {(name, int(n)) for name, n in re.findall(r"the (\S+) combo \(\+(\d+)\)", words)}


def combo(claim):
    had, has = scored(claim, claim.before), scored(claim, claim.after)
    if position_of(claim.before).todo:  # idling would answer the question too
        return named(claim.said["combos"]) <= has
    return (named(claim.said["combos"]), named(claim.said.get("lost", ""))) == (
        has - had,
        had - has,
    )


def lines_up(claim):
    state = claim.after.copy()
    player = claim.player(state)
    player.battle, player.sortie = [*player.sortie, None][:4], []
    return named(claim.said["combos"]) == scored(claim, state)


def sheltered(claim):
    waiting = claim.player(claim.before).sortie
    kept = claim.player(idle_until(claim.after, REFILLING)).sortie
    return len(waiting) == claim.said["count"] and kept[: len(waiting)] == waiting


def spent(claim):
    fallen = claim.events("fall", idle_until(claim.after, REFILLING))
    return any(claim.move.card in it.cards for it in fallen if it.seat == claim.seat)


def keeps_special(claim):
    options = idle_until(claim.after, BATTLING).options()
    return f"Special: {claim.said['card']}" in [move.label().en for move in options]


def can_deploy(claim):
    state, deployed = idle_until(claim.after, DEPLOYING), 0
    held = len(claim.player(state).hand)
    while position_of(state).phase == DEPLOYING:
        move = state.options()[0 if state.to_move == claim.seat else -1]
        deployed += move.card is not None
        state.play(move)
    return (held, deployed) == (claim.said["count"], claim.said.get("n", 0))


def adds(claim):
    before, after = (
        sum(it.soul for it in claim.player(it).sortie) for it in (claim.before, claim.after)
    )
    return claim.said == {"n": after - before, "ours": after}


def no_special(claim):
    held = [claim.player(it).hand.count(claim.move.card) for it in (claim.before, claim.after)]
    return bool(claim.move.card.special_effects) and held[1] == held[0] - 1


def quotes(claim):
    column = "special_effect" if claim.move.verb.word == "special" else "battle_effect"
    return claim.said["effect"] == claim.move.card.face()[column]["en"]


CHECKS = {
    "wins": lambda it: it.after.result.winner == it.seat,
    "loses": lambda it: it.after.result.winner == 1 - it.seat,
    "battle-won": lambda it: battle(it, [it.seat]),
    "battle-lost": lambda it: battle(it, [1 - it.seat]),
    "battle-tied": lambda it: battle(it, []),
    "prospects": lambda it: not it.events("total"),  # its count has a test of its own
    "combo": combo,
    "better-combo": combo,
    "total": lambda it: totals(it, idle_until(it.after, REFILLING)) == it.said,
    "spent": spent,
    "sheltered": sheltered,
    "lines-up": lines_up,
    "adds": adds,
    "brings": lambda it: it.said["effect"] == it.move.card.face()["battle_effect"]["en"],
    "effect": quotes,
    "no-special": no_special,
    "keeps-special": keeps_special,
    "short-handed": lambda it: (
        len(it.player(idle_until(it.after, BATTLING)).sortie) == 4 - it.said["n"]
    ),
    "refills": can_deploy,
    "stranded": can_deploy,
}
RULES = [
    {},
    {"combos": "each-kind", "deploy": "block"},
    {"survivors": "discard", "unit_combo": "same-unit"},
    {"deck_out": "lose", "open_lists": True},
]


def lesson_cards(first, second, moves=()):
    return arranged(lesson_setup("musha"), first, second, moves)


@pytest.mark.slow
def test_every_kind_of_reason_is_true_of_the_real_game(monkeypatch):
    monkeypatch.setattr(reasons, "IMAGINED", 1)
    kinds = check_games("musha", RULES * 2, _REASONS, CHECKS)
    # The last move of a battle: it ties with one card, wins the game with one, or loses it.
    record = lesson_cards({"sortie": [4], "wins": 2}, {"sortie": [8, 1], "wins": 2})
    last = played(record.state, "done", "done", "move 4", *["pass"] * 6)
    kinds.update(check_position(record.setup, last, _REASONS, CHECKS))
    for game in varied_games("musha", range(8)):
        for record in game:
            if record.state.result is None:
                kinds.update(check_position(record.setup, record.state, _REASONS, CHECKS))
    for record in with_general_effects():
        kinds.update(check_position(record.setup, record.state, _REASONS, CHECKS))
    assert set(kinds) == set(_REASONS)


def with_general_effects():
    """The card can be deployed, and then moved or played as a special."""
    texts = {
        "battle_effect": "Your opponent can't make combos this battle.",
        "special_effect": "flip a coin; if heads: draw 1",
    }
    setup = with_card("musha", attribute="光", soul="300", **texts)
    player = {"hand": [99, 99], "sortie": [99], "deck": [1] * 5}
    for moves in ([], ["done", "done"]):
        yield arranged(setup, player, {"sortie": [1]}, moves)


def test_a_special_whose_condition_may_fail_is_not_promised():
    effect = "Playable only if your count of wins is equal to 2. Draw 1 card."
    setup = with_card("musha", attribute="光", soul="300", special_effect=effect)
    state = arranged(setup, {"hand": [99, 1], "deck": [1] * 5}, {}).state
    assert "keeps-special" not in check_position(setup, state, _REASONS, CHECKS)


def test_a_game_lost_to_an_empty_deck_cites_that_rule():
    setup = lesson_setup("musha", deck_out="lose")
    moves = ["done", "done", *["pass"] * 7]
    view = arranged(setup, {"deck": [1]}, {}, moves).state.view(1)
    found = setup.game.reasons(setup.referee, view, view.options()[-1])
    assert [(it.kind, it.rule) for it in found] == [("battle-tied", "M10"), ("loses", "M16")]


def test_the_count_of_battles_won():
    """Against 1500, the Vanguard makes 1700 from the east, and 1400 from anywhere else."""
    record = lesson_cards({"sortie": [1, 2]}, {"sortie": [7, 8]}, ["done", "done"])
    setup, view = record.setup, record.state.view(0)
    counts = {
        str(move): reason.text.en.split()[-1]
        for move in view.options()
        for reason in setup.game.reasons(setup.referee, view, move)
        if reason.kind == "prospects"
    }
    assert counts == {"move 1": "0.", "move 2": "100.", "pass": "0."}
