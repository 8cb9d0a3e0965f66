import time

import pytest

from fudaba.app.puzzles.days import FIRST_DAY
from fudaba.app.puzzles.mistakes import next_due
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import Practice, PracticeTitle, PuzzleTry
from tests.app.backups.devices import Device
from tests.app.site import refusal
from tests.app.test_coach import against_easy, uploaded, whole_review
from tests.play.coach.positions import missed_win, wrong_way_round
from tests.play.puzzles.solutions import winning_line

pytestmark = pytest.mark.slow

DAY = 86_400


def reviewed_loss(site):
    """The player passed up a win, and gave up."""
    page = against_easy(site, missed_win("pass"))
    page.do("concede")
    return page.token, whole_review(site, {"handle": f"table-{page.token}"})


def positions(site):
    return site.owner("practice.positions", game="dk")


def answer(site, key, move):
    return site.owner("practice.answer", game="dk", key=key, move=move, day="2027-01-01")


def test_a_reviewed_mistake_outlives_its_game_and_is_judged_by_the_reviews_figures(site):
    token, review = reviewed_loss(site)
    seen = site.owner("coach.board", which={"handle": f"table-{token}"}, number=1)
    whole_review(site, {"handle": f"table-{token}", "seat": 0})
    site.owner("tables.delete", token=token)
    (kept,), mistake = positions(site), review["decisions"][0]
    assert (review["kept"], kept["is_due"]) == (1, False)
    assert site.owner("practice.board", game="dk", key=kept["key"])["view"] == seen["view"]
    wrong, right = (answer(site, kept["key"], mistake[it]["move"]) for it in ("played", "best"))
    assert (wrong["well"], wrong["tried"], wrong["best"]) == (
        False,
        mistake["played"],
        mistake["best"],
    )
    assert (right["well"], right["tried"]) == (True, mistake["best"])
    assert "is not a move" in refusal(answer, site, kept["key"], "resign")[1]
    assert site.owner("puzzles.today", day="2027-01-01")["streak"] == 0


def test_it_comes_back_until_it_is_answered_well_twice(site, monkeypatch):
    best = reviewed_loss(site)[1]["decisions"][0]["best"]["move"]
    key, start = positions(site)[0]["key"], time.time()

    def due_on(day):
        monkeypatch.setattr(time, "time", lambda: start + day * DAY)
        return site.owner("puzzles.today", day="2027-01-01")["games"][0]["practice_due"]

    assert [due_on(0), due_on(1)] == [0, 1]
    answer(site, key, best)
    assert [due_on(2), due_on(4)] == [0, 1]
    answer(site, key, best)
    assert (due_on(400), positions(site)[0]["due"]) == (0, None)


def test_a_poor_answer_starts_again_and_an_early_good_one_changes_nothing():
    def due(*answers):
        tries = [
            PuzzleTry(game="dk", id="", day="2027-01-01", made=day * DAY, solved=well)
            for day, well in answers
        ]
        return next_due(0, tries) / DAY

    assert due((0.1, True), (0.2, True)) == due() == 0.75
    assert due((1, True), (4, False), (4.01, True)) == 4.75
    assert due((1, True), (4, False), (5, True)) == 7.75


def test_a_removed_position_stays_away(site):
    token, _ = reviewed_loss(site)
    key = positions(site)[0]["key"]
    site.owner("practice.remove", game="dk", key=key)
    whole_review(site, {"handle": f"table-{token}", "seat": 0})
    assert positions(site) == []
    assert "has been removed" in refusal(answer, site, key, "pass")[1]


def test_a_backup_carries_the_practice_and_the_streak(tmp_path):
    day = FIRST_DAY.isoformat()
    with Device(tmp_path / "old") as old:
        best = reviewed_loss(old)[1]["decisions"][0]["best"]["move"]
        moves = winning_line("dk", 1)
        old.owner("puzzles.play", game="dk", number=None, day=day, moves=moves, shown=False)
        kept, backup = positions(old), old.backup()
    with Device(tmp_path / "new") as new:
        new.restore(backup)
        assert positions(new) == kept
        assert answer(new, kept[0]["key"], best)["well"]
        assert new.owner("puzzles.today", day=day)["streak"] == 1


def test_a_third_move_is_judged_as_a_review_would_judge_it(site):
    decision = reviewed_loss(site)[1]["decisions"][0]
    key = positions(site)[0]["key"]
    options = site.owner("practice.board", game="dk", key=key)["view"]["options"]
    (other,) = {it["move"] for it in options} - {decision[it]["move"] for it in ("played", "best")}
    verdict = answer(site, key, other)
    assert (verdict["well"], verdict["tried"]["move"], verdict["tried"]["chance"]) == (
        True,
        other,
        1,
    )


def test_other_peoples_mistakes_are_not_kept(site):
    review = whole_review(site, uploaded(site, wrong_way_round()))
    assert (review["costliest"], review["kept"]) == ([2], 0)
    assert site.owner("practice.positions", game="musha") == []


@pytest.mark.parametrize("text", ["", "[]", '{"saved": 1}', "[" * 5000])
def test_a_damaged_position_from_a_backup_harms_no_other(site, text):
    reviewed_loss(site)
    facts = Practice(game="dk", id="x", payload=text), PracticeTitle(game="dk", id="x", title=text)
    site.run(site.ports.storage.write(*map(queries.add, facts)))
    assert len(positions(site)) == 1
    assert "damaged" in refusal(site.owner, "practice.board", game="dk", key="x")[1]
