import pytest
from playwright.sync_api import expect

from tests.browser.friends import invite
from tests.browser.server import running_server
from tests.hosts.outside import HOME_ADDRESS, TUNNEL, stand_in

pytestmark = pytest.mark.slow


def test_letting_a_phone_and_a_distant_friend_in(visit, tmp_path, monkeypatch):
    outside = stand_in(tmp_path / "outside", monkeypatch, cloudflared=False)
    with running_server(tmp_path) as server:
        host = visit("desktop", address=server.owner_address)
        link = host.page.locator(".copy input")
        at_home = server.address.replace("127.0.0.1", HOME_ADDRESS)

        host.press(".use-my-phone")
        expect(host.page.locator(".who")).to_contain_text("only on this computer")
        host.press(".network-button")
        expect(link).to_have_value(f"{at_home}#owner={server.token}")
        host.wait_for("svg.qr")
        host.look("use-my-phone")
        phone = visit("phone", "ja-JP", link.input_value())
        phone.wait_for("a[href='#/sets/dk']")
        assert server.token not in phone.page.url

        assert invite(phone, "dk").startswith(f"{at_home}#/invite/")
        phone.wait_for("svg.qr")
        phone.look("invitation-at-home")
        phone.press(".invitation .tunnel-button")
        phone.wait_for(".tunnel .steps")
        phone.look("tunnel-steps")

        outside.install()
        expect(phone.page.locator(".tunnel")).to_contain_text("インターネット上のアドレス")
        assert not outside.started.exists()
        phone.press(".tunnel .primary")
        phone.page.wait_for_selector(".tunnel", state="detached")
        assert phone.page.input_value(".invitation .copy input").startswith(f"{TUNNEL}/#/invite/")
        expect(phone.page.locator(".invitation .who")).to_contain_text("どこからでも")
        phone.look("invitation-elsewhere")
        for visitor in (host, phone):
            visitor.page.goto("about:blank")  # before the server goes, or the console would say so
