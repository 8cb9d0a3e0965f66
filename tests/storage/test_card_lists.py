import json
import zipfile
from pathlib import Path

import pytest

from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError
from fudaba.formats.decklists.lists import LONGEST_LINE
from fudaba.formats.sheets.exports import write_sheet
from fudaba.games import find_game
from fudaba.storage.decks.owned import kept_owned, owned_path, read_owned_file
from fudaba.storage.decks.saved import save_deck
from fudaba.storage.decks.set_lists import (
    lists_holding,
    owned_counts,
    record_identities,
    set_owned_counts,
    update_numbers,
)
from fudaba.storage.lookup import find_deck, load_setup, moved_deck, named_deck
from fudaba.storage.sets.cardsets import CardSet, open_set, save_set, set_called, setup_for
from fudaba.storage.sets.identities import derived_identity

RELEASE = Path(__file__).parents[1] / "examples" / "release-1"
MUSHA = find_game("musha")
A, B, C = "a" * 12, "b" * 12, "c" * 12


def card(number, name, **more):
    return {"number": str(number), "name": name, "attribute": "剣", "soul": "100", **more}


class Collection:
    """A saved set of three cards, with one deck and an owned list."""

    def __init__(self, data, name="箱"):
        self.data = data
        self.set = CardSet(MUSHA, name, {A: card(1, "赤"), B: card(2, "青"), C: card(3, "緑")})
        save_set(self.set, data)
        self.deck = data / "decks" / "musha" / "mine.txt"
        self.owned = owned_path(MUSHA, self.set.id, data)

    @property
    def setup(self):
        return setup_for("musha", self.set.id, {}, self.data)

    def write(self, text):
        for path, first in (self.deck, f"# set: {self.set.id}\n"), (self.owned, ""):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(first + text, "utf-8")

    def change(self, cards, *, crash=False):
        record_identities(self.set, self.data)
        self.set.cards = {key: it for key, it in (self.set.cards | cards).items() if it}
        save_set(self.set, self.data)
        if not crash:
            update_numbers(self.set, self.data)

    def counts(self):
        """The deck's cards by number, which must be the owned ones too."""
        cards = named_deck(self.setup, "mine", self.data).deck.sections["deck"]
        numbers = [it.partition("@")[0] for it in cards]
        counts = {it: numbers.count(it) for it in numbers}
        assert +kept_owned(self.setup, self.owned).cards == counts
        return counts


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path))
    return Collection(tmp_path)


def said(problems):
    return " ".join(problem.text.en for problem in problems)


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "2 No.1 # 赤\n1 No.2 # 青\n",
        "赤×2、青",
        "・ＮＯ．００１ ２枚\r\n青@闇 // 予備\r\n",
        "No.1\nNo.1 赤\n1 No.02",
        "2 No.1/42\n1 No.2/42",
        "| 番号 | カード名 | 枚数 |\n|---|---|---|\n| 1 | 赤 | 2 |\n| 2 | 青 | 1 |\n| 3 | 緑 | |",
        "剣 (3)\n(2) 赤\n《青》1",
    ],
)
def test_a_list_keeps_its_cards_when_numbers_and_names_swap(mine, text, crash):
    mine.write(text)
    mine.change({A: card(2, "青"), B: card(1, "赤")}, crash=crash)
    assert mine.counts() == {"2": 2, "1": 1}


def test_a_list_stays_readable_and_keeps_its_notes(mine):
    mine.write("# 押し入れ\n赤×2  # 一枚は折れ\n1 No.2@闇 # 青@闇\n読めない行\n")
    mine.change({A: card(7, "紅")})
    assert mine.deck.read_text("utf-8").splitlines()[1:] == [
        "# 押し入れ",
        f"2 No.7 # 紅 [{A}:7] 一枚は折れ",
        f"1 No.2@闇 # 青 [{B}:2]",
        "読めない行",
    ]
    save_deck(mine.setup, mine.set.id, Deck(same("mine"), {"deck": ["7"]}), mine.data, "mine")
    assert mine.deck.read_text("utf-8").splitlines()[1:] == [
        "# 押し入れ",
        "# 読めない行",
        "",
        f"1 No.7 # 紅 [{A}:7] 一枚は折れ",
    ]


