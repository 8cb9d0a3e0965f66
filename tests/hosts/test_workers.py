import asyncio
import multiprocessing
import threading

import pytest

from fudaba.formats.saved_games.game_file import load_game
from fudaba.hosts.http.workers import own_bot


@pytest.mark.slow
def test_the_computer_thinks_in_a_worker_and_outlives_its_death(served):
    workers = list(served.app.ports.work._pool._processes.values())
    assert workers
    for worker in workers:
        worker.kill()
    page = served.sit(served.open(bots=["greedy", "greedy"]))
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
def test_a_faulty_bot_is_reported_with_a_replay(served, monkeypatch, bot, words):
    if bot == "Sleeper":
        monkeypatch.setattr(own_bot, "PATIENCE", 0.05)
    before, name = set(multiprocessing.active_children()), f"tests.app.own_bots:{bot}"
    assert name in served.owner("tables.own_bots")
    page = served.sit(served.open(bots=[None, name]))
    while not page.until_asked()["view"]["result"]:
        page.move()
    assert words in page["stuck"]["text"]["en"]
    assert (page["stuck"]["replay"], page["view"]["result"]["winner"]) == (True, 0)
    assert words in load_game(served.saved(page.token)).note.en
    assert set(multiprocessing.active_children()) <= before


def test_many_slow_calls_leave_a_thread_for_the_tables(served):
    page, go_on = served.sit(served.open()), threading.Event()
    blocking = served.app.ports.work.blocking
    most_by_default = 32  # asyncio's, on any machine
    slow = served.within(
        lambda: [asyncio.create_task(blocking(go_on.wait)) for _ in range(most_by_default)]
    )
    try:
        assert page.do("concede") is None
        assert not any(task.done() for task in slow)
    finally:
        go_on.set()
