"""Saved sets, and what an import or an edit does to them."""

import json
import shutil
from pathlib import Path

import pytest

from fudaba import InputError
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.finding import find_card_grid
from fudaba.formats.sheets.reading import read_card_grid
from fudaba.games import find_game
from fudaba.storage.sets import cardsets
from fudaba.storage.sets.cardsets import (
    CardSet,
    all_sets,
    new_set,
    open_set,
    save_set,
    set_names,
    setup_for,
)
from fudaba.storage.sets.changes import bring_back
from fudaba.storage.sets.edits import Edit, cards_for_photo, next_number, with_card, without_card
from fudaba.storage.sets.imports import Choices, carry_out, plan_import

MUSHA, DK = find_game("musha"), find_game("dk")
ID = "0123456789ab"
HEADER = "number,name,attribute,soul\n"


@pytest.fixture
def stored(tmp_path):
    path = tmp_path / "sets" / "musha" / f"{ID}.json"
    path.parent.mkdir(parents=True)
    return Path(shutil.copy(Path(__file__).parent / "samples" / "set-version-1.json", path))


@pytest.fixture
def box(stored, tmp_path):
    return open_set(MUSHA, ID, tmp_path)


def cards_of(card_set):
    return [*card_set.cards.values()]


def sheet_of(text, game=MUSHA, **options):
    return read_card_grid(game, find_card_grid(game, text.encode()), drafts=True, **options)


def test_the_first_format_opens_and_only_complete_cards_play(box, tmp_path):
    assert box.tally() == {"cards": 3, "drafts": 1, "text_only": 1}
    cards = setup_for("musha", ID, {}, tmp_path).referee.cards
    assert [(it.number, it.face()["text_only"]) for it in cards] == [("1", False), ("C-2", True)]
    assert cards[0].face()["battle_effect"] is not None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "damaged"),
        ('{"name": "A", "cards": [{"soul": 5}]}', "damaged"),
        (json.dumps({"format_version": 3}), "newer Fudaba"),
    ],
)
def test_a_set_that_cannot_be_opened_hides_no_other(stored, tmp_path, content, cause):
    stored.with_stem("f" * 12).write_text(content)
    [found], [error] = all_sets(MUSHA, tmp_path)
    assert found.id == ID
    assert cause in str(error)


def test_an_id_is_never_a_path(stored, tmp_path):
    with pytest.raises(InputError, match="no such card set"):
        open_set(DK, f"../musha/{ID}", tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": " "}, "Give the set a name"),
        ({"name": "押し入レの箱"}, "already a set"),
        ({"cards": [{"name": "A"}] * 20_000}, "at most 19999 cards"),
        ({"cards": [{f"x{n}": "A"} for n in range(100)]}, "100 columns"),
        ({"cards": [{"@identity": "A"}]}, "No column may be called"),
        ({"cards": [{"text": "あ" * 2000}] * 4000}, "14 MB"),
    ],
)
def test_a_set_past_a_limit_is_not_saved(stored, tmp_path, change, cause):
    with pytest.raises(InputError, match=cause):
        save_set(new_set(MUSHA, **{"name": "A", "cards": []} | change), tmp_path)
    assert list(set_names(find_game("musha"), tmp_path)) == [ID]


@pytest.mark.parametrize("text", ["名前\n影\n暁", "所持カード\nname,memo\n影,\n暁,"])
def test_names_alone_are_drafts_that_say_what_they_need(text):
    sheet = sheet_of(text)
    assert sheet.problems == []
    needs = [[gap.column for gap in it.gaps] for it in sheet.readings.values()]
    assert needs == [["number", "attribute", "soul"]] * 2


def test_a_row_that_may_be_no_card_gets_a_warning():
    sheet = sheet_of(f"{HEADER}1,A,光,5\n,,,5")
    assert [(it.row, it.column) for it in sheet.warnings] == [(3, "name")]


