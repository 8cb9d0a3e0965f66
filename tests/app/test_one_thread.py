"""All that a browser's worker will do: the application alone, with no thread, process or server."""

import asyncio
import concurrent.futures
import multiprocessing.process
import os
import socket
import subprocess
import sys
import threading

import pytest

from fudaba.formats.saved_games.game_file import load_game
from tests.app.site import Site


@pytest.fixture
def started(monkeypatch):
    """What tried to start. Each try also fails."""
    tries = []

    def forbid(place, name):
        def fail(*_, **__):
            tries.append(name)
            raise RuntimeError(f"{name} is not allowed here")

        monkeypatch.setattr(place, name, fail, raising=False)

    forbid(threading.Thread, "start")
    forbid(multiprocessing.process.BaseProcess, "start")
    forbid(subprocess.Popen, "_execute_child")
    for name in ("fork", "posix_spawn", "system"):
        forbid(os, name)
    if sys.platform != "win32":  # there, an event loop wakes itself through a listening socket
        forbid(socket.socket, "listen")
    return tries


@pytest.mark.parametrize(
    "start",
    [
        lambda: asyncio.run(asyncio.to_thread(int)),
        lambda: concurrent.futures.ProcessPoolExecutor(1).submit(int),
        lambda: subprocess.run([sys.executable, "-V"], check=True),
    ],
    ids=["thread", "pool", "program"],
)
def test_nothing_can_be_started_here(started, start):
    with pytest.raises(RuntimeError, match="not allowed here"):
        start()
    assert started


@pytest.mark.slow
def test_a_set_is_edited_a_deck_built_a_game_played_and_a_match_run(tmp_path, started):
    with Site(tmp_path) as site:
        card_set = site.owner("sets.create", game="musha", name="Shoebox", copy_built_in=True)
        in_set = {"game": "musha", "card_set": card_set}
        card = site.owner("cards.search", **in_set)["cards"][0]
        cells = card["cells"] | {"name": "手直し", "name_en": "Edited"}
        edit = {"identity": card["identity"], "rests_on": card["cells"], "cells": cells}
        site.owner("cards.save", edit=edit, **in_set)

        (edited,) = site.owner("decks.search", source=in_set, search={"words": "手直し"})["cards"]
        cards = site.owner("decks.open", source=in_set, name="starter-1")["sections"]["deck"]
        if edited["key"] not in cards:
            cards[-1] = edited["key"]
        deck = {"name": "mine", "sections": {"deck": cards}}
        assert site.owner("decks.judge", source=in_set, deck=deck)["problems"] == []
        site.owner("decks.save", source=in_set, deck=deck)

        decks = {"decks": ["mine", "starter-2"], **in_set}
        page = site.sit(site.open(bots=[None, "easy"], **decks))
        site.table(page.token).allowances["host"].spend = lambda cost=1: None  # it plays flat out
        while not page.until_asked()["view"]["result"]:
            assert page.move(0) is None
        saved = load_game(site.saved(page.token))
        assert len(saved.moves) == page["step"] > 10
        assert saved.result.winner == page["view"]["result"]["winner"]
        played_with = saved.setup.referee.pile(saved.record.decks[0].sections["deck"])
        assert "Edited" in [card.name.en for card in played_with]

        question = {"kind": "match", "bots": ["greedy"], "games": 8, **decks}
        job = site.owner("lab.start", question=question)["id"]
        while (match := site.owner("lab.open", job=job))["job"]["state"] in ("waiting", "running"):
            site.run(asyncio.sleep(0.01))
        assert (match["job"]["problems"], match["job"]["played"]) == ([], 8)
        assert "mine" in str(match["report"]["findings"])
        assert site.owner("replays.part", handle=f"lab-{job}-1")["finished"]
    assert started == []
