"""What each part of a text does. Seat 0 starts with card 90 in hand, and each deck holds ten."""

import pytest

from fudaba import IllegalMove
from fudaba.core.effects import parts as p
from fudaba.core.effects import steps as s
from fudaba.core.effects.parts import FACED, IT, REST, THIS, Cards, Count, Math, Value
from fudaba.core.effects.steps import Ban, Damage, Draw, If, Modify, Send, When
from fudaba.games.dk.cards.limits import faults
from fudaba.play.present import present
from tests.games.general import Case, outcome, played, setup_with

SHEET = """number,name,type,power,hand,speed,mark,damage,tags,needs,effect
1,Quick,character,3,5,5
2,Strong,character,5,3,1
3,Slow,character,1,3,1
11,Jab,technique,,,,rock,2
13,Trip,technique,,,,scissors,2
16,Throw,technique,,,,paper,3
17,Heave,technique,,,,paper,4,,power >= 5,power +2
22,Roll,guard
32,Keg,support,,,,,,barrel,,damage 2"""
OWN = {"characters": [1, 3], "deck": [90, 11, 13, 16, 22, 32, 13, *[11] * 8]}
OTHER = {"characters": [2], "deck": [16, 22, 32, *[11] * 10]}

ROCK = {"type": "technique", "mark": "rock", "damage": 2}
GUARD = {"type": "guard"}
CHARACTER = {"type": "character", "power": 3, "hand": 5, "speed": 5}
AS_CHARACTER = {"card": CHARACTER, "own": {"characters": [90, 3], "deck": [11, *OWN["deck"][1:]]}}
USE = "support 90"
HAND, THEIR_HAND = Cards("hand"), Cards("hand", "opponent")
ROCKS = Cards("any", fit=(p.Is("rock technique"),))
WEAKER = p.Compare(Value("power"), "<", Value("power", "opponent"))
TOP = Cards("deck", top=3)

