import asyncio

import pytest

from tests.app.conftest import OWN_BOTS, same_deals  # noqa: F401 - a fixture
from tests.app.site import PATIENCE
from tests.hosts.served import Served, server_in_this_process


@pytest.fixture(scope="session")
def _server(tmp_path_factory):
    with server_in_this_process(tmp_path_factory.mktemp("served") / "札 #1%41", *OWN_BOTS) as it:
        yield it


@pytest.fixture
def served(_server, same_deals):  # noqa: F811
    """A server that tests share, with its `app`, and `within` to run something on its loop."""
    state, address = _server[0].state, _server[1]

    def within(work):
        async def on_the_loop():
            done = work()
            return await done if asyncio.iscoroutine(done) else done

        return asyncio.run_coroutine_threadsafe(on_the_loop(), state.loop).result(PATIENCE)

    with Served(address, state.token) as served:
        served.app, served.within = state.application, within
        served.data = served.app.ports.storage.folder
        served.table = lambda token: within(lambda: served.app.registry.find(token))[0]
        yield served
