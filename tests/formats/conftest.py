from pathlib import Path

import pytest

from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game
from fudaba.storage.lookup import load_setup

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def dk():
    return load_setup("dk", EXAMPLES / "dk-cards.csv", {})


@pytest.fixture(scope="session")
def musha():
    return load_setup("musha", EXAMPLES / "musha-cards.csv", {})


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads a card sheet from text or bytes."""
    path = tmp_path_factory.mktemp("sheets") / "カード.csv"

    def read(content, game="musha"):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sheet(find_game(game), path)

    return read
