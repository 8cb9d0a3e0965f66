"""Every example in the manual, typed in each language, on card 99: a dark card with no soul."""

import pytest

from tests.games.examples import Case, examples, found, with_card
from tests.games.support import arranged

CONDITIONS, EFFECTS = examples("musha")
OWN = {"sortie": [99], "deck": [1, 2, 31, 3]}
OTHER = {"deck": [4, 5, 1]}
OPEN = ["done", "done"]
PLAY = [*OPEN, "pass", "move 99"]  # seat 1 plays the card, so that it can face another
FINISH = ["pass"] * 6
NEXT_BATTLE = ["draw 0", "draw 0", *OPEN, *["pass"] * 8]


def facing(card):
    return {"moves": [*OPEN, f"move {card}", "move 99"], "other": {"sortie": [card]}}


def after(*cards):
    """Card 99 follows others of its player's into the battle."""
    moves = [move for card in (*cards, 99) for move in ("pass", f"move {card}")]
    return {"moves": [*OPEN, *moves], "own": {"sortie": [*cards, 99]}}


HOLDS_OR_NOT = {
    "in east": [{}, after(1)],
    "facing a card": [facing(1), {}],
    "facing soul >= 400": [facing(4), facing(3)],
    "facing dark": [facing("1@闇"), facing("11@光")],
    'beside "暁隊"': [after(21), after(24)],
    "dark in discard pile": [{"own": {"discard": [11]}}, {"other": {"discard": [11]}}],
    "prism in hand": [{"own": {"hand": [14]}}, {"own": {"hand": [1]}}],
    "behind": [{"other": {"wins": 1}}, {}],
    "turn player": [{"moves": [*OPEN, *["pass"] * 8, "draw 0", "draw 0", *OPEN, "move 99"]}, {}],
}

CASES = {
    "soul +300": Case({"own.total": 300}, PLAY),
    "soul +300 next battle": Case({"last_totals": [0, 300]}, [*PLAY, *FINISH, *NEXT_BATTLE]),
    "opponent soul -100 for the rest of the game": Case(
        {"other.effects": -100, "turn": 2}, [*PLAY, *FINISH, *NEXT_BATTLE]
    ),
    "this becomes dark": Case(
        {"own.total": 2200},
        [*OPEN, "pass", "move 11", "pass", "move 12", "pass", "move 99@光"],
        {"sortie": [11, 12, "99@光"]},
    ),
    "facing becomes light": Case(
        {"other.total": 300},
        [*OPEN, "move 11", "move 99", "move 12", "pass", "move 13"],
        other={"sortie": [11, 12, 13]},
    ),
    "all become dark": Case(
        {"own.total": 2300},
        [*OPEN, "pass", "move 1", "pass", "move 99", "pass", "move 2"],
        {"sortie": [1, 99, 2]},
    ),
    "return facing to hand": Case({"other.hand": "5", "other.total": 0}, **facing(5)),
    "draw 1": Case({"own.hand": "1"}, PLAY),
    "discard 1": Case({"own.discard": "2"}, [*PLAY, "choose 2"], {"hand": [1, 2]}),
    "opponent discards 1": Case({"other.discard": "5"}, PLAY, other={"hand": [5]}),
    "recover 1": Case({"their.own.under_deck": "5"}, PLAY, {"discard": [5]}),
    'search 1 "武者丸"': Case({"options": "choose 31 choose 43 no"}, PLAY, {"deck": [43, 1, 31]}),
    "return 1 unit to hand": Case({"own.hand": "21"}, [*PLAY, "choose 21"], {"discard": [1, 21]}),
    "look at top 2": Case({"own.on_deck": "1 2", "their.own.on_deck": ""}, PLAY),
    "take one of top 2": Case({"their.own.hand": "2", "area": 1}, [*PLAY, "choose 2"]),
    "reveal top 2": Case({"their.own.on_deck": "1 2"}, PLAY),
    "reveal opponent top 2": Case({"other.on_deck": "4 5"}, PLAY),
    "reveal opponent hand": Case({"other.hand": "1 5"}, PLAY, other={"hand": [5, 1]}),
    "soul +100 for each dark": Case({"own.effects": 200}, **after(11, 1)),
    "soul +100 for each opposing card": Case({"own.effects": 100}, **facing(5)),
    "soul +100 for each opponent win": Case({"own.effects": 200}, PLAY, other={"wins": 2}),
    "soul +100 for each dark in discard pile": Case(
        {"own.effects": 200}, PLAY, {"discard": [11, 1, 11]}
    ),
    "soul +100 for each card in hand": Case({"own.effects": 300}, PLAY, {"hand": [1, 1, 2]}),
}

EDGES = [
    ("soul +300 next battle", Case({"own.total": 0}, PLAY)),
    ("soul +300 next battle", Case({"own.effects": 0}, [*PLAY, *FINISH, *NEXT_BATTLE])),
    ("this becomes light; soul +10 for each dark", Case({"own.effects": 0}, PLAY)),
    ("this becomes light; soul +10 for each light", Case({"own.effects": 10}, PLAY)),
    ("if beside dark: soul +10", Case({"own.effects": 0}, PLAY)),
    ("all become light", Case({"own.attributes": "   "}, [*PLAY, *FINISH])),
    ("all become light next battle", Case({"own.attributes": "光 光 光 光"}, [*PLAY, *FINISH])),
    (
        "return facing to hand",
        Case({"other.total": 500}, facing(5)["moves"], other={"sortie": [5], "hand": [1] * 5}),
    ),
    # The count waits for the last area's answer.
    ("may soul +10", Case({"last_totals": None}, [*OPEN, *["pass"] * 7, "move 99"])),
    ("may soul +10", Case({"last_totals": [0, 10]}, [*OPEN, *["pass"] * 7, "move 99", "yes"])),
]


def outcome(typed, case):
    setup = with_card("musha", attribute="闇", soul="0", battle_effect=typed)
    return found(arranged(setup, OTHER | case.other, OWN | case.own, case.moves), 1, case.expect)


@pytest.mark.parametrize(("english", "japanese"), EFFECTS.items(), ids=EFFECTS)
def test_an_effect_of_the_manual(english, japanese):
    case = CASES[english]
    assert outcome(english, case) == outcome(japanese, case) == case.expect


@pytest.mark.parametrize(("typed", "case"), EDGES, ids=[typed for typed, _ in EDGES])
def test_an_edge(typed, case):
    assert outcome(typed, case) == case.expect


@pytest.mark.parametrize(("english", "japanese"), CONDITIONS.items(), ids=CONDITIONS)
def test_a_condition_of_the_manual(english, japanese):
    for typed in (f"if {english}: soul +10", f"{japanese}なら武者魂+10"):
        cases = [Case({"own.effects": 0}, **{"moves": PLAY} | it) for it in HOLDS_OR_NOT[english]]
        assert [outcome(typed, case)["own.effects"] for case in cases] == [10, 0]
