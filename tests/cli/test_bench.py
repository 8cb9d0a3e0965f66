"""`fudaba bench` counts honestly and reports in full. No test here depends on a speed."""

import itertools
import json
import random
import statistics
import sys

import pytest

from fudaba import bots
from fudaba.cli.commands.bench import _entries
from fudaba.games import find_game, game_names
from fudaba.lab.benchmark import openspiel, speed
from fudaba.lab.benchmark import report as bench


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    monkeypatch.setattr(bench, "SECONDS", 0)
    monkeypatch.setitem(bots.LEVELS, "hard", 20)
    monkeypatch.setattr(openspiel, "_SIMULATIONS", 50)
    monkeypatch.setattr(openspiel, "_PLAYOUTS", 2)
    for module in (speed, openspiel):
        monkeypatch.setattr(module, "GAMES", 3)
        monkeypatch.setattr(module, "POSITIONS", 2)


class Counted:
    """Stands in for a state, and counts the players' decisions made on it."""

    def __init__(self, state, made):
        self._state, self._made = state, made

    def __getattr__(self, name):
        return getattr(self._state, name)

    def play(self, move):
        self._made.append(move)
        self._state.play(move)

    def apply_action(self, action):
        self._made += [action] if self._state.current_player() >= 0 else []
        self._state.apply_action(action)


@pytest.mark.parametrize("loop", ["random_games", "viewed_games"])
def test_the_loop_reports_the_moves_that_it_makes(loop):
    for entry in _entries():
        made, start = [], entry.contender._start
        entry.contender._start = lambda seed, start=start, made=made: Counted(start(seed), made)
        batch = getattr(entry.contender, loop)()
        made.clear()
        assert batch() == len(made) > 0


@pytest.mark.parametrize("name", openspiel.REFERENCE_GAMES)
def test_openspiels_loop_deals_fairly_and_counts_decisions_alone(name):
    pyspiel = pytest.importorskip("pyspiel")
    theirs, made = openspiel.TheirGame(pyspiel, name), []
    game, chance = theirs._game, random.Random(1)

    class Watched:
        def new_initial_state(self):
            return Counted(game.new_initial_state(), made)

    theirs._game = Watched()
    batch = theirs.random_games()
    made.clear()
    assert batch() == len(made) > 0

    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            assert (list(outcomes), len(set(chances))) == (state.legal_actions(), 1)
        state.apply_action(chance.choice(state.legal_actions()))


def test_openspiels_search_is_credited_with_every_move_to_the_end():
    hearts = openspiel.TheirGame(pytest.importorskip("pyspiel"), "hearts")
    # 12 cards are passed and 52 played. In a deal with no passing, the first card is no choice.
    assert hearts.searches()() in (50 * 64, 50 * 51)


def test_rates_are_medians_of_rounds_taken_in_turn(monkeypatch):
    order = []

    class Scripted(speed.TimedGame):
        def __init__(self, name, counts):
            self.name, self.counts = name, iter(counts)

        def batches(self):
            return {"loop": lambda: order.append(self.name) or next(self.counts)}

    monkeypatch.setattr(speed.time, "process_time", itertools.count(step=2).__next__)
    both = [Scripted("a", [10, 900, 20]), Scripted("b", [8, 6, 2])]
    assert speed.measure(both, 3, 1, lambda: None) == [{"loop": 10}, {"loop": 3}]
    assert "".join(order) == "ababab"


@pytest.mark.slow
def test_ratios_are_against_the_fastest_loop_and_the_median_of_the_rest(run):
    pytest.importorskip("pyspiel")
    report = json.loads(run("bench --rounds 1 --games 0 --json").stdout)
    assert (list(report["speed"]), report["strength"]) == (game_names(), [])
    theirs = [report["openspiel"][name] for name in ("hearts", "crazy_eights", "euchre", "oh_hell")]
    for ours in report["speed"].values():
        assert ours["ratios"] == {
            "loop": ours["loop"] / max(it["loop"] for it in theirs),
            "search": ours["search"] / statistics.median(it["search"] for it in theirs),
            "quick_search": ours["quick_search"] / statistics.median(it["search"] for it in theirs),
            "copy": ours["copy"] / statistics.median(it["copy"] for it in theirs),
        }
        assert min(ours["search"], ours["quick_search"], ours["view_loop"]) > 0
        assert 0 < ours["memory_mb"] < 100


@pytest.mark.parametrize(
    ("language", "heading"), [("en", "Moves in search"), ("ja", "探索中の手数")]
)
@pytest.mark.slow
def test_without_openspiel_it_says_how_to_get_it(run, monkeypatch, language, heading):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setenv("FUDABA_LANG", language)
    shown = run("bench --rounds 1 --games 0").stdout
    games = [find_game(it).title.ja if language == "ja" else it for it in game_names()]
    assert all(part in shown for part in [heading, "pip install open_spiel", *games, " MB"])
    assert "hearts" not in shown


@pytest.mark.slow
def test_strength_is_a_paired_match_for_each_game(run, monkeypatch):
    monkeypatch.setattr(bench, "MATCHES", [["greedy", "random"]])
    monkeypatch.setattr(bench, "HARD_MATCHES", [["random", "greedy"]])
    report = json.loads(run("bench --rounds 0 --games 40 --hard --jobs 1 --json").stdout)
    assert report["speed"] == {}
    assert [it["game"] for it in report["strength"]] == sorted(game_names() * 2)
    for match in report["strength"]:
        low, high = match["interval"]
        assert match["games"] == 40
        assert low <= match["score"] <= high
        assert (match["score"] > 0.5) == (match["bots"][0] == "greedy")


def test_a_brief_match_that_runs_out_of_time_shows_no_score(run, monkeypatch):
    monkeypatch.setattr(bench, "MATCHES", [["hard:1000000", "hard:1000000"]])
    monkeypatch.setattr(bench, "BRIEF_SECONDS", 1e-9)
    rows = [line.split() for line in run("bench --rounds 0 --jobs 1").stdout.splitlines()]
    assert [row[-3:] for row in rows if "against" in row] == [["0", "-", "-"]] * len(game_names())
