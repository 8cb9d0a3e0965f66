import random
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest

from fudaba.core.ai.reasons import Reason
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.coach import review as reviewing
from fudaba.play.coach.hints import hint
from fudaba.play.coach.review import Review, judge, reviewable
from fudaba.play.record import Setup
from fudaba.play.saved import saved_game
from tests.games.support import GAMES, arranged, tables, walk
from tests.games.test_secrecy import disguised
from tests.play.adjusted import ADJUSTABLE, meddled
from tests.play.coach.positions import missed_win, wrong_way_round


def reviewed(record, seat=0, seed=0, effort=20):
    review = Review(record, seat, seed, effort)
    while not review.finished:
        review.judgements.append(judge(record.setup, *review.next_case()))
    return review


def test_a_planted_blunder_is_found_in_dk():
    review = reviewed(missed_win("attack 14", "take"), seat=0)
    assert review.record.state.result.winner == 0  # that one wins too, and is not flagged
    assert review.costliest() == []
    [(decision, judgement)] = reviewed(missed_win("pass", "support 18")).costliest()
    assert (decision.step, judgement.played.move) == (0, "pass")
    assert (judgement.best.move, judgement.best.chance) == ("support 18", 1)
    assert judgement.best.reasons[0].text.en == "It wins the game at once."


def test_a_planted_blunder_is_found_in_musha():
    review = reviewed(wrong_way_round())
    found = [(it.number, judged.played.move, judged.best.move) for it, judged in review.costliest()]
    assert found == [(2, "move 1", "move 2")]
    assert review.outcome() == 0


def test_a_mistake_keeps_only_the_reasons_that_tell_the_moves_apart():
    class Wordy(Game):
        def reasons(self, referee, view, move):
            wins = str(move) != "pass"
            return [
                Reason("alike", same("Said of both")),
                Reason("against", same(str(move)), good_in=10 if wins else 90),
                Reason("for", same(str(move)), good_in=90 if wins else 10),
            ]

    record = missed_win()
    judged = judge(Setup(Wordy(), record.setup.referee), record.state.view(0), "pass", 0, 20)
    assert [it.kind for it in judged.played.reasons + judged.best.reasons] == ["for", "for"]


def test_only_the_moves_that_stood_are_judged():
    record = missed_win("pass")
    record.apply({"take_back": 0})
    record.play("attack 14")
    record.apply({"concede": 1})
    review = reviewed(record)
    assert [(it.step, it.move) for it in review.decisions] == [(2, "attack 14")]
    assert record.after(2).state.options() == review.decisions[0].state.options()
    assert (review.outcome(), reviewed(record, seat=1).to_json()["decisions"]) == (1, [])


@pytest.mark.parametrize("name", ADJUSTABLE)
def test_a_game_with_adjustments_and_take_backs_is_judged_as_it_stood(name):
    *_, record = islice(meddled(*tables(name)[0], seed=1, taking_back=0.15), 40)
    assert {"adjust", "take_back"} <= {key for entry in record.entries for key in entry}
    review = Review(record, 0, 0, 1)
    for decision in review.decisions[-3:]:
        then = record.after(decision.step).state.view(0)
        assert decision.state.view(0).board() == then.board()
        assert judge(record.setup, then, decision.move, 0, 1).played.move == decision.move
    assert review.decisions


def test_only_a_finished_game_under_these_rules_is_reviewed():
    with pytest.raises(InputError, match="not finished"):
        reviewable(saved_game(missed_win()))
    with pytest.raises(InputError, match="another version of the rules"):
        reviewable(replace(saved_game(missed_win("support 18")), record=None))


def equal_choices():
    """Six attacks that differ only in their numbers, in a game that luck decides."""
    game = find_game("dk")
    rows = [{"number": "1", "name": "A", "type": "character", "power": 1, "hand": 1, "speed": 2}]
    rows += [rows[0] | {"number": "2", "name": "B", "speed": 1}]
    for number, mark in enumerate(["rock"] * 6 + ["paper", "scissors"], 11):
        card = {"type": "technique", "mark": mark, "damage": 2}
        rows.append({"number": str(number), "name": f"T{number}", **card})
    cards = read_stored_rows(game, rows).playable_rows("equal")
    setup = Setup(game, game.referee(cards, {"open_lists": True}))
    first = {"characters": [1], "hand": range(11, 17), "deck": [11, 11]}
    second = {"characters": [2], "deck": [17, 18, 18, 18, 17, 18]}
    return arranged(setup, first, second)


