"""The commands that report: `cards check`, `deck check`, `match` and `scenario`."""

import json

import pytest

MATCH = "match musha musha-deck.txt as-typed/musha-deck.chat.txt --cards musha-cards.csv"


def in_no_order(report):
    report["options"].sort()
    for player in report["players"]:
        for zone in {"hand", "trash", "played", "sortie", "discard"} & set(player):
            player[zone].sort()
    return report


def test_cards_check_gives_clean_values_in_english(run):
    report = json.loads(run("cards check dk as-typed/dk-cards.excel-ja.csv --json").stdout)
    assert (len(report["cards"]), report["problems"], report["warnings"]) == (17, [], [])
    assert {key: value for key, value in report["cards"][12].items() if value} == {
        "number": "18",
        "name": "タル投げ",
        "name_en": "Barrel Hurl",
        "type": "technique",
        "mark": "paper",
        "damage": 5,
        "needs": "power >= 3 and barrel in trash",
    }


def test_cards_check_lists_problems_in_either_language(run, folder, monkeypatch):
    (folder / "bad.csv").write_text("題\n番号,名前,属性,武者魂\n1,A,光,x", "cp932")
    assert json.loads(run("cards check musha bad.csv --json", 1).stdout)["problems"] == [
        {
            "message": "“x” is not a whole number. Type digits alone, such as 3, or leave it empty",
            "row": 3,
            "column": "soul",
        }
    ]
    monkeypatch.setenv("FUDABA_LANG", "ja")
    assert run("cards check musha bad.csv", 1).stdout.splitlines() == [
        "1枚を読み込みました。問題は1件です。",
        (
            "問題：3行目「武者魂」列：「x」は整数ではありません。"
            "3 のように数字だけを入力するか、空欄にしてください"
        ),
    ]


def test_a_name_stays_text_in_the_terminal(run, folder):
    name = "[red]{0}\x1b[2J\u202e\x9b!"
    (folder / "odd.csv").write_text(f"number,name,attribute,soul\n1,{name},光,5", "utf-8")
    shown = run("cards check musha odd.csv").stdout
    assert shown.startswith("No.1 [red]{0}\ufffd[2J\ufffd\ufffd!: light 5\n")
    assert json.loads(run("cards check musha odd.csv --json").stdout)["cards"][0]["name"] == name


def test_deck_check(run):
    line = "deck check dk as-typed/dk-deck.blog.txt --cards dk-cards.csv"
    report = json.loads(run(f"{line} --json").stdout)
    assert (report["legal"], report["problems"], len(report["deck"])) == (True, [], 45)
    assert report["characters"] == ["2", "1", "3", "4", "5"]
    assert report["side"] == ["5"] * 5 + ["11"] * 10
    assert "is legal. Characters: 5 cards, Deck: 45 cards" in run(line).stdout
    report = json.loads(run(f"{line} --rule deck_size=40 --json", 1).stdout)
    assert (report["legal"], [it["rule"] for it in report["problems"]]) == (False, ["D1"])


def test_match(run):
    report = json.loads(run(f"{MATCH} --games 9 --bots greedy，random --seed 3 --json").stdout)
    assert report["games"] == sum(report["wins"]) + report["draws"] == 9
    assert report["score"] == (report["wins"][0] + report["draws"] / 2) / 9
    assert 0 <= report["interval"][0] < report["score"] <= report["interval"][1] <= 1
    told = run(f"{MATCH} --games 9 --bots greedy,random --seed 3").stdout
    assert f"musha-deck (greedy): won {report['wins'][0]}\n" in told


def test_match_lists_the_problems_of_both_decks(run, folder):
    (folder / "a.txt").write_text("No.99")
    (folder / "b.txt").write_text("No.1")
    result = run("match musha a.txt b.txt --cards musha-cards.csv --json", 1)
    assert [problem["message"] for problem in json.loads(result.stdout)["problems"]] == [
        "a.txt: row 1: The card set has no card No.99",
        "b.txt: The deck has 1 cards; it needs at least 5 (rule M1)",
    ]


