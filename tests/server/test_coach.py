import asyncio
from types import SimpleNamespace

import pytest

from fudaba.app.coach import methods as coach
from fudaba.app.errors import Refused
from fudaba.formats.saved_games.game_file import dump_game
from tests.coach.positions import missed_win, wrong_way_round
from tests.server.seated import problem_in, token_in


def hint_for(site, page, step=None):
    asked = {"step": page["step"] if step is None else step}
    return site.guest.get(f"tables/{page.token}/hint", params=asked)


def uploaded(site, record):
    return site.owner.post("replays", content=dump_game(record).encode()).json()["handle"]


def whole_review(site, handle, **wanted):
    while True:
        review = site.owner.post(f"reviews/{handle}", json=wanted).json()
        if len(review["decisions"]) == review["total"]:
            return review


def test_a_hint_at_a_table_against_the_computer(site):
    page = site.sit(site.within(lambda: site.tables.open(missed_win(), [None, "easy"])))
    chances = {it["move"]: it["chance"] for it in hint_for(site, page).json()["options"]}
    assert chances.keys() == {option["move"] for option in page["view"]["options"]}
    assert chances["support 18"] == 1 > chances["pass"]
    assert "not yours to make now" in problem_in(hint_for(site, page, step=7))[1]
    assert "for the player" in problem_in(hint_for(site, site.sit(page["watch"])))[1]
    page.do("move", step=0, move="pass")
    assert "not yours to make now" in problem_in(hint_for(site, page))[1]


def test_no_hint_against_a_person(site):
    for page in [*site.friends(), site.sit(site.open(bots=[None, None]))]:
        assert "against the computer" in problem_in(hint_for(site, page))[1]


def test_a_review_its_board_and_trying_again(site):
    handle = uploaded(site, wrong_way_round())
    review = whole_review(site, handle)
    assert (review["seat"], review["costliest"]) == (0, [2])
    board = site.owner.post(f"reviews/{handle}/2", json={}).json()
    page = site.sit(token_in(site.owner.post(f"reviews/{handle}/2/retry?level=easy", json={})))
    assert (page["kind"], page["view"]["board"]) == ("computer", board["view"]["board"])
    assert page.do("move", step=page["step"], move="move 2") is None
    assert "made 5 decisions" in problem_in(site.owner.post(f"reviews/{handle}/6", json={}))[1]


def test_the_second_seat_can_try_again_too(site):
    path = f"reviews/{uploaded(site, wrong_way_round())}/2/retry?level=hard"
    page = site.sit(token_in(site.owner.post(path, json={"seat": 1})))
    assert (page["seats"], page["players"][0]["bot"]) == ([1], "hard")
    assert page["view"]["options"]


def test_a_table_is_reviewed_only_by_the_owner_and_once_it_is_over(site):
    page = site.sit(site.within(lambda: site.tables.open(missed_win("pass"), [None, "easy"])))
    path = f"reviews/table-{page.token}"
    assert "not finished" in problem_in(site.owner.post(path, json={"seat": 1}))[1]
    page.do("concede")
    assert whole_review(site, f"table-{page.token}")["costliest"] == [1]
    for route in ("", "/1", "/1/retry?level=easy"):
        assert site.guest.post(path + route, json={}).status_code == 401


def test_a_lesson_needs_no_token(site):
    step = site.guest.post("games/dk/lesson", json={"answers": ["", "", "pass"]}).json()
    assert (step["number"], step["marked"]) == (2, "attack 11")
    assert all(game["lesson"] for game in site.guest.get("games").json() if game["name"] == "dk")


def test_the_coach_takes_one_worker_and_keeps_a_short_queue():
    working, crowds = [], []

    async def on_view(*_):
        working.append(1)
        await asyncio.sleep(0)
        crowds.append(len(working))
        working.pop()

    async def crowd():
        one, setup = coach.Coach(SimpleNamespace(on_view=on_view)), missed_win().setup
        asking = [one.think(int, setup, None) for _ in range(coach.MOST_WAITING + 1)]
        *_, last = await asyncio.gather(*asking, return_exceptions=True)
        raise last

    with pytest.raises(Refused, match="busy"):
        asyncio.run(crowd())
    assert crowds == [1] * coach.MOST_WAITING
