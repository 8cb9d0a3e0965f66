"""A replay's frames are what the viewer was shown at the time."""

from itertools import islice

import pytest

from fudaba.core.contract.events import HINDSIGHT, SPECTATOR
from fudaba.core.contract.narrate import seat_names
from fudaba.play.present import present
from fudaba.play.replay import frames, names_in
from fudaba.play.saved import Player, saved_game
from tests.games.support import GAMES, report, tables
from tests.play.adjusted import meddled


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    """A game with take-backs and adjustments, and its state at each step."""
    setup, decks = tables(request.param)[0]
    for seed in range(50):
        states = []
        for record in islice(meddled(setup, decks, seed, adjusting=0.2, taking_back=0.15), 40):
            states.append(record.state.copy())
        if record.take_backs:
            return record, [record.after(0).state, *states]
    raise AssertionError("no game had a take-back")


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("start", [0, 1, 5])
def test_frames_add_up_to_the_views_of_the_time(played, seat, start):
    record, states = played
    viewer, log = SPECTATOR if seat is None else seat, []
    made = frames(saved_game(record), record, viewer, seat_names(seat), range(start, 99))
    assert [frame["step"] for frame in made] == list(range(start, len(states)))
    for frame in made:
        view, step = frame["view"], frame["step"]
        log = log[: view["first_event"]] + view["events"]
        assert view | {"first_event": 0, "events": log} == present(record.setup, states[step], seat)
        assert frame["hidden"] is None
        if step and "take_back" in record.entries[step - 1]:
            assert [it["kind"][:9] for it in log[-frame["fresh"] :]] == ["take-back"]
        else:
            before = len(states[step - 1].view(seat).told) if step else 0
            assert frame["fresh"] == len(log) - before


def test_all_cards_are_shown_in_hindsight(played):
    record, states = played
    made = frames(saved_game(record), record, HINDSIGHT, seat_names(None), range(99))
    for frame, state in zip(made, states, strict=True):
        players = report(record.setup, state)["players"]
        for shown, player in zip(frame["hidden"], players, strict=True):
            assert shown["hand"] == player["hand"]
            assert player["deck"] in [pile["cards"] for pile in shown["piles"]]
    assert {it["seat"] for it in made[0]["view"]["events"] if it["kind"] == "draw"} == {0, 1}


@pytest.mark.parametrize(
    ("seats", "you", "names"),
    [
        ([], None, ["Player 1", "Player 2"]),
        ([Player(), Player(bot="hard")], 0, ["You", "Opponent"]),
        ([Player(), Player(bot="hard")], None, ["Player 1", "Computer"]),
        ([Player(bot="easy"), Player(bot="hard")], None, ["Player 1", "Player 2"]),
        ([Player("Aki"), Player()], 0, ["Aki", "Opponent"]),
        ([Player("Aki"), Player("Aki")], None, ["Player 1", "Player 2"]),
    ],
)
def test_the_players_can_be_told_apart(played, seats, you, names):
    assert [name.en for name in names_in(saved_game(played[0], seats), you)] == names
