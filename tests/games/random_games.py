"""Seeded games between decks of random cards. As a program, it prints a digest of some."""

import hashlib
import random
import sys

from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.chance import seed_bytes
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.state import position_of
from fudaba.formats.saved_games.game_file import dump_game
from fudaba.games import find_game
from fudaba.play.record import Record, Setup
from tests.games.random_texts import random_text
from tests.games.support import rule_sets

MOST_MOVES = 20_000  # far more than 1,000 turns can hold


def _dk_rows(rng):
    def value():
        return rng.randint(1, 5)

    marks = ["rock", "scissors", "paper"] * 2
    return [
        *(
            {"type": "character", "power": value(), "hand": value(), "speed": value()}
            for _ in "abc"
        ),
        *({"type": "technique", "mark": mark, "damage": value()} for mark in marks),
        *({"type": "guard", "blocks": blocks} for blocks in ("", "rock paper")),
        *({"type": "support", "tags": tag} for tag in ("barrel", "barrel", "fruit", "")),
    ]


def _musha_rows(rng):
    return [
        {"attribute": attribute, "soul": 100 * rng.randint(1, 6), "prism": rng.random() < 0.3}
        | {"unit": rng.choice(["", "暁隊"])}
        for attribute in "闇闇闇闇剣剣剣光光"
    ]


def random_setup(name, seed):
    """A few cards, most of them with random texts, under one of the sets of rule options."""
    rng, game = random.Random(f"{name} {seed}"), find_game(name)
    blank = {column.name: column.read("") for column in game.columns}
    rows = []
    for number, values in enumerate({"dk": _dk_rows, "musha": _musha_rows}[name](rng), 1):
        title = {4: "Jab", 5: "武者丸"}.get(number, f"Card {number}")
        row = blank | values | {"number": str(number), "name": title}
        for column in game.columns:
            share = {"needs": 0.2, "special_effect": 0.4}.get(column.name, 0.85)
            if isinstance(column, PhrasesColumn) and rng.random() < share:
                row[column.name] = _stored(rng, name, column, row.get("type", ""))
        rows.append(row)
    return Setup(game, game.referee(rows, rng.choice(rule_sets(name))))


def _stored(rng, name, column, card_type):
    if card_type == "character" and column.name == "needs":
        return ""
    while True:  # a few are too intricate to keep in words
        text = random_text(rng, name, column.name, card_type)
        if not column.for_type(card_type).reasons_against(text):
            return column.write(text).en


def random_record(setup, seed):
    rng, cards = random.Random(seed), setup.referee.cards
    characters = [it.number for it in cards if it.row.get("type") == "character"]
    others = [it.number for it in cards if it.number not in characters]
    layouts = []
    for _ in range(2):
        zones = {zone: [] for zone in setup.game.zones}
        zones |= {"deck": rng.choices(others, k=18), "hand": rng.choices(others, k=4)}
        zones |= {"characters": rng.sample(characters, len(characters))} if characters else {}
        layouts.append(Layout(zones, dict.fromkeys(setup.game.counts, 0)))
    return Record(setup, seed_bytes(seed), layouts=layouts)


def steps_of(name, seed, most=MOST_MOVES):
    """Yield the record at each decision, and at the end. Half of the moves are greedy's."""
    record, rng = random_record(random_setup(name, seed), seed), random.Random(seed)
    for _ in range(most):
        yield record
        if record.state.result is not None:
            return
        options = record.state.options()
        sensible = record.setup.referee.greedy(position_of(record.state), options)
        assert sensible in options
        record.play(sensible if rng.random() < 0.5 else rng.choice(options))
    assert most < MOST_MOVES, f"{name} with seed {seed} does not end"


def digest(name, seeds):
    saved = [dump_game([*steps_of(name, seed, 300)][-1]) for seed in range(seeds)]
    return hashlib.sha256("".join(saved).encode()).hexdigest()


if __name__ == "__main__":
    print(digest(sys.argv[1], int(sys.argv[2])))
