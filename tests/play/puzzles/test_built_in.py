import hashlib
import random
from collections import Counter

import pytest

from fudaba.app.puzzles.days import DAILY_PUZZLES
from fudaba.core.contract.state import State, position_of
from fudaba.formats.game_data.puzzles import CARDS, folder_of, read_puzzle, scenario_path
from fudaba.games import find_game
from fudaba.play.puzzles.proof import first_decision
from fudaba.play.puzzles.solving import play_puzzle
from tests.play.puzzles.solutions import winning_line
from tools.puzzles.candidates import candidates_in, difficulty
from tools.puzzles.choose import level_of
from tools.puzzles.prove import fault_of, index_of

# Players' records and shared links name puzzles by number, so these may never change.
FROZEN = {"dk": (450, "cfa5df3c0fc000f2"), "musha": (450, "364497406bb2e557")}

each_game = pytest.mark.parametrize("game", [*map(find_game, FROZEN)], ids=FROZEN)


def sample(game, count):
    for row in random.Random(0).sample(index_of(game), count):
        yield row, read_puzzle(game, int(row["number"]))


@each_game
def test_a_number_names_the_same_puzzle_for_ever(game):
    count, digest = FROZEN[game.name]
    paths = [folder_of(game) / CARDS, *(scenario_path(game, it + 1) for it in range(count))]
    texts = "".join(path.read_text("utf-8") for path in paths)
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == digest


@each_game
def test_the_daily_ones_are_gentle_and_few_are_over_in_one_move(game):
    rows = index_of(game)
    assert [int(it["number"]) for it in rows] == [*range(1, len(rows) + 1)]
    assert all(int(it["level"]) == level_of(float(it["difficulty"])) for it in rows)
    assert {it["level"] for it in rows[:DAILY_PUZZLES]} == {"1", "2"}
    assert Counter(it["decisions"] for it in rows)["1"] < len(rows) / 5
    assert max(Counter(it["answer"] for it in rows).values()) < len(rows) / 10


@pytest.mark.slow
@each_game
def test_a_seeded_sample_is_proved_again(game):
    for row, record in sample(game, 20):
        assert fault_of(record, row["answer"]) == "", row
        first = first_decision(record.setup, record.state)
        assert [str(difficulty(first)), str(first.ease.needs)] == [
            row["difficulty"],
            row["decisions"],
        ]


@pytest.mark.slow
@each_game
def test_proving_again_can_fail(game):
    for row, record in sample(game, 2):
        wrong = next(it.text for it in record.state.options() if it.text != row["answer"])
        assert "the moves that force the win are" in fault_of(record, wrong)
        assert fault_of(record, row["answer"], most_work=1) == "the search is too long"


def test_a_hidden_order_of_characters_is_no_puzzle():
    record = read_puzzle(find_game("dk"), 1)
    other = position_of(record.state).players[1 - record.state.to_move]
    other.team = [other.character, *record.setup.referee.pile(["1", "2", "3"])]
    assert fault_of(record, "pass") == "more is hidden than hands and decks"


@pytest.mark.slow
@each_game
def test_every_way_of_playing_ends_as_the_proof_says(game):
    def walk(record, moves, seat):
        step = play_puzzle(record, moves, shown=False)
        view = step["frames"][-1]["view"]
        assert (step["answer"] is not None) == (step["verdict"] == "solved")
        assert (step["why_not"] is not None) == (step["verdict"] == "failed")
        assert ((view["result"] or {}).get("winner") == seat) == (step["verdict"] == "solved")
        if step["verdict"] != "open":
            return [moves] if step["verdict"] == "solved" else []
        return [won for it in view["options"] for won in walk(record, [*moves, it["move"]], seat)]

    for row, record in sample(game, 2):
        won = walk(record, [], record.state.to_move)
        assert {moves[0] for moves in won} == {row["answer"]}
        assert min(map(len, won)) == int(row["decisions"])


@pytest.mark.slow
@each_game
def test_the_scenarios_own_deal_changes_nothing_that_the_page_is_sent(game):
    for row, record in sample(game, 2):
        moves = winning_line(game.name, int(row["number"]))
        steps = [play_puzzle(record, moves[:made], shown=False) for made in (0, 1, len(moves))]
        dealt = position_of(record.state.view(record.state.to_move).sample(seed=1))
        record.state = State(record.setup.referee, dealt)
        assert steps == [play_puzzle(record, moves[:it], shown=False) for it in (0, 1, len(moves))]


@pytest.mark.slow
@each_game
def test_the_answer_is_explained_in_both_languages(game):
    for _, record in sample(game, 4):
        answer = play_puzzle(record, [], shown=True)["answer"]
        assert len(answer["others"]) == len(record.state.options()) - 1
        for line in answer["replies"] + answer["others"]:
            assert line["moves"][0]["own"]
            assert ("you win" in line["ending"]["en"].lower()) == (line in answer["replies"])
            assert all(it["en"] != it["ja"] for it in (line["says"], line["ending"]))
        assert "{" not in "".join(
            it["says"][language] for it in answer["replies"] for language in ("en", "ja")
        )


@pytest.mark.slow
@each_game
def test_the_search_finds_the_same_puzzles_from_the_same_seed(game):
    setup = read_puzzle(game, 1).setup
    once, again = (
        [it for n in range(14, 19) for it in candidates_in(setup, f"0/{n}")] for _ in "12"
    )
    assert once
    assert once == again
