"""A record holds a game's inputs, and they alone give the game."""

import pytest

from fudaba import IllegalMove
from fudaba.core.contract.narrate import seat_names, why_it_ended
from fudaba.play.record import MOST_OF_A_KIND, Record, events_of, secret_seed
from tests.games.support import GAMES, arranged, report, scenario_setup, snapshot, tables, walk
from tests.play.adjusted import meddled

each_game = pytest.mark.parametrize("name", GAMES)


@each_game
def test_the_recorded_moves_replay_the_game(name):
    setup, decks = tables(name)[0]
    *_, record = walk(setup, decks, 3)
    again = Record(setup, record.seed, decks=decks)
    for move in record.moves:
        again.play(move)
    assert snapshot(setup, again.state) == snapshot(setup, record.state)


@each_game
def test_a_move_is_recorded_in_its_usual_spelling(name):
    setup, decks = tables(name)[0]
    record = next(r for r in walk(setup, decks, 0) if r.state.options()[0].card)
    move = record.state.options()[0]
    record.play(f" {move.verb.word.upper()}\u300000{move.card.reference} ")
    assert record.moves[-1] == str(move)


@each_game
def test_a_refused_move_is_not_recorded(name):
    setup, decks = tables(name)[0]
    record = Record(setup, b"", decks=decks)
    with pytest.raises(IllegalMove):
        record.play("dance")
    assert record.moves == []


def test_a_table_seed_is_fresh_and_has_128_bits():
    seeds = {secret_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert all(len(seed) >= 16 for seed in seeds)


def kinds(record):
    return [event.kind for event in record.state.view(None).told]


@each_game
def test_a_take_back_returns_to_the_askers_last_decision(name):
    taken = 0
    for seed, (setup, decks) in enumerate(tables(name)[:3]):
        record = Record(setup, str(seed).encode(), decks=decks)
        before, decisions = (record.state.to_move, report(setup, record.state)), []
        for record in meddled(setup, decks, seed, adjusting=0.1, taking_back=0.15):
            entry, now = record.entries[-1], (record.state.to_move, report(setup, record.state))
            if "take_back" in entry:
                while (decision := decisions.pop())[0] != entry["take_back"]:
                    pass
                assert now == decision[1]
                assert kinds(record)[-1].startswith("take-back")
            else:
                decisions.append((entry.get("seat", before[0]), before))
            before = now
        assert sum(kind.startswith("take-back") for kind in kinds(record)) == record.take_backs
        taken += record.take_backs
        again = record.after(len(record.entries))
        assert snapshot(setup, again.state) == snapshot(setup, record.state)
        standing = list(record.decisions())
        assert [move for _, _, move in standing] == record.moves
        place, state, _ = standing[len(standing) // 2]
        assert snapshot(setup, state) == snapshot(setup, record.after(place).state)
    assert taken >= 3


def musha(*moves):
    own = {"hand": [1, 3], "sortie": [4], "deck": [5, 5]}
    return arranged(scenario_setup("musha"), own, own, moves)


TO_THE_REFILL = ["done", "done", *["pass"] * 8]


@pytest.mark.parametrize(
    ("moves", "undo"),
    [
        (["done"], (1, False)),
        (["deploy 1"], (1, True)),
        (["done", "deploy 1", "done"], (3, True)),
        (["done", "done", "move 4", "move 4"], (2, False)),  # they were face up already
        ([*TO_THE_REFILL, "draw 0"], (1, False)),
        ([*TO_THE_REFILL, "draw 1"], (1, True)),
    ],
)
def test_a_take_back_says_whether_a_card_was_shown(moves, undo):
    record = musha(*moves)
    assert record.undo_for(0) == undo
    record.apply({"take_back": 0})
    assert kinds(record)[-1] == ("take-back-shown" if undo[1] else "take-back")
    assert record.moves == moves[: -undo[0]]


def test_a_take_back_needs_a_decision_and_has_a_limit():
    record = musha("done")
    assert (record.can_take_back(0), record.can_take_back(1)) == (True, False)
    with pytest.raises(IllegalMove, match="no move to take back"):
        record.apply({"take_back": 1})
    for _ in range(MOST_OF_A_KIND):
        record.apply({"take_back": 0})
        record.play("done")
    assert not record.can_take_back(0)
    with pytest.raises(IllegalMove, match="at most 500 take-backs"):
        record.apply({"take_back": 0})


@each_game
def test_either_seat_concedes_at_any_time_and_nothing_follows(name):
    setup, decks = tables(name)[0]
    *_, whole = walk(setup, decks, 0)
    for count in range(0, len(whole.entries), 7):
        record, seat = whole.after(count), count % 2
        record.apply({"concede": seat})
        state = record.state
        assert (state.result.winner, state.result.reason) == (1 - seat, "conceded")
        assert (state.to_move, state.options(), state.view(0).question) == (None, [], None)
    assert why_it_ended(setup.game, state.result, seat_names(seat)).en == "You conceded."
    for entry in ({"concede": 0}, {"take_back": 0}, whole.entries[0]):
        with pytest.raises(IllegalMove, match="over"):
            record.apply(entry)


def test_checking_changes_nothing():
    record = musha("done")
    before = snapshot(record.setup, record.state)
    assert record.check({"move": "DEPLOY 01"}) == {"move": "deploy 1"}
    for entry in ({"move": "deploy 1"}, {"take_back": 0}, {"concede": 1}):
        assert record.check(entry) == entry
        assert snapshot(record.setup, record.state) == before
        assert (len(record.entries), record.take_backs) == (1, 0)
    assert len(events_of(record.state)) == 2


@pytest.mark.parametrize(
    "entry",
    [None, {}, {"move": 1}, {"concede": True}, {"concede": 2}, {"move": "done", "concede": 0}],
)
def test_what_is_no_entry_is_refused(entry):
    with pytest.raises(IllegalMove, match="not a move, an adjustment"):
        musha().apply(entry)
