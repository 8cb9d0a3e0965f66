"""The site is kept whole for use offline, and an update arrives whole or not at all."""

import shutil

import pytest
from playwright.sync_api import expect

from tools.site.finish import listing
from tools.sources import ROOT, read_tree

pytestmark = pytest.mark.slow

KEPT = """async () => (await (await caches.open((await caches.keys())[0])).keys())
  .map((request) => new URL(request.url).pathname)"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  await new Promise((done) => worker.addEventListener("statechange", done));
  return worker.state;
}"""


def wait_until_kept(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def publish_update(host, folder):
    """A build that differs in its title and in one more file."""
    shutil.copytree(host.folder, folder)
    index = folder / "index.html"
    index.write_bytes(index.read_bytes().replace(b"Fudaba</title>", b"Fudaba 2</title>"))
    (folder / "assets/zz-new.txt").write_text("new")
    files = read_tree(folder)
    script = files.pop("sw.js").partition(b"\n")[2]
    (folder / "sw.js").write_bytes(listing(files) + script)
    host.folder = folder


def test_it_installs_and_then_works_offline_with_parts_not_yet_used(visit, host, tmp_path):
    player = visit(profile=tmp_path)
    wait_until_kept(player)
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    kept = {it.split("/where/")[1] for it in player.page.evaluate(KEPT)}
    assert kept == set(read_tree(host.folder)) - {"sw.js", "relays.json"}
    player.page.context.close()

    host.failing.add("*")
    player = visit(profile=tmp_path, at="?play=musha")
    assert player.wait_for_decision()
    player.move()
    player.page.goto(host.address + "#/sets/musha/import")
    player.page.set_input_files(
        "input[type=file]", ROOT / "tests/examples/as-typed/musha-cards.xlsx"
    )
    expect(player.page.locator("main")).to_contain_text("Tokimaru")
    player.forgive("when fetching the script")


def test_a_download_that_fails_can_be_tried_again(visit, host, tmp_path):
    host.replaced["icon-512.png"] = b"a hotel's sign-in page"
    player = visit(profile=tmp_path)
    expect(player.page.locator("[data-download=failed]")).to_be_visible()
    player.look("offline-failed")
    assert not player.page.evaluate("Boolean(navigator.serviceWorker.controller)")
    del host.replaced["icon-512.png"]
    player.press("[data-download=failed] button")
    wait_until_kept(player)
    expect(player.page.locator("[data-download=failed]")).to_have_count(0)


def test_an_update_arrives_whole_and_waits_for_the_game(visit, host, tmp_path):
    player = visit(profile=tmp_path / "profile", at="?play=dk")
    page = player.page
    wait_until_kept(player)
    assert player.wait_for_decision()
    table, step = page.url, player.step

    publish_update(host, tmp_path / "new")
    host.failing.add("assets/zz-new.txt")
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.failing.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    page.reload()
    assert player.wait_for_decision()
    assert "Fudaba 2" not in page.evaluate("fetch('./').then((it) => it.text())")
    expect(page.locator("[data-advice=update]")).to_have_count(0)

    page.goto(host.address + "#/")
    expect(page.locator("[data-advice=update]")).to_be_visible()
    player.look("update")
    other = page.context.new_page()
    other.goto(host.address)
    player.press(".elsewhere button")
    player.press("[data-advice=update] button")
    expect(page.locator("[data-advice=update]")).to_contain_text("other tabs")
    other.close()
    with page.expect_navigation():
        page.click("[data-advice=update] button")
    expect(page).to_have_title("札場 Fudaba 2")
    page.goto(table)
    assert player.wait_for_decision()
    assert player.step == step
