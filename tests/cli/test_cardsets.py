import json
import os
from pathlib import Path

import fudaba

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
    assert ".xlsx or .csv" in run("cards export dk -o out.pdf", 2).stderr


def test_printed_wording_is_a_problem_until_it_is_kept_as_text(run, folder):
    (folder / "box.csv").write_text(PRINTED, "utf-8")
    assert "--keep-as-text" in run("cards import musha box.csv --yes", 1).stdout
    assert sets(run) == []
    lines = run("cards check musha box.csv --keep-as-text").stdout.splitlines()
    assert ["[text only]" in line for line in lines[:2]] == [True, False]

    run("cards import musha box.csv --keep-as-text --yes")
    (folder / "five.txt").write_text("3 影\n2 暁\n", "utf-8")
    match = "match musha five five --cards box --games 2"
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