CASES = {
    "compare with the opponent": Case(
        (If(WEAKER, (Damage(1),), (Damage(3),)),), USE, {"deck": [10, 9]}
    ),
    "not and or": Case(
        (If(p.AnyOf((p.Not(WEAKER), p.Fact("upside-down"))), (Damage(1),), (Damage(3),)),),
        USE,
        {"deck": [10, 7]},
    ),
    "a gap": Case(
        (Damage(Math("gap", Value("speed", "opponent"), Value("speed"))),), USE, {"deck": [10, 6]}
    ),
    "half, rounded up": Case((Damage(Math("/up", Value("power"), 2)),), USE, {"deck": [10, 8]}),
    "draw up to six": Case((Draw(Math("-", 6, Count(HAND))),), USE, {"hand": [6, 3]}),
    "losing cards is not damage": Case(
        (Send(Cards("deck", "opponent", top=99), "trash"),), USE, {"deck": [10, 0], "winner": None}
    ),
    "each player draws that many": Case(
        (s.By("both", (Send(HAND, "trash"), Draw(p.Noted("cards")))),),
        USE,
        {"hand": [4, 3], "deck": [6, 7], "trash": [5, 3]},
    ),
    "the opponent picks": Case(
        (Send(THEIR_HAND, "trash", 1, "owner"),),
        USE,
        {"to_move": 1, "options": "choose 16, choose 22, choose 32"},
    ),
    "you pick from their hand": Case(
        (Send(THEIR_HAND, "deck-top", 1),),
        f"{USE}, choose 22",
        {"hand1": "16 32", "on_deck1": "22"},
    ),
    "both pick": Case(
        (Send(Cards("hand", "both"), "trash", 1, "owner"),),
        f"{USE}, choose 11, choose 32",
        {"trash0": "11 90", "trash1": "32", "to_move": 1},
    ),
    "up to": Case(
        (Send(HAND, "trash", 3, up_to=True), Damage(p.Noted("cards"))),
        f"{USE}, choose 11, choose 13, no",
        {"deck": [10, 8], "hand": [2, 3]},
    ),
    "take one and bury the rest": Case(
        (s.Show(TOP, True), Send(IT, "hand", 1), Send(REST, "deck-bottom")),
        f"{USE}, choose 11",
        {"deck0": "11 11 11 11 11 11 11 32 13", "under_deck0": ""},
    ),
    "one on top and the rest in the trash": Case(
        (Send(TOP, "deck-top", 1), Send(REST, "trash")),
        f"{USE}, choose 13",
        {"trash0": "32 11 90", "deck0": "13 11 11 11 11 11 11 11"},
    ),
    "reorder": Case(
        (s.Reorder(TOP),),
        f"{USE}, choose 32, choose 11",
        {"deck0": "11 32 13 11 11 11 11 11 11 11", "on_deck0": "", "to_move": 1},
    ),
    "turn up a card and ask what it is": Case(
        (
            s.Show(Cards("deck", top=1)),
            If(p.Exists(Cards("it", fit=(p.Is("barrel"),))), (Send(IT, "hand"),), (Damage(1),)),
        ),
        USE,
        {"hand0": "11 13 16 22 32", "deck": [9, 10]},
    ),
    "search to the top": Case(
        (Send(Cards("deck", fit=(p.Is("scissors technique"),)), "deck-top", 1),),
        f"{USE}, choose 13",
        {"on_deck0": "13", "deck": [10, 10]},
    ),
    "remove from the game": Case(
        (Send(THIS, "removed"),), USE, {"removed0": "90", "trash": [0, 0]}
    ),
    "a price that cannot be paid": Case(
        (s.May((s.IfDone(Send(Cards("trash"), "deck", 1), (Damage(3),)),)),), USE, {"options": "no"}
    ),
    "unless the opponent discards": Case(
        (s.By("opponent", (s.May((Send(HAND, "trash", 1),), (Damage(3, "you"),)),)),),
        f"{USE}, no",
        {"deck": [10, 7], "hand": [4, 3]},
    ),
    "a cost in damage": Case(
        (s.Cost(Damage(2, "you")), Draw(1)), USE, {"deck": [7, 10], "hand": [5, 3]}
    ),
    "double, then add": Case(
        (Modify("power", "*", 2), Modify("power", "+", 1)), USE, {"power": [7, 5]}
    ),
    "swap": Case((s.Swap(Value("power"), Value("power", "opponent")),), USE, {"power": [5, 3]}),
    "set in the next round": Case(
        (Modify("speed", "=", 9, "opponent", lasts="next-round"),),
        f"{USE}, pass, pass",
        {"speed": [1, 9], "to_move": 1},
    ),
    "a larger hand next round": Case(
        (Modify("hand", "+", 2), s.Allow("win-ties")),
        f"{USE}, pass, pass",
        {"hand": [9, 6], "to_move": 0},
    ),
    "only the next technique": Case(
        (Modify("damage", "*", 2, once=True),),
        f"{USE}, pass, attack 16, take, support 32, attack 11, take",
        {"deck": [8, 2]},
    ),
    "adding comes before doubling": Case(
        (Modify("damage", "*", 2, cards=THIS), Modify("damage", "+", 1, cards=THIS)),
        "attack 90",
        {"incoming": 6},
        ROCK,
    ),
    "less damage, from supports too": Case(
        (Modify("damage-taken", "+", -1),), f"{USE}, support 32", {"deck": [9, 10]}
    ),
    "no damage, once": Case(
        (Modify("damage-taken", "=", 0, once=True),),
        f"{USE}, support 32, pass, attack 16, take",
        {"deck": [7, 10]},
    ),
    "less damage from some cards": Case(
        (Modify("damage-taken", "/", 2, cards=Cards("any", fit=(p.Is("technique"),))),),
        f"{USE}, support 32, pass, attack 16, take",
        {"deck": [7, 10]},
    ),
    "cannot be guarded": Case(
        (Ban("guard", against=THIS),), "attack 90", {"options": "counter 16, take"}, ROCK
    ),
    "the ban is not on the next technique of the chain": Case(
        (Ban("guard", against=THIS),),
        "attack 90, counter 16, counter 13",
        {"options": "guard 22, take"},
        ROCK,
    ),
    "the next technique cannot be countered": Case(
        (Ban("counter", once=True),), f"{USE}, pass, attack 11", {"options": "guard 22, take"}
    ),
    "no attack in their next turn": Case(
        (Ban("attack", lasts="their-turn"),), USE, {"options": "pass, support 32"}
    ),
    "and only in that turn": Case(
        (Ban("attack", lasts="their-turn"),),
        f"{USE}, support 32, pass",
        {"options": "attack 16, pass"},
    ),
    "no drawing": Case(
        (Ban("draw", lasts="next-round"),), f"{USE}, pass, pass", {"hand": [7, 3], "round": 2}
    ),
    "a negated support does nothing": Case(
        (s.Negate(Cards("any", "opponent", (p.Is("support"),))),),
        f"{USE}, support 32",
        {"deck": [10, 10], "trash1": "32"},
    ),
    "negating ends what a technique put in force": Case(
        (s.Negate(FACED),),
        "pass, attack 17, guard 90",
        {"power": [3, 5]},
        GUARD,
        other={"hand": [17]},
    ),
    "on being guarded": Case(
        (When("guarded", (Damage(1),), cards=THIS),), "attack 90, guard 22", {"deck": [10, 9]}, ROCK
    ),
    "on being countered": Case(
        (When("countered", (Draw(1),), cards=THIS),),
        "attack 90, counter 16",
        {"hand": [5, 2], "incoming": 3, "options": "counter 13, guard 22, take"},
        ROCK,
    ),
    "as much as it dealt": Case(
        (When("hit", (Draw(p.Noted("damage")),), cards=THIS),),
        "attack 90, take",
        {"hand": [6, 3]},
        ROCK,
    ),
    "send the damage back": Case(
        (Damage(p.ValueOf("damage", FACED)),), "pass, attack 16, guard 90", {"deck": [10, 7]}, GUARD
    ),
    "back to hand after the turn": Case(
        (s.Goes(THIS, "hand"),), "attack 90, take", {"hand": [5, 3], "trash0": ""}, ROCK
    ),
    "on being lost from the deck": Case(
        (When("lost", (Damage(1),), cards=THIS),),
        "attack 11, take",
        {"deck": [8, 8]},
        other={"deck": [16, 22, 32, 90, 90, *[11] * 8]},
    ),
    "counter any mark": Case(
        (s.Allow("counter-any-mark", cards=THIS),),
        "pass, attack 16",
        {"options": "counter 13, counter 90, guard 22, take"},
        ROCK,
    ),
    "ignore a condition": Case(
        (s.Allow("ignore-needs"),), f"{USE}, pass, attack 17", {"incoming": 4}, own={"hand": [17]}
    ),
    "turning over is not a pass": Case(
        (s.Act("turn-over", "opponent"),),
        f"{USE}, support 32, pass",
        {"options": "pass", "round": 1},
    ),
    "another turn": Case((s.Act("extra-turn"),), f"{USE}, pass", {"to_move": 1, "turns": 2}),
    "end the round": Case((s.Act("end-round"),), USE, {"round": 2}),
    "switch": Case((s.Act("switch"),), USE, {"power": [1, 5], "hand": [4, 3]}),
    "a character is never sent anywhere": Case(
        (When("play", (Send(IT, "trash"),), "both", Cards("character"), "game"),),
        f"{USE}, pass, pass",
        {"trash": [1, 0], "round": 2},
    ),
    "win": Case((s.Act("win-game"),), USE, {"winner": 0}),
    "an ability of some techniques": Case(
        (Modify("damage", "+", 1, cards=ROCKS),),
        "attack 11, take, pass, attack 13, take",
        {"deck": [10, 5]},
        **AS_CHARACTER,
    ),
    "an ability follows its condition": Case(
        (If(p.Compare(Count(Cards("deck")), "<=", 8), (Modify("power", "+", 2),)),),
        "pass, support 32",
        {"power": [5, 5]},
        **AS_CHARACTER,
    ),
    "an ability cannot feed itself": Case(
        (Modify("power", "+", Value("power")),),
        "pass, support 32",
        {"power": [6, 5]},
        **AS_CHARACTER,
    ),
    "an ability ends with its round": Case(
        (Modify("power", "+", 2),), "pass, pass", {"power": [1, 5]}, **AS_CHARACTER
    ),
    "a speed ability decides who goes first": Case(
        (Modify("speed", "=", 0),), "", {"to_move": 1}, **AS_CHARACTER
    ),
    "as a character comes in": Case((Damage(1),), "", {"deck": [10, 9]}, **AS_CHARACTER),
    "once a round, and not used up by declining": Case(
        (When("turn-start", (s.May((Draw(1),)),), limit="round"),),
        "no, attack 11, take, support 32, yes, attack 11, take, pass",
        {"hand": [4, 2], "options": "attack 11, attack 13, attack 16, pass"},
        **AS_CHARACTER,
    ),
    "two abilities do not loop": Case(
        (When("damaged", (Damage(1),)),),
        "attack 11, take",
        {"deck": [9, 7]},
        CHARACTER | {"hand": 3},
        {"characters": [90], "deck": [11] * 13, "side": [32]},
        {"characters": [90], "side": [11]},
    ),
    "not lowered": Case(
        (s.Allow("not-lowered"), Modify("power", "+", -2, "both")),
        f"{USE}, support 90",
        {"power": [1, 3]},
        other={"hand": [90]},
    ),
}


