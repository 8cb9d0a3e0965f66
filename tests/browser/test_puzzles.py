import zipfile

import pytest
from playwright.sync_api import expect

from fudaba.formats.game_data.puzzles import read_puzzle
from fudaba.games import find_game
from tests.app.site import Site
from tests.app.test_practice import reviewed_loss
from tests.browser.puzzles import make_it_the_first_day, make_move, open_number, solve_puzzle
from tests.browser.screens import LOW, SMALL, Screens
from tests.browser.server import running_server
from tests.play.puzzles.solutions import wrong_move

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", autouse=True)  # before the browser, which has a loop of its own
def server(tmp_path_factory):
    """Its owner has one mistake to practise."""
    data = tmp_path_factory.mktemp("data")
    with Site(data) as site:
        reviewed_loss(site)
    with running_server(data) as running:
        yield running


def go(visitor, path):
    visitor.page.evaluate(f"location.hash = '#/puzzles/{path}'")


def test_the_days_puzzle_after_a_wrong_try_and_then_practice(visit):
    visitor = visit("phone", "ja-JP")
    make_it_the_first_day(visitor)
    go(visitor, "dk")
    visitor.press(".puzzle-offer.today a")
    number = open_number(visitor)
    referee = read_puzzle(find_game("dk"), number).setup.referee
    Screens(visitor).check("puzzle", [LOW, SMALL])
    make_move(visitor, referee, wrong_move("dk", number))
    visitor.wait_for(".puzzle[data-verdict=failed] dialog .puzzle-line")
    visitor.look("puzzle-failed")
    visitor.press("dialog [name=again]")
    solve_puzzle(visitor, "dk")
    visitor.look("puzzle-solved")
    line = visitor.page.input_value("dialog .copy input")
    assert "🟥🟩" in line
    assert not any(card.name.ja in line for card in referee.cards)
    visitor.press("dialog .next")
    visitor.wait_for(f".puzzle:not([data-number='{number}'])")
    visitor.press(".table > .bar > a")
    expect(visitor.page.locator(".puzzle-offer.today a")).to_contain_text("✓")
    visitor.look("puzzles")

    visitor.press(".puzzle-offer.practice a")
    visitor.wait_for(".kept-mistake")
    visitor.look("practice-list")
    visitor.press(".kept-mistake a")
    make_move(visitor, referee, "pass")
    visitor.wait_for("dialog .mistake .better")
    visitor.look("practice-judged")
    visitor.press("dialog .puzzle-buttons a")
    visitor.press(".kept-mistake [name=remove]")
    visitor.press("dialog [name=yes]")
    visitor.wait_for("a[href='#/games']")


def test_the_lists_the_answer_and_the_scenario(visit):
    visitor = visit("phone")
    go(visitor, "musha/400")
    open_number(visitor)
    visitor.press("[name=lists]")
    expect(visitor.page.locator("dialog h3", has_text="whole list (15)")).to_have_count(2)
    visitor.look("puzzle-lists")
    visitor.key("Escape")
    visitor.press(".bar [name=menu]")
    with visitor.page.expect_download() as download:
        visitor.press("dialog [name=download]")
    assert zipfile.ZipFile(download.value.path()).namelist() == ["puzzle.toml", "cards.csv"]
    visitor.press("dialog [name=answer]")
    visitor.wait_for("dialog .puzzle-answer")
    visitor.look("puzzle-answer")
    visitor.press("dialog [name=follow]")
    visitor.wait_for(".marked")
    solve_puzzle(visitor, "musha")
    expect(visitor.page.locator("dialog")).to_contain_text("not counted")
