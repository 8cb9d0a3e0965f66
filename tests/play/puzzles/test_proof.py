import os
from collections import Counter

import pytest

from fudaba.core.contract.state import position_of
from fudaba.play.puzzles.proof import Decision, first_decision
from fudaba.play.puzzles.worlds import Unprovable
from tests.play.puzzles.tiny import dk_position, random_position
from tools.puzzles.naive import forcing_moves

ROCK, SCISSORS, PAPER = 18, 29, 40  # 3 damage each
STOPS_ROCK, STOPS_SCISSORS = 50, 51
UNPLAYABLE = 49  # it needs power 6
BARREL, TREASURE, DOWNPOUR, SURPRISE = 59, 61, 69, 60
LIFE = [UNPLAYABLE] * 4


def forcing(setup, state, decisions=3):
    """Both provers must agree."""
    found = {it.move.text for it in first_decision(setup, state, decisions).winning}
    assert found == forcing_moves(setup.referee, position_of(state), decisions)
    return found


def test_a_card_that_is_really_in_the_deck_might_be_in_the_hand():
    own = [ROCK, SCISSORS], LIFE
    assert forcing(*dk_position(own, ([UNPLAYABLE], [STOPS_ROCK])), 1) == {f"attack {SCISSORS}"}
    assert forcing(*dk_position(own, ([], [STOPS_ROCK])), 1) == {"attack 18", "attack 29"}


def test_a_later_choice_cannot_rest_on_a_hand_that_was_never_seen():
    other = [STOPS_ROCK], [STOPS_SCISSORS, UNPLAYABLE, UNPLAYABLE]
    setup, state = dk_position(([BARREL, ROCK, SCISSORS], LIFE), other)
    first = first_decision(setup, state, 2)
    barrel = next(it for it in first.options if it.text == f"support {BARREL}")
    assert all(Decision(first.search, [it], 2).attempt(barrel).forces for it in first.worlds)
    assert barrel.text not in forcing(setup, state, 2)


def test_a_later_choice_may_rest_on_what_has_been_seen_by_then():
    other = [STOPS_ROCK], [STOPS_SCISSORS]
    snare = 66  # its 1 damage shows the deck's card, and so the hand's
    position = dk_position(([snare, ROCK, SCISSORS], LIFE), other)
    assert f"support {snare}" in forcing(*position, 2)
    attempt = next(
        it for it in first_decision(*position, 2).winning if it.move.text == "support 66"
    )
    attacks = [{it.move.text for it in reply.then.winning} for reply in attempt.replies]
    assert sorted(attacks, key=sorted) == [{f"attack {ROCK}"}, {f"attack {SCISSORS}"}]


def test_every_order_of_the_players_own_deck_counts():
    other = [], [UNPLAYABLE]
    sure = [ROCK, ROCK, UNPLAYABLE, UNPLAYABLE]
    lucky = [UNPLAYABLE, UNPLAYABLE, UNPLAYABLE, ROCK]  # on top, but the player cannot know it
    assert f"support {TREASURE}" in forcing(*dk_position(([TREASURE], sure), other))
    assert f"support {TREASURE}" not in forcing(*dk_position(([TREASURE], lucky), other))


def test_every_card_that_chance_may_discard_counts():
    own = [DOWNPOUR, ROCK], LIFE
    assert forcing(*dk_position(own, ([STOPS_ROCK, UNPLAYABLE], [])), 2) == {"support 69"}
    for useless in (UNPLAYABLE, 57):  # one before the guard in the search's order, and one after
        assert forcing(*dk_position(own, ([STOPS_ROCK, useless, useless], [])), 2) == set()


def test_a_question_from_an_effect_is_a_decision():
    position = dk_position(([SURPRISE], LIFE), ([], [UNPLAYABLE]))
    assert (forcing(*position, 1), forcing(*position, 2)) == (set(), {f"support {SURPRISE}"})


def test_a_prompt_with_one_option_is_a_decision():
    position = dk_position(([BARREL, BARREL], LIFE), ([PAPER], [PAPER] * 3))
    assert (forcing(*position, 2), forcing(*position, 3)) == (set(), {f"support {BARREL}"})


def test_it_declines_where_the_player_may_know_more_than_it_assumes():
    pelting = 47  # it recovers a card only if there is fruit in hand
    setup, state = dk_position(([ROCK], LIFE), ([pelting, ROCK], LIFE))
    state.play("pass")
    state.play(f"attack {pelting}")
    with pytest.raises(Unprovable, match="opponent's hand"):
        first_decision(setup, state)


def test_it_gives_up_past_its_limit():
    first = first_decision(*dk_position(([ROCK], LIFE), ([PAPER], LIFE)), most_work=2)
    with pytest.raises(Unprovable, match="too long"):
        _ = first.winning


@pytest.mark.slow
@pytest.mark.parametrize("game", ["dk", "musha"])
def test_it_agrees_with_the_naive_prover_on_random_positions(game):
    seeds = range(*map(int, os.environ.get("FUDABA_SEEDS", "0:40").split(":")))
    kinds = Counter()
    for seed in seeds:
        setup, state = random_position(game, seed)
        if state.result is None:
            try:
                found = forcing(setup, state)
            except Unprovable:
                continue
            kinds["all" if len(found) == len(state.options()) else "some" if found else "none"] += 1
    assert min(kinds["some"], kinds["none"]) >= 3
