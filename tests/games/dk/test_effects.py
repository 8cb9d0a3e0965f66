"""Every example in the manual, typed in each language, on card 99."""

import pytest

from tests.games.examples import Case, examples, found, with_card
from tests.games.support import arranged

CONDITIONS, EFFECTS = examples("dk")
OWN = {"characters": [1], "hand": [99], "deck": [11, 12, 42, 13]}  # power 3, speed 5
OTHER = {"characters": [2], "deck": [14, 15, 11, 12, 13, 14]}  # power 3, speed 1
PLAY, ATTACK = ["support 99"], ["attack 99"]
COUNTER = ["pass", "attack 14", "counter 99"]
ROCK = {"hand": [14]}

# Where the condition holds, and where it just does not: zones, and the opponent's attack.
HOLDS_OR_NOT = {
    "power >= 4": [({"characters": [3]}, None), ({}, None)],
    "power <= 2": [({"characters": [7]}, None), ({}, None)],
    "speed >= 3": [({"characters": [7]}, None), ({"characters": [9]}, None)],
    "speed <= 2": [({"characters": [9]}, None), ({"characters": [7]}, None)],
    "barrel in trash": [({"trash": [42]}, None), ({"trash": [58], "hand": [99, 42]}, None)],
    "barrel in hand": [({"hand": [99, 42]}, None), ({"trash": [42]}, None)],
    "deck <= 2": [({"deck": [11, 11]}, None), ({"deck": [11, 11, 11]}, None)],
    "incoming damage <= 3": [({}, 12), ({}, 13)],
    "facing rock": [({}, 11), ({}, 12)],
    "cost: discard 1 barrel": [({"hand": [99, 42]}, None), ({"hand": [99, 11]}, None)],
}

CASES = {
    "damage 2": Case({"other.trash": "14 15"}, PLAY),
    "take 1 damage": Case({"own.trash": "11 99"}, PLAY),
    "draw 2": Case({"own.hand": "11 12", "their.own.hand": ""}, PLAY),
    "discard 1": Case({"own.hand": "11"}, [*PLAY, "choose 12"], {"hand": [99, 11, 12]}),
    "opponent discards 1": Case({"other.trash": "14"}, PLAY, other=ROCK),
    "recover 2": Case({"their.own.under_deck": "58 58"}, PLAY, {"trash": [58, 58]}),
    "search 1 barrel": Case({"their.own.hand": "42", "own.deck_size": 3}, [*PLAY, "choose 42"]),
    "return 1 barrel to hand": Case(
        {"their.own.hand": "42", "own.trash": "11 99"}, [*PLAY, "choose 42"], {"trash": [11, 42]}
    ),
    "look at top 2": Case({"own.on_deck": "11 12", "their.own.on_deck": ""}, PLAY),
    "take one of top 2": Case(
        {"their.own.hand": "12", "own.on_deck": "11", "their.own.on_deck": ""}, [*PLAY, "choose 12"]
    ),
    "reveal top 2": Case({"their.own.on_deck": "11 12"}, PLAY),
    "reveal opponent top 2": Case({"other.on_deck": "14 15"}, PLAY),
    "reveal opponent hand": Case({"other.hand": "11 14"}, PLAY, other={"hand": [14, 11]}),
    "return this to hand": Case({"their.own.hand": "99", "own.trash": ""}, PLAY),
    "this technique +2": Case({"incoming": 3}, ATTACK),
    "next technique +2": Case({"incoming": 4}, [*PLAY, "pass", "attack 11"], {"hand": [99, 11]}),
    "power +2": Case({"own.power": 5, "other.power": 3}, PLAY),
    "speed +2 next round": Case(
        {"round": 2, "own.speed": 4, "turn_player": 0},
        [*PLAY, "pass", "pass"],
        {"characters": [1, 9]},
        {"characters": [2, 7]},
    ),
    "technique damage +1 for the rest of the game": Case(
        {"round": 3, "incoming": 3}, [*PLAY, *["pass"] * 4, "attack 11"], {"hand": [99, 11]}
    ),
    "opponent power -2": Case({"own.power": 3, "other.power": 1}, PLAY),
    "opponent speed -1": Case({"own.speed": 5, "other.speed": 0}, PLAY),
    # The counter deals 3 - 1, and the attack of the next turn its whole 2.
    "opponent technique damage -1 this turn": Case(
        {"own.deck_size": 3, "incoming": 2},
        [*ATTACK, "counter 12", "take", "attack 11"],
        {"deck": [11] * 5},
        {"hand": [12, 11]},
    ),
    "damage 1 for each barrel in trash": Case(
        {"other.deck_size": 4}, PLAY, {"trash": [42, 11, 16]}
    ),
    "damage 1 for each card in hand": Case({"other.deck_size": 4}, PLAY, {"hand": [99, 11, 11]}),
    "this technique +1 for each earlier technique": Case({"incoming": 2}, COUNTER, other=ROCK),
    "on hit: draw 1": Case({"own.hand": "11", "other.deck_size": 5}, [*ATTACK, "take"]),
    "as counter: damage 1": Case({"other.deck_size": 5, "chain": 2}, COUNTER, other=ROCK),
    "if power >= 4: damage 1; draw 1": Case({"other.deck_size": 6, "own.hand": "11"}, PLAY),
    "may discard 1 then damage 3": Case(
        {"other.deck_size": 3, "own.hand": ""}, [*PLAY, "yes", "choose 11"], {"hand": [99, 11]}
    ),
    "choose one: damage 1 or draw 2": Case(
        {"other.deck_size": 6, "own.hand": "11 12"}, [*PLAY, "option 2"]
    ),
}

