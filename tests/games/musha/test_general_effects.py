"""What each part of a text does. Card 90 is a sword of 500, which seat 0 sends in first."""

import pytest

from fudaba import IllegalMove
from fudaba.core.effects import parts as p
from fudaba.core.effects import steps as s
from fudaba.core.effects.parts import FACING, IT, THIS, Cards, Value, ValueOf
from fudaba.core.effects.steps import Allow, Ban, Draw, Goes, If, Modify, Send, When
from fudaba.games.musha.cards.limits import faults
from tests.games.general import Case, outcome, played, setup_with

SHEET = """number,name,attribute,soul,battle_effect,special_effect
1,Shade,闇,400
2,Dawn,光,500
3,Spear,剣,600
4,Bow,闇,300
5,Lord,闇,700
6,Scout,知,200,soul +200
7,Sage,知,300,,soul +100
8,Wind,知,100,return facing to hand
9,斗機丸,砲,100
10,鎧丸,拳,100"""
OWN = {"sortie": [90], "hand": [2, 2], "deck": [2] * 5}
OTHER = {"sortie": [3], "hand": [2, 2], "deck": [2] * 5}


def battle(*moves):
    """A number is a card sent in, 0 a pass, and a text an answer. The rest is passed."""
    turns = [it for it in moves if isinstance(it, int) or it.startswith("special")]
    words = [it if isinstance(it, str) else f"move {it}" if it else "pass" for it in moves]
    return ", ".join(["done", "done", *words, *["pass"] * (8 - len(turns))])


FIRST, DUEL = "done, done, move 90", battle(90, 3)
NEXT = "draw 0, draw 0"
SECOND = {"own": {"sortie": [3]}, "other": {"sortie": [90]}}
DARKS = {"own": {"sortie": [90, 1, 4, 5]}}
ALL_DARKS = battle(90, 0, 1, 0, 4, 0, 5)
OWN_DARKS = Cards("battle", fit=(p.Is("闇"),))
THEIR_SORTIE = Cards("sortie", "opponent")


def at_the_count(*steps):
    return (When("count", steps),)


