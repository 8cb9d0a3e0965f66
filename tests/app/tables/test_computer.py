import pytest

from fudaba.app.tables import computer
from tests.app.site import refusal

TWO = {"bots": ["greedy", "greedy"]}


@pytest.fixture
def searches(site, monkeypatch):
    """The computer thinks at once. It first takes what is put here: faults, or `cut_short`."""
    script = []

    def search(referee, view, bot, seed, seconds):
        if isinstance(cut_short := script.pop() if script else False, Exception):
            raise cut_short
        return str(view.options()[-1]), cut_short

    monkeypatch.setattr(computer, "search_move", search)
    return script


def test_the_computer_waits_until_the_host_was_shown_the_last_move(site, searches):
    page = site.sit(site.open(**TWO))
    watcher = site.sit(page["watch"])
    watcher.do("shown", step=0)
    page.do("shown", step=7)
    page.do("name", name="")  # it waits for any move that is being stored
    assert page["step"] == 0
    searches.append(True)
    for step, cut_short in [(0, False), (1, True), (2, False)]:
        page.say("shown", step=step)
        assert (page.until("update")["step"], page["cut_short"]) == (step + 1, cut_short)


def test_a_computer_that_fails_says_so_without_a_card_and_tries_again(site, searches, caplog):
    searches.append(KeyError("a hidden" + " card"))
    page = site.sit(site.open(**TWO))
    page.do("shown", step=0)
    assert (page["stuck"]["text"]["en"], page["step"]) == ("The computer could not move", 0)
    assert "KeyError" in caplog.text
    assert "a hidden card" not in caplog.text + str(page.heard)
    page.say("retry")
    while page["step"] == 0:
        page.hear()
    assert page["stuck"] is None


def test_a_search_from_before_a_take_back_is_dropped(site, searches):
    page = site.sit(site.open()).until_asked()
    while page["view"]["options"]:
        step = page["step"]
        page.move()
    page.ask("take-back")
    page.do("shown", step=step + 1)
    page.do("shown", step=step + 2)
    page.do("name", name="")
    assert (page["step"], page["view"]["to_move"], page["stuck"]) == (step + 2, 0, None)


def test_only_a_bot_from_the_command_line_is_loaded(site, monkeypatch):
    bots = [None, "tests.app.own_bots:Other"]
    assert refusal(site.open, bots=bots) == (400, "The table has no such level")
    token = site.open(bots=["tests.app.own_bots:Cheat"] * 2)
    monkeypatch.setattr(site.tables.computers, "own_bots", [])  # started again, without it
    page = site.sit(token)
    page.settle()
    assert "--bot tests.app.own_bots:Cheat" in page["stuck"]["text"]["en"]
    assert page["view"]["result"] is None


def test_a_users_bot_keeps_its_memory_and_concedes_when_it_fails(site):
    page = site.sit(site.open(bots=[None, "tests.app.own_bots:Forgetful"]))
    while not page.until_asked()["view"]["result"]:
        page.move()
    assert "LookupError: what was I doing" in page["stuck"]["text"]["en"]
    assert (page["stuck"]["replay"], page["view"]["result"]["winner"]) == (True, 0)
