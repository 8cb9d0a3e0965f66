"""A request says all that it would do, and nothing that is hidden."""

import random

import pytest

from fudaba.core.contract.narrate import seat_names
from fudaba.play.adjusting import adjust, consequences
from tests.games.support import VIEWERS
from tests.games.test_texts import assert_bilingual
from tests.play.adjusted import offered
from tests.play.test_adjust import adjusted, change, disguised, dk, each_game, move, musha


def told(game, state, entry, names):
    ending = consequences.ending(game, state, entry, names)
    return consequences.side_effects(game, state, entry, names) + ([ending] if ending else [])


@pytest.mark.parametrize(
    ("start", "entry", "sentences"),
    [
        (dk, move("hand", 0, "deck-top"), ["That takes your opponent's deck from 20 to 21 cards."]),
        (musha, move("hand", 0, "discard"), ["Both players will see 1 card that was hidden."]),
        (musha, move("sortie", 0, "discard"), []),
        (
            dk,
            move("search", 0, "deck-top"),
            ["Both players will see 1 card that was hidden.", "The deck is shuffled too."],
        ),
        (
            dk,
            change("damage", 3, player=1),
            [
                "That takes your deck from 20 to 17 cards.",
                "Both players will see 3 cards that were hidden.",
            ],
        ),
        (
            musha,
            change("wins", 2),
            ["This ends the game, for good: Opponent won enough battles. Opponent won the game."],
        ),
    ],
)
def test_what_the_one_who_is_asked_reads(start, entry, sentences):
    record = start()
    assert [
        it.en for it in told(record.setup.game, record.state, entry, seat_names(1))
    ] == sentences


def test_an_asker_with_no_name_is_not_mistaken_for_their_opponent():
    record, entry = dk(), move("hand", 0, "trash")
    sentence = adjust.describe(record.setup.game, record.state, entry, 1, seat_names(1))
    assert sentence.en == "Move a card from your opponent's own hand to the trash."
    assert sentence.ja.startswith("相手自身の手札")


@pytest.mark.slow
@each_game
def test_hidden_cards_change_no_consequence_and_the_warning_is_true(name):
    chance, with_words = random.Random(0), 0
    for record in adjusted(name, 3):
        viewer = chance.choice(VIEWERS)
        if (entry := offered(record, chance.randrange(2), chance)) is None:
            continue
        game, names, twin = record.setup.game, seat_names(viewer), disguised(record, viewer, chance)
        sentences = told(game, record.state, entry, names)
        assert told(game, twin, entry, names) == sentences
        for sentence in sentences:
            assert_bilingual(sentence.en, sentence.ja)
        with_words += bool(sentences)
        (after := record.after(len(record.entries))).apply(entry)
        warned = consequences.ending(game, record.state, entry, names)
        assert (warned is None) is (after.state.result is None)
    assert with_words > 20
