"""Whole games between two browsers, through real relays on loopback that misbehave."""

import base64
import io
import itertools

import pytest
from nostr_sdk import Keys
from PIL import Image
from playwright.sync_api import expect

from fudaba.formats.saved_games.game_file import read_game
from tests.app.friends.hidden import leaks_in
from tests.site.friends import (
    NO_RELAY,
    at_table,
    close_page,
    get_ready,
    in_turn,
    invite,
    join,
    play,
    relays,
    sealed,
    seated,
    sent_to,
    tap_a_move,
    until_turn_of,
    wait_until,
)
from tools.relays import as_site_list
from tools.site_benchmark.pages import run_python

__all__ = ["relays"]

pytestmark = pytest.mark.slow

SHARE_SHEET = "navigator.share = async (what) => void (window.shared = what.text); 0"


def saved_by(player, path):
    with player.page.expect_download() as download:
        player.press(".ending [name=download]")
    download.value.save_as(path)
    return read_game(path)


def assert_nothing_hidden_was_sent(guest, relays, record):
    """Until the end, the guest is sent no card but its own and those that events show it."""
    key, invitation = at_table(guest, "table.mailbox.key + ' ' + table.mailbox.invitation").split()
    assert leaks_in(list(sent_to(key, relays)), record) == set()
    published = {it["type"]: set(it) for it in sent_to(invitation, relays)}
    offer = {"type", "protocol", "game", "rules_version", "rules", "cards", "set_name", "host"}
    assert published == {"offer": offer, "taken": {"type", "claim"}}
    for passed in (it for relay in relays for it in relay.taken):
        assert [tag[0] for tag in passed.event["tags"]] == ["p", "expiration"]
        assert base64.b64decode(passed.event["content"], validate=True)[0] == 2  # NIP-44's version


def test_a_game_outlasts_a_dead_relay_a_forgetful_one_and_each_page_closing(
    visit, relays, tmp_path
):
    players = host, guest = seated(visit, "dk")
    play(players, 4)
    relays[0].stop()
    play(players, 4)

    for mover, other in (players, players[::-1]):
        until_turn_of(mover, players)
        step, open_other = mover.step, close_page(other)
        tap_a_move(mover)
        made = f"[data-step='{step + (mover is host)}']"  # only the host's device can play it
        mover.wait_for(f"{made} [data-stage=stored], [data-step='{step + 1}'] .deciding")
        mover.look(f"friends-waiting-{int(mover is guest)}")
        open_mover = close_page(mover)
        for relay in relays[1:]:
            relay.forget()
        open_mover()
        mover.wait_for(".table")
        if mover is guest:
            expect(guest.page.locator(".deciding")).to_have_count(0)  # it cannot move twice
        open_other()
        for player in players:
            player.wait_for(f".table[data-step='{step + 1}']")

    guest.choose("take-back")
    guest.wait_for("[name=yes], .asking")
    if guest.page.locator("[name=yes]").count():
        guest.press("[name=yes]")
    host.press(".asking [name=accept]")
    guest.press(".answered button")
    relays[1].stop()
    play(players)
    guest.wait_for(".ending [data-check=checked]")
    guest.look("friends-checked")

    games = [saved_by(it, tmp_path / f"{at}.json") for at, it in enumerate(players)]
    assert games[0].entries == games[1].entries
    assert (len(games[0].entries), games[0].record.take_backs) == (guest.step, 1)
    assert_nothing_hidden_was_sent(guest, relays, games[0].record)
    for player in players:
        player.page.evaluate("location.hash = '#/games'")
        player.wait_for(".finished li")
        player.look("friends-listed")
        player.press(".finished a[href^='#/review/']")
        player.wait_for(".review[data-done]")
        player.forgive(NO_RELAY)


