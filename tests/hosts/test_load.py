import asyncio

import pytest

from tools import load


@pytest.mark.slow
def test_the_benchmark_runs_and_counts_a_lost_move(tmp_path):
    async def kill_and_come_back():
        with load.serving(tmp_path, 5) as server:
            pairs = await load.fill(server, tables=4, head_start=60)
            figures = await load.play_and_kill(server, pairs, seconds=1)
        pairs[0].acknowledged["a table that was never stored"] = ["pass"]
        with load.serving(tmp_path, 0) as server:
            figures |= await load.come_back(server, pairs, tmp_path)
            await load.in_turns(pair.leave() for pair in pairs)
        return figures

    figures = asyncio.run(kill_and_come_back())
    assert (figures["moves"], figures["lost"]) == (4, 1)
    assert figures["acknowledged"] > 100
    assert figures["median_ms"] >= 5  # the slower commits are in force
