import multiprocessing

import pytest

from fudaba.formats.saved_games.game_file import load_game
from fudaba.hosts.http.workers import own_bot
from tests.server.seated import order, problem_in

TWO = {"bots": ["greedy", "greedy"]}


@pytest.fixture
def thoughts(site, monkeypatch):
    """The computer thinks at once. It first takes what is put here: faults, or `cut_short`."""
    script = []

    async def choose(bot, referee, view, seed):
        if isinstance(cut_short := script.pop() if script else False, Exception):
            raise cut_short
        return str(view.options()[-1]), cut_short

    monkeypatch.setattr(site.tables.computers.thinker, "choose", choose)
    return script


def test_the_computer_waits_until_the_host_was_shown_the_last_move(site, thoughts):
    page = site.sit(site.open(**TWO))
    watcher = site.sit(page["watch"])
    watcher.do("shown", step=0)
    page.do("shown", step=7)
    page.do("name", name="")  # it waits for any move that is being stored
    assert page["step"] == 0
    thoughts.append(True)
    for step, cut_short in [(0, False), (1, True), (2, False)]:
        page.say("shown", step=step)
        assert (page.until("update")["step"], page["cut_short"]) == (step + 1, cut_short)


def test_a_computer_that_fails_says_so_without_a_card_and_tries_again(site, thoughts, caplog):
    thoughts.append(KeyError("a hidden" + " card"))
    page = site.sit(site.open(**TWO))
    page.do("shown", step=0)
    assert (page["stuck"]["text"]["en"], page["step"]) == ("The computer could not move", 0)
    assert "KeyError" in caplog.text
    assert "a hidden card" not in caplog.text + str(page.heard)
    page.say("retry")
    while page["step"] == 0:
        page.hear()
    assert page["stuck"] is None


def test_a_thought_from_before_a_take_back_is_dropped(site, thoughts):
    page = site.sit(site.open()).until_asked()
    while page["view"]["options"]:
        step = page["step"]
        page.move()
    page.ask("take-back")
    page.do("shown", step=step + 1)
    page.do("shown", step=step + 2)
    page.do("name", name="")
    assert (page["step"], page["view"]["to_move"], page["stuck"]) == (step + 2, 0, None)


@pytest.mark.slow
def test_the_computer_thinks_in_a_worker_and_outlives_its_death(site):
    workers = list(site.tables.computers.thinker._pool._processes.values())
    assert workers
    for worker in workers:
        worker.kill()
    page = site.sit(site.open(**TWO))
    page.say("shown", step=0)
    assert (page.until("update")["step"], page["stuck"]) == (1, None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Forgetful", "LookupError: what was I doing"),
        ("Cheat", "“win”, which is illegal"),
        ("Quitter", "ended"),
        ("Sleeper", "did not move"),
    ],
)
def test_a_faulty_bot_is_reported_with_a_replay(site, monkeypatch, bot, words):
    if bot == "Sleeper":
        monkeypatch.setattr(own_bot, "PATIENCE", 0.05)
    before, name = set(multiprocessing.active_children()), f"tests.server.own_bots:{bot}"
    assert name in site.owner.get("bots").json()
    page = site.sit(site.open(bots=[None, name]))
    while not page.until_asked()["view"]["result"]:
        page.move()
    assert words in page["stuck"]["text"]["en"]
    assert (page["stuck"]["replay"], page["view"]["result"]["winner"]) == (True, 0)
    assert words in load_game(site.guest.get(f"tables/{page.token}/saved").text).note.en
    assert set(multiprocessing.active_children()) <= before


def test_only_a_bot_from_the_command_line_is_loaded(site, monkeypatch):
    asked = order(bots=[None, "tests.server.own_bots:Other"])
    assert problem_in(site.owner.post("tables", json=asked)) == (400, "The table has no such level")
    token = site.open(bots=["tests.server.own_bots:Cheat"] * 2)
    monkeypatch.setattr(site.tables.computers, "own_bots", [])  # started again, without it
    page = site.sit(token)
    page.settle()
    assert "--bot tests.server.own_bots:Cheat" in page["stuck"]["text"]["en"]
    assert page["view"]["result"] is None