def test_one_lossy_relay_carries_a_game_that_is_joined_while_the_host_sleeps(visit, host, relays):
    host.replaced["relays.json"] = as_site_list(relays[:1])
    inviter = visit(locale="ja-JP")
    link = invite(inviter, "musha")
    inviter.look("friends-invitation")
    inviter.page.evaluate(SHARE_SHEET)
    inviter.press("[name=share]")
    message = inviter.page.evaluate("window.shared")
    assert message.endswith(link)
    assert link.startswith(f"{host.address}?openExternalBrowser=1#/join/")
    get_ready(inviter)
    wake = close_page(inviter)

    guest = visit()
    guest.press("a[href='#/join']")
    guest.page.fill("[name=link]", link[:-1])
    guest.press(".paste-invitation .primary")
    expect(guest.page.locator(".problems")).to_contain_text("not a whole invitation")
    guest.page.fill("[name=link]", f"{message} 〜")
    guest.press(".paste-invitation .primary")
    expect(guest.page.locator("main h1")).to_have_text("Aki invites you to play")
    guest.look("friends-preview")
    assert len({it.event["pubkey"] for it in relays[0].taken}) == 1  # the preview sent nothing
    join(guest)
    guest.wait_for("[data-stage=stored]")
    guest.look("friends-lobby")
    wake()

    players = inviter, guest
    play(players, 2)
    expect(inviter.page.locator(".table")).to_contain_text("<b>ハル</b>")
    count = itertools.count()
    relays[0].drops = lambda _: next(count) in (0, 3)
    play(players, 4)
    until_turn_of(guest, players)
    inviter.wait_for("[data-stage=arrived]")
    inviter.look("friends-arrived")
    inviter.page.evaluate(SHARE_SHEET)
    inviter.press("[name=your-turn]")
    assert inviter.page.evaluate("window.shared").endswith("#/games")

    guest.choose("adjust")
    guest.press("[data-kind=deck]")
    guest.press(".adjust .primary")
    inviter.press(".asking [name=accept]")
    guest.press(".answered button")
    play(players)
    guest.wait_for(".ending [data-check=checked]")

    keys = {it.event["pubkey"] for it in relays[0].taken}
    guest.press("[name=rematch]")
    inviter.press(".ending [name=accept]")
    for player in players:
        player.wait_for(".table[data-step='0']")
    play(players, 2)
    assert len(keys) == len({it.event["pubkey"] for it in relays[0].taken} - keys) == 2


def test_forged_events_change_nothing_and_an_altered_record_is_found_out(visit, relays):
    players = host, guest = seated(visit, "musha")
    in_turn(players)
    keys = [Keys.parse(at_table(it, "table.mailbox.key")) for it in players]
    said = max(sent_to(keys[0].secret_key().to_hex(), relays), key=lambda it: it["number"])
    concession = said | {"number": 500, "actions": [{"type": "concede"}]}
    genuine = sealed(keys[1], keys[0].public_key(), concession)
    for forged in (
        sealed(Keys.generate(), keys[0].public_key(), concession),
        genuine | {"sig": genuine["sig"][::-1]},
        genuine | {"content": "A" * 200_000},
        sealed(keys[1], keys[0].public_key(), concession | {"story": "x" * 200_000}),
        *(it.event for relay in relays for it in relay.taken),
    ):
        for relay in relays:
            relay.push(forged)
    until_turn_of(guest, players)
    play(players, 1)  # it reaches the host behind the forgeries
    assert in_turn(players)

    unasked = {"adjust": {"do": "shuffle", "player": 0}, "seat": 0}
    at_table(host, f"table.record.apply({unasked})")
    host.choose("concede")
    host.press("[name=yes]")
    guest.wait_for(".ending [data-check=altered]")
    guest.look("friends-altered")
    guest.page.evaluate("location.hash = '#/games'")
    guest.wait_for(".finished [data-check=altered]")
    guest.press(".finished a[href^='#/replay/']")
    guest.wait_for(".table .hand .card")


