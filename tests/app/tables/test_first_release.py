"""The games that a user of the first release holds."""

import json
import zipfile
from pathlib import Path

import pytest

from fudaba.formats.saved_games.game_file import load_game, read_game
from tests.app.site import Site, content_of

RELEASE = Path(__file__).parents[2] / "examples" / "release-1"
EXPECTED = json.loads((RELEASE / "expected.json").read_bytes())


@pytest.mark.parametrize("game", EXPECTED["replays"])
def test_its_saved_games_replay(game):
    saved = read_game(RELEASE / f"{game}-game.json")
    assert {"result": saved.result.to_json(), "moves": len(saved.moves)} == EXPECTED["replays"][
        game
    ]


@pytest.mark.slow
def test_every_game_in_its_backup_opens(tmp_path):
    with zipfile.ZipFile(RELEASE / "backup.zip") as archive:
        archive.extractall(tmp_path)
    opened = []
    with Site(tmp_path) as site:
        for listed in site.owner("tables.list")["games"]:
            page = site.sit(listed["token"])
            moves, finished = page["step"], page["view"]["result"] is not None
            opened.append({"game": listed["game"], "moves": moves, "finished": finished})
            replay = site.holder(page.token)
            assert replay("replays.part")["last"] == moves
            if finished:
                assert (
                    len(load_game(content_of(replay("replays.download")).decode()).moves) == moves
                )
            else:
                assert page.until_asked().move() is None
                assert page["step"] > moves
    assert sorted(opened, key=str) == sorted(EXPECTED["games"], key=str)
