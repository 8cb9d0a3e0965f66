"""An adjustment leaks nothing, and leaves a game that goes on."""

import random
from collections import Counter

import pytest

from fudaba import IllegalMove
from fudaba.core.contract.chance import TableChance, quick_chance
from fudaba.core.contract.narrate import narrate, seat_names
from fudaba.core.contract.state import State, position_of
from fudaba.play.adjusting import adjust
from fudaba.play.adjusting.menu import menu
from fudaba.play.present import present
from tests.games.support import (
    VIEWERS,
    arranged,
    choice_of,
    facts_of,
    report,
    scenario_setup,
    snapshot,
    strings_in,
    tables,
)
from tests.games.test_texts import assert_bilingual
from tests.play.adjusted import ADJUSTABLE, meddled, offered

each_game = pytest.mark.parametrize("name", ADJUSTABLE)
FACE_DOWN = ["hand", "deck-top", "deck-bottom"]


def adjusted(name, every):
    """A record just after every so many adjustments, in one game under each set of rules."""
    count = 0
    for seed, (setup, decks) in enumerate(tables(name)):
        for record in meddled(setup, decks, seed):
            count += "adjust" in record.entries[-1]
            if "adjust" in record.entries[-1] and count % every == 0:
                yield record


@pytest.mark.slow
@each_game
def test_the_game_goes_on_and_imagined_positions_fit(name):
    chance, kinds = quick_chance(0), set()
    for number, record in enumerate(adjusted(name, 1)):
        setup, state = record.setup, record.state
        kinds.add(record.entries[-1]["adjust"]["do"])
        held = [Counter(strings_in(player)) for player in report(setup, state)["players"]]
        assert held == [Counter(strings_in(deck.sections)) for deck in record.decks]
        assert bool(state.options()) is (state.result is None)
        viewer = VIEWERS[number % 3]
        view = state.view(viewer)
        imagined = State(setup.referee, setup.referee.sampler(view).deal(chance)).view(viewer)
        assert (imagined.board(), imagined.options()) == (view.board(), view.options())
        for seat in (0, 1):  # what is shown as known is true
            piles = position_of(state).piles(seat)
            assert not Counter(piles.known_hand + piles.shuffled) - Counter(piles.hand + piles.deck)
            assert not Counter(piles.known_hand) - Counter(piles.hand)
            assert 0 <= piles.known_top <= piles.looked_top <= len(piles.deck) - piles.known_bottom
        if number % 40 == 0 and state.result is None:
            assert choice_of("hard:3", setup, state) in map(str, state.options())
    assert kinds == {"move", "draw", "look", "shuffle", "change"}


def disguised(record, viewer, chance):
    referee, position = record.setup.referee, position_of(record.state).copy()
    facts_of(record.setup.game.name).disguise(position, viewer, referee.cards, chance)
    position.chance = TableChance(chance.randbytes(16))
    return State(referee, position)


def verdict(game, state, entry):
    try:
        return adjust.checked(game, state, entry)
    except IllegalMove as error:
        return str(error)


def outcome(setup, state, entry, viewer):
    twin, before = state.copy(), len(state.view(viewer).told)
    adjust.make(setup.game, twin, entry)
    return present(setup, State(setup.referee, position_of(twin)), viewer, before)


@pytest.mark.slow
@each_game
def test_hidden_cards_change_no_menu_refusal_sentence_or_face_down_move(name):
    chance, face_down, refused = random.Random(0), 0, 0
    for record in adjusted(name, 3):
        setup, state, game = record.setup, record.state, record.setup.game
        asker, viewer = chance.randrange(2), chance.choice(VIEWERS)
        if (entry := offered(record, asker, chance)) is None:
            continue
        twin, asked, names = disguised(record, viewer, chance), entry["adjust"], seat_names(viewer)
        sentence = adjust.describe(game, state, entry, viewer, names)
        assert_bilingual(sentence.en, sentence.ja)
        assert adjust.describe(game, twin, entry, viewer, names) == sentence
        if viewer == asker:
            assert menu(game, twin, asker) == menu(game, state, asker)
        wild = {**entry, "adjust": asked | {"at": chance.randrange(12), "to": "hand", "count": 5}}
        assert verdict(game, twin, wild) == verdict(game, state, wild)
        refused += isinstance(verdict(game, state, wild), str)
        stays_hidden = asked.get("from") in ("hand", "deck") and asked["to"] in FACE_DOWN
        if viewer != asked["player"] and (stays_hidden or asked["do"] in ("draw", "look")):
            assert outcome(setup, twin, entry, viewer) == outcome(setup, state, entry, viewer)
            face_down += 1
    assert min(face_down, refused) > 20


@each_game
def test_every_event_has_words(name):
    for seed, (setup, decks) in enumerate(tables(name)[:2]):
        *_, record = meddled(setup, decks, seed, taking_back=0.05)
        for event in position_of(record.state).events:
            text = narrate(setup.game, event, seat_names(0))
            assert_bilingual(text.en, text.ja)


def move(source, at, target, player=0):
    asked = {"do": "move", "player": player, "from": source, "at": at, "to": target}
    return {"adjust": asked, "seat": 0}


