import os
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.server.running import running_server

pytestmark = pytest.mark.slow

MATCH = {"kind": "match", "game": "musha", "decks": ["starter-1", "starter-2"], "bots": ["greedy"]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def owner(server):
    address = f"{server.address}_api"
    with httpx.Client(base_url=address, headers=server.owner_headers, timeout=600) as client:
        yield client


def wait_for(owner, job, ready):
    while not ready(now := owner.get(f"/lab/{job['id']}").json()):
        assert now["state"] != "failed", now["problems"]
        time.sleep(0.1)
    return now


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(it) for listed in lists for it in listed.read_text().split()]
    return {*children, *(it for child in children for it in descendants(child))}


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"bots": ["json:JSONDecoder"]}, "There is no bot"),
        ({"decks": ["starter-1", "pyproject.toml"]}, "There is no file or deck"),
        ({"kind": "cards", "decks": ["starter-1"]}, "Choose the decks"),
        ({"kind": "league", "decks": ["starter-1"]}, "A league needs"),
        ({"kind": "optimize", "owned": True}, "No owned cards"),
        ({"kind": "rulings", "options": ["nothing"]}, "no such rule option"),
        ({"games": 10**7}, "games"),
    ],
)
def test_a_bad_question_is_refused_at_once(owner, changed, cause):
    refused = owner.post("/lab", json=MATCH | changed)
    assert refused.is_client_error
    assert cause in refused.json()["problems"][0]["en"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's process table")
def test_jobs_run_in_turn_at_low_priority_for_the_owner_alone(server, owner):
    before = descendants(server.process.pid)
    long, waiting = (owner.post("/lab", json=MATCH | {"games": 10**6}).json() for _ in range(2))
    wait_for(owner, long, lambda job: job["played"])
    own, working = os.getpriority(os.PRIO_PROCESS, 0), descendants(server.process.pid) - before
    assert len(working) > 1
    assert {os.getpriority(os.PRIO_PROCESS, pid) for pid in working} == {min(own + 15, 19)}

    assert [job["state"] for job in owner.get("/lab").json()] == ["waiting", "running"]
    for job in (waiting, long):
        owner.post(f"/lab/{job['id']}/cancel")
    stopped = wait_for(owner, long, lambda job: job["state"] == "stopped")
    assert descendants(server.process.pid) <= before
    assert owner.get(f"/lab/{waiting['id']}").json()["played"] == 0
    report = owner.get(f"/lab/{long['id']}/en/report.json").json()
    assert (report["games"], report["finished"]) == (stopped["played"], False)
    assert (
        stopped["report"]["findings"][0]["ja"]
        in owner.get(f"/lab/{long['id']}/ja/report.html").text
    )
    assert "only games 1 to" in owner.get(f"/replays/lab-{long['id']}-x").text

    job = f"lab/{long['id']}"
    for path in ["lab", job, f"{job}/en/report.html", f"replays/lab-{long['id']}-1"]:
        assert httpx.get(f"{server.address}_api/{path}").status_code == 401
    for path in ["lab", f"{job}/cancel", f"{job}/play-on"]:
        assert httpx.post(f"{server.address}_api/{path}", json=MATCH).status_code == 401
    assert httpx.delete(f"{server.address}_api/{job}").status_code == 401