def play(case, seed=0):
    card = {"number": 90, "name": "Trial", "type": "support", "effect": case.text} | case.card
    return played(
        setup_with("dk", SHEET, [card]), OWN | case.own, OTHER | case.other, case.moves, seed
    )


@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_a_text_plays_as_written(case):
    assert outcome(play(case), case.expect) == case.expect


def test_a_coin_falls_both_ways():
    case = Case((s.Coin(), If(p.Fact("heads"), (Damage(3),), (Damage(1, "you"),))), USE, {})
    assert {tuple(outcome(play(case, it), ["deck"])["deck"]) for it in range(10)} == {
        (10, 7),
        (9, 10),
    }


def test_a_ban_is_explained_and_listed_in_its_cards_words():
    record = play(CASES["cannot be guarded"])
    with pytest.raises(IllegalMove, match=r"Trial prevents that: .*guard"):
        record.play("guard 22")
    (rule,) = record.state.view(1).board()["in_force"]
    assert (rule["card"], rule["seat"], rule["active"]) == ("90", 0, True)


def test_a_card_put_back_face_down_is_named_only_to_its_owner():
    record = play(Case((Send(HAND, "deck-top", 1),), f"{USE}, choose 13", {}))
    seen = [str(present(record.setup, record.state, it)) for it in (0, 1)]
    assert ["Trip" in it or "'13'" in it for it in seen] == [True, False]


