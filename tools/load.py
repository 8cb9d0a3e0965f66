"""The load benchmark: `python -m tools.load`. All of it stays on loopback.

It starts a server on a temporary folder, and fills it with tables that each make a move a second.
It kills the server while they play, starts it again with slower commits, and does the same again.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterable, Iterator
from pathlib import Path

import httpx
import psutil
from websockets.exceptions import WebSocketException

import fudaba
from fudaba.games import game_names
from fudaba.hosts.http.lifespan import allow_enough_files
from fudaba.storage.games.database import NAME
from tools.load_tables import Pair

SLOWEST = 100  # ms, at the 99th percentile
LARGEST = 500  # MB
DELAYS = (0, 5)  # ms added to every commit
_AT_A_TIME = 20  # tables being set up
_SPARE_SECONDS = 600

_SERVE = """
import sys, time
from fudaba.cli import main
from fudaba.storage.games.transactions import GamesDatabase
delay, commit = float(sys.argv.pop(1)) / 1000, GamesDatabase.commit
if delay:
    GamesDatabase.commit = lambda database: (time.sleep(delay), commit(database))
main()
"""


class Server:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout is not None
        found = re.search(r"(http://\S+/)#owner=(\w+)", process.stdout.readline().decode("latin-1"))
        if found is None:
            raise SystemExit("The server did not start.")
        self.address, self.owner = found.groups()
        self.process = process
        self._family = [own := psutil.Process(process.pid), *own.children(recursive=True)]

    def megabytes(self) -> float:
        """Resident, with its worker processes."""
        return float(sum(it.memory_info().rss for it in self._family) / 1e6)

    def cpu_seconds(self) -> float:
        return float(sum(sum(it.cpu_times()[:2]) for it in self._family))

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def serving(data: Path, delay: int) -> Iterator[Server]:
    flags = ["serve", "--no-browser", "--port", "0", "--data", str(data)]
    command = [sys.executable, "-W", "ignore:resource_tracker", "-c", _SERVE, str(delay), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


async def in_turns(jobs: Iterable[Awaitable[None]]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(_AT_A_TIME)))


async def fill(server: Server, tables: int, head_start: int) -> list[Pair]:
    """Games of every title, each some way in, so that some end while it is measured."""
    pairs, games = [Pair(server.address, number) for number in range(tables)], game_names()

    async def begin(number: int) -> None:
        await pairs[number].meet(http, server.owner, games[number % len(games)])
        for _ in range(random.Random(number).randint(0, head_start)):
            await pairs[number].move()
            await pairs[number].rematch_if_over()

    async with httpx.AsyncClient(trust_env=False, timeout=None) as http:
        await in_turns(map(begin, range(tables)))
    return pairs


async def play_and_kill(server: Server, pairs: list[Pair], seconds: int) -> dict[str, float]:
    """A wait counts from when the move was due, so falling behind cannot hide."""
    waits: list[float] = []
    start, killed = time.perf_counter() + 0.5, False

    async def play(pair: Pair, offset: float) -> None:
        try:
            for second in range(sys.maxsize):  # it plays on, so that the kill meets moves in flight
                await pair.rematch_if_over()
                await asyncio.sleep((due := start + offset + second) - time.perf_counter())
                await pair.move()
                if second < seconds:
                    waits.append(1000 * (time.perf_counter() - due))
        except (WebSocketException, OSError):
            if not killed:
                raise

    gc.disable()  # the players' own pauses are not the server's
    memory, cpu = 0.0, server.cpu_seconds()
    async with asyncio.TaskGroup() as playing:
        for number, pair in enumerate(pairs):
            playing.create_task(play(pair, number / len(pairs)))
        while len(waits) < seconds * len(pairs):
            await asyncio.sleep(0.25)
            memory = max(memory, server.megabytes())
        share = (server.cpu_seconds() - cpu) / (time.perf_counter() - start)
        killed = True
        server.kill()
    gc.enable()
    waits.sort()
    ranks = {"median_ms": len(waits) // 2, "p99_ms": len(waits) * 99 // 100, "worst_ms": -1}
    timings = {name: waits[rank] for name, rank in ranks.items()}
    return {"moves": len(waits), **timings, "memory_mb": memory, "cores": share}


async def come_back(server: Server, pairs: list[Pair], data: Path) -> dict[str, float]:
    """Counts acknowledged moves that the database lacks, or that a table no longer shows."""
    for pair in pairs:
        pair.address = server.address
    await in_turns(pair.sit_again() for pair in pairs)
    query = "SELECT entry FROM entries JOIN links USING (table_id) WHERE token = ? ORDER BY step"
    checked = lost = 0
    with contextlib.closing(sqlite3.connect(data / NAME)) as database:
        for pair in pairs:
            for token, moves in pair.acknowledged.items():
                kept = [json.loads(entry)["move"] for (entry,) in database.execute(query, [token])]
                kept = kept[: pair.pages[0].latest["step"]] if token == pair.tokens[0] else kept
                checked += len(moves)
                lost += len(moves) - sum(a == b for a, b in zip(moves, kept, strict=False))
    return {"acknowledged": checked, "lost": lost}


async def measure(tables: int, seconds: int, head_start: int) -> list[dict[str, float]]:
    async with asyncio.timeout(len(DELAYS) * seconds + _SPARE_SECONDS):
        with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as servers:
            data, runs = Path(folder), []
            server = servers.enter_context(serving(data, DELAYS[0]))
            pairs = await fill(server, tables, head_start)
            for delay, next_delay in zip(DELAYS, [*DELAYS[1:], 0], strict=True):
                figures = await play_and_kill(server, pairs, seconds)
                server = servers.enter_context(serving(data, next_delay))
                runs.append({"added_ms": delay, **figures, **await come_back(server, pairs, data)})
            await in_turns(pair.leave() for pair in pairs)
            server.kill()
            return runs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=25, help="of each of the two runs")
    parser.add_argument("--head-start", type=int, default=60, help="most moves made beforehand")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if min(asked.tables, asked.seconds, asked.head_start + 1) < 1:
        parser.error("it takes at least one table and one second")
    allow_enough_files()
    runs = asyncio.run(measure(asked.tables, asked.seconds, asked.head_start))
    met = all(
        it["p99_ms"] < SLOWEST and it["memory_mb"] < LARGEST and not it["lost"] for it in runs
    )
    if asked.json:
        print(json.dumps({"compiled": fudaba.COMPILED, "runs": runs, "met": met}))
    else:
        print(f"{asked.tables} tables, {'compiled' if fudaba.COMPILED else 'plain Python'}")
        for name in runs[0]:
            print(f"{name:14}", *(f"{round(run[name], 2):>10}" for run in runs))
        print(f"{'Met' if met else 'MISSED'}: under {SLOWEST} ms and {LARGEST} MB, with none lost")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
