"""What the news and the boards state, read back as a player would, is the engine's number."""

import re
from collections import Counter

import pytest

from fudaba import IllegalMove
from fudaba.core.contract.narrate import narrate, seat_names
from fudaba.core.contract.state import position_of
from fudaba.games.musha.cards.phrases import ATTRIBUTES
from fudaba.games.musha.rules.play import total
from tests.games.support import arranged, released_setup, setup_of
from tests.games.test_texts import assert_bilingual
from tests.play.varied import varied_games

NAMES = seat_names(None)
SEEDS = pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 40), marks=pytest.mark.slow)]
)
THREAT = {
    "en": r"(?:with .+ for|now deals) (\d+)\.|\((\d+) damage before its effect\)",
    "ja": r"(\d+)ダメージ(?:）|に。)",
}


def news(record, last=None):
    events = record.state.view(None).told
    return [(it, narrate(record.setup.game, it, NAMES)) for it in events[-last if last else 0 :]]


def terminal(record):
    return [line.en for line in record.setup.game.describe(record.state.view(None), NAMES)]


def threat_told(lines, language):
    found = [it for _, line in lines for it in re.finditer(THREAT[language], line.say(language))]
    return int(found[-1][found[-1].lastindex])


def assert_plain_words(record):
    for _, line in news(record):
        assert_bilingual(line.en, line.ja)
        assert not re.search(r"[+-]0\b|effect \d|\dつ目の効果", line.en + " " + line.ja, re.ASCII)


@SEEDS
def test_the_last_damage_in_the_news_is_the_damage_faced(seeds):
    met = Counter()
    for game in varied_games("dk", seeds):
        for record in game:
            position = position_of(record.state)
            facing = [line for line in terminal(record) if line.startswith("Technique")]
            if position.chain and not position.todo and not position.result:
                lines = news(record, 40)
                assert threat_told(lines, "en") == threat_told(lines, "ja") == position.incoming
                assert facing[0].endswith(f", {position.incoming} damage")
                met[lines[-1][0].wording] += 1
            else:
                assert facing == []
        assert_plain_words(record)
    assert {"attack-settled", "counter-settled", "strength-included", "strength-now"} <= set(met)


def effects_told(lines):
    """For each battle and seat, the sum of the soul changes that the log dates to it."""
    changes, battle = [], 0
    for event, line in lines:
        battle = event.number if event.kind == "turn" else battle
        if said := re.search(r"got ([+-]\d+) soul (.+)\.", line.en):
            later = {"next battle": 1, "the battle after next": 2}.get(said[2], 0)
            lasting = said[2] == "for the rest of the game"
            changes.append((event.seat, int(said[1]), battle + later, lasting))
        if event.kind == "total":
            yield sum(
                amount
                for seat, amount, first, lasting in changes
                if seat == event.seat and (first == battle or (lasting and first < battle))
            )


def assert_side_adds_up(record, side, engine):
    cards = [it and record.setup.referee.card(it) for it in side["battle"]]
    scoring = [combo for combo in side["combos"] if combo["scoring"]]
    parts = sum(it.soul for it in cards if it) + sum(it["bonus"] for it in scoring)
    assert max(parts + side["effects"], 0) == side["total"] == engine
    shown = [
        given or it.attribute for it, given in zip(cards, side["attributes"], strict=True) if it
    ]
    for combo in scoring:
        if combo["combo"] == "dark":
            assert shown.count("闇") >= 3
        if combo["combo"] == "kindred":
            assert max(Counter(shown).values()) >= 3
    return shown


def assert_terminal_adds_up(block, attributes, engine):
    assert f"| total {engine} |" in block
    areas = re.search(r"(?:battle|fought): (.+)", block)
    cards = re.findall(r"(\S+) (\d+)(?:,|$)", areas[1]) if areas else []
    assert [word for word, _ in cards] == [ATTRIBUTES.label(it).en for it in attributes]
    more = re.findall(r" ([+-]\d+)", "".join(re.findall(r"  soul: .+", block)))
    assert max(sum(int(soul) for _, soul in cards) + sum(map(int, more)), 0) == engine


@SEEDS
def test_a_battles_parts_add_up_to_its_total(seeds):
    met = Counter()
    for game in varied_games("musha", seeds):
        for record in game:
            position, board = position_of(record.state), record.state.view(None).board()
            assert (board["phase"] == "refill") == (board["counted"] is not None)
            sides = board["counted"] or board["players"]
            totals = [total(player, position.agreed) for player in position.players]
            totals = position.last_totals if board["counted"] else totals
            blocks = re.split(r"\nPlayer \d:", "\n".join(terminal(record)))[1:]
            for side, block, engine in zip(sides, blocks, totals, strict=True):
                assert_terminal_adds_up(block, assert_side_adds_up(record, side, engine), engine)
                met["changed result"] += bool(board["counted"]) and any(side["attributes"])
            if board["counted"]:
                assert [*effects_told(news(record))][-2:] == [it["effects"] for it in sides]
        assert_plain_words(record)
    assert met["changed result"]


def test_a_bonus_for_the_next_battle_is_no_part_of_this_ones_result():
    moves = ["done", "done", "move 25", *["pass"] * 7]
    record = arranged(released_setup("musha"), {"sortie": [25]}, {}, moves)
    assert terminal(record)[1:5] == [
        "Player 1: wins 1/3 | total 500 | deck 0 | hand 0 | discard 0",
        "  sortie: Apprentice Blade sword 500",
        "  fought: east Apprentice Blade sword 500, west -, south -, north -",
        "  lasting: +200 soul next battle",
    ]


@pytest.mark.parametrize(
    ("card", "moves", "lines"),
    [
        (
            60,
            ["support 60", "option 2"],
            ["Player 1 chose the effect “Your opponent discards 1 card at random”."],
        ),
        (
            45,
            ["attack 45"],
            ["Player 1 attacked with Great Barrel Drop for 3.", "The effect changed nothing."],
        ),
    ],
)
def test_the_news_says_what_an_effect_did(card, moves, lines):
    deck = [18] * 20
    first, second = {"characters": [7], "hand": [card], "deck": deck}, {"characters": [1]}
    record = arranged(setup_of("dk"), first, second, moves)
    assert [line.en for _, line in news(record, len(lines))] == lines


@pytest.mark.parametrize(
    ("moves", "tried", "advice"),
    [
        (["pass", "support 59"], "take", "use a support, or pass"),
        (["attack 18", "counter 40", "counter 29"], "pass", "guard, or take the damage"),
    ],
)
def test_a_refusal_advises_only_moves_that_the_rules_still_allow(moves, tried, advice):
    player = {"hand": [18, 29, 40, 59], "deck": [18] * 20}
    first, second = player | {"characters": [7]}, player | {"characters": [1]}
    with pytest.raises(IllegalMove, match=f": {advice} "):
        arranged(setup_of("dk"), first, second, [*moves, tried])
