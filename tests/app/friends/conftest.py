import random

import pytest

from fudaba.app.tables import mailbox
from tests.app.site import Site


@pytest.fixture
def sites(tmp_path, monkeypatch):
    """The host's device and the guest's. A test plays the same games each time."""
    chance = random.Random(0)
    monkeypatch.setattr(mailbox, "new_secret", lambda: chance.randbytes(32).hex())
    with Site(tmp_path / "host") as host, Site(tmp_path / "guest") as guest:
        yield host, guest
