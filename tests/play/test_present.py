"""A seat's view as the page gets it."""

import json

import msgspec
import pytest

from fudaba.play.messages import Face, SeatView
from fudaba.play.present import faces_in, present
from tests.games.support import GAMES, VIEWERS, facts_of, moments, report, strings_in, tables, walk

pytestmark = pytest.mark.parametrize("name", GAMES)


def start(name):
    return next(walk(*tables(name)[0], 0))


def finished(name):
    *_, record = walk(*tables(name)[0], 0)
    return record


def touches(shown):
    return [touch for zone in shown["touches"].values() for touch in zone]


def test_it_is_plain_json(name):
    record = finished(name)
    for viewer in VIEWERS:
        shown = present(record.setup, record.state, viewer)
        assert json.loads(json.dumps(shown)) == shown
        assert shown["seat"] == viewer


def test_what_the_engine_gives_has_the_declared_types(name):
    for record in moments(name, 25):
        shown = present(record.setup, record.state, record.state.to_move)
        assert msgspec.convert(shown, SeatView) == shown
    for card in record.setup.referee.cards:
        assert msgspec.convert(card.face(), Face).keys() == Face.__required_keys__


def test_a_touch_is_refused_exactly_when_its_move_is_not_offered(name):
    for record in moments(name, 5):
        for seat in (0, 1):
            shown = present(record.setup, record.state, seat, first_event=10**6)
            accepted = {touch["move"] for touch in touches(shown) if touch["refusal"] is None}
            assert accepted == {move["move"] for move in shown["options"] if move["card"]}
            shown["touches"].pop("choices", None)  # cards of a deck or trash that an effect offers
            for zone, moves in shown["touches"].items():
                assert [move["card"] for move in moves] == shown["board"]["players"][seat][zone]


def test_the_waiting_seat_is_told_so_and_a_spectator_touches_nothing(name):
    record = start(name)
    waiting = present(record.setup, record.state, 1 - record.state.to_move)
    assert {touch["refusal"]["text"]["en"] for touch in touches(waiting)} == {"It is not your move"}
    watching = present(record.setup, record.state, None)
    assert (watching["options"], watching["touches"]) == ([], {})


def test_the_end_says_who_won_and_by_which_rule(name):
    record = finished(name)
    winner = record.state.result.winner
    verdicts = {winner: "You won", 1 - winner: "Opponent won", None: f"Player {winner + 1} won"}
    for viewer, verdict in verdicts.items():
        shown = present(record.setup, record.state, viewer)
        assert (shown["to_move"], shown["result"]["winner"]) == (None, winner)
        assert shown["result"]["rule"] in facts_of(name).RULES
        last = shown["events"][-1]["text"]["en"]
        assert last.startswith(shown["result"]["text"]["en"])
        assert verdict in last


def test_earlier_events_can_be_skipped(name):
    record = finished(name)
    whole, rest = (present(record.setup, record.state, 0, first) for first in (0, 7))
    assert rest == {**whole, "first_event": 7, "events": whole["events"][7:]}


def test_a_draw_names_its_cards_to_the_drawer_alone(name):
    record = start(name)
    hands = [player["hand"] for player in report(record.setup, record.state)["players"]]
    for viewer in VIEWERS:
        events = present(record.setup, record.state, viewer)["events"]
        draws = [event for event in events if event["kind"].startswith("draw")]
        assert sorted(event["seat"] for event in draws) == [0, 1]
        for event in draws:
            hand = hands[event["seat"]]
            assert event["number"] == len(hand)
            assert event["cards"] == (hand if event["seat"] == viewer else [])


def test_faces_cover_the_seats_own_cards_and_are_sent_once(name):
    record = start(name)
    shown = present(record.setup, record.state, 0)
    faces = faces_in(record.setup, shown, set())
    assert set(faces) >= set(strings_in(record.decks[0].sections))
    assert all(face["reference"] == reference for reference, face in faces.items())
    first, *known = faces
    assert list(faces_in(record.setup, shown, set(known))) == [first]


def test_only_two_seats_have_views(name):
    for seat in (2, 3, -1):
        with pytest.raises(ValueError, match="a seat is"):
            start(name).state.view(seat)
