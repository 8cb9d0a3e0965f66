"""Building decks in a real browser, from a card set whose values the tests know."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[1] / "examples"
SCREENS = [("desktop", "en-US"), ("phone", "ja-JP")]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with running_server(data) as running:
        yield running


@pytest.fixture
def shelf(visit, data):
    """Opens the decks of a new set made of the example cards, or else of the built-in set."""

    def open_shelf(game, size, locale, *, built_in=False, more=()):
        for path in data.glob("decks/*/*.txt"):
            path.unlink()
        with (EXAMPLES / f"{game}-cards.csv").open(encoding="utf-8") as file:
            cards = new_set(find_game(game), "", [*csv.DictReader(file), *more])
        cards.name = f"押し入れ {cards.id}"
        save_set(cards, data)
        visitor = visit(size, locale)
        visitor.press(f"a[href='#/decks/{game}']")
        if not built_in:
            visitor.page.select_option("[name=set]", cards.id)
            visitor.page.wait_for_selector(f"a[href$='{cards.id}/new']")
        return visitor

    return open_shelf


def settle(visitor):
    visitor.page.wait_for_selector(".builder[aria-busy=false]")


def turn_to(visitor, tab):
    if visitor.by_touch or tab != "cards":
        visitor.press(f".tabs [name={tab}]")
    settle(visitor)


def paste(visitor, text):
    visitor.press("a[href$='/paste']")
    visitor.page.fill("textarea", text)


def accept(visitor):
    visitor.press("dialog .primary[aria-disabled=false]")
    expect(visitor.page.locator("dialog")).to_have_count(0)


def save_as(visitor, name):
    visitor.press("[name=save]")
    visitor.page.fill("[name=new-name]", name)
    accept(visitor)


@pytest.mark.parametrize(("size", "locale"), SCREENS)
def test_a_deck_from_a_blog_is_finished_saved_and_played(shelf, data, size, locale):
    visitor = shelf("dk", size, locale)
    page = visitor.page
    typed = (EXAMPLES / "dk-deck.txt").read_text("utf-8").partition("[side]")[0]
    paste(visitor, typed + "ヤシの美パンチ×1")
    expect(page.locator(".questions .line").first).to_contain_text("No.12")
    visitor.look("decks-paste")
    visitor.press(".questions .line")
    accept(visitor)
    visitor.press("[name=play]")
    expect(page.locator(".deck-faults a").last).to_have_attribute("href", "#/rules/dk/D3")
    expect(page.locator(".deck-faults a").first).to_have_attribute("href", "#/rules/dk/D1")
    visitor.look("decks-faults")
    page.keyboard.press("Escape")

    visitor.press("[data-section=deck] li:nth-child(2) .fewer")
    visitor.press("[name=fill]")
    expect(page.locator(".deck-state .good")).to_be_visible()
    names = page.locator("[data-section=characters] li b")
    first, second = names.all_inner_texts()[:2]
    visitor.press("[data-section=characters] li :text('↓')")
    expect(names.nth(0)).to_have_text(second)
    expect(names.nth(1)).to_have_text(first)

    visitor.press("[name=play]")
    page.fill("[name=new-name]", "ジャングル")
    visitor.press("dialog .primary")
    expect(page.locator("[name=rival]")).to_have_value("ジャングル")
    visitor.look("decks-play")
    visitor.press("[name=start]")
    expect(page.locator(".table")).to_contain_text(second)
    assert (data / "decks" / "dk" / "ジャングル.txt").is_file()


@pytest.mark.parametrize(("size", "locale"), SCREENS)
def test_a_deck_from_nothing_with_stickers_and_owned_cards(shelf, size, locale):
    visitor = shelf("musha", size, locale)
    page = visitor.page
    visitor.press("a[href$='/owned']")
    for number in (8, 8, 9):
        visitor.press(f"[data-number='{number}'] .more")
    visitor.press("summary")
    visitor.press(".stickers .more")
    expect(page.locator(".owned-total")).to_contain_text("3")
    visitor.look("decks-owned")
    visitor.press(".heading a")
    visitor.press("a[href$='/new']")
    page.fill("[type=search]", "影ノ")
    expect(page.locator(".found li")).to_have_count(3)
    page.select_option("[name=owned]", "yes")
    expect(page.locator(".found li")).to_have_count(2)
    for number in (9, 9, 8, 8, 8, 8):
        visitor.press(f"[data-number='{number}'] .more")
    expect(page.locator(".deck-state .bad")).to_contain_text("4")
    visitor.press("[name=undo]")
    expect(page.locator(".deck-state .good")).to_be_visible()

    visitor.press("[data-number='8'] .open")
    page.locator("dialog select").nth(1).select_option("@光")
    visitor.look("decks-stickers")
    page.keyboard.press("Escape")
    turn_to(visitor, "deck")
    expect(page.locator(".deck-rows output")).to_have_text(["2", "1", "2"])
    assert sorted(line.count("No.") for line in page.locator(".lacks li").all_inner_texts()) == [
        1,
        1,
    ]
    visitor.press("[name=export]")
    names = {"en-US": "1 Shadow Footman @light", "ja-JP": "1 影の足軽＠光"}
    page.wait_for_function(
        "text => document.querySelector('textarea').value.includes(text)", arg=names[locale]
    )
    visitor.look("decks-export")
    page.keyboard.press("Escape")

    visitor.press("[name=rules]")
    page.fill("[name=max_stickers]", "0")
    visitor.press("dialog .start .primary")
    visitor.press(".deck-state")
    expect(page.locator(".deck-faults a")).to_have_attribute(
        "href", "#/rules/musha/M2?max_stickers=0"
    )


@pytest.mark.parametrize("game", ["dk", "musha"])
@pytest.mark.parametrize(("size", "locale"), [*SCREENS, ("phone", "en-US")])
def test_a_starter_is_changed_charted_and_printed(shelf, game, size, locale):
    visitor = shelf(game, size, locale, built_in=True)
    page = visitor.page
    visitor.press("a[href$='/new/starter-2']")
    expect(page.locator(".deck-state .good")).to_be_visible()
    for tab in ("cards", "figures", "deck"):
        turn_to(visitor, tab)
        visitor.look(f"decks-{game}-{tab}")
    in_deck = page.locator("[data-section=deck] output").all_inner_texts()
    charted = page.locator(".chart").first.locator("td").all_text_contents()
    assert sum(map(int, charted)) == sum(map(int, in_deck))
    expect(page.locator(".chances td").last).to_contain_text("%")

    visitor.press("[name=print]")
    page.select_option("[name=paper]", "Letter")
    expect(page.locator(".print-preview")).to_be_visible()
    visitor.look("decks-print")
    with page.expect_download() as download:
        visitor.press("dialog .primary")
    assert round(PdfReader(download.value.path()).pages[0].mediabox.height) == 792


def test_unsaved_work_outlasts_a_reload_and_a_look_at_the_rules(shelf):
    visitor = shelf("musha", "phone", "ja-JP")
    page, count = visitor.page, visitor.page.locator(".deck-state b")
    page.on("dialog", lambda dialog: dialog.accept())
    visitor.press("a[href$='/new']")
    visitor.press("[data-number='1'] .more")
    page.reload()
    expect(count).to_have_text("1")
    turn_to(visitor, "deck")
    visitor.look("decks-restored")
    visitor.press(".deck-state")
    visitor.press(".deck-faults a")
    expect(page.locator(".sought")).to_contain_text("M1")
    page.go_back()
    visitor.press(".heading a")
    visitor.press(".drafts a")
    save_as(visitor, "50% #1")
    visitor.press("[data-number='2'] .more")
    page.reload()
    expect(count).to_have_text("2")
    visitor.press(".restored button")
    expect(count).to_have_text("1")
    visitor.press(".heading a")
    expect(page.locator(".saved-decks b")).to_have_text(["50% #1"])
    expect(page.locator(".drafts")).to_have_count(0)


@pytest.mark.parametrize(("size", "locale"), SCREENS)
def test_decks_are_copied_renamed_and_deleted_only_when_confirmed(shelf, size, locale):
    twin = {"number": "99", "name": "武者丸", "attribute": "光", "soul": "100"}
    visitor = shelf("musha", size, locale, more=[twin])
    page, listed = visitor.page, visitor.page.locator(".saved-decks b")
    paste(visitor, "おすすめデッキです\n武者丸×2")
    visitor.press(".questions .line:has-text('No.99')")
    page.wait_for_selector(".questions[aria-busy=false]")
    visitor.press("[name=skip]")
    accept(visitor)
    expect(page.locator(".deck-rows small")).to_contain_text("100")
    save_as(visitor, "<i>a")
    visitor.press(".heading a")
    for button, name in [(".copy", "b"), ("li:has-text('＜i＞a') .rename", "c")]:
        visitor.press(button)
        page.fill("[name=new-name]", name)
        accept(visitor)
    expect(listed).to_have_text(["b", "c"])
    visitor.look("decks-shelf")
    visitor.press(".delete")
    page.keyboard.press("Escape")
    visitor.press(".delete >> nth=1")
    visitor.press("dialog .bad")
    expect(listed).to_have_text(["b"])


def test_the_keyboard_is_enough_and_the_enter_of_an_ime_does_not_submit(shelf):
    visitor = shelf("dk", "desktop", "ja-JP")
    page = visitor.page
    page.locator("a[href$='/new']").press("Enter")
    page.locator("[data-number='1'] .open").focus()
    for key in ["Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    names = page.locator("[data-section=characters] li b")
    page.locator("[data-section=characters] li :text('↓')").first.press("Enter")
    expect(names).to_have_text(["はやてのテナガザル", "岩山のゴリラ"])
    expect(page.locator(":focus")).to_have_attribute("aria-label", "後ろへ移動: 岩山のゴリラ")

    page.locator("[name=save]").press("Enter")
    saves = []
    page.on(
        "request",
        lambda it: "decks.save" in it.url and saves.append(it.post_data_json["deck"]["name"]),
    )
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "もり", "selectionStart": 2, "selectionEnd": 2})
    enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    ime.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    ime.send("Input.insertText", {"text": "森"})
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("森")
    assert saves == ["森"]
