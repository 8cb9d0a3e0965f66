import pytest
from fastapi import HTTPException

from fudaba.app.games.effect_menus import Sentence, compose, menus
from tests.games.examples import columns
from tests.games.support import GAMES


def pick(phrase):
    return {
        "kind": phrase["kind"],
        "amount": "２",
        "word": (phrase["words"] or [{"key": ""}])[0]["key"],
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_of_the_menus_makes_text_that_a_sheet_reads(game):
    for column in filter(None, columns(game)):
        offered = menus(game, column.name)
        body = [[pick(phrase) for phrase in offered["effects"][:1]]]
        made = [Sentence(conditions=[pick(it)], branches=body) for it in offered["conditions"]]
        made += [Sentence(branches=[[pick(it)]]) for it in offered["effects"]]
        made += [Sentence(branches=[[body[0][0] | {"per": pick(it)}]]) for it in offered["counts"]]
        made += [Sentence(trigger=it["kind"], branches=body) for it in offered["triggers"]]
        written = [compose(game, column.name, sentence)["written"] for sentence in made]
        assert [column.read(text["ja"]) for text in written] == [text["en"] for text in written]
        assert len({text["en"] for text in written}) == len(made)


def test_a_whole_sentence():
    effects = {it["label"]["en"]: it for it in menus("musha", "battle_effect")["effects"]}
    soul = pick(effects["Soul ±N"]) | {"amount": "-300", "lasts": 2}
    search = pick(effects["Search your deck for N … cards"]) | {"word": "ワカ", "named": True}
    made = compose("musha", "battle_effect", Sentence(optional=True, branches=[[soul], [search]]))
    assert made["written"]["en"] == 'may choose one: soul -300 next battle or search 2 "ワカ"'

    unfinished = Sentence(branches=[[soul | {"amount": "3x"}]])
    (problem,) = compose("musha", "battle_effect", unfinished)["problems"]
    assert "not a whole number" in problem["en"]


def test_only_real_columns_and_phrases():
    with pytest.raises(HTTPException, match="404"):
        menus("dk", "name")
    with pytest.raises(HTTPException, match="422"):
        compose("dk", "effect", Sentence(branches=[[{"kind": 77}]]))