def test_counting_cards_of_a_kind_in_hand_shows_them():
    techniques = Count(Cards("hand", fit=(p.Is("technique"),)))
    record = play(Case((Damage(techniques),), USE, {}))
    shown = record.state.view(1).board()["players"]
    assert (shown[0]["hand"], shown[1]["deck_size"]) == (["11", "13", "16"], 7)


@pytest.mark.parametrize(
    ("card_type", "step", "why"),
    [
        ("support", Damage(Count(Cards("deck", fit=(p.Is("barrel"),)))), "nobody may look"),
        ("support", s.Only(p.Exists(Cards("hand", "opponent", (p.Is("guard"),)))), "nobody may"),
        ("support", Send(Cards("deck", "opponent"), "trash", 1), "nobody may look"),
        ("support", Send(IT, "trash"), "nothing before it"),
        ("support", If(p.Fact("heads"), (Draw(1),)), "nothing before it"),
        ("support", Modify("soul", "+", 100), "does not have"),
        ("support", Ban("guard", against=THIS), "for techniques"),
        (
            "technique",
            When("hit", (Modify("damage", "+", 1, cards=THIS),), cards=THIS),
            "After a hit",
        ),
        ("guard", Modify("damage", "/", 2, cards=FACED), "already stops"),
        ("character", s.Only(WEAKER), "no cost"),
        ("support", s.While(WEAKER, (Draw(1),)), "Only a lasting"),
    ],
)
def test_what_could_not_be_carried_out_is_refused(card_type, step, why):
    (fault,) = faults((step,), "effect", card_type)
    assert why in fault.en
