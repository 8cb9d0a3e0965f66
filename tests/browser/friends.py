"""Two visitors at one table."""

from playwright.sync_api import expect


def invite(host, game):
    """The invitation's link."""
    host.press(f"a[href='#/friend/{game}']")
    host.page.fill("input[name=name]", "Aki")
    host.press(".start button")
    return host.page.input_value(".invitation .copy input")


def join(guest, name="<b>ハル</b>", word=""):
    guest.page.fill("input[name=word]", word)
    guest.page.fill("input[name=name]", name)
    guest.press(".invited .primary")
    guest.wait_for(".lobby")


def deal(host, guest):
    """Both confirm."""
    for player in (host, guest):
        expect(player.page.locator("[name=ready]")).to_have_class("primary")
        player.press("[name=ready]")
    for player in (host, guest):
        player.wait_for(".table")


def seated(visit, host, game, **how):
    """The host's guest, on a phone, with the cards dealt."""
    guest = visit("phone", "ja-JP", invite(host, game), **how)
    join(guest)
    guest.press("[name=deck][value=starter-2]")
    deal(host, guest)
    return guest


def in_turn(players):
    """The player to move and then the other, once both show the same step."""
    step = max(player.step for player in players)
    for player in players:
        player.wait_for(f".table[data-step='{step}'] [data-input-paused=false]")
    return sorted(players, key=lambda player: not player.page.locator(".deciding").count())


def link_from(visitor, item):
    """A link that the table's menu offers."""
    visitor.choose(item)
    link = visitor.page.input_value("dialog .copy input")
    visitor.look(f"link-{item}")
    visitor.press("dialog header button")
    return link
