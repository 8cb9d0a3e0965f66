"""Lists that are written read back the same, and so do the fixes offered for a line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same
from fudaba.formats.decklists.lists import list_lines, read_deck_list, write_deck_list
from fudaba.games import find_game
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import KnownCards, line_of

PIECES = [*"ab 2x×#@、,:()[]①ァ枚・\n", "No.", "No.2", "deck", "//", "※", "ジャブ", "@闇", "合計"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
QUICK = settings(max_examples=150, deadline=None, derandomize=True, database=None)


@pytest.fixture(scope="session")
def named(read):
    def named(names):
        rows = read("number,name,attribute,soul\n" + "1,a,剣,1\n").rows * len(names)
        numbers = ["1", "2", "C-3", "ア4"]
        rows = [
            row | {"number": n, "name": it}
            for row, n, it in zip(rows, numbers, names, strict=False)
        ]
        return Setup(find_game("musha"), find_game("musha").referee(rows, {}))

    return named


def reads_as(setup, text):
    found = read_deck_list(setup, text, "")
    assert [problem.text.en for problem in found.problems + found.warnings] == []
    return found.deck


@pytest.mark.slow
@QUICK
@given(
    names=st.lists(NAMES, min_size=4, max_size=4),
    cards=st.lists(st.sampled_from(["1", "2", "2@闇", "C-3", "C-3@雷", "ア4"]), max_size=12),
    language=st.sampled_from(["ja", "en"]),
)
def test_any_names_survive_the_round_trip(named, names, cards, language):
    setup, deck = named(names), Deck(same("僕の: #1"), {"deck": cards})
    back = reads_as(setup, write_deck_list(setup, deck, language))
    assert (back.name, sorted(back.sections["deck"])) == (deck.name, sorted(cards))
    known = KnownCards.of(setup)
    stored = "\n".join(list_lines(setup, deck, lambda *it: line_of(known, *it).written()[0]))
    assert reads_as(named(names[::-1]), stored).sections == back.sections


@QUICK
@given(data=st.data())
def test_sections_and_the_order_of_characters_survive(dk, data):
    cards = st.lists(st.sampled_from([card.number for card in dk.referee.cards]), max_size=8)
    sections = {name: data.draw(cards) for name in ("characters", "deck", "side")}
    back = reads_as(dk, write_deck_list(dk, Deck(same(""), sections), "ja")).sections
    assert back == {
        name: pile if name == "characters" else sorted(pile, key=int)
        for name, pile in sections.items()
    }


def test_a_list_uses_names_and_adds_numbers_only_where_they_are_needed(named):
    setup = named(["足軽", "旗手", "旗手"])
    deck = Deck(same("影"), {"deck": ["2", "1", "1@闇", "1"]})
    assert write_deck_list(setup, deck, "ja") == "# name: 影\n\n2 足軽\n1 足軽＠闇\n1 No.2 旗手\n"


@pytest.mark.parametrize(
    ("line", "meanings"),
    [
        ("・影の足経×3", [["1"] * 3]),
        ("影の足経＠闇 2枚", [["1@闇"] * 2]),
        ("旗手2枚", [["2"] * 2, ["C-3"] * 2]),
        ("2 「旗手」@dark", [["2@闇"] * 2, ["C-3@闇"] * 2]),
        ("デッキ: 影の足軽×2、旗手×1", [["1", "1", "2"], ["1", "1", "C-3"]]),
        ("影の足経×2、影の足軽", [["1"] * 3]),
        ("まったく別のもの×2", []),
    ],
)
def test_each_fix_keeps_the_count_the_sticker_and_the_rest_of_the_line(named, line, meanings):
    setup = named(["影の足軽", "旗手", "旗手"])
    found = read_deck_list(setup, line, "")
    [problem] = found.problems
    assert [reads_as(setup, fix.line).sections["deck"] for fix in found.fixes[problem]] == meanings
