"""The tab's memory over many games, with all its workers."""

import contextlib
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from fudaba.games import game_names
from tools.site.server import serving
from tools.web import find_chromium

REST_EVERY = 5  # games
REST_SECONDS = 30

_WATCH = """async (game, pauses) => {
  localStorage.speed = "fast";
  const later = (window.later ??= setTimeout);
  if (!pauses)
    window.setTimeout = (act, ms, ...more) => later(act, ms >= 200 && ms < 2500 ? 1 : ms, ...more);
  async function shown(selector) {
    while (!document.querySelector(selector)) await new Promise((done) => later(done, 200));
    return document.querySelector(selector);
  }
  location.hash = `#/watch/${game}`;
  (await shown(".start button")).form.requestSubmit();
  await shown(".ending");
}"""


class Memory(NamedTuple):
    """In bytes, with whatever garbage the browser has not collected."""

    at_once: list[int]  # after each game
    rested: list[int]  # after each few games and a rest, in which the search worker ends


def memory_by_game(site: Path, games: int, *, pauses: bool) -> Memory:
    """The share of RAM (PSS) of the tab's process, as two computers play each other on Fast.

    Without `pauses` nothing is animated either. Chromium then lets far more garbage gather, since
    it sizes its heaps by how fast they fill.
    """
    memory = Memory([], [])
    flags = [] if pauses else ["--force-prefers-reduced-motion"]
    with serving(site) as host, _tab(host.address, flags) as (evaluate, size):
        for number in range(games):
            evaluate(f"({_WATCH})(...{json.dumps([game_names()[number % 2], pauses])})")
            memory.at_once.append(size())
            if (number + 1) % REST_EVERY == 0:
                time.sleep(REST_SECONDS)
                memory.rested.append(size())
    return memory


@contextlib.contextmanager
def _tab(
    address: str, flags: list[str]
) -> Iterator[tuple[Callable[[str], None], Callable[[], int]]]:
    """Not through Playwright, for which the tab would keep a copy of all that it fetches."""
    with _chromium(flags) as (browser, port), connect(port, proxy=None) as socket:

        def ask(method: str, session: str | None = None, **parameters: object) -> dict[str, str]:
            to = {"sessionId": session} if session else {}
            socket.send(json.dumps({"id": 1, "method": method, "params": parameters, **to}))
            while "id" not in (answer := json.loads(socket.recv(600))):
                pass
            if "error" in answer or "exceptionDetails" in answer["result"]:
                raise SystemExit(f"The browser failed: {answer}")
            return dict(answer["result"])

        def evaluate(expression: str) -> None:
            ask("Runtime.evaluate", session, expression=expression, awaitPromise=True)

        def size() -> int:
            tabs = [it for it in browser.children(recursive=True) if _is_tab(it)]
            return max(int(it.memory_full_info().pss) for it in tabs)

        tab = ask("Target.createTarget", url="about:blank")["targetId"]
        session = ask("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        ask("Page.navigate", session, url=address)
        yield evaluate, size


def _is_tab(process: psutil.Process) -> bool:
    return "--type=renderer" in " ".join(process.cmdline())


@contextlib.contextmanager
def _chromium(flags: list[str]) -> Iterator[tuple[psutil.Process, str]]:
    with sync_playwright() as playwright:
        path = find_chromium() or playwright.chromium.executable_path
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            *[path, "--headless", "--no-sandbox", "--remote-debugging-port=0"],
            *[f"--user-data-dir={profile}", "--window-size=390,844"],
            *flags,
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        log = Path(profile, "log")
        with log.open("w") as file, subprocess.Popen(command, stderr=file) as browser:
            try:
                while not (said := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                    if browser.poll() is not None:
                        raise SystemExit(f"Chromium did not start: {log.read_text()}")
                    time.sleep(0.1)
                yield psutil.Process(browser.pid), said[1]
            finally:
                browser.terminate()
