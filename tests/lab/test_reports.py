"""A report's plots, and its Japanese."""

import re
from xml.etree import ElementTree

import pytest

from fudaba.bots import LEVELS, SIMPLE
from fudaba.core.text.messages import same
from fudaba.games import find_game, game_names
from fudaba.lab.reports.html import document
from fudaba.lab.reports.names import bot_name, ruling_name
from fudaba.lab.reports.plots import draw
from fudaba.lab.reports.report import Heatmap, Histogram, Intervals
from fudaba.lab.studies.building import build_study
from fudaba.lab.studies.estimates import Estimate
from fudaba.lab.studies.rulings import read_rulings
from fudaba.lab.studies.study import lab_rules
from fudaba.storage.lookup import load_setup, named_deck
from tests.lab.small import report_of

ODD = same('<b a="1">&\x00\ud800</b>')
TITLE = same("title")


def shapes(plot, tag="*"):
    return ElementTree.fromstring(draw(plot, "ja")).findall(f"{{*}}{tag}")


@pytest.mark.parametrize(
    "plot",
    [
        Intervals(ODD, ODD, [(ODD, Estimate(0, 0, 0)), (same("長" * 999), Estimate(0, 0, 0))], 0),
        Heatmap(ODD, [ODD, ODD], [[None, 1], [0, None]]),
        Histogram(ODD, ODD, {7: 1}),
    ],
)
def test_a_plot_keeps_text_as_text_within_its_edges_and_has_no_style(plot):
    assert '<b a="1">&</b>' in " ".join(it.text for it in shapes(plot, "text"))
    assert "style" not in draw(plot, "ja")
    for shape in shapes(plot):
        assert len(shape) == 0
        assert len(shape.text or "") < 30
        assert all(0 <= float(shape.get(it, 0)) <= 400 for it in ("x", "x1", "x2", "cx"))


def test_an_interval_lies_where_its_axis_says():
    plot = Intervals(TITLE, TITLE, [(TITLE, Estimate(0.6, 0.55, 0.7))], 0.5)
    at = {it.text: it.get("x") for it in shapes(plot, "text")}
    [dot], (*_, mark, span) = shapes(plot, "circle"), shapes(plot, "line")
    drawn = mark.get("x1"), span.get("x1"), dot.get("cx"), span.get("x2")
    assert drawn == (at["50"], at["55"], at["60"], at["70"])


def test_a_histogram_joins_neighbours_and_loses_no_game():
    _, *bars = shapes(Histogram(TITLE, TITLE, {10: 1, 11: 2, 12: 3, 109: 2}), "rect")
    first, last = (float(it.get("height")) for it in bars)
    assert first / last == pytest.approx(3, abs=0.01)


def english_in(text):
    return set(re.findall("[A-Za-z_]{2,}", text)) - {"No"}


@pytest.mark.parametrize("name", game_names())
def test_every_bot_and_ruling_has_a_japanese_name(name):
    game = find_game(name)
    rulings = [(it.name, it.default) for it in game.options]
    rulings += read_rulings(game, [], dict(rulings))
    names = [ruling_name(game, *it) for it in rulings]
    names += map(bot_name, [*SIMPLE, *LEVELS, "hard:2000"])
    assert len({it.ja for it in names}) == len(names)
    assert english_in(" ".join(it.ja for it in names)) == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize(
    ("kind", "games"), [("match", 4), ("league", 2), ("cards", 2), ("optimize", 90), ("rulings", 3)]
)
def test_a_japanese_report_has_no_english(name, kind, games):
    game = find_game(name)
    changed = [it for it in game.options if len(it.values) > 1 and it.name != "open_lists"][:1]
    setup = load_setup(name, None, lab_rules(game) | {it.name: it.values[1] for it in changed})
    decks = [named_deck(setup, it, None).deck for it in ("starter-1", "starter-2")]
    study = build_study(kind, setup, decks, ["random", "greedy"], games, 0)
    shown = re.sub(r"(?s)<style>.*</style>|<.*?>", " ", document(report_of(study), "ja"))
    assert english_in(shown) <= english_in(game.title.ja)
