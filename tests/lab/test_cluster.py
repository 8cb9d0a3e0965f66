import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import fudaba
from fudaba import InputError
from fudaba.cli import app
from fudaba.lab.execution.cluster import Cluster
from fudaba.lab.studies.match import Match
from tests.lab.small import CARDS, MIXED, STRONG, quick_setup, report_of, study_of

MATCH = ["match", "musha", "starter-1", "starter-2", "--games", "6", "--bots", "greedy", "--json"]


def problem_of(address):
    result = CliRunner().invoke(app, [*MATCH, "--scheduler", address], catch_exceptions=False)
    [problem] = json.loads(result.stdout)["problems"]
    assert result.exit_code == 1
    return problem["message"]


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in problem_of("tcp://127.0.0.1:1")


@pytest.mark.slow
def test_an_unreachable_scheduler_is_named(monkeypatch):
    monkeypatch.setattr("fudaba.lab.execution.cluster.PATIENCE", 0.2)
    with socket.socket() as closed:  # bound, so that nobody else can listen there
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert f"Cannot reach a Dask scheduler at {address}" in problem_of(address)
    assert "Give the scheduler's address" in problem_of(" ")


@pytest.mark.slow
def test_a_real_cluster(tmp_path):
    from distributed import Client, LocalCluster  # noqa: PLC0415 - slow to import

    # The sheet is gone before any worker starts: the cards must come with the work.
    setup = quick_setup(Path(shutil.copy(CARDS, tmp_path)))
    (tmp_path / CARDS.name).unlink()
    study = study_of(Match, [MIXED, STRONG], "random", 1500, setup=setup)
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            scheduler_kwargs={"dashboard": False},
            local_directory=str(tmp_path),
            **local,
        ) as cluster,
        Client(cluster) as client,
    ):
        pids, killed_at = client.run(os.getpid), []

        def kill_one(runner):
            if runner.played and not killed_at:
                killed_at.append(runner.played)
                os.kill(min(pids.values()), getattr(signal, "SIGKILL", signal.SIGTERM))

        report = report_of(study, Cluster(cluster.scheduler_address), watch=kill_one)
        assert killed_at[0] < 1500
        assert report.data == report_of(study).data

        client.wait_for_workers(2)
        with older_worker(cluster.scheduler_address, tmp_path) as worker:
            try:
                client.wait_for_workers(3, timeout=600)
                with pytest.raises(InputError, match="Install the same version") as refused:
                    Cluster(cluster.scheduler_address)
                assert len(refused.value.problems) == 1
            finally:
                worker.kill()


def older_worker(scheduler, folder):
    """With a copy of the package, one file of whose rules is not the same."""
    copy = shutil.copytree(Path(fudaba.__file__).parent, folder / "older" / "fudaba")
    with (copy / "core" / "contract" / "chance.py").open("a") as file:
        file.write("# older\n")
    flags = ["--host", "127.0.0.1", "--no-nanny", "--no-dashboard", "--nthreads", "1"]
    flags += ["--dashboard-address", "127.0.0.1:0", "--local-directory", str(folder)]
    return subprocess.Popen(
        [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, *flags],
        env=os.environ | {"PYTHONPATH": str(copy.parent)},
        stderr=subprocess.DEVNULL,
    )
