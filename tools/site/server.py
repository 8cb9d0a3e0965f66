"""A plain static host on loopback, for the tests and the benchmark. It can be made to misbehave."""

import contextlib
import fnmatch
import functools
import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

SUB_PATH = "/some/where/"
_COMPRESSED = (".css", ".html", ".js", ".json", ".md", ".mjs", ".svg", ".wasm")


class Sent(NamedTuple):
    name: str
    size: int  # on the wire
    asked_at: float


class StaticHost:
    """Patterns are as in `fnmatch`, for a file's path within the site."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.origin = ""
        self.replaced: dict[str, bytes] = {"relays.json": b"[]"}  # never a public relay
        self.failing: set[str] = set()  # patterns for which it hangs up
        self.held: dict[str, threading.Event] = {}  # patterns that wait for an event
        self.types = dict(mimetypes.types_map) | {".wasm": "application/wasm"}  # by suffix
        self.compresses = False
        self.cache_seconds = 0
        self.sent: list[Sent] = []

    @property
    def address(self) -> str:
        return self.origin + SUB_PATH

    def hold(self, pattern: str) -> threading.Event:
        """These files are not sent until the event is set."""
        return self.held.setdefault(pattern, threading.Event())

    def content(self, name: str) -> bytes | None:
        if (pattern := _matching(name, list(self.replaced))) is not None:
            return self.replaced[pattern]
        path = self.folder / name
        inside = path.resolve().is_relative_to(self.folder.resolve())
        return path.read_bytes() if inside and path.is_file() else None


def _matching(name: str, patterns: list[str]) -> str | None:
    return next((it for it in patterns if fnmatch.fnmatch(name, it)), None)


@functools.cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    host: StaticHost

    def do_GET(self) -> None:
        host, path, asked_at = self.host, unquote(urlsplit(self.path).path), time.time()
        name = path.removeprefix(SUB_PATH) or "index.html"
        if pattern := _matching(name, list(host.held)):
            host.held[pattern].wait()
        if _matching(name, list(host.failing)):
            return
        content = host.content(name) if path.startswith(SUB_PATH) else None
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        if host.compresses and name.endswith(_COMPRESSED):
            content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header(
            "Content-Type", host.types.get(Path(name).suffix, "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", f"max-age={host.cache_seconds}")
        host.sent.append(Sent(name, len(content), asked_at))
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the page was closed
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[StaticHost]:
    host = StaticHost(folder)
    with _Server(("127.0.0.1", 0), type("Handler", (_Handler,), {"host": host})) as server:
        host.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            for event in host.held.values():
                event.set()
            server.shutdown()
