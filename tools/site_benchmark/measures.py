"""Each measure opens the site in a browser with a new profile."""

import contextlib
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from fudaba.games import game_names
from tools.site.server import StaticHost, serving
from tools.site_benchmark import pages, searches
from tools.web import find_chromium

_CACHE_SECONDS = 600  # as on GitHub Pages
_DECISIONS = 12


@contextlib.contextmanager
def _opened(site: Path, *, installs: bool = True) -> Iterator[tuple[StaticHost, Page]]:
    """`installs` lets the service worker keep the site."""
    with serving(site) as host, tempfile.TemporaryDirectory() as profile:
        host.compresses, host.cache_seconds = True, _CACHE_SECONDS
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_chromium(),
                viewport={"width": 390, "height": 844},
                reduced_motion="reduce",
                service_workers="allow" if installs else "block",
            )
            context.set_default_timeout(300_000)
            yield host, context.pages[0]
            context.close()


def bytes_before(site: Path, query: str, mark: str) -> int:
    """All that the host was asked for before the mark, on a first visit, as gzip -6 sends it."""
    with _opened(site) as (host, page):
        page.goto(host.address + query)
        return pages.bytes_before(mark, page, host)


def start_times(site: Path, rounds: int) -> dict[str, float]:
    """Median milliseconds to a bare Pyodide's start, and to a new game's hand, taken in turn."""
    times: dict[str, list[float]] = {name: [] for name in ["bare", *game_names()]}
    with _opened(site) as (host, page):
        pages.serve_bare_pyodide(host)
        for _ in range(1 + rounds):  # the first fills the caches
            for name, taken in times.items():
                page.goto("about:blank")
                page.wait_for_timeout(1000)
                page.goto(host.address + (pages.BARE if name == "bare" else f"?play={name}"))
                taken.append(pages.time_of(page, "bare" if name == "bare" else "fudaba:table"))
                if name != "bare":
                    page.evaluate("void indexedDB.deleteDatabase('keyval-store')")
                page.wait_for_timeout(1000 if len(taken) > 1 else 5000)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


def search_speeds(site: Path, rounds: int) -> dict[str, float]:
    """For each game, native CPU time over the tab's, for the same moves."""
    speeds = {}
    with _opened(site, installs=False) as (host, page):
        pages.expose_python(host)
        page.goto(host.address)
        page.wait_for_selector(".engine-bar", state="detached")
        for name in game_names():
            ratios = []
            for seed in range(rounds):
                asked = (name, seed, "hard", _DECISIONS)
                began = time.process_time(), _tabs_seconds()
                native = json.loads(searches.search(*asked))
                native_seconds = time.process_time() - began[0]
                site_run = pages.search_in(page, *asked)
                if not (native["compiled"] and site_run["compiled"]):
                    raise SystemExit("Both engines must be compiled. Use .envs/check/bin/python")
                if native["moves"] != site_run["moves"]:
                    raise SystemExit(f"The moves differ in {name} with seed {seed}")
                ratios.append(native_seconds / (_tabs_seconds() - began[1]))
            speeds[name] = statistics.median(ratios)
    return speeds


def _tabs() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [it for it in children if "--type=renderer" in " ".join(it.cmdline())]


def _tabs_seconds() -> float:
    return float(sum(sum(it.cpu_times()[:2]) for it in _tabs()))
