"""Every event, ending, move and refusal reads properly in both languages."""

import contextlib
import itertools
import re

import pytest

from fudaba import IllegalMove, InputError
from fudaba.core.contract.events import HINDSIGHT, seen_by
from fudaba.core.contract.narrate import SHARED_EVENTS, can_narrate, narrate, seat_names
from fudaba.core.contract.state import position_of
from fudaba.formats.scenarios import read_scenario
from fudaba.games import find_game
from fudaba.play.present import present
from fudaba.play.record import Record
from fudaba.storage.lookup import load_setup
from tests.games.examples import WITH_EFFECTS
from tests.games.support import (
    GAMES,
    SCENARIOS,
    VIEWERS,
    facts_of,
    moments,
    setup_of,
    starters,
    walk,
)

pytestmark = pytest.mark.parametrize("name", GAMES)

JAPANESE = re.compile("[ぁ-んァ-ヶ一-龠]")


def assert_bilingual(en, ja):
    assert re.search("[A-Za-z]{2}", en), en
    assert JAPANESE.search(ja), ja
    assert not re.search("[ぁ-んァ-ヶ]", en), en
    assert not re.search("[a-z]{3}", ja), ja
    assert not re.search(r"[{}]|None|  |Text\(|<card", en + ja), (en, ja)


def scenario_runs(name):
    """Each scenario's record, and the refusal that it ends in, if any."""
    runs = []
    for path in sorted((SCENARIOS / name).glob("*.toml")):
        with contextlib.suppress(InputError):
            read, refusal = read_scenario(path, load_setup), None
            record = Record(read.setup, b"", layouts=read.layouts)
            try:
                for move in read.moves:
                    record.play(move)
            except IllegalMove as error:
                refusal = error.refusal
            runs.append((record, refusal))
    return runs


def without_card_names(text, setup):
    """The scenarios' cards are named in one language only."""
    en, ja = text.en, text.ja
    for card in sorted(setup.referee.cards, key=lambda card: -len(card.name.en)):
        en, ja = en.replace(card.name.en, "X"), ja.replace(card.name.ja, "X")
    return en, ja


def test_every_event_of_real_games_has_words(name):
    for record in moments(name, every=10_000):
        for viewer in VIEWERS:
            for event in present(record.setup, record.state, viewer)["events"]:
                assert_bilingual(**event["text"])


@pytest.mark.slow
def test_every_kind_of_event_and_refusal_is_met_and_has_words(name):
    game, kinds = find_game(name), set()
    # The scenarios reach the rules' corners, and the starter decks use every phrase.
    setup = setup_of(name)
    pairings = list(itertools.product(starters(setup), repeat=2)) * 3
    played = [[*walk(setup, list(decks), seed)][-1] for seed, decks in enumerate(pairings)]
    for record, refusal in scenario_runs(name) + [(record, None) for record in played]:
        for event in seen_by(position_of(record.state).events, HINDSIGHT):
            assert can_narrate(game, event)
            kinds.add(event.kind)
            text = narrate(game, event, seat_names(0))
            assert_bilingual(*without_card_names(text, record.setup))
        if refusal is not None:
            assert_bilingual(*without_card_names(refusal.text, record.setup))
    assert kinds - set(SHARED_EVENTS) == {*game.event_texts, "end"}
    if name in WITH_EFFECTS:
        assert kinds >= {"draw", "look", "find", "reveal-hand", "prove", "option"}


def test_every_ending_has_words_and_a_rule(name):
    for ending in find_game(name).endings.values():
        text = ending.text.fill(winner=seat_names(0)[0], loser=seat_names(0)[1])
        assert_bilingual(text.en, text.ja)
        assert ending.rule in facts_of(name).RULES


def test_both_languages_of_a_template_use_the_same_values(name):
    for text in find_game(name).event_texts.values():
        assert set(re.findall(r"{\w+}", text.en)) == set(re.findall(r"{\w+}", text.ja))


def test_moves_refusals_and_boards_have_words(name):
    for record in moments(name, 7):
        setup, state = record.setup, record.state
        for seat in (0, 1):
            shown = present(setup, state, seat, first_event=10**6)
            touches = [touch for zone in shown["touches"].values() for touch in zone]
            for move in shown["options"] + touches:
                assert_bilingual(**move["label"])
                if move.get("refusal"):
                    assert_bilingual(**move["refusal"]["text"])
        for line in setup.game.describe(state.view(0), seat_names(0)):
            assert_bilingual(line.en.strip(), line.ja.strip())


def test_stand_in_cards_have_names_and_summaries(name):
    for card in setup_of(name).referee.cards:
        assert_bilingual(card.name.en, card.name.ja)
        summary = card.summary()
        assert summary.en
        assert not re.search(r"[{}]|[a-z]{3}", summary.ja)
