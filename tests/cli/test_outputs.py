"""Commands that write a file keep what it held, and name it when they fail."""

import json
import subprocess
import sys
import time

import pytest

WRITERS = [
    "cards template dk -o out.xlsx",
    "cards export dk -o out.csv",
    "cards export musha -o out.xlsx",
    "print dk dk-deck.txt --cards dk-cards.csv --json -o out.pdf",
    "play dk --seed 1 --bot random --save out.json",
]


@pytest.mark.slow
@pytest.mark.parametrize("line", WRITERS)
def test_the_old_content_is_kept_and_the_same_content_is_not(run, folder, line, monkeypatch):
    path = folder / line.split()[-1]
    kept = path.with_stem("out.old-1")
    path.write_text("an evening's typing")
    first = run(line, typed="q\n")
    assert f"kept as {kept.name}" in first.stderr
    assert kept.read_text() == "an evening's typing"
    if "--json" in line:
        assert json.loads(first.stdout)["problems"] == []
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert "kept as" not in run(line, typed="q\n").stderr
    assert sorted(folder.glob("out.*")) == sorted([path, kept])


def test_play_keeps_the_old_game_once_and_saves_every_move(run, folder):
    (folder / "out.json").write_text("yesterday's game")
    run(WRITERS[-1], typed="1\n1\n1\nq\n")
    assert [it.read_text() for it in folder.glob("out.old-*")] == ["yesterday's game"]
    assert len(json.loads(run("replay out.json --json").stdout)["moves"]) >= 3


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
@pytest.mark.parametrize("line", [*WRITERS, "backup --data . out.zip"])
def test_a_failed_write_names_its_file_and_changes_nothing(folder, line):
    limited = (
        "import resource, fudaba.cli;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)); fudaba.cli.main()"
    )
    name = line.split()[-1]
    if name != "out.zip":
        (folder / name).write_text("mine")
    before = sorted(folder.iterdir())
    command = [sys.executable, "-B", "-c", limited, *line.split()]
    done = subprocess.run(command, input="q\n", capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    assert f"Cannot write {name}: " in done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert sorted(folder.iterdir()) == before
    assert name == "out.zip" or (folder / name).read_text() == "mine"
