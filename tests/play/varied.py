"""Seeded games under random rule options, with adjustments and cards whose effects combine."""

import random

from fudaba.core.contract.options import NumberOption
from fudaba.formats.decklists.lists import read_deck_list
from fudaba.formats.sheets.reading import read_sheet, read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.play.adjusted import meddled
from tests.play.coach.claims import GOLDEN

_TECHNIQUES = [
    "take 1 damage; damage 1; technique damage +1; this technique +1",
    "on hit: damage 2; on hit: opponent discards 1",
    "on hit: take 2 damage; this technique -3",
    "choose one: take 1 damage then this technique +3 or technique damage +2",
    "on hit: may damage 1; this technique +1 for each fruit in trash",
]
_WARRIORS = [
    "all become dark next battle",
    "this becomes dark; soul +100 next battle",
    "opponent soul -2000; facing becomes dud",
    "choose one: all become dark or soul +100 for each opponent win for the rest of the game",
]
_CARDS = {
    "dk": [
        *(
            {"type": "technique", "mark": mark, "damage": "2", "effect": effect}
            for mark, effect in zip(["rock", "scissors", "paper"] * 2, _TECHNIQUES, strict=False)
        ),
        {"type": "guard", "effect": "take 1 damage"},
        {"type": "support", "effect": "next technique +2; technique damage +1"},
    ],
    "musha": [
        {"attribute": "光", "soul": "300", "prism": "yes", "battle_effect": effect}
        for effect in _WARRIORS
    ],
}
_FIRST_NUMBER = 201
_COPIES = 3
_NUMBERS = {"wins_needed": [2, 3, 4]}  # the other numbers are about decks


def varied_games(name, seeds):
    """For each seed, what `meddled` yields."""
    game, folder = find_game(name), GOLDEN / name
    added = [
        {"number": str(number), "name": f"試し{letter}", "name_en": f"Trial {letter}", **cells}
        for number, (letter, cells) in enumerate(
            zip("ABCDEFG", _CARDS[name], strict=False), _FIRST_NUMBER
        )
    ]
    sheet = read_stored_rows(game, [*read_sheet(game, folder / "cards.csv").rows, *added])
    rows, mixed_in = sheet.playable_rows(name), [it["number"] for it in added] * _COPIES
    for seed in seeds:
        chance = random.Random(seed)
        rules = {it.name: chance.choice(_values(it)) for it in game.options}
        setup, decks = Setup(game, game.referee(rows, rules)), []
        for path in chance.sample(sorted(folder.glob("deck-*.txt")), 2):
            deck = read_deck_list(setup, path.read_text("utf-8"), "").whole_deck()
            cards = deck.sections["deck"]
            kept = chance.sample(cards, len(cards) - len(mixed_in))
            sections = deck.sections | {"deck": kept + mixed_in}
            decks.append(type(deck)(deck.name, sections))
        yield meddled(setup, decks, seed, adjusting=0.12, taking_back=0.02)


def _values(option):
    if isinstance(option, NumberOption):
        return _NUMBERS.get(option.name, [option.default])
    return option.values
