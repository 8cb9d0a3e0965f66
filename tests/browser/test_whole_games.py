import pytest
from playwright.sync_api import expect

from fudaba.core.contract.narrate import seat_names, why_it_ended
from fudaba.formats.saved_games.game_file import read_game
from fudaba.games import game_names
from tests.browser.screens import Screens

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", game_names())
def test_a_visitor_plays_a_game_to_the_end(visit, tmp_path, game):
    visitor = visit("phone", "ja-JP", automatic=True)
    page = visitor.page
    visitor.start(game)
    visitor.hurry()
    table = Screens(visitor)
    table.play(game)
    table.check(f"{game}-end")

    with page.expect_download() as download:
        visitor.press(".ending [name=download]")
    download.value.save_as(tmp_path / "game.json")
    saved = read_game(tmp_path / "game.json")
    assert len(saved.entries) == visitor.step
    reason = why_it_ended(saved.setup.game, saved.result, seat_names(0))
    expect(page.locator(".ending .reason")).to_have_text(reason.say("ja"))

    visitor.press(".ending .primary")
    expect(page.locator(".table .ending")).to_have_count(0)
    assert visitor.wait_for_decision()
    assert visitor.step < len(saved.entries)


@pytest.mark.parametrize(
    ("game", "size"), list(zip(game_names(), ["phone", "desktop"] * 9, strict=False))
)
def test_a_visitor_watches_two_computers(visit, game, size):
    visitor = visit(size, "en-US" if size == "phone" else "ja-JP")
    page = visitor.page
    visitor.start(game, "watch")
    visitor.wait_for_step_after(0)
    visitor.look(f"{game}-watch")
    expect(page.locator(".hand")).to_have_count(0)
    visitor.hurry()
    visitor.wait_for(".ending")
    visitor.look(f"{game}-watch-end")
    assert visitor.step > 10