CASES = {
    "double this card": Case(
        (Modify("soul", "*", 2, cards=THIS),), DUEL, {"last_totals": [1000, 600]}
    ),
    "a card's soul stops at 0": Case(
        (Modify("soul", "+", -900, cards=FACING),),
        battle(3, 90, 2),
        {"last_totals": [500, 500]},
        own={"sortie": [3, 2]},
        other={"sortie": [90]},
    ),
    "nothing is facing the first card": Case(
        (Modify("soul", "=", 0, cards=FACING),), DUEL, {"last_totals": [500, 600]}
    ),
    "at the count it is": Case(
        at_the_count(Modify("soul", "/", 2, cards=FACING)), DUEL, {"last_totals": [500, 300]}
    ),
    "with no duration, the cards there now": Case(
        (Modify("soul", "+", 10, cards=OWN_DARKS),),
        battle(1, 0, 90, 0, 4),
        {"last_totals": [1210, 0]},
        **DARKS,
    ),
    "with one, later cards too": Case(
        (Modify("soul", "+", 10, cards=OWN_DARKS, lasts="round"),),
        battle(1, 0, 90, 0, 4),
        {"last_totals": [1220, 0]},
        **DARKS,
    ),
    "neighbours": Case(
        at_the_count(Modify("soul", "+", 10, cards=Cards("neighbours"))),
        battle(1, 0, 90, 0, 0, 0, 4),
        {"last_totals": [1210, 0]},
        **DARKS,
    ),
    "the total is halved last": Case(
        (Modify("soul", "/", 2, "opponent"),),
        battle(90, 6),
        {"last_totals": [500, 200]},
        other={"sortie": [6]},
    ),
    "swap": Case(
        (s.Swap(ValueOf("soul", THIS), ValueOf("soul", FACING)),),
        battle(3, 90),
        {"last_totals": [500, 600]},
        **SECOND,
    ),
    "the soul of a card turned up": Case(
        (Send(Cards("deck", top=1), "trash"), Modify("soul", "+", ValueOf("soul", IT))),
        DUEL,
        {"last_totals": [1000, 600], "deck": [4, 5]},
    ),
    "a combo bonus": Case(
        (Modify("combo-bonus", "*", 2),), ALL_DARKS, {"last_totals": [5900, 0]}, **DARKS
    ),
    "no combo, no bonus": Case(
        (Modify("combo-bonus", "+", 500),), DUEL, {"last_totals": [500, 600]}
    ),
    "a ban on combos": Case(
        (Ban("combo", "both"),), ALL_DARKS, {"last_totals": [1900, 0]}, **DARKS
    ),
    "if there is a combo": Case(
        at_the_count(If(p.Fact("combo"), (Modify("soul", "+", 1),))),
        ALL_DARKS,
        {"last_totals": [3901, 0]},
        **DARKS,
    ),
    "every attribute": Case(
        (s.Becomes(THIS, "any"),), battle(90, 0, 1, 0, 4), {"last_totals": [3200, 0]}, **DARKS
    ),
    "cards in the slots change only themselves": Case(
        (s.Becomes(Cards("field", fit=(p.IsNot(p.Is("闇")),)), "光"),),
        "done, done, move 1, pass, move 90",
        {"attributes0": "- 光 - -"},
        own={"sortie": [90, 1, 3]},
    ),
    "another name": Case(
        (s.Becomes(THIS, '"武者丸"'),),
        battle(90, 0, 9, 0, 10),
        {"last_totals": [1200, 0]},
        own={"sortie": [90, 9, 10]},
    ),
    "the attribute that it faces": Case(
        (s.Becomes(THIS, "", like=FACING),),
        "done, done, move 1, move 90",
        {"attributes1": "闇 - - -"},
        own={"sortie": [1]},
        other={"sortie": [90]},
    ),
    "negating reaches back": Case(
        (s.Negate(FACING),),
        battle(6, 90),
        {"last_totals": [200, 500]},
        own={"sortie": [6]},
        other={"sortie": [90]},
    ),
    "negating battle effects spares a special": Case(
        (s.Negate(Cards("any", "opponent"), "battle"),),
        battle(0, 90, "special 7", 0, 6),
        {"last_totals": [600, 500]},
        own={"sortie": [6], "hand": [7]},
        other={"sortie": [90]},
    ),
    "the first negation wins": Case(
        (s.Negate(Cards("any", "opponent")), Modify("soul", "+", 1)),
        battle(90, 90),
        {"last_totals": [501, 500]},
        other={"sortie": [90]},
    ),
    "unaffected": Case(
        (Allow("unaffected", cards=THIS),),
        battle(90, 8),
        {"last_totals": [500, 100]},
        other={"sortie": [8]},
    ),
    "no special": Case(
        (Ban("special"),),
        "done, done, pass, move 90",
        {"options": "move 3, pass"},
        own={"sortie": [3], "hand": [7]},
        other={"sortie": [90]},
    ),
    "an area that stays empty": Case(
        (Ban("play", cards=Cards("any", area="next")),), f"{FIRST}, pass, pass", {"options": "pass"}
    ),
    "no refill": Case((Ban("draw"),), f"{DUEL}, draw 1", {"options": "draw 0"}),
    "win a tie": Case((Allow("win-ties"),), battle(90, 2), {"wins": [1, 0]}, other={"sortie": [2]}),
    "two claims to a tie cancel out": Case(
        (Allow("win-ties"),), battle(90, 90), {"wins": [0, 0]}, other={"sortie": [90]}
    ),
    "the lower total wins": Case((Allow("lower-wins"),), DUEL, {"wins": [1, 0], "discard1": "3"}),
    "a win that counts twice ends the game": Case(
        (When("win", (Modify("wins", "+", 1),)),), battle(90), {"winner": 0}, own={"wins": 1}
    ),
    "on losing, before the cards leave": Case(
        (When("lose", (Send(THIS, "hand"),)),), DUEL, {"hand0": "2 2 90", "wins": [0, 1]}
    ),
    "a question after the count": Case(
        (When("lose", (Send(Cards("hand", "opponent"), "trash", 1, "owner"),)),),
        f"{DUEL}, choose 2",
        {"hand": [2, 1], "to_move": 0, "phase": "refill"},
    ),
    "for the next battle": Case(
        (When("lose", (Modify("soul", "+", 700, lasts="next-round"),)),),
        f"{DUEL}, {NEXT}, {battle(3)}",
        {"last_totals": [700, 600]},
    ),
    "it survives a loss": Case((Goes(THIS, "sortie", "lose"),), DUEL, {"sortie0": "90"}),
    "it takes the winner with it": Case((Goes(FACING, "trash"),), DUEL, {"discard": [1, 1]}),
    "on falling": Case((When("fallen", (Draw(1),), cards=THIS),), DUEL, {"hand": [3, 2]}),
    "on being deployed": Case(
        (When("deploy", (Draw(2),), cards=THIS),),
        "deploy 90",
        {"hand": [3, 2], "to_move": 1},
        own={"hand": [90, 2], "sortie": []},
    ),
    "while it waits in a slot": Case(
        (s.While(p.Fact("in-sortie"), (Modify("soul", "+", 50),)),),
        battle(1),
        {"last_totals": [450, 0]},
        **DARKS,
    ),
    "discard from their slots": Case(
        (Send(THEIR_SORTIE, "trash", 1),),
        f"{FIRST}, choose 2",
        {"options": "move 3, pass", "discard1": "2"},
        other={"sortie": [2, 3]},
    ),
    "nobody is asked about empty slots": Case(
        (Send(THEIR_SORTIE, "trash", 1),), FIRST, {"to_move": 1}, other={"sortie": []}
    ),
    "the strongest": Case(
        (Send(Cards("sortie", "opponent", (p.Extreme("soul"),)), "hand"),),
        FIRST,
        {"sortie1": "2"},
        other={"sortie": [2, 3]},
    ),
    "which player's copy": Case(
        (Send(Cards("sortie", "both"), "trash", 1),),
        f"{FIRST}, choose 3, option 2",
        {"discard": [0, 1]},
        own={"sortie": [90, 3]},
    ),
    "a chosen card cannot fight": Case(
        (s.Choose(THEIR_SORTIE), Ban("play", cards=IT)),
        f"{FIRST}, choose 3",
        {"options": "move 2, pass"},
        other={"sortie": [2, 3]},
    ),
    "a survivor with no slot is discarded": Case(
        (Send(Cards("trash"), "sortie", 1),),
        battle(90, "choose 2"),
        {"sortie0": "1 4 5 2", "discard0": "90"},
        own={"sortie": [90, 1, 4, 5], "discard": [2]},
    ),
}


