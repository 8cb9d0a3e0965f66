import pytest
from playwright.sync_api import expect

from fudaba.files.saved import read_game
from fudaba.games import game_names
from fudaba.play.narrate import seat_names, why_it_ended

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("size", "locale"), [("desktop", "en-US"), ("phone", "ja-JP")])
@pytest.mark.parametrize("game", game_names())
def test_a_visitor_plays_a_game_to_the_end(visit, tmp_path, game, size, locale):
    visitor = visit(size, locale)
    page = visitor.page
    visitor.start(game)
    visitor.hurry()
    while visitor.wait_for_decision():
        visitor.look(f"{game}-{visitor.step:03}")
        visitor.move()
    visitor.look(f"{game}-end")

    with page.expect_download() as download:
        visitor.press(".ending a[download]")
    download.value.save_as(tmp_path / "game.json")
    saved = read_game(tmp_path / "game.json")
    assert len(saved.moves) == visitor.step
    reason = why_it_ended(saved.setup.game, saved.result, seat_names(0))
    expect(page.locator(".ending .reason")).to_have_text(reason.say(locale[:2]))

    visitor.press(".ending .primary")
    expect(page.locator(".table .ending")).to_have_count(0)
    assert visitor.wait_for_decision()
    assert visitor.step < len(saved.moves)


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
    page.wait_for_selector(".ending", timeout=240_000)
    visitor.look(f"{game}-watch-end")
    assert visitor.step > 10
