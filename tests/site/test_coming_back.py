"""A newcomer's first visit on a phone, and what is there for them when they come back."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from fudaba.app.ladder.rivals import characters
from fudaba.bots import make_bot
from fudaba.formats.game_data.lessons import read_lesson
from fudaba.games import find_game
from tests.app.rivals import challenge
from tests.app.site import Site
from tests.browser.puzzles import make_move, solve_puzzle
from tests.site.test_offline import wait_until_kept
from tests.site.test_starting import INTERPRETER

pytestmark = pytest.mark.slow

GAME = "musha"
TILE = f".up-next[data-game={GAME}]"
PHONE = {"width": 390, "height": 844}
SECRET_BYTES = 16  # of a table's seed, its links and the computer's seed

_FIX_SECRETS = """([size, secrets]) => {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) =>
    bytes.length === size && secrets.length ? (bytes.set(secrets.shift()), bytes) : real(bytes);
}"""
_FIX_DAY = """() => Object.assign(Date.prototype, {
  getFullYear: () => 2027, getMonth: () => 0, getDate: () => 15 })"""
_PLACES = """() => [...document.querySelectorAll(".up-next a, .owner-links a")].map((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return [x, y, width, height];
})"""


def rehearse(data):
    """Secrets with which the first rival is beaten, the referee, and each step's winning move."""
    real, drawn = random._urandom, []

    def urandom(size):
        if size != SECRET_BYTES:
            return real(size)
        drawn.append(chance.randbytes(size))
        return drawn[-1]

    with Site(data) as site, pytest.MonkeyPatch.context() as patch:
        patch.setattr(random, "_urandom", urandom)
        for attempt in range(10):
            chance, moves = random.Random(attempt), {}
            drawn.clear()
            page = site.sit(challenge(site, 1, GAME))
            table = site.table(page.token)
            referee = table.record.setup.referee
            player = make_bot("normal", referee, 0)
            while not page.until_asked()["view"]["result"]:
                move = str(player.choose(table.record.state.view(0)))
                if not page["automatic"]:
                    moves[page["step"]] = move
                assert page.do("move", step=page["step"], move=move) is None
            if page["view"]["result"]["winner"] == 0:
                return [list(it) for it in drawn], referee, moves
    raise AssertionError("the first rival cannot be beaten")


def take_the_lesson(visitor):
    steps = read_lesson(find_game(GAME))
    made = []
    for number, step in enumerate(steps):
        visitor.wait_for(f".lesson[data-number='{number}']")
        if step.moves:
            made.append([it for it in step.moves if it not in made or not step.moves[1:]][-1])
            make_move(visitor, steps[0].start.setup.referee, made[-1])
        else:
            visitor.press(".onward")


def beat_the_first_rival(visitor, data):
    """The application's worker draws the secrets of a game that was won in rehearsal."""
    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop has this one
        secrets, referee, moves = thread.submit(rehearse, data).result()
    (worker,) = [it for it in visitor.page.workers if "application" in it.url]
    worker.evaluate(_FIX_SECRETS, [SECRET_BYTES, secrets])
    visitor.press(".challenge")
    for step, move in moves.items():
        visitor.wait_for(f"[data-step='{step}']")
        make_move(visitor, referee, move)
    visitor.wait_for(".ending .list-won")


def test_the_lesson_the_first_rival_and_the_days_puzzle_are_there_after_a_restart_offline(
    visit, host, tmp_path
):
    first, second, *_ = (it["name"]["ja"] for it in characters(find_game(GAME)))
    engine = host.hold(INTERPRETER)
    visitor = visit("phone", "ja-JP", profile=tmp_path / "profile", automatic=True)
    page = visitor.page
    page.set_viewport_size(PHONE)
    page.evaluate(_FIX_DAY)
    expect(page.locator(f"{TILE} .to-ladder")).not_to_contain_text(first)
    places = page.evaluate(_PLACES)
    assert 0 < max(y + height for _, y, _, height in places) <= PHONE["height"]
    visitor.look("site-first-visit")
    engine.set()
    expect(page.locator(f"{TILE} .to-ladder")).to_contain_text(first)
    assert page.evaluate(_PLACES) == places

    visitor.press(f"{TILE} .primary")
    take_the_lesson(visitor)
    expect(page.locator(".rival-sheet")).to_contain_text(first)
    visitor.look("site-first-rival")
    beat_the_first_rival(visitor, tmp_path / "rehearsal")
    rating = page.inner_text(".ending .rating b")
    visitor.look("site-rival-beaten")
    visitor.press(".next-rival")
    expect(page.locator(".rival-sheet")).to_contain_text(second)
    visitor.press("a[href='#/']")
    visitor.press(f"{TILE} .todays-puzzle")
    solve_puzzle(visitor, GAME)
    wait_until_kept(visitor)
    page.context.close()

    host.failing.add("*")
    visitor = visit("phone", "ja-JP", profile=tmp_path / "profile", at=f"#/rules/{GAME}")
    page = visitor.page
    page.set_viewport_size(PHONE)
    page.evaluate(_FIX_DAY)
    visitor.press("a[href='#/']")
    expect(page.locator(f"{TILE} .to-ladder")).to_contain_text(second)
    expect(page.locator(f"{TILE} .rating b")).to_have_text(rating)
    expect(page.locator(f"{TILE} .todays-puzzle[data-solved=true] small")).to_contain_text("1")
    assert page.evaluate(_PLACES) == places
    visitor.look("site-come-back")
    visitor.press(f"{TILE} .challenge")
    expect(page.locator(".seat-name:has(.portrait)")).to_contain_text(second)
    visitor.forgive("when fetching the script")