def test_no_relay_is_contacted_before_inviting_and_a_player_can_add_one(visit, host, relays):
    host.replaced["relays.json"] = as_site_list(relays[:2])
    inviter = visit()
    inviter.press("a[href='#/friend/dk']")
    expect(inviter.page.locator("main")).to_contain_text("connects this page to public relays")
    assert [it.connections for it in relays] == [0, 0, 0]
    assert "relays.json" not in [it.name for it in host.sent]

    for relay in relays[:2]:
        relay.stop()
    inviter.press(".start button")
    expect(inviter.page.locator(".relay-trouble")).to_contain_text("No relay is answering")
    inviter.wait_for("[data-published=false]")
    inviter.look("friends-no-relay")
    relays[0].per_minute = 0
    relays[0].start()
    expect(inviter.page.locator(".relay-trouble")).to_have_count(0)
    inviter.press("[name=relays]")
    inviter.wait_for(".relays [data-state=limited]")
    for typed in ("https://127.0.0.1/", relays[2].address):
        inviter.page.fill("[name=relay]", typed)
        inviter.press("[name=add-relay]")
        expect(inviter.page.locator(".relays .problems")).to_have_count(int("https" in typed))
    inviter.wait_for("[data-published=true]")
    inviter.look("friends-relays")
    inviter.press("dialog header button")
    link = inviter.page.input_value(".invitation .copy input")

    guest = visit(at=link)  # it learns of the added relay from the link
    join(guest)
    inviter.wait_for(".players .ready")
    guest.page.goto(link)
    guest.wait_for(".lobby [name=ready][aria-pressed=true]")
    guest.page.evaluate("location.hash = '#/games'")
    guest.press("[name=delete]")
    guest.press("[name=yes]")
    expect(guest.page.locator(".unfinished li")).to_have_count(0)
    guest.page.goto(link)  # now like anybody else in that chat
    expect(guest.page.locator("main h1")).to_have_text("This invitation has been taken")
    for player in (inviter, guest):
        player.forgive(NO_RELAY)


_OWN_SET = """import base64, pathlib, random
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set, sets_folder
from fudaba.storage.sets.pictures import keep_photo
game, data, chance = find_game("musha"), pathlib.Path("/data"), random.Random(0)
photo = lambda at: keep_photo(sets_folder(game, data), base64.b64decode({photo!r}) + bytes([at]))
cards = [dict(it, image=photo(at)) for at, it in enumerate(built_in_cards(game))]
texts = {{f"X{{at}}": chance.randbytes(200).hex() for at in range(250)}}
more = [dict(cards[-1], number=it, name=it, name_en="", text=texts[it]) for it in texts]
save_set(own := new_set(game, "Mine", cards + more), data)
own.id"""
_PHOTOS_IN_VIEW = """from fudaba.app.tables.shown import own_faces
faces = own_faces(table.cards.setup, table.shown.latest.update.view, set())
" ".join(it["image"] for it in faces.values())"""


def test_a_large_set_comes_in_parts_and_photos_follow_for_cards_that_were_shown(visit, relays):
    host = visit(at="#/games")
    host.wait_for(".finished .muted")
    Image.new("RGB", (900, 600), "teal").save(file := io.BytesIO(), "JPEG")
    own = run_python(host.page, _OWN_SET.format(photo=base64.b64encode(file.getvalue()).decode()))
    guest = visit(at=invite(host, f"musha/{own}"))
    expect(guest.page.locator(".terms")).to_contain_text("Mine")
    assert len(relays[0].taken) > 2
    assert [it for relay in relays for it in relay.refused] == []
    join(guest)
    get_ready(host)

    guest.wait_for(".hand img[src^='data:image/jpeg']")
    wait_until(guest, lambda: at_table(guest, "table.mailbox.lacks == ()") == "True")
    assert guest.page.evaluate("document.querySelector('.hand img').naturalWidth") == 240
    sent = {
        it
        for message in sent_to(at_table(guest, "table.mailbox.key"), relays)
        for it in message.get("photos", ())
    }
    assert sent == set(at_table(guest, _PHOTOS_IN_VIEW).split())
    guest.page.reload()
    guest.wait_for(".hand img[src^='data:image/jpeg']")
