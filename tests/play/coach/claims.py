"""Holding the coach's sentences against the real game, whose hidden cards it never saw."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from fudaba.core.contract.state import State, position_of
from fudaba.formats.decklists.lists import read_deck_list
from fudaba.play.record import Record
from tests.games.support import setup_of

GOLDEN = Path(__file__).parents[2] / "golden"


@dataclass
class Claim:
    """`said` has the values in the sentence. `after` is the real game once the move is made."""

    said: dict
    move: object
    before: State
    after: State

    @property
    def seat(self):
        return self.before.to_move

    def player(self, state, own=True):
        return position_of(state).players[self.seat if own else 1 - self.seat]

    def events(self, kind, state=None):
        since = position_of(state or self.after).events[len(position_of(self.before).events) :]
        return [event for event in since if event.kind == kind]


def played(state, *moves):
    state = state.copy()
    for move in moves:
        state.play(move)
    return state


def values_in(template, sentence):
    pattern = ""
    for place, part in enumerate(re.split(r"\{(\w+)\}", template)):
        again = f"<{part}>" in pattern
        pattern += (
            re.escape(part) if place % 2 == 0 else f"(?P={part})" if again else f"(?P<{part}>.+?)"
        )
    found = re.fullmatch(pattern, sentence).groupdict()
    numbers = {key: re.fullmatch(r"(\d+)( cards?)?", value) for key, value in found.items()}
    return {key: int(numbers[key][1]) if numbers[key] else found[key] for key in found}


def check_position(setup, state, sayings, checks):
    """Checks every reason for every option. Returns their kinds."""
    view, kinds = state.view(state.to_move), []
    for move in view.options():
        for reason in setup.game.reasons(setup.referee, view, move):
            said = values_in(sayings[reason.kind][1].en, reason.text.en)
            claim = Claim(said, move, state, played(state, move))
            assert checks[reason.kind](claim), (str(move), reason.text.en)
            kinds.append(reason.kind)
    return kinds


def check_games(name, rule_sets, sayings, checks):
    """One random game for each rule set, on cards that stay as they are when stand-ins change."""
    kinds = Counter()
    for seed, rules in enumerate(rule_sets):
        setup, chance = setup_of(name, rules, GOLDEN / name / "cards.csv"), random.Random(seed)
        lists = chance.sample(sorted((GOLDEN / name).glob("deck-*.txt")), 2)
        decks = [read_deck_list(setup, it.read_text("utf-8"), "").whole_deck() for it in lists]
        record = Record(setup, bytes([seed]), decks=decks)
        while record.state.result is None:
            kinds.update(check_position(setup, record.state, sayings, checks))
            options = record.state.options()
            with_cards = [move for move in options if move.card]
            record.play(chance.choice(options + with_cards))
    return kinds
