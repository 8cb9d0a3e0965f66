"""What holds for every game's stand-in cards and starter decks, however they are tuned."""

import itertools
from collections import Counter

import pytest

import fudaba
from fudaba.bots import make_bot
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import seed_bytes
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game
from fudaba.play.record import Record
from fudaba.storage.lookup import starter_decks
from tests.games.support import GAMES, facts_of, play_out, setup_of, starters, tables, walk

pytestmark = pytest.mark.parametrize("name", GAMES)


def test_the_sheet_reads_cleanly(name):
    game = find_game(name)
    sheet = read_sheet(game, built_in(game) / "cards.csv")
    assert [problem.in_full().en for problem in sheet.problems + sheet.warnings] == []


def test_every_card_is_labelled_as_invented_and_has_its_own_name_and_art(name):
    setup = setup_of(name)
    faces = [card.face() for card in setup.referee.cards]
    assert all(face["invented"] is True for face in faces)
    for language in ("en", "ja"):
        assert len({face["name"][language] for face in faces}) == len(faces)
    if (built_in(setup.game) / "art").is_dir():
        assert len({face["image"] for face in faces}) == len(faces)
        for face in faces:
            assert "<svg" in (built_in(setup.game) / face["image"]).read_text(encoding="utf-8")


def test_there_are_four_starters_that_differ(name):
    setup = setup_of(name)
    assert list(starter_decks(setup.game)) == [f"starter-{number}" for number in (1, 2, 3, 4)]
    decks = starters(setup)
    for deck in decks:
        assert deck.name.en.isascii()
        assert not deck.name.ja.isascii()
    for pair in itertools.combinations(decks, 2):
        one, other = (Counter(deck.sections["deck"]) for deck in pair)
        assert (one & other).total() <= one.total() / 2


def test_starters_are_legal_under_every_rule_option(name):
    for setup, _ in tables(name):
        for deck in starters(setup):
            faults = setup.referee.deck_problems(deck) + setup.referee.deck_warnings(deck)
            assert [fault.text.en for fault in faults] == [], setup.referee.settings


def test_starters_are_legal_as_written(name):
    """Fitting would hide a list that is a card short."""
    game, setup = fudaba.load(name), setup_of(name)
    for path in starter_decks(setup.game).values():
        assert setup.referee.deck_problems(game.deck(path)) == []


def test_every_card_gets_played(name):
    """Each card is put into a starter in turn, until a game has seen it used in every way."""
    setup, facts = setup_of(name), facts_of(name)
    decks = starters(setup)
    unused = {use for card in setup.referee.cards for use in facts.uses_of(card.face())}
    for seed in range(600):
        if not unused:
            break
        card = setup.referee.card(sorted(unused)[seed % len(unused)][1])
        base = decks[seed // 3 % len(decks)]
        deck = Deck(base.name, facts.with_card(base.sections, card, setup.referee.cards))
        *_, record = walk(setup, [deck, decks[seed % len(decks)]], seed)
        for event in record.state.view(None).told:
            unused -= {(event.kind, card.number) for card in event.cards}
    assert unused == set()


class Idler:
    def __init__(self, name):
        self.idle = facts_of(name).IDLE_MOVES

    def choose(self, view):
        (move,) = [move for move in view.options() if str(move) in self.idle]
        return move


@pytest.mark.parametrize("seeds", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_a_player_who_always_passes_loses_to_greedy(name, seeds):
    setup, not_won = setup_of(name), Counter()
    pairings = itertools.product(starters(setup), repeat=2)
    for decks, seat, seed in itertools.product(pairings, (0, 1), range(seeds)):
        bots = {seat: make_bot("greedy", setup.referee, seed), 1 - seat: Idler(name)}
        record = play_out(Record(setup, seed_bytes(seed), decks=list(decks)), bots)
        if record.state.result.winner != seat:
            not_won[decks[seat].name.en, record.state.result.reason] += 1
    assert dict(not_won) == {}