def play(case, column="battle_effect"):
    card = {"number": 90, "name": "Trial", "attribute": "剣", "soul": 500, column: case.text}
    return played(
        setup_with("musha", SHEET, [card]), OWN | case.own, OTHER | case.other, case.moves
    )


@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_a_text_plays_as_written(case):
    assert outcome(play(case), case.expect) == case.expect


def test_a_special_needs_its_condition_and_its_cost():
    behind = s.Only(p.Compare(Value("wins"), "<", Value("wins", "opponent")))
    text = (behind, s.Cost(Send(Cards("sortie"), "trash", 1)), Modify("soul", "+", 1000))

    def special(sortie, wins):
        case = Case(
            text, "done, done, special 90", {}, {}, {"hand": [90], "sortie": sortie}, {"wins": wins}
        )
        return play(case, "special_effect")

    with pytest.raises(IllegalMove, match="condition is not met"):
        special([2], 0)
    with pytest.raises(IllegalMove, match="cost cannot be paid"):
        special([], 1)
    record = special([2], 1)
    record.play("choose 2")
    assert outcome(record, ["total", "discard0"]) == {"total": [1500, 0], "discard0": "2"}


def test_the_parts_of_a_total_add_up():
    text = (Modify("soul", "*", 2, cards=THIS), Modify("soul", "+", 30), Modify("soul", "*", 2))
    side = play(Case(text, FIRST, {})).state.view(1).board()["players"][0]
    assert (side["total"], side["effects"], side["card_effects"]) == (2060, 1560, [500, 0, 0, 0])


@pytest.mark.slow
def test_a_game_that_nobody_can_win_ends():
    text = (When("round-end", (Modify("wins", "=", 0, "both"),)), Goes(THIS, "sortie"))
    record = play(Case(text, "", {}, other={"sortie": []}))
    while record.state.result is None:
        options = [str(it) for it in record.state.options()]
        record.play(next(it for it in ("move 90", "done", "pass", "draw 0") if it in options))
    assert (record.state.result.reason, outcome(record, ["turn"])) == ("turn-limit", {"turn": 1000})


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (s.Damage(1), "does not have"),
        (When("win", (Modify("soul", "+", 100),)), "too late"),
        (Modify("soul", "+", 100, cards=Cards("hand")), "those cards"),
        (s.Cost(Send(Cards("hand"), "trash", 1)), "Only a special"),
        (When("count", (Draw(1),), cards=THIS), "never comes"),
    ],
)
def test_what_could_not_be_carried_out_is_refused(step, why):
    (fault,) = faults((step,), "battle_effect")
    assert why in fault.en
