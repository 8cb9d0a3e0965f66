"""What every registered game promises, checked along seeded games under varied rule options."""

import copy
import itertools
import pickle
import random
from collections import Counter

import pytest

from fudaba import IllegalMove
from fudaba.core.contract.moves import Move
from fudaba.core.contract.state import deal, position_of
from fudaba.formats.saved_games.game_file import dump_game, load_game
from tests.games.support import (
    GAMES,
    MOST_MOVES,
    facts_of,
    moments,
    report,
    setup_of,
    snapshot,
    starters,
    strides,
    strings_in,
    tables,
    walk,
)

pytestmark = pytest.mark.parametrize("name", GAMES)


def cards_by_seat(setup, state):
    return [Counter(strings_in(player)) for player in report(setup, state)["players"]]


def finish(state, seed):
    chance, moves = random.Random(seed), []
    while state.result is None and len(moves) < MOST_MOVES:
        moves.append(chance.choice(state.options()))
        state.play(moves[-1])
    return [str(move) for move in moves]


@pytest.mark.parametrize("seeds", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_random_games_end(name, seeds):
    default = setup_of(name)
    pairings = [(default, list(pair)) for pair in itertools.product(starters(default), repeat=2)]
    for (setup, decks), seed in itertools.product(tables(name) + pairings, range(seeds)):
        state = deal(setup.referee, decks, seed)
        finish(state, seed)
        assert state.result.winner in (0, 1, None)
        assert state.result.reason in setup.game.endings
        assert (state.to_move, state.options()) == (None, [])
        assert [event.kind for event in state.view(None).told].count("end") == 1
        assert state.view(None).told[-1].as_result() == state.result


def test_cards_are_conserved(name):
    for record in moments(name):
        dealt = [Counter(strings_in(deck.sections)) for deck in record.decks]
        assert cards_by_seat(record.setup, record.state) == dealt


def test_the_seed_alone_decides_the_deal(name):
    setup, decks = tables(name)[0]
    deals = [snapshot(setup, deal(setup.referee, decks, seed)) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def conceivable_moves(record):
    """Every verb with every card on the table, one card that is not, and small numbers."""
    referee = record.setup.referee
    present = sorted(set(strings_in(report(record.setup, record.state))))
    absent = [card for card in referee.cards if card.reference not in present][:1]
    for verb in referee.verbs:
        if verb.takes == "card":
            yield from (Move(verb, card) for card in referee.pile(present) + absent)
        else:
            yield from (Move(verb, None, number) for number in range(12 if verb.takes else 1))


@strides(23, 2)
def test_offered_moves_are_accepted_and_all_others_refused(name, every):
    rules = [*facts_of(name).RULES, "effects"]
    for record in moments(name, every):
        state, before = record.state, snapshot(record.setup, record.state)
        offered = [str(move) for move in state.options()]
        assert len(set(offered)) == len(offered)
        assert bool(offered) is (state.result is None)
        for move in state.options():
            by_text, by_object = state.copy(), state.copy()
            by_text.play(str(move))
            by_object.play(move)
            assert report(record.setup, by_text) == report(record.setup, by_object)
            assert len(position_of(by_text).events) > len(position_of(state).events)
        for move in conceivable_moves(record):
            if str(move) not in offered:
                with pytest.raises(IllegalMove) as refused:
                    state.play(move)
                assert state.result or refused.value.refusal.rule in rules
                assert refused.value.refusal.text.en in str(refused.value)
        assert snapshot(record.setup, state) == before


def test_text_that_is_no_move_is_refused(name):
    setup, decks = tables(name)[0]
    state = deal(setup.referee, decks, 0)
    before = snapshot(setup, state)
    texts = ["", "  ", "dance", "7", "{card}"]
    for verb in setup.referee.verbs:
        texts += [f"{verb.word} 99999", f"{verb.word} -1", f"{verb.word} {{}}"]
        texts += [verb.word] if verb.takes else []
    for text in texts:
        with pytest.raises(IllegalMove, match=r"\w"):
            state.play(text)
    assert snapshot(setup, state) == before


def test_changing_the_list_of_options_changes_nothing(name):
    setup, decks = tables(name)[0]
    state = deal(setup.referee, decks, 0)
    offered, view = [str(move) for move in state.options()], state.view(state.to_move)
    state.options().clear()
    view.options().clear()
    assert [str(move) for move in state.options()] == offered
    assert [str(move) for move in view.options()] == offered


def pickled(record):
    return pickle.loads(pickle.dumps(record.state))


def reloaded(record):
    return load_game(dump_game(record)).record.state


TWINS = {
    "copy": lambda record: record.state.copy(),
    "copy.copy": lambda record: copy.copy(record.state),
    "deepcopy": lambda record: copy.deepcopy(record.state),
    "pickle": pickled,
    "saved": reloaded,
}


@pytest.mark.parametrize("way", TWINS)
def test_a_twin_is_independent_and_has_the_same_future(name, way):
    for seed, (setup, decks) in enumerate(tables(name)):
        *_, record = itertools.islice(walk(setup, decks, seed), 3 + seed % 7)
        twin, before = TWINS[way](record), snapshot(setup, record.state)
        assert snapshot(setup, twin) == before
        moves = finish(twin, seed)
        assert snapshot(setup, record.state) == before
        assert finish(record.state, seed) == moves
        assert snapshot(setup, record.state) == snapshot(setup, twin)


@pytest.mark.parametrize(
    ("way", "games"),
    [
        ("copy", 3),
        pytest.param("copy", None, marks=pytest.mark.slow),
        pytest.param("pickle", 4, marks=pytest.mark.slow),
        pytest.param("saved", 2, marks=pytest.mark.slow),
    ],
)
def test_a_twin_agrees_at_every_step(name, way, games):
    """The twin makes each move too, so a field that it dropped shows as soon as it matters."""
    for seed, (setup, decks) in enumerate(tables(name)[::-1][:games]):
        twin = None
        for record in walk(setup, decks, seed):
            now = snapshot(setup, record.state)
            if twin is not None:
                twin.play(record.moves[-1])
                assert snapshot(setup, twin) == now
            twin = TWINS[way](record)
            assert snapshot(setup, twin) == now


def test_a_game_that_is_copied_at_every_step_ends_the_same(name):
    """Idle play runs into the limits that only counters enforce."""
    idle = facts_of(name).IDLE_MOVES
    for seed, (setup, decks) in enumerate(tables(name)):
        state = deal(setup.referee, decks, seed)
        twin = state.copy()
        while state.result is None:
            (move,) = [move for move in state.options() if str(move) in idle]
            state.play(move)
            twin = twin.copy()
            twin.play(move)
        assert snapshot(setup, twin) == snapshot(setup, state)


def test_a_view_and_its_moves_survive_pickling(name):
    setup, decks = tables(name)[0]
    state = next(itertools.islice(walk(setup, decks, 0), 5, None)).state
    view = state.view(state.to_move)
    sent = pickle.loads(pickle.dumps(view))
    assert sent.board() == view.board()
    assert set(sent.options()) == set(state.options())
    twin = state.copy()
    state.play(sent.options()[0])
    twin.play(view.options()[0])
    assert snapshot(setup, state) == snapshot(setup, twin)
