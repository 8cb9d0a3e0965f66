"""No mixture of effects crashes, loops, loses a card or gives away a hidden one."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

import fudaba
from fudaba.core.ai.features import Features
from fudaba.core.cards.card import Card
from fudaba.core.contract.chance import quick_chance, seed_bytes
from fudaba.core.contract.moves import Move
from fudaba.core.contract.narrate import can_narrate, seat_names
from fudaba.core.contract.state import position_of
from fudaba.formats.saved_games.game_file import dump_game, load_game
from fudaba.play.present import faces_in, present
from fudaba.play.record import Record
from tests.games.random_games import digest, steps_of
from tests.games.support import (
    GAMES,
    VIEWERS,
    choice_of,
    report,
    setup_of,
    snapshot,
    strings_in,
    tables,
    walk,
)
from tests.games.test_messages import assert_fits, declared
from tests.games.test_secrecy import disguised, reachable
from tools.sources import ROOT

pytestmark = pytest.mark.parametrize("name", [it for it in GAMES if it in ("dk", "musha")])


def seeds(count):
    """FUDABA_SEEDS=100:200 takes others, for a longer search."""
    wanted = os.environ.get("FUDABA_SEEDS")
    more = range(*map(int, wanted.split(":"))) if wanted else range(count)
    return pytest.mark.parametrize(
        "seed", [pytest.param(it, marks=pytest.mark.slow) for it in more]
    )


@seeds(40)
def test_a_game_ends_with_every_card_in_one_place(name, seed):
    cards = None
    for record in steps_of(name, seed):
        players = report(record.setup, record.state)["players"]
        now = [Counter(strings_in(it)) for it in players]
        assert now == (cards := cards or now)
        for player in players:
            assert len(player["hand"]) <= (10 if name == "dk" else 5)
            assert len(player.get("sortie", [])) <= 4
            assert player.get("wins", 0) <= record.setup.referee.settings.get("wins_needed", 0)
    assert record.state.result is not None
    assert all(can_narrate(record.setup.game, it) for it in position_of(record.state).events)
    assert not any(
        "{" in it["text"]["en"] for it in present(record.setup, record.state, 0)["events"]
    )


@seeds(3)
def test_a_game_saved_and_reloaded_at_each_step_goes_on_alike(name, seed):
    copy = None
    for record in steps_of(name, seed, 50):
        setup, now = record.setup, snapshot(record.setup, record.state)
        loaded = load_game(dump_game(record)).record
        assert snapshot(loaded.setup, loaded.state) == now
        if copy is not None:
            copy.play(record.moves[-1])
            assert str(copy) == str(record.state)
        # From the position alone, and not by replaying the moves.
        copy = pickle.loads(pickle.dumps(copy or record.state)).copy()
        assert snapshot(setup, record.state) == now


@seeds(14)
def test_hidden_cards_change_no_view_no_option_and_no_choice(name, seed):
    chance = random.Random(seed)
    for step, record in enumerate(steps_of(name, seed, 90)):
        setup, state, referee = record.setup, record.state, record.setup.referee
        viewer = state.to_move if step % 2 else VIEWERS[step // 2 % 3]
        twin, view = disguised(record, viewer, chance), state.view(viewer)
        told = max(len(view.told) - 5, 0)
        assert present(setup, twin, viewer, told) == present(setup, state, viewer, told)
        again = (world := view.sample(step)).view(viewer)
        assert world.result or world.options()
        assert (again.board(), again.options()) == (view.board(), view.options())
        if viewer is not None and viewer == state.to_move:
            sensible = str(referee.greedy(position_of(state), state.options()))
            assert choice_of("greedy", setup, twin) == choice_of("greedy", setup, state) == sensible
        if step % 9 == 0:
            found = reachable(view, leaving=referee).values()
            held = {it.reference for it in found if isinstance(it, Card)}
            assert held <= set(faces_in(setup, present(setup, state, viewer), set()))


@seeds(14)
def test_a_move_is_refused_with_a_reason_unless_it_is_offered(name, seed):
    for record in steps_of(name, seed, 40):
        referee, position = record.setup.referee, position_of(record.state)
        if position.result is None:
            moves = [
                Move(verb, None, n)
                for verb in referee.verbs
                if verb.takes == "number"
                for n in range(6)
            ]
            moves += [Move(verb) for verb in referee.verbs if not verb.takes]
            moves += [
                Move(verb, it)
                for verb in referee.verbs
                if verb.takes == "card"
                for it in referee.cards
            ]
            allowed = {it for it in moves if referee.refusal(position, it) is None}
            assert allowed == set(record.state.options())


@seeds(5)
def test_the_computer_the_coach_and_the_environments_handle_any_position(name, seed):
    sizes = set()
    for step, record in enumerate(steps_of(name, seed, 60)):
        setup, state, seat = record.setup, record.state, record.state.to_move
        view = state.view(seat or 0)
        assert_fits(view.board(), declared(name, "Board"))
        assert setup.game.describe(view, seat_names(0))
        quick, rows = setup.referee.view_to_encode(position_of(state), seat or 0), []
        for given in (view, quick):
            out = Features({it.number: it.place for it in setup.referee.cards}, 0, {})
            setup.game.encode(given, seat or 0, out)
            rows.append(out.floats)
        assert rows[0] == rows[1]
        sizes.add(out.size)
        if seat is not None and step % 6 == seed % 6:
            assert choice_of("hard:2", setup, state) in map(str, state.options())
            sampler = setup.referee.sampler(view)
            policy, imagined = sampler.playout_policy(), sampler.deal(quick_chance(step))
            for _ in range(40):
                if imagined.result is None:
                    move = policy.suggest(imagined)
                    assert move in setup.referee.options(imagined)
                    setup.referee.apply(imagined, move)
        if seat is not None and step % 15 == seed % 15:
            for reason in setup.game.reasons(setup.referee, view, state.options()[0]):
                assert "{" not in reason.text.en + reason.text.ja
    assert len(sizes) == 1


@pytest.mark.slow
@pytest.mark.skipif(not fudaba.COMPILED, reason="it compares the compiled engine with the source")
def test_the_compiled_engine_and_the_plain_one_agree(name):
    plain = subprocess.run(
        [sys.executable, "-m", "tests.games.random_games", name, "12"],
        env=os.environ | {"PYTHONPATH": str(ROOT / "src")},
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert plain.stdout.strip() == digest(name, 12)


@pytest.mark.slow
def test_the_rules_for_general_effects_play_quick_cards_alike(name):
    for seed, (setup, decks) in enumerate(tables(name)):
        usual = [*walk(setup, decks, seed)][-1]
        general = setup_of(name, setup.referee.settings)
        general.referee.general = True
        record = Record(general, seed_bytes(seed), decks=decks)
        for move in usual.moves:
            record.play(move)
        assert (
            present(general, record.state, 0)["events"] == present(setup, usual.state, 0)["events"]
        )
