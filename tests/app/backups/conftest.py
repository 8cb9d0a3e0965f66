import contextlib

import pytest

from tests.app.backups.devices import FIRST_RELEASE, Device


@pytest.fixture
def device(tmp_path, same_deals):
    with contextlib.ExitStack() as opened:
        yield lambda name: opened.enter_context(Device(tmp_path / name))


@pytest.fixture
def desktop(device):
    """It has what the first release's backup holds."""
    made = device("desktop")
    made.restore(FIRST_RELEASE)
    return made


@pytest.fixture
def phone(device, desktop):
    """It starts with the same as the desktop."""
    made = device("phone")
    made.restore(desktop.backup())
    return made