# What the manual's examples do not show: each effect with a case of its own.
EDGES = [
    ("on hit: draw 1", Case({"own.hand": ""}, [*ATTACK, "guard 31"], other={"hand": [31]})),
    (
        "on hit: draw 1",
        Case({"own.hand": ""}, [*ATTACK, "counter 12", "take"], other={"hand": [12]}),
    ),
    ("on hit: may draw 1", Case({"options": "yes no", "own.played": "99"}, [*ATTACK, "take"])),
    ("on hit: may draw 1", Case({"turn_player": 1, "own.trash": "99"}, [*ATTACK, "take", "no"])),
    ("on hit: may draw 1", Case({"options": ""}, [*ATTACK, "take"], other={"deck": []})),
    ("as counter: damage 1", Case({"other.deck_size": 6}, ATTACK)),
    ("may this technique +2", Case({"incoming": 3, "options": "take"}, [*ATTACK, "yes"])),
    ("this technique -5", Case({"incoming": 0}, ATTACK)),
    ("may discard 2 then damage 3", Case({"options": "no"}, PLAY, {"hand": [99, 11]})),
    (
        "discard 2 then damage 5",
        Case({"other.deck_size": 6}, [*PLAY, "choose 11"], {"hand": [99, 11]}),
    ),
    (
        "discard 1 barrel then damage 5",
        Case({"other.deck_size": 6}, [*PLAY, "no"], {"hand": [99, 11]}),
    ),
    (
        "discard 1 then damage 5",
        Case({"other.deck_size": 1}, [*PLAY, "choose 11"], {"hand": [99, 11]}),
    ),
    ("technique damage +2 this turn", Case({"incoming": 3}, ATTACK)),
    ("technique damage +2 next round", Case({"incoming": 1}, ATTACK)),
    ("discard 1 barrel", Case({"options": "no"}, PLAY, {"hand": [99, 11]})),
    ("discard 9; draw 1", Case({"own.hand": "11"}, [*PLAY, "choose 12"], {"hand": [99, 12]})),
    ("search 1", Case({"options": "choose 11 choose 12 choose 13 choose 42 no"}, PLAY)),
    ("search 2 rock technique", Case({"options": "no"}, [*PLAY, "choose 11"])),
    ('search 1 "paper four"', Case({"options": "choose 13 no"}, PLAY)),
    ("search 2", Case({"options": "pass"}, [*PLAY, "choose 11"], {"hand": [99] + [31] * 9})),
    ("reveal top 2; draw 1", Case({"their.own.hand": "11", "their.own.on_deck": "12"}, PLAY)),
    (
        "reveal top 1; search 1 guard",
        Case({"their.own.on_deck": "", "their.own.shuffled_in": "11"}, [*PLAY, "no"]),
    ),
    ("if barrel in hand: draw 0", Case({"their.own.hand": "42"}, PLAY, {"hand": [99, 11, 42]})),
    ("power +2 next round", Case({"own.power": 3}, PLAY)),
    ("power +2 next round", Case({"own.power": 3, "round": 3}, [*PLAY, *["pass"] * 4])),
    ("damage 9; may draw 1", Case({"options": "", "own.hand": ""}, PLAY)),
]


def check(typed, case, needs=""):
    kind = {"type": "support"}
    if "support 99" not in case.moves:
        kind = {"type": "technique", "mark": "paper", "damage": "1"}
    setup = with_card("dk", effect=typed, needs=needs, **kind)
    record = arranged(setup, OWN | case.own, OTHER | case.other, case.moves)
    assert found(record, 0, case.expect) == case.expect


@pytest.mark.parametrize(("english", "japanese"), EFFECTS.items(), ids=EFFECTS)
def test_an_effect_of_the_manual(english, japanese):
    for typed in (english, japanese):
        check(typed, CASES[english])


@pytest.mark.parametrize(("typed", "case"), EDGES, ids=[typed for typed, _ in EDGES])
def test_an_edge(typed, case):
    check(typed, case)


@pytest.mark.parametrize(("english", "japanese"), CONDITIONS.items(), ids=CONDITIONS)
def test_a_condition_of_the_manual(english, japanese):
    for typed in (english, japanese):
        playable = []
        for own, attack in HOLDS_OR_NOT[english]:
            setup = with_card("dk", type="guard" if attack else "support", needs=typed)
            other, moves = (
                ({"hand": [attack]}, ["pass", f"attack {attack}"]) if attack else ({}, [])
            )
            record = arranged(setup, OWN | own, OTHER | other, moves)
            playable.append(any(str(move).endswith(" 99") for move in record.state.options()))
        assert playable == [True, False]


def test_a_cost_is_paid_before_the_effect_and_cannot_be_refused():
    own = {"hand": [99, 42, 16, 11]}
    effect, cost = "damage 1 for each barrel in trash", "cost: discard 1 barrel"
    check(effect, Case({"options": "choose 16 choose 42"}, PLAY, own), cost)
    check(effect, Case({"other.deck_size": 5}, [*PLAY, "choose 16"], own), cost)


@pytest.mark.parametrize("needs", ["barrel in hand", "cost: discard 1 barrel"])
def test_a_card_is_not_its_own_item_but_its_copy_is(needs):
    setup = with_card("dk", type="support", tags="barrel", needs=needs)
    options = [arranged(setup, OWN | {"hand": [99] * n}, OTHER).state.options() for n in (1, 2)]
    assert [len(moves) for moves in options] == [1, 2]
