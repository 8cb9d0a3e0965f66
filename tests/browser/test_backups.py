"""Backups and set files in the desktop's page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.files import drop, go, preview_backup, restore, save_backup, saved

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[1] / "examples"
SHOEBOX = "#/sets/musha/249d5a13af6e"


def test_a_backup_is_restored_and_a_set_file_updates_its_set(visit, server, tmp_path):
    owner = visit("phone", "ja-JP")
    page = owner.page
    assert "追加する対戦：4件" in preview_backup(owner, EXAMPLES / "release-1" / "backup.zip")
    owner.look("restore-preview")
    restore(owner)
    backup = save_backup(owner, tmp_path)
    expect(page.locator("main")).to_contain_text("前回のバックアップ")
    owner.look("backup")
    assert preview_backup(owner, backup) == []

    go(owner, SHOEBOX)
    owner.press(".set-tools button:text-is('書き出す')")
    owner.wait_for("dialog .switch")
    owner.look("set-file-export")
    sent = saved(owner, "[name=set-file]", tmp_path)
    assert sent.name == "靴箱.fudaba"

    which = {"game": "musha", "card_set": SHOEBOX.rpartition("/")[2]}

    def call(method, **request):
        address = f"{server.address}_api/call/{method}"
        return page.request.post(address, headers=server.owner_headers, data=request).json()

    def first_card():
        return call("cards.search", **which)["cards"][0]

    card = first_card()
    edit = {"identity": card["identity"], "rests_on": card["cells"]}
    call("cards.save", **which, edit=edit | {"cells": card["cells"] | {"soul": "100"}})
    other = visit("desktop")
    go(other, "#/rules/dk")
    other.wait_for("article")
    drop(other, sent)
    expect(other.page.locator(".change")).to_contain_text("100 → 900")
    other.look("set-file-update")
    other.press(".saving .primary[aria-disabled=false]")
    other.page.wait_for_url(f"**/{SHOEBOX}")
    assert first_card() == card

    go(other, "#/open")
    other.page.set_input_files("input[type=file]", EXAMPLES / "dk-deck.txt")
    expect(other.page.locator(".problems")).to_contain_text("neither a set file nor a backup")
    other.forgive("400")
