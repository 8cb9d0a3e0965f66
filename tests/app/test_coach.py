import asyncio

from fudaba.app.access import Caller
from fudaba.app.coach.methods import MOST_WAITING
from fudaba.formats.saved_games.game_file import dump_game
from tests.app.site import refusal
from tests.play.coach.positions import missed_win, wrong_way_round


def against_easy(site, record):
    return site.sit(site.run(site.tables.open(record, [None, "easy"])))


def hint_for(site, page, step=None):
    return site.holder(page.token)("coach.hint", step=page["step"] if step is None else step)


def uploaded(site, record):
    return {"handle": site.owner("replays.open_file", content=dump_game(record).encode())}


def whole_review(site, which):
    while True:
        review = site.owner("coach.review", which=which)
        if len(review["decisions"]) == review["total"]:
            return review


def test_a_hint_at_a_table_against_the_computer(site):
    page = against_easy(site, missed_win())
    chances = {it["move"]: it["chance"] for it in hint_for(site, page)["options"]}
    assert chances.keys() == {option["move"] for option in page["view"]["options"]}
    assert chances["support 18"] == 1 > chances["pass"]
    assert "not yours to make now" in refusal(hint_for, site, page, step=7)[1]
    assert "for the player" in refusal(hint_for, site, site.sit(page["watch"]))[1]
    page.do("move", step=0, move="pass")
    assert "not yours to make now" in refusal(hint_for, site, page)[1]


def test_no_hint_against_a_person(site):
    for page in [*site.friends(), site.sit(site.open(bots=[None, None]))]:
        assert "against the computer" in refusal(hint_for, site, page)[1]


def test_a_review_its_board_and_trying_again(site):
    which = uploaded(site, wrong_way_round())
    review = whole_review(site, which)
    assert (review["seat"], review["costliest"]) == (0, [2])
    board = site.owner("coach.board", which=which, number=2)
    page = site.sit(site.owner("coach.retry", which=which, number=2, level="easy"))
    assert (page["kind"], page["view"]["board"]) == ("computer", board["view"]["board"])
    assert page.do("move", step=page["step"], move="move 2") is None
    assert "made 5 decisions" in refusal(site.owner, "coach.board", which=which, number=6)[1]


def test_the_second_seat_can_try_again_too(site):
    which = uploaded(site, wrong_way_round()) | {"seat": 1}
    page = site.sit(site.owner("coach.retry", which=which, number=2, level="hard"))
    assert (page["seats"], page["players"][0]["bot"]) == ([1], "hard")
    assert page["view"]["options"]


def test_a_table_is_reviewed_only_by_the_owner_and_once_it_is_over(site):
    page = against_easy(site, missed_win("pass"))
    which = {"handle": f"table-{page.token}"}
    assert "not finished" in refusal(site.owner, "coach.review", which=which | {"seat": 1})[1]
    page.do("concede")
    assert whole_review(site, which)["costliest"] == [1]
    for method in ("coach.review", "coach.board", "coach.retry"):
        for caller in (site.anyone, site.holder(page.token)):
            assert refusal(caller, method, which=which, number=1, level="easy")[0] == 401


def test_the_coach_takes_one_worker_and_keeps_a_short_queue(site, monkeypatch):
    caller, working, crowds = Caller(link=against_easy(site, missed_win()).token), [], []

    async def search_view(*_):
        working.append(1)
        await asyncio.sleep(0)
        crowds.append(len(working))
        working.pop()

    async def crowd():
        asking = [site.calling(caller, "coach.hint", step=0) for _ in range(MOST_WAITING + 1)]
        *_, last = await asyncio.gather(*asking, return_exceptions=True)
        raise last

    monkeypatch.setattr(site.ports.work, "search_view", search_view)
    assert "busy" in refusal(site.run, crowd())[1]
    assert crowds == [1] * MOST_WAITING
