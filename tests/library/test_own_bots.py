import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

import fudaba
from fudaba.library.own_bots import BotError, check_bot_name, is_own_bot, make_player
from fudaba.storage.lookup import load_setup

BOTS = """\
import random
import fudaba

class Last:
    def choose(self, view):
        print("thinking")
        return view.options()[-1]

class Loud:
    def choose(self, view):
        return f" {view.options()[-1]} ".upper()

class Dice:
    def choose(self, view):
        return random.choice(view.options())

class Copycat:
    def __init__(self, seed, game, depth=3):
        self.greedy = fudaba.bot("greedy", game, seed)

    def choose(self, view):
        return self.greedy.choose(view)

class Cheat:
    def choose(self, view):
        return "take"

class Broken:
    def choose(self, view):
        return 1 / 0

class Quitter:
    def choose(self, view):
        raise SystemExit

class Silent:
    def choose(self, view):
        pass

class Needy(Last):
    def __init__(self, model):
        pass

class Idle:
    pass
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS, encoding="utf-8")
    (tmp_path / "typo.py").write_text("class Bot\n", encoding="utf-8")
    (tmp_path / "lacking.py").write_text("import not_installed\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


def first_choice(name, seed=0):
    game = fudaba.load("dk")
    state = game.start(game.deck("starter-1"), game.deck("starter-2"), seed=1)
    return str(
        make_player(name, load_setup("dk", None, {}), seed).choose(state.view(state.to_move))
    )


@pytest.mark.parametrize("name", ["mine:Last", "mine.py:Last", "./mine:Last", "mine:Loud"])
def test_a_class_is_found_in_the_current_folder(name, capsys):
    assert first_choice(name) == "pass"
    assert capsys.readouterr().out == ""


def test_a_constructor_gets_the_game_and_seed_that_it_names():
    assert first_choice("mine:Copycat") == first_choice("greedy")


def test_a_bot_that_uses_the_random_module_follows_the_seed():
    choices = [first_choice("mine:Dice", seed) for seed in range(8)]
    assert choices == [first_choice("mine:Dice", seed) for seed in range(8)]
    assert len(set(choices)) > 1


@pytest.mark.parametrize("name", ["greedy", "hard:2000", "hard:many", "greedy:5", ":Bot"])
def test_other_names_are_left_to_the_built_in_bots(name):
    assert not is_own_bot(name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent:Bot", "no module “absent”"),
        ("absent.inner:Bot", "no module “absent.inner”"),
        (".mine:Bot", "no module “.mine”"),
        ("mine:Absent", "no class “Absent” in .*mine.py"),
        ("mine:Idle", r"needs a method choose\(self, view\)"),
        ("mine:Needy", "asks for “model”"),
        ("typo:Bot", "SyntaxError: .*typo.py, line 1"),
        ("lacking:Bot", r"No module named 'not_installed' \(lacking.py:1\)"),
    ],
)
def test_a_class_that_cannot_be_used_is_refused_with_the_cause(name, cause):
    with pytest.raises(fudaba.InputError, match=cause):
        check_bot_name(name)


@pytest.mark.parametrize(
    ("name", "cause", "move"),
    [
        ("mine:Cheat", r"chose “take”, which is illegal: .*\(rule D11\)", "take"),
        ("mine:Broken", r"ZeroDivisionError: division by zero \(mine.py:30\)", ""),
        ("mine:Quitter", "raised SystemExit", ""),
        ("mine:Silent", "returned None", ""),
    ],
)
def test_a_fault_in_play_is_named_and_can_leave_a_worker(name, cause, move):
    with pytest.raises(BotError, match=cause) as caught:
        first_choice(name)
    sent = pickle.loads(pickle.dumps(caught.value))
    assert (str(sent), sent.move, sent.trace) == (str(caught.value), move, caught.value.trace)


@pytest.mark.slow
def test_a_spawned_worker_finds_the_class():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(check_bot_name, "mine:Last").result() is None
        assert "no class" in str(pool.submit(check_bot_name, "mine:Absent").exception())
