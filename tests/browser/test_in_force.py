"""The table shows the effects in force, and asks for a card of any zone."""

import pytest
from playwright.sync_api import expect

from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.browser.server import running_server

pytestmark = pytest.mark.slow


def start(visitor, name, card_set):
    visitor.press(f"a[href='#/play/{name}']")
    visitor.page.select_option("[name=card-set]", card_set.id)
    visitor.page.wait_for_selector("[name=deck-0][value=all]")
    visitor.press(".start button")
    visitor.hurry()


def saved(folder, name, cards, lines):
    numbered = [it | {"number": str(n), "name": f"札{n}"} for n, it in enumerate(cards, 1)]
    card_set = new_set(find_game(name), "Lasting", numbered)
    save_set(card_set, folder)
    (folder / "decks" / name).mkdir(parents=True)
    text = "\n".join([f"# set: {card_set.id}", *lines])
    (folder / "decks" / name / "all.txt").write_text(text, encoding="utf-8")
    return card_set


def test_a_changed_soul_is_shown_and_explained(visit, tmp_path):
    effect = "このカードの武者魂を2倍にする。相手の出陣エリアのカードを1枚選び、捨て山に送る。"
    cards = [{"attribute": "光", "soul": "300", "battle_effect": effect}] * 12
    card_set = saved(tmp_path, "musha", cards, [f"No.{n}" for n in range(1, 13)])
    with running_server(tmp_path) as server:
        visitor = visit("phone", "ja-JP", server.owner_address)
        page = visitor.page
        start(visitor, "musha", card_set)
        while visitor.wait_for_decision() and not page.locator(".offered").count():
            visitor.move()
        visitor.look("choose-theirs")
        visitor.move()
        visitor.wait_for_decision()
        expect(page.locator(".musha-side.near .soul-change")).to_have_text("+300")
        visitor.look("changed-soul")
        visitor.press(".musha-side.near .score")
        expect(page.locator("dialog")).to_contain_text("2倍")
        visitor.look("in-force-musha")
        page.goto("about:blank")


def test_a_characters_ability_is_listed(visit, tmp_path):
    character = {"type": "character", "power": "3", "hand": "5", "speed": "3"}
    cards = [character | {"effect": "このキャラクターが使う技は防御できない。"}] * 5
    cards += [{"type": "technique", "mark": "rock", "damage": "1"}] * 15
    team = [f"No.{n}" for n in range(1, 6)]
    lines = ["[characters]", *team, "[deck]", *(f"3 No.{n}" for n in range(6, 21))]
    card_set = saved(tmp_path, "dk", cards, [*lines, "[side]", *team, "10 No.6"])
    with running_server(tmp_path) as server:
        visitor = visit("phone", "ja-JP", server.owner_address)
        start(visitor, "dk", card_set)
        visitor.wait_for_decision()
        visitor.look("ability")
        visitor.press(".dk-side .in-force >> nth=0")
        expect(visitor.page.locator("dialog")).to_contain_text("防御")
        visitor.look("in-force-dk")
        visitor.page.goto("about:blank")