def tossing(chances):
    """In place of the search: every option's games are tosses of a coin of its own."""

    def analyse(referee, view, seed, games, only=None):
        luck, error = random.Random(seed), 0.5 / games**0.5
        estimates = [
            SimpleNamespace(move=move, error=error, gap_error=error * 2**0.5)
            for move in only or view.options()
        ]
        for it in estimates:
            it.chance = luck.gauss(chances.get(str(it.move), 0.5), error)
        estimates.sort(key=lambda it: -it.chance)
        for it in estimates:
            it.gap = estimates[0].chance - it.chance
        by_text = {str(it.move): it for it in estimates}
        return SimpleNamespace(
            estimates=estimates, best=estimates[0], games=games, of=lambda it: by_text[str(it)]
        )

    return analyse


@pytest.mark.parametrize(("chance", "fewest", "most"), [(0.5, 0, 1), (0.3, 950, 1000), (0.7, 0, 0)])
def test_of_a_thousand_decisions_luck_flags_next_to_none(monkeypatch, chance, fewest, most):
    """The move played wins with this chance, and the six others with a half."""
    monkeypatch.setattr(reviewing, "analyse", tossing({"attack 11": chance}))
    record = equal_choices()
    setup, view = Setup(Game(), record.setup.referee), record.state.view(0)
    verdicts = [judge(setup, view, "attack 11", seed, 100) for seed in range(1000)]
    assert fewest <= sum(it.mistake for it in verdicts) <= most
    assert [it for it in verdicts if it.mistake and it.best.move == "attack 11"] == []


def test_the_real_search_flags_none_of_equal_moves():
    record = equal_choices()
    view = record.state.view(0)
    verdicts = [judge(record.setup, view, f"attack {it}", it, 20) for it in range(11, 17)]
    assert [it for it in verdicts if it.mistake] == []


def some_decisions(name, count):
    """Late ones, since a search of those is short."""
    setup, decks = tables(name)[0]
    states = [it.after(len(it.entries)) for it in walk(setup, decks, 3) if it.state.options()[1:]]
    return states[-count:]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_move_that_the_review_prefers_is_never_flagged(name, monkeypatch):
    monkeypatch.setattr(reviewing, "_FEWEST_TO_CONFIRM", 60)
    for record in some_decisions(name, 6):
        view = record.state.view(record.state.to_move)
        verdicts = [judge(record.setup, view, str(it), 0, 15) for it in view.options()]
        assert any(it.best.move == it.played.move for it in verdicts)
        for it in verdicts:
            assert it.cost >= 0
            assert not it.mistake or (it.best.move != it.played.move and it.cost > 0.049)


@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_neither_a_judgement_nor_a_hint(name, monkeypatch):
    monkeypatch.setattr(reviewing, "_FEWEST_TO_CONFIRM", 20)
    for record in some_decisions(name, 8)[::4]:
        setup, state = record.setup, record.state
        seat, move = state.to_move, str(state.options()[-1])
        twin = disguised(record, seat, random.Random(0))
        assert twin.view(1 - seat).board() != state.view(1 - seat).board()
        judged, hinted = zip(
            *[
                (judge(setup, it.view(seat), move, 1, 5), hint(setup, it.view(seat), 1, 20))
                for it in (state, twin)
            ],
            strict=True,
        )
        assert (judged[0], hinted[0]) == (judged[1], hinted[1])


def test_a_hint_gives_every_option_a_chance_and_a_reason():
    record = missed_win()
    found = hint(record.setup, record.state.view(0), 0, 300)
    options = {it["move"]: it for it in found["options"]}
    assert set(options) == {str(move) for move in record.state.options()}
    assert found["options"][0]["chance"] == 1
    assert options["support 18"]["reasons"][0]["kind"] == "wins"
    assert (options["pass"]["behind"], options["support 18"]["behind"]) == (True, False)
    assert (found["games"], found["cut_short"]) == (100, False)


def test_a_hint_stops_when_its_time_is_up():
    record = missed_win()
    found = hint(record.setup, record.state.view(0), 0, 10**9, lambda: True)
    assert found["cut_short"]


def test_a_game_with_no_reasons_of_its_own_gets_the_searchs():
    def kinds(record, games=300):
        found = hint(Setup(Game(), record.setup.referee), record.state.view(0), 0, games)
        return {it["move"]: (it["reasons"][0]["kind"], it["chance"]) for it in found["options"]}

    assert kinds(missed_win())["support 18"] == ("always-won", 1)
    assert kinds(equal_choices())["attack 12"][0] == "close"
