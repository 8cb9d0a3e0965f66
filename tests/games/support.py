"""What the engine's tests share: tables to play at, and seeded games to walk through."""

import importlib
import itertools
import json
import random
from functools import cache
from pathlib import Path

import pytest

from fudaba.bots import make_bot
from fudaba.core.contract.chance import seed_bytes
from fudaba.core.contract.options import NumberOption
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.state import position_of
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game, game_names
from fudaba.play.present import present
from fudaba.play.record import Record, Setup
from fudaba.storage.lookup import named_deck, starter_decks

GAMES = game_names()
SCENARIOS = Path(__file__).parent.parent / "scenarios"
VIEWERS = [0, 1, None]
MOST_MOVES = 10_000  # far beyond what any game's rules allow


@cache
def _rows(name, sheet):
    return read_sheet(find_game(name), sheet).playable_rows(sheet.name)


def setup_of(name, rules=None, sheet=None):
    """A game with the stand-in cards, unless given another sheet."""
    game = find_game(name)
    rows = _rows(name, sheet or built_in(game) / "cards.csv")
    return Setup(game, game.referee(rows, rules or {}))


def scenario_setup(name, **rules):
    """A game with the scenarios' own cards, which stay as they are when the stand-ins change."""
    return setup_of(name, rules, SCENARIOS / name / "cards.csv")


def released_setup(name):
    """A game with the stand-ins' first values, if it has been released, which the starters fit."""
    sheet = Path(__file__).with_name("released_cards") / f"{name}.csv"
    return setup_of(name, sheet=sheet if sheet.exists() else None)


def arranged(setup, first, second, moves=(), seed=0):
    """A record that starts like a scenario. Each player is a dict of zones and counts."""
    layouts = [
        Layout(
            {zone: [str(card) for card in player.get(zone, [])] for zone in setup.game.zones},
            {count: player.get(count, 0) for count in setup.game.counts},
        )
        for player in (first, second)
    ]
    record = Record(setup, seed_bytes(seed), layouts=layouts)
    for move in moves:
        record.play(move)
    return record


def starters(setup):
    """The starter decks, fitted to the rule options."""
    # A starter's name is found before any data folder is needed, so this one need not exist.
    nowhere = SCENARIOS / "no-data"
    return [named_deck(setup, name, nowhere).whole_deck() for name in starter_decks(setup.game)]


def values_of(option):
    """Every named value, or a number's default and both ends."""
    if isinstance(option, NumberOption):
        return list(dict.fromkeys([option.default, option.low, option.high]))
    return option.values


def rule_sets(name):
    """The defaults, each other value alone, and a few mixtures."""
    options, chance = find_game(name).options, random.Random(name)
    alone = [{option.name: value} for option in options for value in values_of(option)[1:]]
    last = {option.name: values_of(option)[-1] for option in options}
    mixed = [{option.name: chance.choice(values_of(option)) for option in options} for _ in "abc"]
    return [{}, *alone, last, *mixed]


@cache
def tables(name):
    """A setup and two decks for each rule set. The starter pairings take turns."""
    found = []
    for number, rules in enumerate(rule_sets(name)):
        setup = setup_of(name, rules)
        pairings = list(itertools.product(starters(setup), repeat=2))
        found.append((setup, list(pairings[number * 7 % len(pairings)])))
    return found


def walk(setup, decks, seed):
    """Yield one record at every decision of a seeded game, and at its end.

    Every other move is greedy's, since random play alone seldom gets far into a deck or a chain.
    """
    record, chance = Record(setup, seed_bytes(seed), decks=decks), random.Random(seed)
    for _ in range(MOST_MOVES):
        yield record
        if record.state.result is not None:
            return
        options = record.state.options()
        sensible = setup.referee.greedy(position_of(record.state), options)
        record.play(sensible if chance.random() < 0.5 else chance.choice(options))
    raise AssertionError(f"seed {seed} with {setup.referee.settings} does not end")


def moments(name, every=1):
    """Every so many decisions of one game at each table, the last included."""
    for seed, (setup, decks) in enumerate(tables(name)):
        for step, record in enumerate(walk(setup, decks, seed), seed):
            if step % every == 0 or record.state.result is not None:
                yield record


def strides(quick, thorough):
    """Look at a sample of the decisions in a quick run, and at many more in a full one."""
    return pytest.mark.parametrize("every", [quick, pytest.param(thorough, marks=pytest.mark.slow)])


def play_out(record, bots):
    while (seat := record.state.to_move) is not None:
        record.play(bots[seat].choose(record.state.view(seat)))
    return record


def choice_of(bot, setup, state, seed=0):
    return str(make_bot(bot, setup.referee, seed).choose(state.view(state.to_move)))


def report(setup, state):
    return setup.referee.report(position_of(state))


def snapshot(setup, state):
    """All that can be seen of a state, as text that later moves cannot change."""
    events = position_of(state).events
    recent = max(len(state.view(None).told) - 3, 0)  # wording every event each time is slow
    views = [present(setup, state, seat, recent) for seat in (0, 1)]
    return json.dumps([report(setup, state), len(events), views])


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def disguise_piles(player, own, listed, candidates, chance):
    """Change all of a hand and deck that the viewer has not seen."""
    seen = list(player.hand if own else player.known_hand)
    held = list(player.hand)
    for card in seen:
        held.remove(card)
    below_top = len(player.deck) - (player.looked_top if own else player.known_top)
    hidden = held + player.deck[player.known_bottom : below_top]
    if not listed:
        hidden = player.shuffled + chance.choices(candidates, k=len(hidden) - len(player.shuffled))
    chance.shuffle(hidden)
    player.hand = seen + hidden[: len(held)]
    player.deck[player.known_bottom : below_top] = hidden[len(held) :]


def facts_of(name):
    """What the shared tests must be told about a game: `tests/games/<game>/facts.py`."""
    return importlib.import_module(f"tests.games.{name}.facts")
