"""States and views in words: a board for a terminal or a notebook, and a log."""

import html
import json
import unicodedata
from typing import Any

from fudaba.core.cards.card import Json
from fudaba.core.text.messages import same

_NAMES = [same(f"Seat {seat}") for seat in range(2)]
_DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def view_text(view: Any) -> str:
    return _text([*(_described(view) or _listed(view.board())), *_hand(view), *_decision(view)])


def state_text(spectators: Any, seats: list[Any], report: Json) -> str:
    """From a spectator's view and each seat's, or else from the referee's report."""
    hands = [line for view in seats for line in _hand(view)]
    decider = spectators if spectators.to_move is None else seats[spectators.to_move]
    return _text([*(_described(spectators) or _listed(report)), *hands, *_decision(decider)])


def narrated(view: Any) -> list[Json]:
    from fudaba.core.contract import narrate  # noqa: PLC0415 - it imports this module

    game, names = view._referee.title(), narrate.seat_names(view.seat)
    return narrate.with_text(game, view.told, names, "en")


def as_html(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def _described(view: Any) -> list[str]:
    title = view._referee.title
    try:
        return [line.en for line in title().describe(view, _NAMES)] if title else []
    except NotImplementedError:
        return []


def _listed(values: Json) -> list[str]:
    return [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]


def _hand(view: Any) -> list[str]:
    cards = [f"  {it.reference} {it.name.en}: {it.summary().en}" for it in view._hand()]
    return [f"Seat {view.seat} holds:", *cards] if cards else []


def _decision(view: Any) -> list[str]:
    if view.result is not None:
        verdict = "Drawn" if view.result.winner is None else f"Seat {view.result.winner} won"
        return [f"{verdict} ({view.result.reason})"]
    asked = (view.question or {}).get("text")
    options = ", ".join(map(str, view.options()))
    turn = f"Seat {view.to_move} to move" + (f": {options}" if options else "")
    return [f"Card {view.question['card']} asks: {asked['en']}", turn] if asked else [turn]


def _text(lines: list[str]) -> str:
    return "\n".join("".join(map(_harmless, line)) for line in lines)


def _harmless(letter: str) -> str:
    """Control codes and direction overrides would let a card's name rewrite the terminal."""
    controls = unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _DIRECTIONS
    return "\ufffd" if controls else letter
