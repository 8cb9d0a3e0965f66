import pytest

from tests.app.site import refusal
from tests.games.examples import columns
from tests.games.support import GAMES


def pick(phrase):
    return {
        "kind": phrase["kind"],
        "amount": "２",
        "word": (phrase["words"] or [{"key": ""}])[0]["key"],
    }


def compose(site, game, column, **sentence):
    whole = {"conditions": [], "branches": [], **sentence}
    return site.owner("effects.compose", game=game, column=column, sentence=whole)


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_of_the_menus_makes_text_that_a_sheet_reads(site, game):
    for column in filter(None, columns(game)):
        offered = site.owner("effects.menus", game=game, column=column.name)
        body = [[pick(it) for it in offered["effects"] if it["label"]["en"] == "Draw N cards"]]
        made = [{"conditions": [pick(it)], "branches": body} for it in offered["conditions"]]
        made += [{"branches": [[pick(it)]]} for it in offered["effects"]]
        made += [{"branches": [[body[0][0] | {"per": pick(it)}]]} for it in offered["counts"]]
        made += [{"trigger": it["kind"], "branches": body} for it in offered["triggers"]]
        written = [compose(site, game, column.name, **sentence)["written"] for sentence in made]
        assert [column.read(text["ja"]) for text in written] == [text["en"] for text in written]
        assert len({text["en"] for text in written}) == len(made)


def test_a_whole_sentence(site):
    menus = site.owner("effects.menus", game="musha", column="battle_effect")
    effects = {it["label"]["en"]: it for it in menus["effects"]}
    soul = pick(effects["Soul ±N"]) | {"amount": "-300", "lasts": 1}
    search = pick(effects["Search your deck for N … cards"]) | {"word": "ワカ", "named": True}
    made = compose(site, "musha", "battle_effect", optional=True, branches=[[soul], [search]])
    assert made["written"]["en"] == 'may choose one: soul -300 next battle or search 2 "ワカ"'

    unfinished = [[soul | {"amount": "3x"}]]
    (problem,) = compose(site, "musha", "battle_effect", branches=unfinished)["problems"]
    assert "not a whole number" in problem["en"]


def test_only_real_columns_and_phrases(site):
    assert refusal(site.owner, "effects.menus", game="dk", column="name")[0] == 404
    unknown = [[{"kind": 77, "amount": "1", "word": ""}]]
    assert refusal(compose, site, "dk", "effect", branches=unknown) == (
        422,
        "There is no such phrase here",
    )
