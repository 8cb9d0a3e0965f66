import asyncio
import contextlib
import random
import sqlite3

import pytest

from fudaba.app.games import offers
from fudaba.app.tables import limits
from fudaba.app.tables.inviting import lobby
from fudaba.storage.games.database import NAME
from tests.server.seated import PATIENCE, Site, server_in_this_process

OWN_BOTS = [
    f"tests.server.own_bots:{name}" for name in ("Forgetful", "Cheat", "Quitter", "Sleeper")
]


@pytest.fixture(scope="session")
def _hosted(tmp_path_factory):
    with server_in_this_process(
        tmp_path_factory.mktemp("hosted") / "札 #1%41", *OWN_BOTS
    ) as hosted:
        yield hosted


@pytest.fixture
def site(_hosted, monkeypatch):
    """A server that tests share, with its `tables`, its `data` folder and ways to reach in."""
    app, address = _hosted
    tables, chance = app.state.tables, random.Random(0)
    for dealer in (offers, lobby):  # so that a test plays the same games each time
        monkeypatch.setattr(dealer, "secret_seed", lambda: chance.randbytes(16))

    def within(work):
        async def on_the_loop():
            done = work()
            return await done if asyncio.iscoroutine(done) else done

        return asyncio.run_coroutine_threadsafe(on_the_loop(), app.state.loop).result(PATIENCE)

    def sql(statement, *values):
        with contextlib.closing(sqlite3.connect(app.state.data / NAME)) as database, database:
            return database.execute(statement, values).fetchall()

    app.state.for_anyone = limits.Allowance()
    with Site(address, app.state.token) as site:
        site.tables, site.data, site.within, site.sql = tables, app.state.data, within, sql
        site.app = app
        site.table = lambda token: within(lambda: tables.find(token))[0]
        site.forget = lambda: within(tables.close)  # as a restart would
        yield site
