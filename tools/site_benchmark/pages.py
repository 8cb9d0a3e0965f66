"""Pages that only the benchmark and the tests serve, beside the site's own files."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools.site.engine import PYODIDE
from tools.site.server import StaticHost

BARE = "bare/index.html"
_BARE_PAGE = b"""<script>
  new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("bare");
</script>"""
_BARE_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
_EXPOSING = b"""import * as real from "../bare/pyodide.mjs";
export const loadPyodide = async (options) => (self.pyodide = await real.loadPyodide(options));"""


def serve_bare_pyodide(host: StaticHost) -> None:
    """Pyodide as npm has it, started in a worker with nothing loaded."""
    host.replaced |= {f"bare/{it.name}": it.read_bytes() for it in PYODIDE.iterdir()}
    host.replaced |= {BARE: _BARE_PAGE, "bare/worker.js": _BARE_WORKER}


def time_of(page: Page, mark: str) -> float:
    """Waits for a mark, and gives its milliseconds since the page began to load."""
    waiting = """(name) => new Promise((done) => new PerformanceObserver((seen) => {
      for (const mark of seen.getEntriesByName(name)) done(mark.startTime);
    }).observe({ type: "mark", buffered: true }))"""
    return float(page.evaluate(waiting, mark))


def bytes_before(mark: str, page: Page, host: StaticHost) -> int:
    """On the wire, of all that the host was asked for before the page set this mark."""
    moment = (time_of(page, mark) + page.evaluate("performance.timeOrigin")) / 1000
    return sum(it.size for it in host.sent if it.asked_at <= moment)


def expose_python(host: StaticHost) -> None:
    """Lets `run_python` reach the Python in the site's worker."""
    serve_bare_pyodide(host)
    host.replaced["assets/pyodide-??????????.js"] = _EXPOSING


def run_python(page: Page, code: str) -> str:
    worker = next(it for it in page.workers if "application" in it.url)
    return str(worker.evaluate("(code) => pyodide.runPython(code)", code))


def search_in(page: Page, *arguments: object) -> Any:
    """The outcome of `searches.search` in a page that has started."""
    source = Path(__file__).with_name("searches.py").read_text("utf-8")
    return json.loads(run_python(page, f"{source}\nsearch{arguments!r}"))