def test_a_number_edited_by_hand_wins_and_then_keeps_its_card(mine):
    mine.write(f"2 No.3 # 赤 [{A}:1]\n")
    assert mine.counts() == {"3": 2}
    mine.change({C: card(9, "緑"), A: card(3, "赤")})
    assert mine.counts() == {"9": 2}


def test_a_count_retyped_by_hand_keeps_the_record(mine):
    mine.write(f"No.2 ×３ # 赤 [{A}:2]\n")
    assert mine.counts() == {"1": 3}


@pytest.mark.parametrize(
    ("cells", "words"),
    [(None, "no longer"), ({"name": "赤"}, "draft"), (card(8, "赤", soul=""), "draft")],
)
def test_an_absent_card_is_named_kept_and_back_with_its_set(mine, cells, words):
    mine.write("2 赤\n1 緑")
    before = mine.set.cards.copy()
    mine.change({A: cells, B: card(1, "青")})
    set_owned_counts(mine.set, {C: 1}, mine.data)
    assert mine.counts() == {"3": 1}
    found, owned = (
        named_deck(mine.setup, "mine", mine.data),
        read_owned_file(mine.setup, mine.owned),
    )
    assert all("“赤”" in it and words in it for it in map(said, [found.problems, owned.warnings]))
    assert [it.en for it in lists_holding(mine.set, mine.data)[A]] == [
        "the deck “mine”",
        "the cards you own",
    ]
    mine.change(before)
    assert mine.counts() == {"1": 2, "3": 1}


def test_a_card_removed_before_identities_never_becomes_another(mine):
    mine.write("2 No.9 # 昔の札\n")
    mine.change({A: card(9, "赤")})
    assert mine.counts() == {}
    mine.change({derived_identity(mine.set.id, "9"): card(10, "昔の札")})
    assert mine.counts() == {"10": 2}


def test_a_draft_can_be_owned(mine):
    mine.change({A: {"name": "赤"}})
    set_owned_counts(mine.set, {A: 4, B: 2}, mine.data)
    set_owned_counts(mine.set, {B: 0, C: 1}, mine.data)
    assert owned_counts(mine.set, mine.data) == {A: 4, C: 1}
    mine.change({A: card(5, "赤")})
    assert kept_owned(mine.setup, mine.owned).cards == {"5": 4, "3": 1}


def test_long_names_and_notes_fit_on_their_lines(mine):
    mine.write(f"1 No.1 # {'注' * 280}\n")
    mine.change({A: card("X" * 23 + "1", f"[{B}:2]" + "㌔" * 80)})
    assert mine.counts() == {"X" * 23 + "1": 1}
    text = mine.deck.read_text("utf-8")
    assert (max(map(len, text.splitlines())) <= LONGEST_LINE, "注" * 280 in text) == (True, True)


def test_a_list_that_cannot_be_recorded_stops_the_change(mine):
    mine.write("1 赤")
    mine.owned.write_bytes(b"\x01\x02")
    with pytest.raises(InputError):
        mine.change({A: None})
    assert A in open_set(MUSHA, mine.set.id, mine.data).cards


def test_a_copy_kept_elsewhere_follows_a_renumbering(mine):
    save_deck(mine.setup, mine.set.id, Deck(same("mine"), {"deck": ["1"]}), mine.data)
    copy = mine.data / "copy.txt"
    copy.write_bytes(mine.deck.read_bytes())
    mine.change({A: card(2, "赤"), B: card(1, "青")})
    assert find_deck(mine.setup, str(copy), mine.data).whole_deck().sections == {"deck": ["2"]}
    assert read_owned_file(mine.setup, copy).cards == {"2": 1}


