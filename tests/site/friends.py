"""Two browsers at one table, with relays on loopback between them."""

import base64
import json
import time
import zlib

import pytest
from nostr_sdk import (
    EventBuilder,
    Keys,
    Kind,
    Nip44Version,
    PublicKey,
    Tag,
    nip44_decrypt,
    nip44_encrypt,
)
from playwright.sync_api import expect

from tools.relays import as_site_list, running_relays
from tools.site_benchmark.pages import expose_python, run_python

NO_RELAY = "WebSocket connection to"
_TABLE = """import gc
from fudaba.app.tables.registry import Tables
tables = next(it for it in gc.get_objects() if isinstance(it, Tables))
table = next(it for it in tables.in_memory.values() if it.links["host"] == {token!r})
"""


@pytest.fixture
def relays(host, allowed):
    """Three, which the site's relays.json names."""
    with running_relays(3) as running:
        host.replaced["relays.json"] = as_site_list(running)
        allowed.update(it.address.removeprefix("ws://") for it in running)
        expose_python(host)
        yield running


def invite(host, game):
    """The link, once the host may leave the page."""
    host.page.evaluate("(game) => (location.hash = `#/friend/${game}`)", game)
    host.page.fill("input[name=name]", "Aki")
    host.press(".start button")
    host.wait_for("[data-published=true]")
    return host.page.input_value(".invitation .copy input")


def join(guest, deck="starter-2"):
    guest.page.fill("input[name=name]", "<b>ハル</b>")
    guest.press(".invited .primary")
    guest.press(f"[name=deck][value={deck}]")
    get_ready(guest)


def get_ready(player):
    expect(player.page.locator("[name=ready]")).to_have_class("primary")
    player.press("[name=ready]")
    player.wait_for("[name=ready][aria-pressed=true], .table")


def seated(visit, game):
    host = visit()
    guest = visit(locale="ja-JP", at=invite(host, game))
    join(guest)
    get_ready(host)
    return host, guest


def in_turn(players):
    """The player to move and then the other, once both show the same step. None at the end."""
    for player in players:
        player.wait_for(".table")
    step = max(player.step for player in players)
    for player in players:
        player.wait_for(f".table[data-step='{step}'] [data-input-paused=false]")
    movers = [it for it in players if it.page.locator(".deciding").count()]
    return movers and (movers[0], next(it for it in players if it is not movers[0]))


def play(players, moves=1000):
    while moves and (turn := in_turn(players)):
        turn[0].move()
        moves -= 1


def until_turn_of(player, players):
    while in_turn(players)[0] is not player:
        play(players, 1)


def tap_a_move(player):
    """Without waiting for it to be played."""
    if player.page.locator(".playable").count():
        player.press(".playable")
        player.press(".actions .play")
    else:
        player.press(".actions .plain >> nth=-1")


def close_page(player):
    """Gives what opens it again, in the same browser."""
    context, address = player.page.context, player.page.url
    player.page.close()

    def open_again():
        player.page = context.new_page()
        player.page.on("pageerror", lambda error: player.errors.append(str(error)))
        player.page.goto(address)

    return open_again


def at_table(player, code):
    """Runs Python in the player's application, with its `table`."""
    token = player.page.url.rpartition("/")[2]
    return run_python(player.page, _TABLE.format(token=token) + code)


def wait_until(player, holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        player.page.wait_for_timeout(50)


def sealed(keys, to, message):
    """An event as a page makes it, by another library."""
    text = base64.b64encode(zlib.compress(json.dumps(message).encode())).decode()
    part = json.dumps({"of": text[-12:], "part": 0, "parts": 1, "text": text, "hears": []})
    content = nip44_encrypt(keys.secret_key(), to, part, Nip44Version.V2)
    event = EventBuilder(Kind(4283), content).tags([Tag.public_key(to)]).finalize(keys)
    return json.loads(event.as_json())


def sent_to(secret, relays):
    """Every whole message that the relays took for this key, decrypted by another library."""
    keys, parts = Keys.parse(secret), {}
    for passed in (it for relay in relays for it in relay.taken):
        if ["p", keys.public_key().to_hex()] in passed.event["tags"]:
            sender = PublicKey.parse(passed.event["pubkey"])
            part = json.loads(nip44_decrypt(keys.secret_key(), sender, passed.event["content"]))
            if "photos" in part:
                yield part
            else:
                parts.setdefault(part["of"], {})[part["part"]] = part["text"]
    for texts in parts.values():
        yield json.loads(
            zlib.decompress(base64.b64decode("".join(texts[it] for it in sorted(texts))))
        )
