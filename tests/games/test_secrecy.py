"""A view gives away nothing hidden, and a sampler fills the gaps with what could be there."""

import gc
import pickle
import random
import types
from collections import Counter

import pytest

from fudaba.core.cards.card import Card, Deck
from fudaba.core.contract.chance import TableChance, quick_chance
from fudaba.core.contract.events import Event, seen_by
from fudaba.core.contract.state import State, position_of
from fudaba.play.present import faces_in, present
from tests.games.support import (
    GAMES,
    VIEWERS,
    choice_of,
    facts_of,
    moments,
    report,
    strides,
    strings_in,
    tables,
    walk,
)

pytestmark = pytest.mark.parametrize("name", GAMES)


def disguised(record, viewer, chance):
    """A state that differs in every hidden card, in the cards drawn unseen and in its luck."""
    referee, position = record.setup.referee, position_of(record.state).copy()
    facts_of(record.setup.game.name).disguise(position, viewer, referee.cards, chance)
    position.chance = TableChance(chance.randbytes(16))
    for place, event in enumerate(position.events):
        if event.kind in ("draw", "look") and event.seat != viewer:
            cards = tuple(chance.choices(referee.cards, k=len(event.cards)))
            other = Event(event.kind, event.seat, cards, event.number, event.word, event.audience)
            position.events[place] = other
    return State(referee, position)


@strides(29, 3)
def test_hidden_cards_do_not_change_a_view(name, every):
    chance, changed = random.Random(0), []
    for record in moments(name, every):
        setup, state = record.setup, record.state
        for viewer in VIEWERS:
            twin = disguised(record, viewer, chance)
            changed.append(report(setup, twin) != report(setup, state))
            assert present(setup, twin, viewer) == present(setup, state, viewer)
    assert sum(changed) > len(changed) / 2


@pytest.mark.parametrize(
    ("bot", "every"),
    [
        ("random", 37),
        ("greedy", 11),
        ("hard:4", 61),
        pytest.param("hard:40", 17, marks=pytest.mark.slow),
    ],
)
def test_hidden_cards_do_not_change_a_bots_choice(name, bot, every):
    chance = random.Random(0)
    for record in moments(name, every):
        setup, state = record.setup, record.state
        if len(state.options()) > 1:
            twin = disguised(record, state.to_move, chance)
            assert choice_of(bot, setup, twin) == choice_of(bot, setup, state)


def test_hidden_cards_do_not_change_what_is_imagined(name):
    chance = random.Random(0)
    for record in moments(name, 19):
        referee = record.setup.referee
        for viewer in VIEWERS:
            views = [
                state.view(viewer) for state in (record.state, disguised(record, viewer, chance))
            ]
            one, other = (referee.sampler(view).deal(quick_chance(1)) for view in views)
            assert referee.report(one) == referee.report(other)


def reachable(root, leaving=None):
    """Every object that can be reached from the root, without going into cards or code."""
    found, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if (
            id(item) not in found
            and item is not leaving
            and not isinstance(item, type | types.ModuleType)
        ):
            found[id(item)] = item
            waiting += [] if isinstance(item, Card) else held_by(item)
    return found


def held_by(item):
    """Compiled classes that cannot be in a cycle do not show their values to the collector."""
    names = getattr(item, "__mypyc_attrs__", ())
    return gc.get_referents(item) + [getattr(item, name, None) for name in names]


@pytest.mark.slow
def test_a_view_holds_neither_the_position_nor_a_hidden_card(name):
    for record in moments(name, 41):
        position = position_of(record.state)
        parts = [position, position.chance, position.events, position.players, *position.players]
        parts += [zone for player in position.players for zone in (player.deck, player.hand)]
        for viewer in VIEWERS:
            held = reachable(record.state.view(viewer))
            assert not [part for part in parts if id(part) in held]
            assert not [item for item in held.values() if isinstance(item, bytes)]  # a seed
            # The referee has the whole card set, which everyone knows.
            held = reachable(record.state.view(viewer), leaving=record.setup.referee)
            cards = {item.reference for item in held.values() if isinstance(item, Card)}
            named = set(faces_in(record.setup, present(record.setup, record.state, viewer), set()))
            assert cards == named


def test_a_view_does_not_follow_the_game(name):
    for seed, (setup, decks) in enumerate(tables(name)[:4]):
        taken = []
        for record in walk(setup, decks, seed):
            view = record.state.view(seed % 2)
            taken.append((view, view.board(), len(view.told), view.options()))
        for view, *then in taken:
            assert [view.board(), len(view.told), view.options()] == then


def test_a_view_that_is_read_or_pickled_late_has_only_the_events_of_its_moment(name):
    setup, decks = tables(name)[0]
    taken = [
        (record.state.view(0), record.state.view(0), seen_by(position_of(record.state).events, 0))
        for record in walk(setup, decks, 0)
    ]
    assert len(pickle.loads(pickle.dumps(taken[0][1]))._events) == len(taken[0][2])
    assert all(view.told == events for view, _, events in taken)


def test_only_the_seat_to_move_sees_options(name):
    for record in moments(name, 13):
        state = record.state
        for viewer in VIEWERS:
            assert state.view(viewer).options() == (
                state.options() if viewer == state.to_move else []
            )


@strides(13, 1)
def test_an_imagined_position_fits_the_view(name, every):
    chance = quick_chance(0)
    for record in moments(name, every):
        referee = record.setup.referee
        for viewer in VIEWERS:
            view = record.state.view(viewer)
            sampler = referee.sampler(view)
            for _ in range(2):
                imagined = State(referee, sampler.deal(chance))
                again = imagined.view(viewer)
                assert again.board() == view.board()
                assert again.options() == view.options()
                assert (again.to_move, again.result) == (view.to_move, view.result)
                # Playing on must leave the sampler and the view as they were.
                for _ in range(6):
                    if imagined.result is None:
                        imagined.play(imagined.options()[0])
            assert view.board() == record.state.view(viewer).board()


@strides(17, 2)
def test_an_imagined_player_has_a_legal_deck(name, every):
    chance = quick_chance(0)
    for record in moments(name, every):
        referee, facts = record.setup.referee, facts_of(name)
        for viewer in VIEWERS:
            position = referee.sampler(record.state.view(viewer)).deal(chance)
            for seat, player in enumerate(referee.report(position)["players"]):
                deck = Deck(record.decks[seat].name, facts.deck_list(player))
                assert [problem.text.en for problem in referee.deck_problems(deck)] == []
                if seat == viewer or (viewer is not None and referee.settings.get("open_lists")):
                    real = record.decks[seat].sections
                    assert Counter(strings_in(deck.sections)) == Counter(strings_in(real))


def test_imagining_varies_both_players_hidden_cards(name):
    setup, decks = tables(name)[0]
    sampler = setup.referee.sampler(next(walk(setup, decks, 0)).state.view(0))
    chance = quick_chance(0)
    deals = [setup.referee.report(sampler.deal(chance))["players"] for _ in range(10)]
    assert len({tuple(own["deck"]) for own, _ in deals}) == 10
    assert len({tuple(sorted(other["hand"])) for _, other in deals}) > 5