def test_a_list_is_refused_for_another_set_until_it_is_moved(mine):
    mine.write("2 No.1\n1 No.3 # 緑")
    other = Collection(mine.data, "別の箱")
    other.change({A: card(1, "黒"), B: card(2, "赤"), C: None})
    for setup in other.setup, setup_for("musha", "", {}, mine.data):
        for name in "mine", str(mine.deck):
            assert "the set “箱”" in said(find_deck(setup, name, mine.data).problems)
        with pytest.raises(InputError, match="the set “箱”"):
            read_owned_file(setup, mine.owned)
    moved = moved_deck(other.setup, "mine", mine.data)
    assert (moved.deck.sections, "“緑”" in said(moved.problems)) == ({"deck": ["2", "2"]}, True)


@pytest.mark.parametrize("text", ["1 No.1 # 内蔵の札\n", "# set: built-in\n1 No.1\n"])
def test_a_deck_of_the_built_in_cards_is_refused_for_a_saved_set(mine, text):
    mine.write("")
    mine.deck.write_text(text, "utf-8")
    assert "built-in" in said(named_deck(mine.setup, "mine", mine.data).problems)
    assert not named_deck(setup_for("musha", "", {}, mine.data), "mine", mine.data).problems


def test_with_a_sheet_a_deck_finds_its_cards_by_name(mine):
    mine.write("2 No.1\n")

    def read_with(*cards):
        sheet = mine.data / "sheet.csv"
        sheet.write_bytes(write_sheet(MUSHA, list(cards), "csv", "ja"))
        return named_deck(load_setup("musha", sheet, {}), "mine", mine.data)

    assert read_with(*mine.set.cards.values()).whole_deck().sections == {"deck": ["1", "1"]}
    assert read_with(card(1, "青"), card(2, "赤")).whole_deck().sections == {"deck": ["2", "2"]}
    assert "“赤”" in said(read_with(card(1, "青")).problems)


@pytest.mark.parametrize(
    "text",
    [
        "characters: Elder Rhino、Gale Gibbon\nNo.1\n【デッキ】Jab×2\nside: 3 Jab\n1 No.17",
        "[characters]\nElder Rhino\nGale Gibbon\nNo.1\n技 (2)\n2 Jab\n// Sideboard\n4 Jab",
        "characters: No.1、No.2、No.3\n[deck]\n1 Jab\nSB: 4 Jab\n1 No.17",
    ],
)
def test_recording_keeps_each_card_in_its_section(tmp_path, text):
    zipfile.ZipFile(RELEASE / "backup.zip").extractall(tmp_path)
    dk = find_game("dk")
    card_set = open_set(dk, set_called(dk, "Shoebox", tmp_path), tmp_path)
    (tmp_path / "decks/dk/x.txt").write_text(f"# set: {card_set.id}\n{text}", "utf-8")
    setup = setup_for("dk", card_set.id, {}, tmp_path)
    before = named_deck(setup, "x", tmp_path).whole_deck().sections
    record_identities(card_set, tmp_path)
    assert [len(cards) for cards in before.values()] == [3, 2, 4]
    assert named_deck(setup, "x", tmp_path).whole_deck().sections == before


@pytest.mark.parametrize("name", ["dk", "musha"])
def test_the_first_releases_lists_open_whole_before_and_after_recording(tmp_path, name):
    zipfile.ZipFile(RELEASE / "backup.zip").extractall(tmp_path)
    expected = json.loads((RELEASE / "expected.json").read_text("utf-8"))["decks"][name]
    game = find_game(name)
    card_set = open_set(game, set_called(game, expected["set"], tmp_path), tmp_path)
    setup = setup_for(name, card_set.id, {}, tmp_path)
    for _ in "before", "after":
        deck = named_deck(setup, expected["name"], tmp_path).whole_deck()
        assert (deck.sections["deck"], setup.referee.deck_problems(deck)) == (expected["deck"], [])
        owned = kept_owned(setup, owned_path(game, card_set.id, tmp_path))
        held = ({"8": 3, "11": 1}, {"闇": 3}) if name == "musha" else ({}, {})
        assert (owned.cards, owned.stickers, owned.problems) == (*held, [])
        record_identities(card_set, tmp_path)
