"""What a researcher asks of the library: samples, logs, saved games, hints, matches, reviews."""

import asyncio
import json
import pickle
import random

import numpy as np
import pytest
from typer.testing import CliRunner

import fudaba
from fudaba.cli import app
from fudaba.formats.saved_games.game_file import dump_game, read_game
from fudaba.play.record import Record
from tests.games.support import GAMES, VIEWERS, moments
from tests.games.test_secrecy import disguised

each_game = pytest.mark.parametrize("name", GAMES)


def played(name="musha", moves=10_000, seed=1):
    game, chance = fudaba.load(name), random.Random(0)
    state, made = game.start(game.deck("starter-1"), game.deck("starter-2"), seed), []
    while state.result is None and len(made) < moves:
        made.append(chance.choice(state.options()))
        state.play(made[-1])
    return game, state, made


def command(*words):
    return json.loads(CliRunner().invoke(app, [*map(str, words), "--json"]).stdout)


def finish(state):
    while state.result is None:
        state.play(state.options()[-1])
    return state


@each_game
def test_a_deck_is_read_from_its_text_or_lines(name):
    game = fudaba.load(name)
    deck = pickle.loads(pickle.dumps(game.deck("starter-2")))
    for source in (deck.text, deck.text.splitlines(), deck.text.splitlines(keepends=True)):
        assert (game.deck(source).sections, game.deck(source).text) == (deck.sections, deck.text)


def test_a_bad_deck_text_names_its_cause():
    game = fudaba.load("musha")
    with pytest.raises(fudaba.InputError, match=r"2.*No\.999"):
        game.deck(["No.1\n", "No.999\n"])
    with pytest.raises(fudaba.InputError, match="larger than the limit"):
        game.deck("x" * 20_000_000 + "\n")
    with pytest.raises(TypeError, match="a list of lines"):
        game.deck([1, 2])


@pytest.mark.slow
@each_game
def test_a_sample_fits_its_view_and_owes_nothing_to_hidden_cards(name):
    chance = random.Random(0)
    for record in moments(name, 61):
        for viewer in VIEWERS:
            view = record.state.view(viewer)
            world, twin = view.sample(2), disguised(record, viewer, chance).view(viewer).sample(2)
            again = world.view(viewer)
            assert (again.board(), again.options()) == (view.board(), view.options())
            assert (again.events, world.history) == (view.events, [])
            assert str(world) == str(twin)
            assert finish(world).history == finish(twin).history


@each_game
def test_samples_differ_by_seed_and_leave_the_view_alone(name):
    _, state, _ = played(name, 6)
    view = pickle.loads(pickle.dumps(state.view(0)))
    board, first = view.board(), str(view.sample(1))
    assert len({str(finish(view.sample(seed))) for seed in (1, 2, None)}) == 3
    assert (str(view.sample(1)), view.board()) == (first, board)


def test_a_sample_cannot_be_saved(tmp_path):
    with pytest.raises(fudaba.InputError, match="sampled game"):
        played(moves=3)[1].view(0).sample(0).save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


def test_history_survives_views_copies_and_pickles():
    _, state, made = played(moves=5)
    state.view(0)
    twin = state.copy()
    twin.play(last := twin.options()[0])
    state.history.clear()
    assert state.history == made
    assert pickle.loads(pickle.dumps(twin)).history == [*made, last]


@each_game
def test_a_saved_game_replays_and_a_views_events_are_the_commands(name, tmp_path):
    path, (_, state, made) = tmp_path / "game.json", played(name, 20, seed=None)
    state.save(path)
    again = fudaba.replay(str(path))
    assert (again.history, str(again)) == (made, str(state))
    finish(pickle.loads(pickle.dumps(again))).save(path)
    assert command("replay", path)["moves"] == [*map(str, finish(state).history)]
    for seat in (0, 1):
        assert state.view(seat).events == command("replay", path, "--seat", seat)["events"]