def change(number, by, player=0, **lasts):
    return {"adjust": dict(do="change", player=player, number=number, by=by, **lasts), "seat": 0}


def dk(moves=()):
    own = {"characters": [1], "hand": [13, 11], "deck": [14] * 20}
    other = {"characters": [2], "hand": [31], "deck": [11] * 19 + [42]}
    return arranged(scenario_setup("dk"), own, other, moves)


def musha(moves=()):
    own = {"hand": [1, 3, 4, 5, 5], "sortie": [1, 3, 4, 5], "deck": [11, 12, 13], "wins": 1}
    return arranged(scenario_setup("musha"), own, {"hand": [4], "deck": [5]}, moves)


def own_cards(record):
    return report(record.setup, record.state)["players"][0]


def test_a_card_that_is_moved_can_no_longer_be_played():
    record = musha()
    record.apply(move("sortie", 1, "deck-top"))
    assert (own_cards(record)["sortie"], own_cards(record)["deck"][0]) == (["1", "4", "5"], "3")
    assert record.state.view(1).board()["players"][0]["on_deck"] == ["3"]
    assert "deploy 3" in map(str, record.state.options())
    record.apply(move("hand", 1, "discard"))
    assert "deploy 3" not in map(str, record.state.options())


def test_a_shown_card_put_back_face_down_is_no_longer_known_to_be_in_hand():
    record = musha()
    record.apply(move("hand", 0, "discard"))
    record.apply(move("search", 1, "hand"))
    assert record.state.view(1).board()["players"][0]["hand"] == ["12"]
    record.apply(move("hand", 3, "deck-top"))
    theirs, ours = (record.state.view(seat).board()["players"][0] for seat in (1, 0))
    assert (theirs["hand"], theirs["on_deck"], ours["on_deck"]) == ([], [], ["5"])


def test_a_card_in_battle_keeps_its_slot():
    record = musha(["done", "done", "move 5"])
    with pytest.raises(IllegalMove, match="cannot go there"):
        record.apply(move("hand", 0, "sortie"))
    with pytest.raises(IllegalMove, match="cannot go there"):
        record.apply(move("sortie", 0, "west"))  # it would be covered by the next card
    record.apply(move("east", 0, "discard"))
    record.apply(move("hand", 0, "east"))
    assert own_cards(record)["battle"] == ["1", None, None, None]


def test_a_changed_technique_deals_its_new_damage():
    plain, changed = dk(["attack 13"]), dk(["attack 13"])
    changed.apply(change("incoming", 2, player=1))
    lost = []
    for record in (plain, changed):
        record.play("take")
        lost.append(len(report(record.setup, record.state)["players"][1]["trash"]))
    assert lost[1] == lost[0] + 2


@pytest.mark.parametrize(
    ("start", "entry", "reason"),
    [(dk, change("damage", 99, player=1), "deck-exhausted"), (musha, change("wins", 2), "wins")],
)
def test_an_adjustment_that_wins_ends_the_game(start, entry, reason):
    record = start()
    record.apply(entry)
    assert (record.state.result.winner, record.state.result.reason) == (0, reason)
    assert record.state.options() == []
    with pytest.raises(IllegalMove, match="over"):
        record.apply(entry)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"adjust": {}, "seat": 0}, "no such kind"),
        ({"adjust": {"do": ["move"]}, "seat": 0}, "no such kind"),
        ({"adjust": {"do": "look", "player": 1, "count": 1}, "seat": 0}, "to that player"),
        ({"adjust": {"do": "draw", "player": 0, "count": 1}, "seat": 0}, "that many"),
        ({"adjust": {"do": "draw", "player": 1, "count": 2}, "seat": 0}, "that many"),
        (move("search", 0, "hand", player=1), "from there"),
        (move("hand", -1, "discard"), "no card in that place"),
        (move("hand", True, "discard"), "no card in that place"),
        (move("deck", 0, "hand"), "cannot go there"),
        (change("wins", 3), "out of range"),
        (change("wins", -2), "out of range"),
        (change("soul", 0, lasts="this-round"), "out of range"),
        (change("soul", 1e30, lasts="this-round"), "out of range"),
        (change("soul", 1, lasts="this-turn"), "that long"),
        (change("power", 1), "that number"),
    ],
)
def test_what_is_not_on_offer_is_refused_and_changes_nothing(entry, why):
    record = musha()
    before = snapshot(record.setup, record.state)
    with pytest.raises(IllegalMove, match=why):
        record.apply(entry)
    assert (snapshot(record.setup, record.state), record.entries) == (before, [])


@each_game
def test_nothing_is_adjusted_while_an_effect_asks(name):
    games = (meddled(*table, seed) for seed, table in enumerate(tables(name)))
    record = next(it for game in games for it in game if it.state.view(None).question)
    with pytest.raises(IllegalMove, match="waiting for an answer"):
        record.apply({"adjust": {"do": "shuffle", "player": 0}, "seat": 0})


def test_only_what_an_adjustment_needs_is_recorded():
    record = musha()
    record.apply({"adjust": {"do": "shuffle", "player": 1, "junk": "x" * 99}, "seat": 0})
    assert record.entries == [{"adjust": {"do": "shuffle", "player": 1}, "seat": 0}]
