import asyncio
import contextlib
import multiprocessing

import pytest

import fudaba
from fudaba.server.catalogue import Order, prepare
from fudaba.server.table import MOST_TABLES, Table, Tables
from fudaba.server.thinker import Thinker


def watched_table(tmp_path, thinker=None):
    order = Order(game="dk", decks=("starter-1", "starter-2"), bots=("greedy", "greedy"))
    return Table(*prepare(order, tmp_path), {}, thinker)


async def next_change(table):
    changed = asyncio.Event()
    table.listeners.add(changed)
    await asyncio.wait_for(changed.wait(), 60)


class ScriptedThinker:
    def __init__(self, faults=0):
        self.faults = faults

    async def choose(self, bot, referee, view, seed):
        self.faults -= 1
        if self.faults >= 0:
            raise MemoryError
        return str(view.options()[-1])


def test_the_computer_waits_until_the_last_move_was_shown(tmp_path):
    async def watch():
        table = watched_table(tmp_path, ScriptedThinker())
        table.wake_computer()
        steps = []
        for shown in (7, 0, 0, 1):
            table.shown(shown)
            for _ in range(10):
                await asyncio.sleep(0)
            steps.append(table.step)
        return steps

    assert asyncio.run(watch()) == [0, 1, 1, 2]


def test_a_computer_that_fails_says_so_and_tries_again(tmp_path):
    async def watch():
        table = watched_table(tmp_path, ScriptedThinker(faults=1))
        table.shown(0)
        for expected in [(True, 0), (False, 1)]:
            table.wake_computer()
            await next_change(table)
            assert (table.stuck, table.step) == expected

    asyncio.run(watch())


def test_the_computer_thinks_in_a_worker_and_outlives_its_death(tmp_path):
    async def watch():
        before = set(multiprocessing.active_children())
        with contextlib.closing(Thinker()) as thinker:
            table = watched_table(tmp_path, thinker)
            workers = set(multiprocessing.active_children()) - before
            assert workers
            for worker in workers:
                worker.kill()
            table.shown(0)
            table.wake_computer()
            await next_change(table)
            table.close()
            assert (table.stuck, table.step) == (False, 1)

    asyncio.run(watch())


def test_the_table_left_longest_makes_room_but_none_in_use(tmp_path):
    tables, idle, busy = Tables(), watched_table(tmp_path), watched_table(tmp_path)
    busy.listeners.add(asyncio.Event())
    in_use, revisited, left = tables.add(busy), tables.add(idle), tables.add(idle)
    for _ in range(MOST_TABLES - 3):
        tables.add(busy)
    tables.visit(revisited)
    tables.add(busy)
    assert [tables.visit(token) for token in (in_use, revisited, left)] == [busy, idle, None]
    tables.add(busy)
    with pytest.raises(fudaba.InputError, match="the limit"):
        tables.add(busy)
