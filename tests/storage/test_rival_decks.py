"""The rivals' decks: their own lists, and those that they build from other sets."""

import pytest

from fudaba import InputError
from fudaba.bots import RIVALS
from fudaba.core.effects.clauses import key_of
from fudaba.formats.decklists.lists import read_deck_list, write_deck_list
from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game
from fudaba.play.record import Setup
from fudaba.play.rival_drafts import RivalDrafts
from fudaba.storage.decks.saved import decks_folder
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from fudaba.storage.rival_decks import rival_deck
from tests.games.random_games import random_setup
from tests.games.support import GAMES, rule_sets, setup_of

each_game = pytest.mark.parametrize("name", GAMES)
NUMBERS = range(1, len(RIVALS) + 1)
LISTED = [name for name in GAMES if (built_in(find_game(name)) / "decks/rival-1.txt").exists()]
with_lists = pytest.mark.parametrize("name", LISTED)


def own_set(name, keep=lambda _: True):
    """The stand-ins' values under other names, so that no list fits."""
    game, cards = find_game(name), filter(keep, setup_of(name).referee.cards)
    rows = [{**it.row, "name": f"札{it.number}号", "name_en": ""} for it in cards]
    return Setup(game, game.referee(rows, {}))


def contents(deck):
    return str({section: sorted(cards) for section, cards in deck.sections.items()})


@each_game
def test_rivals_are_not_starters(name):
    assert not starter_decks(find_game(name)).keys() & set(RIVALS)


@with_lists
def test_a_copy_of_the_stand_ins_gets_the_lists(name):
    setup = setup_of(name)
    for number, rival in enumerate(RIVALS, 1):
        text = (built_in(setup.game) / "decks" / f"{rival}.txt").read_text("utf-8")
        found = named_deck(setup, rival, None)
        assert found.whole_deck().sections == read_deck_list(setup, text, "").deck.sections
        assert found.deck.sections == rival_deck(setup, number).deck.sections
        assert not found.warnings


@pytest.mark.slow
@with_lists
def test_the_decks_are_legal_under_other_rule_options(name):
    for number, rules in enumerate(rule_sets(name)):
        setup = setup_of(name, rules)
        deck = rival_deck(setup, NUMBERS[number % len(NUMBERS)]).whole_deck()
        assert setup.referee.deck_problems(deck) == []


@pytest.mark.slow
@each_game
def test_each_rival_builds_a_legal_deck_of_its_own_and_always_the_same(name):
    setup = own_set(name)
    found = [rival_deck(setup, number) for number in NUMBERS]
    decks = [it.whole_deck() for it in found]
    assert [setup.referee.deck_problems(deck) for deck in decks] == [[]] * len(decks)
    assert len(set(map(contents, decks))) == len(decks)
    assert decks[2].name.en == "Rival 3's deck"
    assert "built this deck" in found[2].warnings[0].text.en
    assert RivalDrafts(own_set(name)).deck(3).sections == decks[2].sections


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rival", "trait"),
    [
        ("dk", 2, key_of("scissors technique")),
        ("dk", 7, "barrel"),
        ("musha", 3, "剣"),
        ("musha", 6, "unit"),
    ],
)
def test_a_built_deck_follows_the_plan_as_far_as_the_set_allows(name, rival, trait):
    setup = own_set(name)
    drafts = RivalDrafts(setup)
    own, other = (setup.referee.pile(drafts.deck(it).sections["deck"]) for it in (rival, 5))
    assert sum(it.has(trait) for it in own) >= 5
    assert sum(it.has(trait) for it in own) > sum(it.has(trait) for it in other)
    without = own_set(name, lambda card: not card.has(trait))
    assert without.referee.deck_problems(rival_deck(without, rival).whole_deck()) == []


@pytest.mark.slow
@with_lists
def test_a_set_of_random_effects_gives_a_legal_deck(name):
    game = find_game(name)
    cards = [card for seed in range(2) for card in random_setup(name, seed).referee.cards]
    rows = [{**card.row, "number": str(number)} for number, card in enumerate(cards, 1)]
    setup = Setup(game, game.referee(rows, {}))
    assert setup.referee.deck_problems(rival_deck(setup, 8).whole_deck()) == []


@each_game
@pytest.mark.parametrize("kept", [slice(0), slice(1), slice(-1, None)])
def test_a_set_too_small_for_a_deck_is_named_as_the_cause(name, kept):
    numbers = [card.number for card in setup_of(name).referee.cards[kept]]
    setup = own_set(name, lambda card: card.number in numbers)
    with pytest.raises(InputError, match="too few cards for a rival") as refused:
        rival_deck(setup, 2).whole_deck()
    assert "(rule " in refused.value.problems[1].text.en


@with_lists
def test_a_saved_deck_with_a_rival_s_name_still_opens(name, tmp_path):
    setup = load_setup(name, None, {})
    own = named_deck(setup, "starter-2", None).whole_deck()
    path = decks_folder(setup.game, tmp_path) / "rival-1.txt"
    path.parent.mkdir(parents=True)
    path.write_text(write_deck_list(setup, own, "en"), "utf-8")
    assert contents(named_deck(setup, "rival-1", tmp_path).whole_deck()) == contents(own)
    assert contents(rival_deck(setup, 1).whole_deck()) != contents(own)
