"""How the rivals play."""

import json
import random
from collections import Counter

import pytest

import fudaba
from fudaba import InputError
from fudaba.bots import LEVELS, RIVALS, make_bot, never, read_bot_name
from fudaba.bots.rival import RivalBot
from fudaba.core.ai.skill import Skill
from fudaba.core.effects.clauses import YES
from fudaba.formats.game_data.rival_ratings import ratings_file, rival_ratings
from fudaba.games import find_game
from fudaba.hosts.view_pickling import pack, unpack
from fudaba.storage.lookup import load_setup
from tests.games.examples import with_card
from tests.games.support import (
    GAMES,
    arranged,
    choice_of,
    moments,
    scenario_setup,
    setup_of,
    starters,
    walk,
)
from tests.games.test_secrecy import disguised
from tools.ladder.players import fingerprint

each_game = pytest.mark.parametrize("name", GAMES)
MEASURED = [name for name in GAMES if ratings_file(find_game(name)).exists()]
HASTY, FORGETFUL = Skill(0, 1, 0), Skill(0, 1, 100)


def move_of(skill, setup, state, seed=0):
    return RivalBot(setup.referee, seed, skill, never).choose(state.view(state.to_move))


def choices(name, every):
    return (it for it in moments(name, every) if len(it.state.options()) > 1)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("skill", [FORGETFUL, Skill(50, 6, 50)])
def test_a_move_is_legal_and_hidden_cards_do_not_change_it(name, skill):
    chance = random.Random(0)
    for seed, record in enumerate(choices(name, 13)):
        setup, state = record.setup, record.state
        move, twin = move_of(skill, setup, state, seed), disguised(record, state.to_move, chance)
        assert move in state.options()
        assert move == move_of(skill, setup, twin, seed)


@each_game
def test_without_foresight_or_lapses_it_plays_what_looks_best_now(name):
    for record in choices(name, 31):
        setup, state = record.setup, record.state
        assert str(move_of(HASTY, setup, state)) == choice_of("greedy", setup, state)


@pytest.mark.slow
@each_game
def test_a_lapse_only_ever_misses_a_card_or_an_optional_effect(name):
    slips = Counter()
    for record in choices(name, 3):
        best, made = (move_of(it, record.setup, record.state) for it in (HASTY, FORGETFUL))
        if made != best and best.code == YES:
            assert str(made) == "no"
        elif made != best:
            assert best.card is not None
            assert made.card is not best.card
        slips[made != best] += 1
    assert slips[True] > slips.total() / 10


def test_it_forgets_an_optional_effect():
    setup = with_card("dk", type="support", effect="may discard 1 then damage 5")
    players = [{"characters": [n], "hand": [99, 42], "deck": [11] * 20} for n in (1, 2)]
    record = arranged(setup, *players, ["support 99"])
    made = [str(move_of(it, record.setup, record.state)) for it in (HASTY, FORGETFUL)]
    assert made == ["yes", "no"]


@pytest.mark.parametrize(("sortie", "sent"), [([1, 2], "move 2"), ([1], "move 1")])
def test_it_may_send_the_wrong_warrior_but_does_not_forget_to_send_one(sortie, sent):
    players = [{"sortie": sortie, "hand": [3]}, {"hand": [3]}]
    record = arranged(scenario_setup("musha"), *players, ["done", "done"])
    made = [str(move_of(it, record.setup, record.state)) for it in (HASTY, FORGETFUL)]
    assert made == ["move 1", sent]


@each_game
def test_it_never_overlooks_a_move_that_ends_the_game(name):
    setup, endings = setup_of(name, {}), 0
    for seed in range(4):
        *_, last, _ = (it.state.copy() for it in walk(setup, starters(setup)[:2], seed))
        best = move_of(HASTY, setup, last)
        (after := last.copy()).play(best)
        if after.result is not None:
            endings += 1
            assert move_of(FORGETFUL, setup, last) == best
    assert endings


@each_game
def test_the_last_rival_is_hard(name):
    referee = setup_of(name).referee
    assert type(make_bot("rival-8", referee, 0)) is type(make_bot("hard", referee, 0))
    assert read_bot_name("ＲＩＶＡＬ-8") == ("rival-8", LEVELS["hard"])


@each_game
def test_a_table_s_worker_gets_the_game_s_own_skills(name):
    record = next(choices(name, 1))
    referee, _ = unpack(pack(record.setup.referee, record.state.view(0)))
    skills = [make_bot(rival, referee, 0)._skill for rival in RIVALS[:-1]]
    assert skills == record.setup.game.rival_skills


@each_game
def test_a_rival_s_search_stops_when_time_is_up(name):
    record = next(it for it in choices(name, 1) if len(it.state.options()) > 2)
    bot = RivalBot(record.setup.referee, 0, Skill(100, 2000, 0), lambda: True)
    assert bot.choose(record.state.view(record.state.to_move)) in record.state.options()
    assert bot.cut_short


@pytest.mark.parametrize("name", ["rival", "rival-0", "rival-9", "rival-3:100"])
def test_other_names_are_refused(name):
    with pytest.raises(InputError, match="rival-1 … rival-8"):
        read_bot_name(name)


@pytest.mark.slow
@each_game
def test_a_match_takes_a_rival_as_a_bot_and_as_a_deck(name):
    report = fudaba.match(fudaba.load(name), "rival-2", "rival-1", ("rival-2", "rival-1"), games=2)
    assert sum(report["wins"]) + report["draws"] == 2


@each_game
def test_ratings_rise_up_the_ladder_or_there_are_none(name):
    ratings = rival_ratings(find_game(name))
    assert ratings == sorted(set(ratings))
    assert len(ratings) == (len(RIVALS) if name in MEASURED else 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", MEASURED)
def test_the_rivals_are_still_those_that_were_measured(name):
    setup = load_setup(name, None, {})
    measured = json.loads(ratings_file(setup.game).read_bytes())["fingerprints"]
    changed = [rival for rival in RIVALS if fingerprint(setup, rival) != measured[rival]]
    assert not changed, f"Their play or cards changed. Run: python -m tools.ladder --game {name}"
