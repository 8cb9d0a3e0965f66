import random

import pytest

from fudaba.app.tables import methods
from fudaba.app.tables.inviting import lobby
from tests.app.site import Site

OWN_BOTS = [f"tests.app.own_bots:{name}" for name in ("Forgetful", "Cheat", "Quitter", "Sleeper")]


@pytest.fixture
def same_deals(monkeypatch):
    chance = random.Random(0)
    for dealer in (methods, lobby):
        monkeypatch.setattr(dealer, "secret_seed", lambda: chance.randbytes(16))


@pytest.fixture
def site(tmp_path, same_deals):
    """The application with an empty `data` folder. A test plays the same games each time."""
    with Site(tmp_path / "札 #1%41", OWN_BOTS) as site:
        yield site
