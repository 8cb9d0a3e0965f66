"""Plays games between two browsers through relays on loopback, and fails if a target is missed."""

import argparse
import contextlib
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nostr_sdk import EventBuilder, Keys, Kind
from playwright.sync_api import Page, sync_playwright

from fudaba.games import game_names
from tools.relays import Relay, as_site_list, running_relays
from tools.site.server import serving
from tools.web import find_chromium

_DELAY = 0.1  # seconds from a device to a relay, and again from the relay to the other
_MOST_RATIO = 1.5
_PER_MINUTE = 8
_PACE = 4.0  # seconds from one move to the next
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

_TAKES_INPUT = "html:not([data-input-paused=true], :has([data-input-paused=true]))"
_NOTES_TIMES = """window.shownAt = {};
addEventListener("click", () => (window.clickedAt = Date.now()), true);
new MutationObserver(() => {
  const step = document.querySelector(".table")?.dataset.step;
  if (step) requestAnimationFrame(() => (shownAt[step] ??= Date.now()));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-step"] });"""
_WHEN_SHOWN = """async (step) => {
  for (let tries = 0; !shownAt[step]; tries++) {
    if (tries > 1200) throw new Error(`step ${step} is never shown`);
    await new Promise((done) => setTimeout(done, 100));
  }
  return shownAt[step];
}"""
_BARE_SOCKET = """(address) => new Promise((done) => {
  window.bare = new WebSocket(address);
  bare.onopen = () => bare.send('["REQ","bare",{"kinds":[1]}]');
  bare.onmessage = ({ data }) => (data.startsWith('["EOSE"') ? done() : hear(data));
  const hear = (data) => data.startsWith('["EVENT"') && window.heard?.(Date.now());
})"""


class Move(NamedTuple):
    by_host: bool
    tapped_at: float
    milliseconds: float  # from the tap until the other page draws it


@contextlib.contextmanager
def _dealt(site: Path, game: str, relays: list[Relay]) -> Iterator[tuple[Page, Page]]:
    """Each in a browser of its own, with its storage on the disk."""
    with contextlib.ExitStack() as opened:
        static = opened.enter_context(serving(site))
        static.replaced["relays.json"] = as_site_list(relays)
        chromium = opened.enter_context(sync_playwright()).chromium

        def browser() -> Page:
            context = chromium.launch_persistent_context(
                opened.enter_context(tempfile.TemporaryDirectory()),
                executable_path=find_chromium(),
                args=[_ONLY_LOOPBACK],
                viewport={"width": 390, "height": 844},
                reduced_motion="reduce",
                service_workers="block",
            )
            opened.callback(context.close)
            context.set_default_timeout(60_000)
            context.add_init_script(_NOTES_TIMES)
            return context.pages[0]

        host, guest = browser(), browser()
        host.goto(f"{static.address}#/friend/{game}")
        _press(host, ".start button")
        host.wait_for_selector("[data-published=true]")
        guest.goto(host.input_value(".invitation .copy input"))
        for selector in (".invited .primary", "[name=deck][value=starter-2]"):
            _press(guest, selector)
        for page in (guest, host):
            _press(page, "[name=ready].primary")
        yield host, guest


def _press(page: Page, selector: str) -> None:
    page.wait_for_selector(selector)
    page.wait_for_selector(_TAKES_INPUT, state="attached")
    page.locator(selector).first.click()


def _moves(pages: tuple[Page, Page], pace: float) -> Iterator[Move]:
    """A whole game."""
    step, due = 0, 0.0
    while True:
        for page in pages:
            page.evaluate(_WHEN_SHOWN, step)
        mover = next((it for it in pages if it.locator(".deciding").count()), None)
        if mover is None:
            return
        other = pages[mover is pages[0]]
        if with_card := mover.locator(".playable").count():
            _press(mover, ".playable")
        mover.wait_for_timeout(1000 * max(due - time.monotonic(), 0.2))
        _press(mover, ".actions .play" if with_card else ".actions .plain >> nth=-1")
        step, due = step + 1, (due or time.monotonic()) + pace
        shown = other.evaluate(_WHEN_SHOWN, step)
        tapped_at = mover.evaluate("clickedAt")
        yield Move(mover is pages[0], tapped_at, shown - tapped_at)


def _bare_trip(sender: Page, listener: Page) -> float:
    """Milliseconds for an event that is signed already, between two plain sockets."""
    event = EventBuilder(Kind(1), "x" * 3000).finalize(Keys.generate()).as_json()
    listener.evaluate("void (window.hearing = new Promise((done) => (window.heard = done)))")
    text = json.dumps(["EVENT", json.loads(event)])
    sent = sender.evaluate("(text) => (bare.send(text), Date.now())", text)
    return float(listener.evaluate("hearing") - sent)


def latency(site: Path, game: str) -> bool:
    with running_relays(2) as relays:
        for relay in relays:
            relay.delay = _DELAY
        with _dealt(site, game, relays[:1]) as pages:
            for page in pages:
                page.evaluate(_BARE_SOCKET, relays[1].address)
            moves, trips = list[Move](), list[float]()
            for move in _moves(pages, 0):
                moves.append(move)
                pages[0].wait_for_timeout(500)  # until the host's answer has been drawn too
                trips.append(_bare_trip(*pages))
    network, seen = statistics.median(trips), statistics.median(it.milliseconds for it in moves)
    by = [
        statistics.median(it.milliseconds for it in moves if it.by_host == host) for host in (1, 0)
    ]
    print(
        f"{game}: a move is seen after {seen:.0f} ms (the host's {by[0]:.0f}, the guest's "
        f"{by[1]:.0f}), the network alone needs {network:.0f}: {seen / network:.2f} times, "
        f"at most {_MOST_RATIO} wanted ({len(moves)} moves)"
    )
    return seen / network <= _MOST_RATIO


def limits(site: Path, game: str) -> bool:
    with running_relays(5) as relays:
        for relay in relays:
            relay.delay, relay.per_minute = _DELAY, _PER_MINUTE
        with _dealt(site, game, relays) as pages:
            moves = list(_moves(pages, _PACE))
            pages[0].wait_for_selector("[data-stage=arrived]")
    pace = (moves[-1].tapped_at - moves[0].tapped_at) / (len(moves) - 1) / 1000
    sizes = [it.size for relay in relays for it in relay.taken]
    refused = sum(len(relay.refused) for relay in relays)
    print(
        f"{game}: {len(moves)} moves, one every {pace:.1f} s, in {len(sizes)} events and "
        f"{sum(sizes) / 1000:.0f} KB (the largest {max(sizes):,} bytes)"
        f"; {refused} refused, none wanted; the slowest move took "
        f"{max(it.milliseconds for it in moves):.0f} ms"
    )
    return not refused and pace <= 1.05 * _PACE  # a slower game would be an easier test


def main() -> int:
    parts = {it.__name__: it for it in (latency, limits)}
    parser = argparse.ArgumentParser("python -m tools.friends_benchmark", description=__doc__)
    parser.add_argument("site", metavar="DIR", type=Path, help="what ./make-site wrote")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--game", choices=game_names(), action="append")
    asked = parser.parse_args()
    games = asked.game or game_names()
    held = [parts[part](asked.site, game) for part in asked.only or parts for game in games]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
