"""A game's result fits every screen, whoever the opponent was."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from fudaba.app.ladder import methods as ladder
from fudaba.app.tables import computer, methods
from fudaba.games import game_names
from tests.app.rivals import challenge
from tests.app.site import Site
from tests.browser.screens import Screens
from tests.browser.server import running_server

pytestmark = pytest.mark.slow


def finished(site, token):
    page = site.sit(token).until_asked()
    while page["view"]["options"]:
        page.move()
        page.until_asked()
    return token


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A data folder, and each game's tables against a level and against a rival."""
    data, chance = tmp_path_factory.mktemp("data"), random.Random(0)

    def play():
        with Site(data) as site, pytest.MonkeyPatch.context() as patch:
            for dealer in (methods, ladder, computer):
                patch.setattr(dealer, "secret_seed", lambda: chance.randbytes(16))
            tables = [(site.open(game), challenge(site, 1, game)) for game in game_names()]
            return [finished(site, token) for pair in tables for token in pair]

    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop may have this one
        return data, thread.submit(play).result()


@pytest.fixture(scope="module")
def server(played):
    with running_server(played[0]) as running:
        yield running


@pytest.mark.parametrize("locale", ["en-US", "ja-JP"])
def test_a_game_that_was_played_to_its_end(visit, played, locale):
    visitor = visit("phone", locale)
    table = Screens(visitor)
    for number, token in enumerate(played[1]):
        visitor.page.evaluate("location.hash = '#/'")
        visitor.wait_for(".ladder-bar")
        visitor.page.evaluate(f"location.hash = '#/table/{token}'")
        visitor.wait_for(".ending .game-rating > *")
        table.check(f"ending-{number}")
