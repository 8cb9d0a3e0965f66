"""Playing a friend by link, and on one device."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fudaba.formats.saved_games.game_file import read_game
from fudaba.games import game_names
from tests.browser.friends import deal, in_turn, invite, join, link_from, seated
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

OWNERS_LINKS = ", ".join(
    f"a[href^='#/{page}']" for page in ("play", "friend", "watch", "sets", "decks", "review")
)


def play(players, moves=None):
    """Make this many moves, or play to the end. The number made."""
    made = 0
    while made != moves:
        mover, other = in_turn(players)
        if not mover.page.locator(".deciding").count():
            break
        expect(mover.page).to_have_title(re.compile("^● "))
        expect(other.page).to_have_title("札場 Fudaba")
        mover.look(f"friend-{mover.step:03}")
        mover.move()
        made += 1
    in_turn(players)
    return made


def showing(player):
    return player.step, player.hand, player.page.text_content(".log")


@pytest.mark.parametrize("game", game_names())
def test_two_browsers_finish_a_game_through_a_reload_and_a_kill(visit, launch, tmp_path, game):
    with running_server(tmp_path) as server:
        host = visit("desktop", address=server.owner_address)
        guest = seated(visit, host, game, browser=launch(), chat_app=True)
        players = [host, guest]
        made = play(players, 3)
        before = showing(guest)
        guest.page.reload()
        assert showing(guest) == before
        made += play(players, 3)
        mover, _ = in_turn(players)
        server.process.kill()

    # A move that is made while the server is down is played once it is back, and only once.
    for player in players:
        player.wait_for(".notices .problems")
    if mover.page.locator(".playable").count():
        mover.press(".playable")
    mover.press(".actions :is(.play, .plain)")
    with running_server(tmp_path, "--port", str(urlsplit(server.address).port)):
        for player in players:
            player.wait_for_step_after(made)
        assert [player.step for player in players] == [made + 1] * 2
        made += 1 + play(players)

        for player in players:
            player.wait_for(".ending")
            player.look(f"friend-{game}-end")
            player.forgive("WebSocket")
        with guest.page.expect_download() as download:
            guest.press(".ending [name=download]")
        saved = read_game(download.value.path())
        assert len(saved.entries) == made
        winners = [seat for seat in (0, 1) if players[seat].page.locator(".verdict.won").count()]
        assert winners == ([] if saved.result.winner is None else [saved.result.winner])
        for player in players:
            player.page.goto("about:blank")


def test_a_guest_looks_first_and_brings_a_deck_of_their_own(visit):
    host = visit("desktop")
    link = invite(host, "musha")
    host.look("invitation")
    guest = visit("phone", "ja-JP", link, chat_app=True)
    page = guest.page
    expect(page.locator("h1")).to_contain_text("Aki")
    guest.look("invited")
    guest.press("[name=cards]")
    guest.wait_for(".found li")
    guest.look("invited-cards")
    page.reload()
    expect(host.page.locator(".players")).to_contain_text("not here yet")

    join(guest)
    expect(host.page.locator(".players")).to_contain_text("<b>ハル</b>")
    expect(page.locator(OWNERS_LINKS)).to_have_count(0)
    guest.look("lobby")
    guest.press("a[href$='/paste']")
    page.fill("dialog textarea", "No.1 2枚\nNo.2 2枚")
    guest.press("dialog .primary[aria-disabled=false]")
    guest.wait_for(".builder[aria-busy=false]")
    guest.press("[name=use]")
    expect(page.locator("dialog .bad").first).to_contain_text("5")
    guest.press("dialog header button")
    guest.press(".tabs [name=cards]")
    guest.press(".found [data-number='3'] .more")
    guest.wait_for("[name=use].primary")
    expect(page.locator(OWNERS_LINKS)).to_have_count(0)
    guest.look("lobby-builder")
    guest.press("[name=use]")
    guest.press(".about button")
    expect(page.locator("dialog h3")).to_contain_text("(5)")
    guest.press("dialog header button")
    guest.press("[name=private]")
    expect(page.locator("dialog .warning")).to_contain_text("教えないで")
    private = page.input_value("dialog .copy input")
    guest.press("dialog header button")
    host.look("lobby")
    deal(host, guest)

    # The chat app forgets, the invitation is taken, and the private link had another address.
    page.goto("about:blank")
    expect(host.page.locator(".seat-name .sign")).to_have_text("away")
    host.look("away")
    page.goto(link)
    page.fill(".old-link input", "https://old.invalid/#" + urlsplit(private).fragment)
    guest.look("taken")
    guest.press(".old-link button")
    guest.wait_for(".hand .table-card")
    expect(host.page.locator(".seat-name .sign")).to_have_count(0)
    page.goto(link.split("#")[0])
    guest.wait_for(".guests")
    expect(page.locator(OWNERS_LINKS)).to_have_count(0)
    guest.look("guest-home")


def test_take_back_concede_and_rematch_with_a_spectator_and_a_second_tab(visit):
    host = visit("desktop")
    guest = seated(visit, host, "dk")
    watcher = visit("phone", address=link_from(guest, "watch"))
    tab = visit("phone", address=link_from(guest, "private"))
    asker, other = in_turn([host, guest])
    hand = asker.hand
    shows_a_card = asker.page.locator(".playable").count() > 0
    asker.move()

    def ask_back():
        asker.choose("take-back")
        if shows_a_card:
            asker.wait_for("dialog .warning")
            asker.press("[name=yes]")
        other.wait_for(".asking [name=accept]")
        assert other.page.locator(".asking .warning").count() == shows_a_card

    ask_back()
    other.look("asked")
    asker.look("asking")
    expect(watcher.page.locator(".asking")).to_be_visible()
    expect(watcher.page.locator(".hand, .asking button")).to_have_count(0)
    watcher.look("spectator")
    other.press("[name=decline]")
    expect(asker.page.locator(".notice")).to_have_text(re.compile("declined|断られ"))
    ask_back()
    other.press("[name=accept]")
    for visitor in (host, guest, watcher, tab):
        visitor.wait_for(".table[data-step='2']")
    assert asker.hand == hand
    assert tab.page.locator(".hand .card").count() == guest.page.locator(".hand .card").count()

    tab.press(".bar [name=menu]")
    tab.look("menu")
    tab.press("[name=concede]")
    tab.press("[name=yes]")
    expect(host.page.locator(".verdict")).to_have_text("You win!")
    expect(watcher.page.locator(".verdict")).to_have_text("Aki wins")
    guest.press("[name=rematch]")
    host.wait_for(".ending .asking")
    host.look("rematch")
    host.press(".ending [name=accept]")
    for visitor in (host, guest, watcher, tab):
        visitor.wait_for(".table[data-step='0']")


def test_two_on_one_device_have_a_cover_between_their_hands(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.press("a[href='#/play/dk']")
    visitor.press("a[href='#/together/dk']")
    page.fill("[name=name]", "Aki")
    page.fill("[name='other name']", "Haru")
    visitor.look("together")
    visitor.press(".start button")
    hands = {}
    while len(hands) < 2:
        visitor.wait_for(".cover")
        expect(page.locator(".card, .table")).to_have_count(0)
        visitor.look(f"cover-{len(hands)}")
        name = page.inner_text("h1").split()[-1]
        visitor.press(".cover .primary")
        visitor.wait_for_decision()
        hands[name] = visitor.hand
        expect(page.locator(".seat-name").last).to_contain_text(name)
        if len(hands) == 1:
            visitor.press("[data-move=pass]")
    assert hands["Aki"] != hands["Haru"]
    page.reload()
    expect(page.locator(".cover h1")).to_contain_text(name)
    visitor.press(".cover .primary")
    visitor.choose("concede")
    visitor.press("[name=yes]")
    expect(page.locator(".verdict")).to_have_text(f"{next(iter(hands))} wins")
    expect(page.locator(".reason")).to_contain_text(name)
    visitor.press("[name=rematch]")
    visitor.wait_for(".cover[data-step='0']")


def test_an_adjustment_waits_for_consent_and_friends_may_change_decks(visit):
    host = visit("desktop")
    guest = seated(visit, host, "musha")
    asker, other = in_turn([host, guest])
    cards = asker.page.locator(".hand .table-card")
    asker.move()
    asker.choose("adjust")
    asker.press("[data-kind=deck]")
    asker.press("dialog .primary")
    other.wait_for(".asking [name=accept]")
    assert (other.step, cards.count()) == (1, 4)
    other.look("adjustment")
    other.press("[name=accept]")
    expect(cards).to_have_count(5)

    host.choose("concede")
    host.press("[name=yes]")
    guest.press("[name=new-decks]")
    host.press(".ending [name=accept]")
    guest.wait_for(".lobby")
    host.press("[name=unseat]")
    host.press("[name=yes]")
    guest.wait_for(".closed")
    expect(guest.page.locator("a")).to_have_count(0)
    host.wait_for(".invitation")
