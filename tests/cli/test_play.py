"""`fudaba play`, and `fudaba replay` of what it saves."""

import json

import pytest

FIRST_OPTIONS = "1\n" * 2000


def play(game):
    files = f"--cards {game}-cards.csv --deck {game}-deck.txt --against {game}-deck.txt"
    return f"play {game} {files} --bot greedy --seed 1 --save 対戦.json"


def replay(run, flags=""):
    return json.loads(run(f"replay 対戦.json --json {flags}").stdout)


@pytest.mark.parametrize("game", ["dk", "musha"])
@pytest.mark.parametrize(("language", "ending"), [("en", "won the game."), ("ja", "の勝ち。")])
def test_a_whole_game_replays_as_it_was_told(run, monkeypatch, game, language, ending):
    monkeypatch.setenv("FUDABA_LANG", language)
    told = run(play(game), typed=FIRST_OPTIONS).stdout
    events = [event["text"] for event in replay(run, "--seat 0")["events"]]
    assert events[-1].endswith(ending)
    place = 0
    for event in events:
        place = told.index(event, place) + len(event)
    assert "対戦.json" in told[place:]


@pytest.mark.parametrize("game", ["dk", "musha"])
def test_the_built_in_cards_are_called_stand_ins(run, game):
    told = run(f"play {game} --bot random", typed="q\n").stdout
    assert "invented stand-ins" in told


@pytest.mark.parametrize("typed", ["done", "ＤＯＮＥ", "Done deploying", "出陣を終える"])
def test_a_move_may_be_typed_in_words(run, typed):
    assert "You finished deploying." in run(play("musha"), typed=f"{typed}\nq\n").stdout


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        *[(it, "Type a move's number") for it in ["", "99", "?", "nonsense"]],
        ("pass", "The battle has not started"),
        ("？鎧丸", "Yoroimaru: fist 800"),
        ("? No.9", "Shadow Archer: dark 500; battle: Opponent's soul -200."),
        ("?dragon", "No one card is called “dragon”"),
    ],
)
def test_anything_else_is_answered_and_plays_nothing(run, typed, answer):
    screens = run(play("musha"), typed=f"{typed}\nｑ\n").stdout.split("Your move")
    assert len(screens) == 3
    assert answer in screens[1]
    assert not any(it["kind"] == "deploy" and it["seat"] == 0 for it in replay(run)["events"])


def test_enter_plays_the_only_move(run):
    told = run(play("musha"), typed="1\n" * 4 + "\n").stdout
    assert "You finished deploying." in told.partition("(press Enter)")[2]


def test_the_end_of_input_leaves_an_unfinished_game_saved(run):
    assert "You left the game unfinished." in run(play("dk"), typed="1\n").stdout
    assert replay(run)["result"] is None
    assert run("replay 対戦.json").stdout.endswith("The game was not finished.\n")


def test_a_seat_does_not_see_the_other_hand(run):
    run(play("musha"))
    for flags, seats in [("", {0, 1}), ("--seat 0", {0}), ("--seat 1", {1})]:
        assert {it["seat"] for it in replay(run, flags)["events"] if it["kind"] == "draw"} == seats


def test_a_game_under_other_rules_is_shown_as_stored(run, folder):
    run(play("musha"), typed=FIRST_OPTIONS)
    before, path = replay(run), folder / "対戦.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"rules_version": 0}))
    result = run("replay 対戦.json --json")
    stored = json.loads(result.stdout)
    for event in stored["events"] + before["events"]:
        floored = event["kind"] == "total" and event["number"] == 0
        if floored or event["kind"] in ("option", "decline", "all-become"):  # a replay says more
            assert event.pop("text")
    assert stored == before
    assert "another version of the rules" in result.stderr


def test_a_game_that_cannot_be_saved_stops_before_the_first_move(run):
    result = run("play dk --save as-typed", 1, FIRST_OPTIONS)
    assert "it is a folder" in result.stderr
    assert "Your move" not in result.stdout
