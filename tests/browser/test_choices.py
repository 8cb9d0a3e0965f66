"""Effects that ask questions, and cards whose generated text must fit them."""

import pytest
from playwright.sync_api import expect

from fudaba.games import find_game, game_names
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

EFFECT = "may choose one: discard 1 or search 1 then this becomes dark then soul +300 next battle"
OVERFLOWING = """(all) =>
  all.filter((it) => it.scrollHeight > it.clientHeight + 2).map((it) => it.innerText)"""


@pytest.mark.parametrize(("size", "locale"), [("desktop", "en-US"), ("phone", "ja-JP")])
def test_a_player_answers_each_kind_of_question(visit, tmp_path, size, locale):
    card = {"attribute": "光", "soul": "100", "battle_effect": EFFECT}
    cards = [card | {"number": str(number), "name": f"問{number}"} for number in range(1, 13)]
    asking = new_set(find_game("musha"), "Asking", cards)
    save_set(asking, tmp_path)
    (tmp_path / "decks" / "musha").mkdir(parents=True)
    lines = [f"# set: {asking.id}", *(f"No.{number}" for number in range(1, 13))]
    (tmp_path / "decks" / "musha" / "all.txt").write_text("\n".join(lines), encoding="utf-8")

    with running_server(tmp_path) as server:
        visitor = visit(size, locale, server.owner_address)
        page = visitor.page

        def answer(move):
            step = visitor.step
            visitor.press(f"[data-move='{move}']")
            visitor.wait_for_step_after(step)
            visitor.wait_for_decision()

        def play_to_a_question():
            while visitor.wait_for_decision() and not page.locator("[data-move=yes]").count():
                visitor.move()

        visitor.press("a[href='#/play/musha']")
        page.select_option("[name=card-set]", asking.id)
        page.wait_for_selector("[name=deck-0][value=all]")
        visitor.press(".start button")
        visitor.hurry()
        play_to_a_question()
        visitor.look("question-may")
        answer("yes")
        expect(page.locator(".actions .plain")).to_have_count(2)
        visitor.look("question-choose-one")
        answer("option 2")
        expect(page.locator(".offered .playable")).to_have_count(7)
        expect(page.locator(".hand:not(.offered) .barred")).to_have_count(1)
        visitor.look("question-search")
        page.reload()
        visitor.wait_for_decision()
        visitor.move()
        expect(page.locator(".musha-side.near .new-attribute")).to_have_text("闇")
        expect(page.locator(".musha-side.near .lasting")).to_contain_text("+300")

        play_to_a_question()
        answer("yes")
        answer("option 1")
        expect(page.locator(".hand .playable")).to_have_count(2)
        expect(page.locator(".actions .plain")).to_have_count(0)
        visitor.look("question-discard")
        visitor.move()
        expect(page.locator(".hand .table-card")).to_have_count(1)
        page.goto("about:blank")


@pytest.mark.parametrize("locale", ["en-US", "ja-JP"])
@pytest.mark.parametrize("game", game_names())
def test_no_starter_card_has_its_text_cut_off(visit, game, locale):
    visitor = visit("desktop", locale)
    page = visitor.page
    visitor.press(f"a[href='#/play/{game}']")
    for number in range(1, 5):
        page.check(f"[name=deck-0][value=starter-{number}]")
        visitor.press(".about button")
        page.wait_for_selector("dialog .card")
        cut = page.eval_on_selector_all("dialog .face :is(.lines, .name)", OVERFLOWING)
        page.locator("dialog .card").last.scroll_into_view_if_needed()
        visitor.look(f"{game}-starter-{number}")
        assert cut == []
        visitor.press("dialog header button")
