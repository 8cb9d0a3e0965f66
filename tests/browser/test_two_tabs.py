"""Decks and owned counts in two tabs, and in a tab whose card set changes under it."""

import json

import pytest
from playwright.sync_api import expect

from fudaba.games import find_game
from fudaba.storage.decks.set_lists import owned_counts, record_identities, update_numbers
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import CardSet, save_set, setup_for
from fudaba.storage.sets.identities import derived_identity
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

NAMES = {"1": "赤の武者", "2": "青の武者", "3": "緑の武者"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with running_server(data) as running:
        yield running


class Box:
    """A saved set, whose cards are known here by the numbers that they began with."""

    def __init__(self, data, names=NAMES):
        self.data, self.set = data, CardSet(find_game("musha"), "")
        self.set.name = f"箱 {self.set.id}"
        self.home = f"#/decks/musha/{self.set.id}"
        self.names = names
        self.number({number: number for number in names})

    def number(self, numbers):
        record_identities(self.set, self.data)
        self.set.cards = {
            self.identity(old): {
                "number": new,
                "name": self.names[old],
                "attribute": "剣",
                "soul": "100",
            }
            for old, new in numbers.items()
        }
        save_set(self.set, self.data)
        update_numbers(self.set, self.data)

    def identity(self, number):
        return derived_identity(self.set.id, number)

    def deck(self, name):
        setup = setup_for("musha", self.set.id, {}, self.data)
        return named_deck(setup, name, self.data).whole_deck().sections["deck"]


@pytest.fixture
def box(data):
    for path in data.glob("decks/*/*.txt"):
        path.unlink()
    made = Box(data)
    (data / "decks" / "musha").mkdir(parents=True, exist_ok=True)
    (data / "decks/musha/mine.txt").write_text(f"# set: {made.set.id}\n1 No.1\n", "utf-8")
    return made


def go(page, address):
    page.evaluate("(address) => void (location.hash = address)", address)


def another_tab(visitor, address):
    page = visitor.page.context.new_page()
    page.on("pageerror", lambda error: visitor.errors.append(str(error)))
    page.goto(visitor.page.url.partition("#")[0] + address)
    return page


def add(page, number):
    if page.locator(".builder").count() and page.viewport_size["width"] < 600:
        page.click(".tabs [name=cards]")
    page.click(f".found [data-number='{number}'] .more")


def rows(page):
    return page.locator(".deck-rows b")


def saved(page):
    expect(page.locator("[name=save]:not(.primary)")).to_have_count(1)


@pytest.mark.parametrize(
    ("size", "locale", "choice", "decks"),
    [
        ("phone", "ja-JP", "both", {"mine": ["1", "2"], "mineのコピー": ["1", "3"]}),
        ("desktop", "en-US", "mine", {"mine": ["1", "3"]}),
        ("desktop", "en-US", "theirs", {"mine": ["1", "2"]}),
    ],
)
def test_the_second_tab_to_save_is_shown_both_decks(visit, box, size, locale, choice, decks):
    visitor = visit(size, locale)
    page, other = visitor.page, another_tab(visitor, f"{box.home}/edit/mine")
    go(page, f"{box.home}/edit/mine")
    expect(rows(page)).to_have_count(1)
    expect(rows(other)).to_have_count(1)
    add(page, 3)
    add(other, 2)
    other.click("[name=save]")
    saved(other)
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(rows(page)).to_have_text([NAMES["1"], NAMES["3"]])
    visitor.press("[name=save]")
    expect(page.locator(".differences td")).to_have_text(
        [NAMES["3"], "1", "0", NAMES["2"], "0", "1"]
    )
    visitor.look("decks-conflict")
    assert box.deck("mine") == ["1", "2"]
    visitor.press(f"[name={choice}]")
    if choice == "both":
        page.press("[name=new-name]", "Enter")
    saved(page)
    expect(page.locator("dialog")).to_have_count(0)
    assert {name: box.deck(name) for name in decks} == decks
    go(page, box.home)
    expect(page.locator(".saved-decks li")).to_have_count(len(decks))
    expect(page.locator(".drafts")).to_have_count(0)


def test_a_deck_changed_in_another_tab_is_deleted_only_at_the_second_press(visit, box, data):
    visitor = visit("desktop")
    page, other = visitor.page, another_tab(visitor, f"{box.home}/edit/mine")
    go(page, box.home)
    visitor.press(".saved-decks .delete")
    add(other, 2)
    other.click("[name=save]")
    saved(other)
    visitor.press("dialog button.bad")
    expect(page.locator("dialog .problems")).to_contain_text("another window")
    expect(page.locator(".saved-decks small")).to_contain_text("Cards: 2")
    visitor.forgive("409")
    assert box.deck("mine") == ["1", "2"]
    visitor.press("dialog button.bad")
    expect(page.locator(".saved-decks li")).to_have_count(0)


def test_owned_counts_add_up_and_hit_the_card_that_was_shown(visit, box, data):
    visitor = visit("phone", "ja-JP")
    page, other = visitor.page, another_tab(visitor, f"{box.home}/owned")
    go(page, f"{box.home}/owned")
    count = page.locator("[data-number='1'] output")
    expect(count).to_have_text("0")
    add(other, 1)
    add(other, 3)
    expect(other.locator(".owned-total")).to_contain_text("2種類・2枚")
    box.number({"1": "2", "2": "1"})
    add(page, 1)
    expect(count).to_have_text("2")
    assert owned_counts(box.set, data) == {box.identity("1"): 2, box.identity("3"): 1}
    expect(page.locator(".absent")).to_contain_text(NAMES["3"])
    visitor.look("decks-owned-absent")
    visitor.press(".absent button")
    expect(page.locator(".absent")).to_have_count(0)


@pytest.mark.parametrize("first_release", [False, True])
def test_an_unsaved_deck_keeps_its_cards_through_a_renumbering_and_a_restore(
    visit, box, first_release
):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    page.on("dialog", lambda dialog: dialog.accept())
    if first_release:
        draft = json.dumps({"name": "", "sections": {"deck": ["1", "3"]}})
        page.evaluate("([key, draft]) => (localStorage[key] = draft)", [f"{box.home}/new", draft])
    else:
        go(page, f"{box.home}/new")
        add(page, 1)
        add(page, 3)
        expect(rows(page)).to_have_count(2)
    box.number({"1": "2", "2": "3"})
    go(page, f"{box.home}/new")
    page.reload()
    visitor.press(".tabs [name=deck]")
    expect(rows(page)).to_have_text([NAMES["1"], "No.3" if first_release else NAMES["3"]])
    expect(page.locator(".deck-rows .bad")).to_contain_text("なくなっています")
    visitor.look("decks-absent")
    visitor.press("[name=save]")
    page.fill("[name=new-name]", "kept")
    page.press("[name=new-name]", "Enter")
    saved(page)
    box.number({number: number for number in NAMES})
    assert box.deck("kept") == ["1", "3"]


def test_a_deck_whose_set_is_gone_is_copied_to_another(visit, box, data):
    other = Box(data, {"1": "黒の武者", "8": NAMES["1"]})
    box.set.deleted = True
    save_set(box.set, data)
    visitor = visit("phone", "ja-JP")
    go(visitor.page, "#/decks/musha/built-in")
    visitor.page.wait_for_selector(".saved-decks .move")
    visitor.look("decks-stray")
    visitor.press(".saved-decks .move")
    visitor.look("decks-move")
    visitor.press(f"dialog a[href*='{other.set.id}']")
    visitor.press("[name=save]")
    visitor.page.press("[name=new-name]", "Enter")
    saved(visitor.page)
    assert other.deck("mineのコピー") == ["8"]