def test_a_merge_adds_and_fills_but_erases_nothing(box, tmp_path):
    sheet = sheet_of(f"{HEADER}001,影の足軽,,900\nc-02,暁の旗手,,\n7,名前だけ,剣,\n8,新顔,拳,1")
    plan = plan_import(sheet, box, tmp_path, Choices())
    assert [change.columns() for change in plan.changed] == [
        ["soul"],
        ["number"],
        ["number", "attribute"],
    ]
    assert open_set(MUSHA, ID, tmp_path) == box
    carry_out(plan, tmp_path)
    after = cards_of(open_set(MUSHA, ID, tmp_path))
    assert after[0] == cards_of(box)[0] | {"soul": "900"}
    assert [card["number"] for card in after] == ["1", "c-2", "7", "8"]
    again = plan_import(sheet, open_set(MUSHA, ID, tmp_path), tmp_path, Choices())
    assert (again.added, again.changed, again.unchanged) == ([], [], 4)


def test_replacing_keeps_photos_and_the_old_set_can_be_brought_back(box, tmp_path):
    cards_of(box)[0]["image"] = "photos/a.jpg"
    save_set(box, tmp_path)
    plan = plan_import(sheet_of(f"{HEADER}1,影,闇,"), box, tmp_path, Choices(replacing=True))
    assert [change.before for change in plan.removed] == cards_of(box)[1:]
    carry_out(plan, tmp_path)
    new, old = sorted(all_sets(MUSHA, tmp_path)[0], key=lambda it: it.deleted)
    assert cards_of(new) == [
        {"number": "1", "name": "影", "attribute": "闇", "image": "photos/a.jpg"}
    ]
    assert (old.cards, old.deleted) == (box.cards, True)


def test_halves_that_do_not_go_together_are_a_problem(tmp_path):
    mine = new_set(
        DK, "A", [{"number": "1", "name": "A", "type": "support", "needs": "power >= 4"}]
    )
    plan = plan_import(sheet_of("no,name,type\n1,A,character", DK), mine, tmp_path, Choices())
    assert [(it.row, it.column) for it in plan.problems] == [(2, "needs")]


@pytest.mark.parametrize("soul", ["many", "5"], ids=["a bad row", "a full disk"])
def test_a_failed_import_changes_nothing(box, stored, tmp_path, monkeypatch, soul):
    def full(descriptor):
        raise OSError(28, "full")

    before = stored.read_bytes()
    plan = plan_import(
        sheet_of(f"{HEADER}9,A,光,1\n1,B,光,{soul}"), box, tmp_path, Choices(replacing=True)
    )
    if not plan.problems:
        monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match=r"not a whole number|disk is full"):
        carry_out(plan, tmp_path)
    assert (stored.read_bytes(), list(stored.parent.iterdir())) == (before, [stored])


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ("support,,Win with style,", "Win with style"),
        ("support,,Win with style,Win with style", "Win with style"),
        ("support,P4以上,気合い,口上", "口上\n使用条件: P4以上\n効果: 気合い"),
        ("character,power >= 4,,", "power >= 4"),
    ],
)
def test_wording_kept_as_text_leaves_no_phrase_at_all(cells, text):
    typed = f"no,name,p,h,s,type,needs,effect,text\n1,A,1,1,1,{cells}\n2,B,,,,support,,draw 1,Hi"
    assert sheet_of(typed, DK).problems != []
    sheet = sheet_of(typed, DK, keep_as_text=True)
    assert [sheet.rows[0][name] for name in ("needs", "effect", "text")] == ["", "", text]
    assert [card.text_only for card in DK.referee(sheet.rows, {}).cards] == [True, False]
    assert sheet.problems == []
    assert "kept as text" in sheet.warnings[-1].text.en


def test_an_edit_is_checked_and_keeps_the_cards_place(box):
    first, identity, _ = box.cards
    old = box.cards[identity]
    box = with_card(box, Edit(old | {"soul": "６００"}, identity, old))
    assert cards_of(box)[1]["soul"] == "600"
    for edit, cause in [
        (Edit(old | {"soul": "700"}, identity, old), "another window"),
        (Edit(old), "already “暁の旗手”"),
        (Edit({"number": "9"}), "name first"),
        (Edit({"name": "a\0"}), "control character"),
    ]:
        with pytest.raises(InputError, match=cause):
            with_card(box, edit)
    box = without_card(box, first)
    assert (len(box.cards), next_number(box), next_number(box, "C-1")) == (2, "C-3", "C-3")


