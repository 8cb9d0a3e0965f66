import re

import pytest

from fudaba.core.text.problems import InputError
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.game_data.lessons import has_lesson, read_lesson
from fudaba.games import find_game
from fudaba.play.coach.lessons import teach
from tests.games.support import GAMES

TAUGHT = [name for name in GAMES if has_lesson(find_game(name))]
every_lesson = pytest.mark.parametrize("name", TAUGHT)


def view_of(step):
    return step["frames"][-1]["view"]


def walk(name, answers=()):
    """Every step on every path that the lesson accepts, with the answers that led to it."""
    steps, answers = read_lesson(find_game(name)), list(answers)
    step = teach(steps, answers)
    yield answers, step
    if step["number"] < len(steps) - 1:
        legal = [option["move"] for option in view_of(step)["options"]]
        right = [it for it in steps[step["number"]].moves if it in legal] if step["asks"] else [""]
        assert right
        for move in right:
            yield from walk(name, [*answers, move])


def course(name):
    return {step["number"]: step for _, step in walk(name)}


def test_both_games_have_one():
    assert {"dk", "musha"} <= set(TAUGHT)


@every_lesson
def test_every_path_ends_with_the_learner_winning(name):
    ends = [step for _, step in walk(name) if step["number"] == step["steps"] - 1]
    assert {view_of(step)["result"]["winner"] for step in ends} == {0}


@every_lesson
def test_every_kind_of_move_is_made_by_the_learner(name):
    referee = read_lesson(find_game(name))[0].start.setup.referee
    made = {answer.split()[0] for answers, _ in walk(name) for answer in answers if answer}
    assert made == {verb.word for verb in referee.verbs} - {"yes", "no", "choose", "option"}


@every_lesson
def test_a_wrong_move_is_explained_and_changes_nothing(name):
    steps, used = read_lesson(find_game(name)), set()
    for answers, step in walk(name):
        right = steps[step["number"]].moves
        for option in view_of(step)["options"] if right else []:
            if option["move"] not in right:
                again = teach(steps, [*answers, option["move"]])
                assert (again["number"], view_of(again)) == (step["number"], view_of(step))
                assert again["marked"] in right
                used.add((step["number"], again["wrong"]["en"]))
    written = {(n, text.en) for n, step in enumerate(steps) for text in step.wrong.values()}
    assert written <= used


def test_an_illegal_move_gets_the_rule():
    wrong = teach(read_lesson(find_game("dk")), ["", "", "attack 11", "guard 17"])["wrong"]
    assert wrong["en"] == "Treetop Hop does not block paper (rule D13)"


def test_a_puzzle_does_not_give_its_answer_away():
    steps = course("dk")
    assert (steps[2]["marked"], steps[3]["marked"]) == ("attack 11", None)


def test_there_is_no_step_after_the_last():
    steps = read_lesson(find_game("dk"))
    with pytest.raises(InputError, match="no such step"):
        teach(steps, [""] * len(steps))


@every_lesson
def test_it_takes_about_five_minutes(name):
    """At 180 words a minute, and seven seconds to find and watch a move."""
    steps = read_lesson(find_game(name))
    seconds = sum(len(step.say.en.split()) / 3 + 7 * bool(step.moves) for step in steps)
    assert 120 < seconds < 300


@every_lesson
def test_its_cards_are_invented_and_have_pictures(name):
    game = find_game(name)
    for card in read_lesson(game)[0].start.setup.referee.cards:
        assert card.face()["invented"]
        assert (built_in(game) / card.face()["image"]).is_file()


@every_lesson
def test_both_languages_give_the_same_large_figures(name):
    for step in read_lesson(find_game(name)):
        for text in [step.say, *step.wrong.values()]:
            assert sorted(re.findall(r"\d\d+", text.en)) == sorted(re.findall(r"\d\d+", text.ja))


def test_the_figures_that_the_dk_lesson_quotes():
    steps = course("dk")
    decks = {n: [it["deck_size"] for it in view_of(steps[n])["board"]["players"]] for n in steps}
    assert [decks[n] for n in (0, 4, 7, 10)] == [[11, 13], [11, 10], [11, 8], [6, 4]]
    assert "11 cards left, and your opponent has 13" in steps[0]["say"]["en"]
    assert "only 4 cards left" in steps[9]["say"]["en"]
    assert [len(view_of(steps[n])["options"]) for n in (7, 8)] == [1, 1]  # "no answer"


def figures(text):
    """The souls, bonuses and totals in it."""
    return [int(it) for it in re.findall(r"\d{3,}", text["en"])]


def test_the_figures_that_the_musha_lesson_quotes():
    lesson, steps = read_lesson(find_game("musha")), course("musha")
    soul = {str(card.number): card.soul for card in lesson[0].start.setup.referee.cards}
    boards = {n: view_of(step)["board"] for n, step in steps.items()}
    boar = boards[5]["players"][0]
    ours, theirs = boards[max(steps)]["counted"]
    special, *swords = (soul[it] for it in ours["battle"])
    (combo,) = (it["bonus"] for it in ours["combos"] if it["scoring"])
    against = [soul[it] for it in boards[10]["players"][1]["sortie"]]
    parts = [special + ours["effects"], sum(swords), combo]
    assert (sum(against), sum(parts)) == (theirs["total"], ours["total"])
    assert {n: figures(it["say"]) for n, it in steps.items() if figures(it["say"])} == {
        2: [boar["effects"]],
        5: [soul["2"], boar["effects"], boar["total"]],
        8: boards[8]["last_totals"],
        10: [*against, theirs["total"]],
        11: [combo],
        14: [special, ours["effects"]],
        17: [ours["total"], theirs["total"], *parts],
    }

    def objection(number, move):
        return figures(lesson[number].wrong[move].to_json())

    won, lost = boards[8]["last_totals"]
    assert objection(4, "move") == [won - boar["effects"], lost, boar["effects"]]
    assert objection(4, "pass") == [boar["effects"]]
    assert objection(11, "deploy 7") == [soul["7"] - soul["6"], combo]
    assert objection(13, "pass") == [theirs["total"]]
