import pytest

from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError
from fudaba.storage.decks.saved import delete_deck, rename_deck, save_deck, saved_decks, set_of
from fudaba.storage.lookup import named_deck


@pytest.fixture
def save(musha, tmp_path):
    def save(name, cards=("1",), card_set="", replacing=""):
        deck = Deck(same(name), {"deck": list(cards)})
        return save_deck(musha, card_set, deck, tmp_path, replacing)

    return save


def test_an_unfinished_deck_is_saved_as_a_plain_list(musha, save, tmp_path):
    save("作りかけ", ["2@闇", "1", "1"], "0123456789ab")
    save("空", [])
    path = tmp_path / "decks" / "musha" / "作りかけ.txt"
    one, two = (musha.referee.card(it).name.ja for it in ("1", "2"))
    assert (
        path.read_text("utf-8") == f"# set: 0123456789ab\n\n2 No.1 # {one}\n1 No.2@闇 # {two}@闇\n"
    )
    assert set_of(path) == "0123456789ab"
    assert list(saved_decks(musha.game, tmp_path, "0123456789ab")) == ["作りかけ"]
    assert list(saved_decks(musha.game, tmp_path, "")) == ["空"]
    assert named_deck(musha, "空", tmp_path).whole_deck().sections == {"deck": []}


@pytest.mark.parametrize(
    ("typed", "given"),
    [("赤/青?", "赤／青？"), ("../up", "．.／up"), (" a\n b. ", "a b．"), ("v1.2", "v1.2")],
)
def test_a_name_is_made_safe_for_windows(musha, save, tmp_path, typed, given):
    assert save(typed) == given
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == [f"{given}.txt"]
    assert named_deck(musha, typed, tmp_path).whole_deck().sections == {"deck": ["1"]}


@pytest.mark.parametrize(
    "name", ["", " \u200b", "NUL", "com1.x", "Starter-1", "あ" * 41, "ＭＩＮＥ"]
)
def test_a_name_that_cannot_be_used_is_refused_and_changes_nothing(musha, save, tmp_path, name):
    save("mine")
    with pytest.raises(InputError, match="name"):
        save(name, ["2"])
    assert list(saved_decks(musha.game, tmp_path)) == ["mine"]
    assert named_deck(musha, "mine", tmp_path).deck.sections == {"deck": ["1"]}


def test_saving_again_replaces_the_cards_and_keeps_the_description(musha, save, tmp_path):
    save("mine")
    saved_decks(musha.game, tmp_path)["mine"].write_text("# about: quick\n1 No.1\n")
    save("mine", ["2"], replacing="mine")
    found = named_deck(musha, "mine", tmp_path)
    assert (found.deck.sections, found.about.en) == ({"deck": ["2"]}, "quick")


def test_renaming_and_copying_keep_lines_that_cannot_be_read(musha, save, tmp_path):
    game = musha.game
    save("old")
    saved_decks(game, tmp_path)["old"].write_text("# name: Other\n2 No.999\n")
    rename_deck(game, tmp_path, "old", "OLD")
    rename_deck(game, tmp_path, "OLD", "twin", copy=True)
    texts = {name: path.read_text() for name, path in saved_decks(game, tmp_path).items()}
    assert texts == {"OLD": "2 No.999\n", "twin": "2 No.999\n"}
    with pytest.raises(InputError, match="already"):
        rename_deck(game, tmp_path, "OLD", "twin")
    delete_deck(game, tmp_path, "OLD")
    with pytest.raises(InputError, match="no saved deck"):
        delete_deck(game, tmp_path, "../musha/twin")
    assert list(saved_decks(game, tmp_path)) == ["twin"]
