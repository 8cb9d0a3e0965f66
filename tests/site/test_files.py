"""Whole collections go between browser profiles, and between the site and the desktop."""

import base64
import io
import json
import random
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from fudaba.cli import app
from fudaba.formats.disk import MEGABYTE
from fudaba.formats.game_data.built_in import built_in, built_in_cards
from fudaba.games import find_game
from fudaba.storage.data_folder import data_folder
from fudaba.storage.sets.cardsets import new_set, save_set, sets_folder
from fudaba.storage.sets.pictures import keep_photo
from tests.app.backups.devices import unzipped
from tests.browser.files import drop, go, preview_backup, restore, save_backup, saved
from tests.site.test_nothing_lost import _PUT_DATABASE

pytestmark = pytest.mark.slow

FIRST_RELEASE = Path(__file__).parents[1] / "examples" / "release-1" / "backup.zip"


def fudaba(*arguments):
    done = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def collection():
    """The 252 cards of a whole set, each with a photo of its own, and a deck."""
    game, data, chance, cards = find_game("dk"), data_folder(), random.Random(0), []
    stand_ins = built_in_cards(game)
    for place in range(252):
        noise = Image.frombytes("RGB", (280, 390), chance.randbytes(280 * 390 * 3))
        noise.save(photo := io.BytesIO(), "JPEG", quality=88)
        more = {"number": str(1000 + place), "name": f"カード{place}", "name_en": ""}
        cells = stand_ins[place % len(stand_ins)] | (more if place >= len(stand_ins) else {})
        image = keep_photo(sets_folder(game, data), photo.getvalue())
        cards.append(cells | {"image": image, "price": "300"})
    save_set(card_set := new_set(game, "Binder", cards), data)
    (decks := data / "decks" / "dk").mkdir(parents=True)
    starter = (built_in(game) / "decks" / "starter-1.txt").read_text("utf-8")
    lines = [it for it in starter.splitlines() if not it.startswith("#")]
    (decks / "Mine.txt").write_text("\n".join([f"# set: {card_set.id}", *lines, ""]), "utf-8")
    return card_set


def test_a_set_of_252_cards_with_photos_goes_to_another_profile_and_is_played(visit, tmp_path):
    card_set = collection()
    fudaba("backup", backup := tmp_path / "collection.zip")
    assert backup.stat().st_size > 20 * MEGABYTE  # more than one request carries
    collector = visit("desktop", profile=tmp_path / "collector")
    assert "Photos that are added: 252" in preview_backup(collector, backup)
    restore(collector)
    go(collector, f"#/sets/dk/{card_set.id}")
    collector.press(".set-tools button:text-is('Export')")
    sent = saved(collector, "[name=set-file][aria-disabled=false]", tmp_path)
    collector.page.context.close()
    files = unzipped(sent.read_bytes())
    assert b"price" not in files.pop("set.json")
    assert files.keys() == card_set.photos()

    friend = visit("phone", profile=tmp_path / "friend")
    friend.wait_for("a[href='#/open']")
    drop(friend, sent)
    expect(friend.page.locator(".saving")).to_contain_text("252 cards")
    friend.look("set-file-preview")
    friend.press(".saving .primary[aria-disabled=false]")
    friend.page.wait_for_url(f"**/#/sets/dk/{card_set.id}")
    friend.page.reload()
    go(friend, f"#/play/dk/{card_set.id}")
    expect(friend.page.locator("main")).to_contain_text("Mine")
    friend.press(".start button")
    for _ in range(3):
        assert friend.wait_for_decision()
        friend.move()
    friend.page.wait_for_function(
        "() => [...document.querySelectorAll('.card img')].some((it) => it.naturalWidth === 280)"
    )


def test_a_backup_goes_from_the_site_to_the_desktop_and_back(visit, tmp_path):
    phone = visit("phone", at="?play=musha", profile=tmp_path / "phone")
    assert phone.wait_for_decision()
    phone.move()
    assert "Games that are added: 4" in preview_backup(phone, FIRST_RELEASE)
    restore(phone)

    restored = fudaba("restore", save_backup(phone, tmp_path), "--yes")
    assert "Games that are added: 5" in restored["changes"]
    assert fudaba("deck", "check", "dk", "Barrels", "--cards", "Shoebox")["legal"]
    (sheet := tmp_path / "more.csv").write_text("number,name\n99,Desk\n", "utf-8")
    fudaba("cards", "import", "dk", sheet, "--set", "Shoebox", "--yes")
    fudaba("backup", back := tmp_path / "back.zip")

    assert preview_backup(phone, back) == [
        "The set “Shoebox” is brought up to date. Yours is kept as an earlier version"
    ]
    restore(phone)
    phone.page.reload()
    assert preview_backup(phone, back) == []
    go(phone, "#/sets/dk/5daa8693ce3e")
    expect(phone.page.locator(".set-cards")).to_contain_text("Desk")


def test_a_backup_takes_the_place_of_damaged_games(visit):
    phone = visit("phone", at="#/sets/dk")
    phone.wait_for(".set-actions")
    phone.page.evaluate(_PUT_DATABASE, base64.b64encode(b"damaged" * 99).decode())
    phone.page.reload()
    go(phone, "#/games")
    expect(phone.page.locator("main")).to_contain_text("games in this browser are damaged")
    phone.look("damaged-games")
    assert any("set aside" in it for it in preview_backup(phone, FIRST_RELEASE))
    restore(phone)
    phone.page.reload()
    go(phone, "#/backup")
    expect(phone.page.locator("main")).to_contain_text("Games: 4")
