"""A game step by step, as one viewer may see it. Step N is the table after N entries."""

from typing import Any, TypedDict

from fudaba.core.contract.events import HINDSIGHT, SPECTATOR, seen_by
from fudaba.core.contract.narrate import seat_names
from fudaba.core.contract.state import position_of
from fudaba.core.text.messages import Text, Translated, same, tr
from fudaba.play.entries import TAKE_BACK
from fudaba.play.messages import SeatView
from fudaba.play.present import present, present_events
from fudaba.play.record import Record, events_of
from fudaba.play.saved import Player, SavedGame

_COMPUTER = tr("Computer")


class RevealedPile(TypedDict):
    title: Translated
    cards: list[str]


class RevealedCards(TypedDict):
    """A player's hand, and the piles that their deck list began as."""

    hand: list[str]
    piles: list[RevealedPile]


class ReplayFrame(TypedDict):
    """`fresh` counts the events at the log's end that the step brought."""

    step: int
    view: SeatView
    fresh: int
    hidden: list[RevealedCards] | None


def names_in(saved: SavedGame, you: int | None) -> list[Text]:
    """What to call the players, to a viewer who was, or stands in for, the seat `you`."""
    seats, names = saved.seats or [Player(), Player()], seat_names(you)
    if seats[0].name and seats[0].name == seats[1].name:
        return names
    for seat, player in enumerate(seats):
        if player.name:
            names[seat] = same(player.name)
        elif player.bot and not seats[1 - seat].bot and you is None:
            names[seat] = _COMPUTER
    return names


def frames(
    saved: SavedGame, record: Record, viewer: int, names: list[Text], steps: range
) -> list[ReplayFrame]:
    """`viewer` is a seat, SPECTATOR or HINDSIGHT, and the caller sees to it that it is allowed.

    The first frame has the whole log, and each later one only what differs from the one before.
    """
    again, made = record.after(max(steps.start - 1, 0)), list[ReplayFrame]()
    log = seen_by(events_of(again.state), viewer) if steps.start else []
    seat = viewer if viewer < SPECTATOR else None
    for step in range(steps.start, min(steps.stop, len(record.entries) + 1)):
        entry = record.entries[step - 1] if step else {}
        if entry:
            again.apply(entry)
        kept, log = len(log), seen_by(events_of(again.state), viewer)
        first = kept if made and TAKE_BACK not in entry else 0
        view = present(saved.setup, again.state, seat, len(events_of(again.state)), names)
        view |= {
            "first_event": first,
            "events": present_events(saved.setup.game, log[first:], names),
        }
        fresh = 1 if TAKE_BACK in entry else len(log) - kept
        hidden = _hidden_cards(again) if viewer == HINDSIGHT else None
        made.append({"step": step, "view": view, "fresh": fresh, "hidden": hidden})
    return made


def _hidden_cards(record: Record) -> list[RevealedCards]:
    report: dict[str, Any] = record.setup.referee.report(position_of(record.state))
    return [
        {
            "hand": player.get("hand", []),
            "piles": [
                {"title": section.heading.label.to_json(), "cards": player[section.name]}
                for section in record.setup.game.sections
                if section.name in player
            ],
        }
        for player in report.get("players", [])
    ]
