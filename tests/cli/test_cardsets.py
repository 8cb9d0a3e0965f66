import json
import os
from pathlib import Path
from types import SimpleNamespace

import fudaba
from fudaba.cli import questions

PRINTED = "番号,名前,属性,武者魂,合戦効果\n1,影,闇,400,すごく強い\n2,暁,光,500,1枚引く\n"


def sets(run):
    return json.loads(run("cards list musha --json").stdout)["sets"]


def test_an_import_is_previewed_then_saved_then_merged(run):
    assert "+ No.1 " in run("cards import musha as-typed/musha-cards.xlsx").stdout
    assert sets(run) == []
    run("cards import musha as-typed/musha-cards.xlsx --set 箱 --yes")
    assert sets(run) == [{"name": "箱", "cards": 13, "drafts": 0, "text_only": 0}]
    run("deck check musha musha-deck.txt --cards 箱")
    assert fudaba.load("musha", cards="箱").deck("musha-deck.txt")

    pasted = "no\tname\tsoul\n1\tRenamed\t7\n99\tNew\t\n"
    said = run("cards import musha - --set 箱 --yes", typed=pasted).stdout
    assert "→ Renamed" in said
    assert "New (draft; needs attribute, soul)" in said
    assert "New: 1. Changed: 1. Removed: 0" in said
    checked = run("deck check musha musha-deck.txt --cards 箱", 1)
    assert "cannot be played yet: 1" in checked.stderr


def test_export_and_import_change_nothing(run):
    run("cards import dk dk-cards.csv --yes")
    for name in ("out.xlsx", "out.csv"):
        run(f"cards export dk --cards dk-cards -o {name}")
        report = json.loads(run(f"cards import dk {name} --set dk-cards --replace --json").stdout)
        assert (report["unchanged"], report["changed"], report["saved"]) == (17, [], False)
    run("cards template dk -o blank.xlsx")
    assert "Example: " in run("cards check dk blank.xlsx").stdout
    assert ".xlsx, .csv or .fudaba" in run("cards export dk -o out.pdf", 2).stderr


def test_printed_wording_is_a_problem_until_it_is_kept_as_text(run, folder):
    (folder / "box.csv").write_text(PRINTED, "utf-8")
    assert "--keep-as-text" in run("cards import musha box.csv --yes", 1).stdout
    assert sets(run) == []
    lines = run("cards check musha box.csv --keep-as-text").stdout.splitlines()
    assert ["[text only]" in line for line in lines[:2]] == [True, False]

    run("cards import musha box.csv --keep-as-text --yes")
    (folder / "five.txt").write_text("3 影\n2 暁\n", "utf-8")
    match = "match musha five five --cards box --games 2 --bots greedy"
    assert json.loads(run(f"{match} --json").stdout)["text_only"] == 6
    for line in (match, "play musha --deck five --against five --cards box"):
        assert "6 cards marked “text only”" in run(line, typed="q\n").stdout


def test_a_saved_deck_is_not_quietly_played_with_other_cards(run):
    run("cards import musha musha-cards.csv --set 箱 --yes")
    data = Path(os.environ["FUDABA_DATA"])
    [stored] = data.glob("sets/musha/*.json")
    (data / "decks" / "musha").mkdir(parents=True)
    (data / "decks/musha/mine.txt").write_text(f"# set: {stored.stem}\n3 No.1\n2 No.2\n")
    assert '--cards "箱"' in run("deck check musha mine", 1).stdout
    run("deck check musha mine --cards 箱")


def with_a_deck(run):
    run("cards import musha - --set 箱 --yes", typed="no,name,attribute,soul\n1,影,闇,400")
    data = Path(os.environ["FUDABA_DATA"])
    [stored] = data.glob("sets/musha/*.json")
    (data / "decks" / "musha").mkdir(parents=True)
    (data / "decks/musha/mine.txt").write_text(f"# set: {stored.stem}\n3 No.1\n")
    return stored


def in_deck(run):
    return json.loads(run("deck check musha mine --cards 箱 --json", 1).stdout)["deck"]


def test_a_script_is_not_allowed_to_guess_which_card_a_deck_holds(run):
    with_a_deck(run)
    line, sheet = "cards import musha - --set 箱 --yes", "no,name,attribute,soul\n1,暁,光,500"
    said = run(line, 1, typed=sheet).stdout
    assert "No.1 暁 is a new card or is the set's No.1 影" in said
    assert "--match-by number" in said
    said = run(f"{line} --match-by number", typed=sheet).stdout
    assert "No.1 影 will become No.1 暁 in the deck “mine”" in said
    assert in_deck(run) == ["1"] * 3


def test_a_terminal_is_asked_which_card_a_row_is(run, folder, monkeypatch):
    with_a_deck(run)
    (folder / "new.csv").write_text("no,name,attribute,soul,qty\n1,暁,光,500,4", "utf-8")
    monkeypatch.setattr(questions, "sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: 1)))
    said = run("cards import musha new.csv --set 箱", typed="9\n２\ny\ny\n").stdout
    assert "1) No.1 影: dark / 400" in said
    assert "No.1 影 will become a draft" in said
    assert in_deck(run) == []
    [owned] = Path(os.environ["FUDABA_DATA"]).glob("owned/musha/*.txt")
    assert "\n4 No.1 # 暁" in owned.read_text("utf-8")


def test_a_set_cut_short_is_named_as_damaged(run):
    stored = with_a_deck(run)
    stored.write_bytes(stored.read_bytes()[:60])
    for line in ("deck check musha mine --cards 箱", "cards export musha --cards 箱 -o out.csv"):
        result = run(line, 1)
        assert f"{stored} is damaged" in result.stdout + result.stderr


def test_a_filled_in_sheet_outlives_a_new_template(run, folder):
    for command in ("template", "export"):
        (folder / f"{command}.csv").write_text(PRINTED, "utf-8")
        assert f"{command}.old-1.csv" in run(f"cards {command} musha -o {command}.csv").stderr
        assert (folder / f"{command}.old-1.csv").read_text("utf-8") == PRINTED