def test_a_replayed_game_keeps_its_take_backs_when_played_on(tmp_path):
    game, state, made = played(moves=4)
    record = Record(game._setup, b"1", [game.deck("starter-1"), game.deck("starter-2")])
    for move in [*made, state.options()[0]]:
        record.play(move)
    record.apply({"take_back": state.to_move})
    (path := tmp_path / "game.json").write_text(dump_game(record), "utf-8")
    again = fudaba.replay(path)
    assert again.history == made
    finish(again).save(path)
    assert read_game(path).entries[:6] == record.entries
    assert read_game(path).result == again.result


@each_game
def test_a_hint_ranks_every_option(name):
    _, state, _ = played(name, 0)
    view = state.view(state.to_move)
    options = fudaba.hint(view, effort=3, seed=3)
    assert sorted(str(it.move) for it in options) == sorted(map(str, view.options()))
    assert options[0].chance == max(it.chance for it in options)
    assert all(it.error >= 0 and isinstance(it.reasons[0], str) for it in options)
    assert options == fudaba.hint(view, np.int64(3), np.int32(3))
    with pytest.raises(ValueError, match="no move to make"):
        fudaba.hint(state.view(1 - state.to_move))
    with pytest.raises(ValueError, match="effort is from 1"):
        fudaba.hint(view, effort=0)


@pytest.mark.slow
def test_a_review_is_the_commands(tmp_path, monkeypatch):
    monkeypatch.setattr("fudaba.play.coach.review._FEWEST_TO_CONFIRM", 2)
    _, state, _ = played()
    state.save(tmp_path / "game.json")
    told = command("review", tmp_path / "game.json", "--seat", 1, "--effort", 2)
    assert fudaba.review(state, seat=np.int64(1), effort=2) == told
    with pytest.raises(fudaba.InputError, match="not finished"):
        fudaba.review(played(moves=3)[1])


def test_a_match_is_the_commands_even_inside_a_notebooks_loop():
    game = fudaba.load("musha", rules={"open_lists": True})

    async def cell():
        lines = game.deck("starter-2").text.splitlines()
        return fudaba.match(game, "starter-1", lines, ("greedy", "random"), 5, np.int64(4))

    flags = ["--bots", "greedy,random", "--games", 5, "--seed", 4]
    assert asyncio.run(cell()) == command("match", "musha", "starter-1", "starter-2", *flags)


def test_a_match_takes_classes_and_objects():
    game, asked = fudaba.load("musha"), set()

    def picking(place):
        class Picker:
            def __init__(self, game, seed):
                assert (game.name, type(seed)) == ("musha", int)

            def choose(self, view):
                assert view.events[0]["text"]
                asked.add(place)
                return view.options()[place]

        return Picker

    before = random.getstate()
    fudaba.match(game, "starter-1", "starter-1", (picking(0), picking(-1)), games=1)
    assert (asked, random.getstate()) == ({0, -1}, before)
    bots = fudaba.bot("greedy", game, 0), "random"
    assert fudaba.match(game, "starter-1", "starter-1", bots, games=10)["score"] > 0.5


def test_a_match_names_what_is_wrong():
    class Broken:
        def choose(self, view):
            return 1 / 0

    game = fudaba.load("musha")
    for deck, bots, cause in [
        ("starter-1", Broken, "Game 1.*ZeroDivisionError"),
        ("starter-1", "mybot:Heaviest", "no bot"),
        ("starter-1", dict, "needs a method choose"),
        (["No.1"], "random", "rule M"),
    ]:
        with pytest.raises(fudaba.InputError, match=cause):
            fudaba.match(game, deck, "starter-1", bots)


def test_numpys_integers_are_seeds_and_seats():
    game, state, _ = played(moves=4, seed=np.uint8(1))
    assert str(state) == str(played(moves=4)[1])
    view = state.view(np.int64(state.to_move))
    assert (type(view.seat), str(view.sample(np.int64(5)))) == (int, str(view.sample(5)))
    bots = [fudaba.bot("random", game, seed) for seed in (np.int64(2), 2)]
    assert all(bots[0].choose(view) == bots[1].choose(view) for _ in range(9))
    with pytest.raises(TypeError):
        played(seed=1.0)