def test_a_sheets_warnings_reach_whoever_plays_with_it(run, folder):
    sheet = folder / "musha-cards.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"prism", b"prizm"))
    result = run(f"{MATCH} --games 1 --bots greedy --json")
    assert "Did you mean “prism”?" in result.stderr
    assert json.loads(result.stdout)["games"] == 1


@pytest.mark.parametrize("name", ["dk-chain", "musha-sticker"])
def test_an_example_scenario_gives_its_expected_result(run, folder, name):
    expected = in_no_order(json.loads((folder / f"{name}.expected.json").read_bytes()))
    report = in_no_order(json.loads(run(f"scenario {name}.toml --json").stdout))
    report["players"] = [
        {key: it[key] for key in expected["players"][0]} for it in report["players"]
    ]
    assert report == expected


def test_a_refused_move_shows_the_position_before_it(run, folder):
    text = (folder / "dk-chain.toml").read_text("utf-8")
    (folder / "bad.toml").write_text(text.replace('14"]', '14", "counter 12", "take"]'), "utf-8")
    output = run("scenario bad.toml none.toml dk-chain.toml --json", 1).stdout
    bad, missing, good = map(json.loads, output.splitlines())
    assert (bad["refused"]["index"], bad["refused"]["rule"]) == (3, "D14")
    assert bad | {"refused": None} == good
    assert missing == {"problems": [{"message": "There is no file none.toml"}]}
    assert "Move 4, “counter 12”, is refused: Nothing can" in run("scenario bad.toml", 1).stdout


def test_a_scenario_with_a_seat_and_a_bot_starts_afresh_for_each_file(run):
    output = run("scenario dk-chain.toml dk-chain.toml --seat 0 --bot random --json").stdout
    first, second = map(json.loads, output.splitlines())
    assert first == second
    assert first["choice"] in ["guard 21", "take"]
    hands = [sorted(player["hand"]) for player in first["view"]["board"]["players"]]
    assert hands == [["17", "31"], []]


@pytest.mark.parametrize(
    "name", [".", "none", "n" * 300, "as-typed/dk-deck.blog.txt/x"], ids=range(4)
)
@pytest.mark.parametrize(
    "command",
    [
        "cards check dk {}",
        "deck check dk {}",
        "deck check dk starter-1 --cards {}",
        "match dk {} starter-1",
        "scenario {}",
        "replay {}",
    ],
)
def test_a_file_that_cannot_be_read_is_a_problem(run, command, name):
    assert len(json.loads(run(command.format(name) + " --json", 1).stdout)["problems"]) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shuffle", "No such command"),
        ("cards check dk", "FILE"),
        ("cards check chess dk-cards.csv", "The games are: dk, musha"),
        ("deck check dk starter-1 --rule defeat", "NAME=VALUE"),
        ("deck check dk starter-1 --rule defeat=never", "overdraw, already-empty, emptied"),
        (f"{MATCH} --games 0", "--games"),
        (f"{MATCH} --bots easy,easy,easy", "one bot for both decks, or two"),
        ("play dk --bot hard:0", "between 1 and"),
        ("scenario dk-chain.toml --seat 2 --json", "--seat"),
    ],
)
def test_wrong_usage(run, line, cause):
    result = run(line, 2)
    assert result.stdout == ""
    assert cause in result.stderr


def test_deck_check_warns_of_what_is_not_owned(run, folder):
    (folder / "deck.txt").write_text("3 武者丸\n2 鎧丸@闇\n", "utf-8")
    (folder / "owned.txt").write_text("3 武者丸\n1 鎧丸\n2 @闇\n", "utf-8")
    line = "deck check musha deck.txt --cards musha-cards.csv --json --owned"
    report = json.loads(run(f"{line} owned.txt").stdout)
    assert report["legal"]
    assert ["Yoroimaru" in warning["message"] for warning in report["warnings"]] == [True]
    assert "no file" in json.loads(run(f"{line} absent.txt", 1).stdout)["problems"][0]["message"]
