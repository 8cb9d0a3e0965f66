"""Whole games stay as they were, in both builds. `transcripts.py` says how to rewrite them."""

import json
import os
import subprocess
import sys

import pytest

from tests.golden.transcripts import ALL, FOLDER, everything, stored, transcript

ROOT = FOLDER.parent.parent


@pytest.mark.parametrize(("name", "title"), ALL)
def test_the_game_goes_as_stored(name, title):
    expected = stored(name, title).read_text(encoding="utf-8")
    assert transcript(name, title).splitlines() == expected.splitlines()


def test_no_transcript_is_left_without_its_game():
    assert set(FOLDER.glob("*/transcripts/*")) == {stored(*key) for key in ALL}


@pytest.mark.slow
def test_the_plain_sources_agree_with_this_build():
    """Against an installed wheel this compares compiled with plain, searches included."""
    run = subprocess.run(
        [sys.executable, "-m", "tests.golden.transcripts"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "12345"},
        capture_output=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    plain = json.loads(run.stdout)
    assert plain["compiled"] is False
    for key in ALL:
        assert plain["games"]["/".join(key)][0] == stored(*key).read_text(encoding="utf-8")
    assert plain["games"] == everything()
