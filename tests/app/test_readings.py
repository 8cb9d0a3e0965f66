"""What the editor is told of a text, reading text-only cards again, and trying a card."""

import re

import pytest

from fudaba.core.contract.state import position_of
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, open_set, save_set
from tests.app.site import refusal

pytestmark = pytest.mark.slow

SUPPORT = {"type": "support"}
TECHNIQUE = {"type": "technique", "mark": "rock", "damage": "2"}
WARRIOR = {"attribute": "剣", "soul": "500"}


def ways(site, game, column, cells):
    return site.owner("readings.cell", game=game, column=column, cells=cells)["ways"]


def test_a_cell_is_put_in_plain_words_for_its_type_of_card(site):
    (own,) = ways(site, "dk", "effect", TECHNIQUE | {"effect": "ダメージを1アップする"})
    (every,) = ways(site, "dk", "effect", {"type": "character", "effect": "ダメージを1アップする"})
    assert own["shown"] == {"en": "This technique deals +1.", "ja": "この技のダメージ+1。"}
    assert every["en"] == {"effect": "technique damage +1"}


def test_each_way_of_an_unclear_cell_has_only_one_reading(site):
    found = ways(site, "dk", "effect", SUPPORT | {"effect": "相手は手札を1枚捨てる。"})
    assert len(found) == 2
    for way in found:
        assert ways(site, "dk", "effect", SUPPORT | way["ja"]) == [way]


@pytest.mark.parametrize(
    ("game", "cells", "expected"),
    [
        ("dk", SUPPORT | {"text": "2枚ひく"}, [{"effect": "draw 2"}]),
        ("dk", SUPPORT | {"text": "パワーが4以上の時のみ使える"}, [{"needs": "power >= 4"}]),
        (
            "dk",
            SUPPORT | {"text": "使用条件: P4以上\n効果: 2枚ひく"},
            [{"needs": "power >= 4", "effect": "draw 2"}],
        ),
        ("dk", SUPPORT | {"text": "使用条件: 気合い\n効果: 2枚ひく"}, []),
        ("dk", SUPPORT | {"text": "2枚ひく", "effect": "draw 1"}, []),
        ("musha", WARRIOR | {"text": "【必殺効果】1枚ひく"}, [{"special_effect": "draw 1"}]),
        (
            "musha",
            WARRIOR | {"text": "1枚ひく"},
            [{"battle_effect": "draw 1"}, {"special_effect": "draw 1"}],
        ),
    ],
)
def test_a_text_is_offered_only_if_all_of_it_is_understood(site, game, cells, expected):
    assert [way["en"] for way in ways(site, game, "text", cells)] == expected


def test_text_only_cards_change_only_as_the_preview_said(site):
    game, data = find_game("dk"), site.app.ports.storage.folder
    texts = ["カードを2枚ひく。", "気合いで勝つ。"]
    cards = [
        SUPPORT | {"number": f"{n}", "name": "札", "text": it} for n, it in enumerate(texts, 1)
    ]
    save_set(mine := new_set(game, "Mine", cards), data)
    which = {"game": "dk", "card_set": mine.id}

    preview = site.owner("readings.text_only", **which)
    (card,) = preview["cards"]
    assert (preview["unread"], open_set(game, mine.id, data).cards) == (1, mine.cards)

    way = {"text": card["text"], "cells": card["ways"][0]["en"]}
    stale = {card["identity"]: way | {"text": "カードを3枚ひく。"}}
    assert "another window" in refusal(site.owner, "readings.adopt", **which, ways=stale)[1]
    site.owner("readings.adopt", **which, ways={card["identity"]: way})
    first, second = open_set(game, mine.id, data).cards.values()
    assert (first, second) == (cards[0] | {"effect": "draw 2"}, cards[1])


def tried(site, game, cells):
    token = site.owner("trials.open", game=game, cells=cells | {"number": "90"})["token"]
    return site.table(token).record


@pytest.mark.parametrize(
    ("cells", "move"),
    [
        (TECHNIQUE | {"needs": "「力持ちのサイ」専用"}, "(attack|counter) 90"),
        (TECHNIQUE | {"needs": "ごみ箱にタルが2枚以上あり、パワーが5以上"}, "(attack|counter) 90"),
        (TECHNIQUE | {"effect": "返し技として使った時、1枚引く"}, "counter 90"),
        ({"type": "guard", "blocks": "paper", "effect": "防御した時、1枚引く"}, "guard 90"),
    ],
)
def test_a_tried_card_can_be_played_at_once(site, cells, move):
    assert any(re.fullmatch(move, it.text) for it in tried(site, "dk", cells).state.options())


@pytest.mark.parametrize("column", ["battle_effect", "special_effect"])
def test_a_tried_cards_condition_holds(site, column):
    effect = "負け越していて、捨て山に闇属性があれば、武者魂+500"
    record = tried(site, "musha", WARRIOR | {column: effect})
    seat, seen = record.state.to_move, len(position_of(record.state).events)
    record.play("move 90" if column == "battle_effect" else "special 90")
    events = position_of(record.state).events[seen:]
    assert [(it.seat, it.number) for it in events if it.kind == "soul"] == [(seat, 500)]


def test_a_card_that_cannot_be_played_says_why(site):
    impossible = TECHNIQUE | {"needs": "パワー900以上"}
    assert "No position" in refusal(site.owner, "trials.open", game="dk", cells=impossible)[1]
    unfinished = {"type": "technique", "effect": "draw 1"}
    assert "needs a value" in refusal(site.owner, "trials.open", game="dk", cells=unfinished)[1]
