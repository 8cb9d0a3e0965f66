import contextlib

import pytest

from fudaba.app.coach import methods
from tests.app.backups.devices import Device


@pytest.fixture
def quick_hints(monkeypatch):
    monkeypatch.setattr(methods, "HINT_GAMES", 50)


@pytest.fixture
def both(tmp_path, same_deals):
    """Two empty devices."""
    with contextlib.ExitStack() as opened:
        yield [opened.enter_context(Device(tmp_path / name)) for name in ("desktop", "phone")]