def test_two_windows_edits_of_different_values_both_count(box):
    identity, old = next(iter(box.cards.items()))
    box = with_card(box, Edit(old | {"number": "9", "battle_effect": ""}, identity, old))
    box = with_card(box, Edit(old | {"name": "影", "number": "009"}, identity, old))
    expected = old | {"number": "9", "name": "影"}
    assert expected.pop("battle_effect")
    assert box.cards[identity] == expected


def test_a_merge_leaves_a_card_whose_number_is_taken_as_a_draft(box, tmp_path):
    identity, old = next(iter(box.cards.items()))
    old["image"] = f"photos/{'0' * 32}.jpg"
    sheet = sheet_of(f"{HEADER}1,別人,光,1")
    [question] = plan_import(sheet, box, tmp_path, Choices()).obstacles()
    assert "No.1 別人 is a new card or is the set's No.1 影の足軽" in question.text.en
    after = plan_import(sheet, box, tmp_path, Choices(answers={2: ""})).after
    assert after.cards[identity] | {"number": "1"} == old != after.cards[identity]
    assert cards_of(after)[-1] == {"number": "1", "name": "別人", "attribute": "光", "soul": "1"}


def test_a_photo_finds_its_card_by_its_file_name(box):
    cards_of(box)[2]["image"] = "scans\\IMG_1.JPG"
    for place, name in enumerate(["001.png", "暁の旗手.jpg", "img_1.jpg"]):
        assert cards_for_photo(box, name) == [[*box.cards][place]]
    with pytest.raises(InputError, match="No card matches"):
        cards_for_photo(box, "99.jpg")


@pytest.mark.parametrize("game", [DK, MUSHA], ids=["dk", "musha"])
def test_a_copy_of_the_built_in_set_has_the_same_cards_and_pictures(game, tmp_path):
    save_set(copy := new_set(game, "A", built_in_cards(game)), tmp_path)
    ours, built_in = (setup_for(game.name, it, {}, tmp_path) for it in (copy.id, ""))
    assert [it.face() for it in ours.referee.cards] == [it.face() for it in built_in.referee.cards]
    assert cardsets.card_picture(ours, ours.referee.cards[0], bytes).startswith(b"<svg")


@pytest.mark.parametrize(
    ("cell", "cleared"), [("×", True), ("なし", True), ("-", True), ("", False), ("　", False)]
)
def test_a_merge_clears_what_the_sheet_says_no_to(tmp_path, cell, cleared):
    mine = new_set(MUSHA, "A", [{"number": "1", "name": "A", "prism": "yes", "unit": "影組"}])
    sheet = sheet_of(f"no,name,prism,unit\n{cell},A,{cell},{cell}")
    plan = plan_import(sheet, mine, tmp_path, Choices())
    assert cards_of(plan.after) == ([{"number": "1", "name": "A"}] if cleared else cards_of(mine))
    assert len(plan.changed) == cleared


def test_a_merge_that_keeps_wording_as_text_clears_the_old_effects(tmp_path):
    card = {"number": "1", "name": "A", "type": "support"}
    mine = new_set(DK, "A", [card | {"needs": "P4以上", "effect": "draw 1"}])
    sheet = sheet_of("no,name,effect\n1,A,Win with style", DK, keep_as_text=True)
    plan = plan_import(sheet, mine, tmp_path, Choices())
    assert cards_of(plan.after) == [card | {"text": "Win with style"}]


def test_a_version_whose_set_is_gone_comes_back_as_a_set_of_its_own(box, stored, tmp_path):
    save_set(version := box.as_version(), tmp_path)
    stored.unlink()
    bring_back(version, tmp_path)
    assert all_sets(MUSHA, tmp_path)[0] == [CardSet(MUSHA, box.name, box.cards, version.id)]


def test_an_unknown_attribute_is_doubted_once_and_still_plays():
    sheet = sheet_of(f"{HEADER}1,A,けん,5\n2,B,無,5\n3,C,けん,5\n4,D,dark,5")
    assert [(it.row, it.column) for it in sheet.warnings] == [(2, "attribute"), (3, "attribute")]
    assert len(MUSHA.referee(sheet.playable_rows(""), {}).cards) == 4


def test_a_sign_that_is_neither_yes_nor_no_gets_no_guess():
    [problem] = sheet_of("name,prism\nA,△").problems
    assert problem.text.ja == "「△」は使えません。使える値：○、×"
