import os
import signal
import sys
import time
from pathlib import Path

import pytest

from fudaba.storage.lab_jobs import job_paths, read_job
from tests.app.lab.test_jobs import QUICK
from tests.hosts.running import running_server
from tests.hosts.served import Served

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's process table"),
]

LONG = QUICK | {"games": 10**6}


def wait_for(served, job, ready):
    while not ready(now := served.owner("lab.open", job=job)["job"]):
        assert now["state"] != "failed", now["problems"]
        time.sleep(0.1)
    return now


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(it) for listed in lists for it in listed.read_text().split()]
    return {*children, *(it for child in children for it in descendants(child))}


def test_a_job_runs_at_low_priority_and_leaves_no_process_when_stopped_or_closed(tmp_path, capfd):
    with running_server(tmp_path) as server, Served(server.address, server.token) as served:
        before = descendants(server.process.pid)
        job = served.owner("lab.start", question=LONG)["id"]
        wait_for(served, job, lambda job: job["played"])
        own, working = os.getpriority(os.PRIO_PROCESS, 0), descendants(server.process.pid) - before
        assert len(working) > 1
        assert {os.getpriority(os.PRIO_PROCESS, pid) for pid in working} == {min(own + 15, 19)}
        served.owner("lab.stop", job=job)
        stopped = wait_for(served, job, lambda job: job["state"] == "stopped")
        assert descendants(server.process.pid) <= before

        served.owner("lab.play_on", job=job)
        further = wait_for(served, job, lambda job: job["played"] > stopped["played"])
        working = descendants(server.process.pid) - before
    assert not [pid for pid in working if Path(f"/proc/{pid}").exists()]
    [path] = job_paths(tmp_path)
    summary, _ = read_job(path)
    assert (summary.state, summary.count[0] >= further["played"]) == ("interrupted", True)
    assert "Traceback" not in capfd.readouterr().err


def test_a_job_whose_process_is_killed_fails_and_can_play_on(tmp_path):
    with running_server(tmp_path) as server, Served(server.address, server.token) as served:
        before = descendants(server.process.pid)
        job = served.owner("lab.start", question=LONG)["id"]
        wait_for(served, job, lambda job: job["played"])
        started = descendants(server.process.pid) - before
        os.kill(max(started, key=lambda pid: len(descendants(pid))), signal.SIGKILL)
        failed = wait_for(served, job, lambda job: job["state"] == "failed")
        assert "ended unexpectedly" in failed["problems"][0]["en"]
        served.owner("lab.play_on", job=job)
        wait_for(served, job, lambda job: job["played"] > failed["played"])
