import ast
import contextlib
import subprocess
import sys
import time
from types import SimpleNamespace

import httpx
import ifaddr
import psutil
import pytest
import segno
from typer.testing import CliRunner

from fudaba import InputError
from fudaba.cli import app
from fudaba.hosts.http.network.addresses import home_addresses, read_public_url
from fudaba.hosts.http.network.tunnel import Tunnel
from tests.app.site import refusal
from tests.hosts.outside import HOME_ADDRESS, TUNNEL, stand_in
from tests.hosts.running import running_server
from tests.hosts.served import Served


@pytest.fixture
def outside(tmp_path, monkeypatch):
    return stand_in(tmp_path / "outside", monkeypatch)


def client(server):
    return Served(server.address, server.token)


def answers(address):
    try:
        return httpx.get(f"{address}healthz").status_code == 200
    except httpx.ConnectError:
        return False


def test_the_address_that_a_phone_sees_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "docker0": "172.17.0.1",
        "Intel(R) Wi-Fi 6": "10.0.0.8",
        "unplugged": "169.254.3.3",
        "facing the internet": "203.0.113.9",
        "IPv6": ("fd00::1", 0, 0),
        "eth0": "192.168.1.20",
    }
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=a)]) for n, a in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert home_addresses() == ["192.168.1.20", "10.0.0.8", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://Cards.Example.org", "https://cards.example.org/"),
        (" ｈｔｔｐｓ://example.org:443/fudaba/ ", "https://example.org/fudaba/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
        ("https://例え.test", "https://xn--r8jz45g.test/"),
    ],
)
def test_a_public_address_is_spelt_as_a_browser_does(typed, read):
    assert read_public_url(typed) == read


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "example.org",
        "ftp://a.test",
        "https://",
        "https://a.test/#x",
        "https://a.test:x",
        "https://me@a.test",
        "https://a..test",
    ],
)
def test_what_is_no_public_address_is_refused(typed):
    with pytest.raises(InputError, match="--public-url needs"):
        read_public_url(typed)


@pytest.mark.slow
def test_lan_and_a_proxy(tmp_path, outside):
    flags = ["--port", "0", "--lan", "--public-url", "https://cards.test/play"]
    with running_server(tmp_path, *flags) as server, client(server) as site:
        address = server.address.replace("127.0.0.1", HOME_ADDRESS)
        assert address in server.process.stdout.readline()
        assert "https://cards.test/play/" in server.process.stdout.readline()
        guest = site.enter_context(Served(address, ""))
        assert guest.anyone("games.is_owner") is False
        ways = site.owner("hosting.addresses")
        assert (ways["network"], ways["public"]) == ([address], "https://cards.test/play/")

        def status(**headers):
            return site.http.get("/healthz", headers=headers).status_code

        assert status(Host="cards.test", Origin="https://cards.test") == 200
        assert status(Origin="https://cards.test") == 200  # from a proxy that rewrites Host
        assert status(Host="other.test") == status(Origin="https://other.test") == 403

        for method in ("addresses", "set_tunnel", "set_network"):
            assert refusal(guest.anyone, f"hosting.{method}", opened=True)[0] == 401
        assert not outside.started.exists()

        link = f"{address}#/invite/abc"
        rows = guest.anyone("hosting.qr_code", url=link)
        assert [bytearray(map(int, row)) for row in rows] == list(segno.make_qr(link).matrix)
        for body, code in [(b'{"url": "\\u00e9"}', 422), (b'{"url": 1}', 422), (b"{", 400)]:
            refused = guest.http.post("_api/call/hosting.qr_code", content=body)
            assert (refused.status_code, len(refused.json()["problems"])) == (code, 1)


@pytest.mark.slow
def test_lan_without_a_network_says_so(tmp_path, outside, monkeypatch):
    monkeypatch.setenv("HOME_ADDRESSES", "")
    command = ["-m", "fudaba", "--lan", "--no-browser", "--port", "0", "--data", str(tmp_path)]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "cannot be reached on a home network" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_the_network_button_lasts_one_run(tmp_path, outside):
    with running_server(tmp_path) as server, client(server) as site:
        address = server.address.replace("127.0.0.1", HOME_ADDRESS)
        assert not answers(address)
        site.owner("hosting.set_network", opened=True)
        assert answers(address)
        site.owner("hosting.set_network", opened=False)
        assert not answers(address)
        site.owner("hosting.set_network", opened=True)
    (tmp_path / "open-to-network").write_text(HOME_ADDRESS)  # as the first release kept it
    with running_server(tmp_path) as server, client(server) as site:
        assert site.owner("hosting.addresses")["network"] == []
        assert not answers(server.address.replace("127.0.0.1", HOME_ADDRESS))


@pytest.mark.slow
def test_a_tunnel_opens_closes_and_dies_with_the_server(tmp_path, outside):
    through = {"Host": TUNNEL.removeprefix("https://"), "Origin": TUNNEL}
    with running_server(tmp_path) as server, client(server) as site:

        def open_tunnel():
            site.owner("hosting.set_tunnel", opened=True)
            pid, published = ast.literal_eval(outside.started.read_text())
            assert published == server.address[:-1]
            return psutil.Process(pid)

        program = open_tunnel()
        assert open_tunnel() == program
        assert site.owner("hosting.addresses")["tunnel"] == f"{TUNNEL}/"
        asked = site.http.post("_api/call/games.is_owner", json={}, headers=through)
        assert asked.json() is False
        site.owner("hosting.set_tunnel", opened=False)
        assert not program.is_running()
        assert site.http.get("/healthz", headers=through).status_code == 403

        program = open_tunnel()
        program.kill()
        while site.owner("hosting.addresses")["tunnel"]:
            time.sleep(0.05)

        program = open_tunnel()
        server.process.kill()
        program.wait(30)


def test_a_tunnel_publishes_only_fudaba_and_needs_no_udp(outside, monkeypatch):
    for folder in (".cloudflared", "cloudflare-warp"):
        (outside.folder / folder).mkdir()
        (outside.folder / folder / "config.yml").write_text("ingress: [service: ssh://localhost]")
    for name in ("TUNNEL_HELLO_WORLD", "NO_UDP"):
        monkeypatch.setenv(name, "true")
    with contextlib.closing(Tunnel("http://127.0.0.1:1/")) as tunnel:
        tunnel.wait_until_open()
        assert tunnel.address == f"{TUNNEL}/"
    assert ast.literal_eval(outside.started.read_text())[1] == "http://127.0.0.1:1"


def test_a_tunnel_that_cannot_open_says_why(outside, monkeypatch):
    monkeypatch.setenv("OFFLINE", "1")
    with pytest.raises(InputError, match=r"did not open.*failed to request quick Tunnel"):
        Tunnel("http://127.0.0.1:1/").wait_until_open()
    (outside.folder / "cloudflared").unlink()
    with pytest.raises(InputError, match="not installed"):
        Tunnel("http://127.0.0.1:1/")


@pytest.mark.slow
def test_starting_twice_opens_the_page_of_the_first(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("fudaba.hosts.http.server.USUAL_PORT", 0)
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path))
    with running_server(tmp_path) as server:
        assert CliRunner().invoke(app, []).exit_code == 0
        assert CliRunner().invoke(app, ["--port", "0"]).exit_code == 1
    assert opened == [server.owner_address]
