"""Cards and the optimiser."""

import asyncio
import pickle
from collections import Counter
from itertools import permutations

import pytest

from fudaba import InputError
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.events import seen_by
from fudaba.formats.saved_games.game_file import load_game
from fudaba.games import game_names
from fudaba.lab.execution.batches import simulator_for
from fudaba.lab.execution.runner import Runner, saved_game
from fudaba.lab.execution.workers import Workers
from fudaba.lab.optimizer.card_values import CardValues
from fudaba.lab.optimizer.deck_changes import DeckLimits, Editor, Swap, in_words
from fudaba.lab.optimizer.owned_start import rebuilt_from_owned
from fudaba.lab.optimizer.proposals import Proposer
from fudaba.lab.optimizer.study import Optimize
from fudaba.lab.studies.cards import CardStudy
from fudaba.storage.decks.owned import lacking, read_owned, used_by
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from tests.lab.small import decks_of, numbers, quick_setup, report_of, study_of

DECK = "\n".join(f"2 No.{number}" for number in range(1, 5))


@pytest.fixture
def plain_set(tmp_path):
    """Cards with nothing but a soul: 500, unless given."""

    def make(count=20, **souls):
        rows = [f"{n},Card {n},kind{n},{souls.get(f'no{n}', 500)}" for n in range(1, count + 1)]
        (tmp_path / "cards.csv").write_text("\n".join(["number,name,attribute,soul", *rows]))
        return quick_setup(tmp_path / "cards.csv")

    return make


def matchups_of(runner):
    for packed in runner.schedules:
        schedule, simulator = pickle.loads(packed.schedule), simulator_for(packed.setup)
        yield [it for unit in range(schedule.units) for it in schedule.matchups(unit, simulator)]


def test_cards_tells_the_good_card_and_the_bad_one_from_the_rest(plain_set):
    setup = plain_set(no1=900, no2=100)
    rival = "2 No.5\n2 No.6\n2 No.7\n2 No.8"
    report = numbers(CardStudy, [DECK, rival], "random", 300, setup=setup, by="9")
    cards = {it["number"]: it for it in report["cards"]}
    assert cards["1"]["interval"][1] < 0 < cards["2"]["interval"][0]
    assert all(cards[it]["interval"][0] < 0 < cards[it]["interval"][1] for it in "34")
    assert report["findings"][1:] == [
        "Replacing these costs the deck: Card 1.",
        "The deck does better without: Card 2.",
    ]


@pytest.mark.parametrize("name", game_names())
def test_cards_counts_what_the_replays_show_and_plays_only_legal_decks(name):
    setup = load_setup(name, None, {})
    decks = [named_deck(setup, it, None).deck for it in ("starter-3", "starter-1")]
    runner = Runner(setup, Workers())
    report = asyncio.run(CardStudy(setup, decks, ["random"], 2, 0).run(runner)).data
    drawn, played = Counter(), Counter()
    for seat in (0, 1):
        game = load_game(saved_game(runner.schedules, seat + 1))
        own = [it for it in seen_by(game.events, seat) if it.seat == seat]
        verbs = {move.split()[0] for move in game.moves} - {"draw", "choose"}
        for counter, kinds in [(drawn, {"draw", "find"}), (played, verbs)]:
            counter.update({card.number for it in own if it.kind in kinds for card in it.cards})
    counted = [it for it in report["cards"] if it["drawn"] is not None]
    assert {it["number"]: 2 * it["drawn"] for it in counted if it["drawn"]} == drawn != {}
    assert {it["number"]: 2 * it["played"] for it in counted if it["played"]} == played != {}

    [matchups] = matchups_of(runner)
    changed = [it.sides[0].deck for it in matchups[2::2]]
    assert len(changed) == len(report["cards"])
    for deck in changed:
        assert setup.referee.deck_problems(deck) == []
        assert deck.sections != decks[0].sections
        assert used_by(deck).stickers == used_by(decks[0]).stickers


@pytest.mark.slow
def test_the_optimiser_finds_a_planted_card_and_checks_it_on_fresh_deals(plain_set):
    setup = plain_set(no13=900)
    runner = Runner(setup, Workers())
    report = asyncio.run(study_of(Optimize, [DECK, DECK], "greedy", 1600, setup=setup).run(runner))
    assert report.deck.sections["deck"].count("13") == 3
    assert report.data["interval"][0] > 0.15
    assert ["Put in 3 × Card 13 (No.13)"] in [
        [it.en for it in row] for row in report.tables[0].rows
    ]
    *search, check = matchups_of(runner)
    assert not {it.seed for it in check} & {it.seed for schedule in search for it in schedule}
    assert len(check) + sum(map(len, search)) == report.data["games"] <= 1600


@pytest.mark.slow
def test_the_optimiser_claims_no_gain_where_there_is_none(plain_set):
    # The cards differ in name alone, and random play makes some decks look good by luck.
    setup = plain_set()
    studies = [study_of(Optimize, [DECK, DECK], "random", 600, seed, setup) for seed in range(12)]
    reports = list(map(report_of, studies))
    assert any(report.data["check"]["after"] for report in reports), "no idea reached the check"
    for study, report in zip(studies, reports, strict=True):
        assert (report.data["improved"], report.data["gain"]) == (False, 0)
        assert report.deck.sections == study.decks[0].sections
        assert "so the deck is kept" in report.findings[0].en


@pytest.mark.parametrize("games", [1, 15, 90])
def test_a_tiny_budget_is_kept_to(games):
    report = numbers(Optimize, [DECK, DECK], "random", games)
    assert (report["games"] <= games, report["improved"]) == (True, False)


def test_the_optimiser_uses_only_what_is_owned(plain_set):
    setup = plain_set(no13=3000, no14=1500)
    limits = DeckLimits(read_owned(setup, f"{DECK}\n2 No.14\n3 No.15"))
    report = numbers(Optimize, [DECK, DECK], "greedy", 600, setup=setup, limits=limits)
    assert (report["deck"]["deck"].count("14"), report["deck"]["deck"].count("13")) == (2, 0)


@pytest.fixture
def with_text_only(tmp_path):
    """No.5 is by far the strongest, and pays for it only in its text."""
    rows = [f"{n},Card {n},kind{n},500," for n in (1, 2, 3, 4, 6)] + ["5,Cursed,kind,3000,You lose"]
    (tmp_path / "cards.csv").write_text("\n".join(["number,name,attribute,soul,text", *rows]))
    setup = quick_setup(tmp_path / "cards.csv")
    assert setup.referee.card("5").text_only
    return setup


@pytest.mark.parametrize("held", [0, 1])
def test_the_optimiser_never_adds_a_text_only_card(with_text_only, held):
    texts, limits = [DECK + "\nNo.5" * held, DECK], DeckLimits(any_size=True)
    runner = Runner(with_text_only, Workers())
    asyncio.run(
        study_of(Optimize, texts, "random", 150, setup=with_text_only, limits=limits).run(runner)
    )
    tried = [
        it.sides[0].deck.sections["deck"] for schedule in matchups_of(runner) for it in schedule
    ]
    assert max(it.count("5") for it in tried) == held
    assert any("6" in it for it in tried)


def test_a_text_only_card_neither_fills_a_rebuilt_deck_nor_replaces_at_random(with_text_only):
    setup, limits = with_text_only, DeckLimits(read_owned(with_text_only, f"{DECK[:-7]}\n3 No.5"))
    with pytest.raises(InputError, match="text-only cards are never put in"):
        study_of(Optimize, [DECK, DECK], "greedy", 1, setup=setup, limits=limits)
    runner = Runner(setup, Workers())
    asyncio.run(study_of(CardStudy, [DECK, DECK], "random", 20, setup=setup).run(runner))
    [matchups] = matchups_of(runner)
    assert {card for it in matchups for card in it.sides[0].deck.sections["deck"]} == set("12346")


def test_a_deck_with_unowned_cards_is_rebuilt_and_its_gain_is_measured_from_there(plain_set):
    setup = plain_set(no4=3000, no14=100)
    limits = DeckLimits(read_owned(setup, f"{DECK[:-7]}\n2 No.14"))
    report = numbers(Optimize, [DECK, DECK], "greedy", 400, setup=setup, limits=limits)
    assert report["swaps"] == [{"section": "deck", "out": ["4", "4"], "in": ["14", "14"]}]
    assert (report["improved"], report["gain"]) == (False, 0)
    assert report["check"]["before"]["score"] < 0.3 < report["check"]["given"]["score"]
    assert report["notes"][0] == "Not among the owned cards: 2 × No.4 Card 4."
    assert "the rebuilt deck is kept" in report["findings"][1]


def test_too_few_owned_cards_are_refused_unless_the_deck_may_shrink(plain_set):
    setup = plain_set()
    owned = read_owned(setup, DECK[:-7])
    with pytest.raises(InputError, match=r"2 × No\.4.*still wanted: 2 cards"):
        study_of(Optimize, [DECK, DECK], "greedy", 1, setup=setup, limits=DeckLimits(owned))
    report = numbers(
        Optimize, [DECK, DECK], "greedy", 1, setup=setup, limits=DeckLimits(owned, True)
    )
    assert report["deck"]["deck"] == list("112233")


@pytest.mark.parametrize("name", game_names())
def test_a_rebuilt_deck_is_legal_owned_and_keeps_all_that_it_can(name):
    setup = load_setup(name, None, {})
    editor = Editor(setup, DeckLimits())
    decks = [named_deck(setup, it, None).deck for it in starter_decks(setup.game)]
    for deck, other in permutations(decks, 2):
        owned = used_by(other)  # just enough for one legal deck
        owned.cards += Counter(list(used_by(deck).cards)[::2] + list(owned.cards)[::2])
        made = rebuilt_from_owned(editor, deck, owned, quick_chance(0))
        assert (setup.referee.deck_problems(made), lacking(setup, made, owned)) == ([], [])
        assert shape(made) == (shape(deck)[0], min(shape(deck)[1], shape(other)[1]))
        assert not (used_by(deck).cards & owned.cards) - used_by(made).cards


def test_cards_that_share_a_name_are_told_apart(tmp_path):
    rows = [f"{n},{name},kind,500" for n, name in enumerate(["Twin", "Twin", "Solo", "Duo"], 1)]
    (tmp_path / "cards.csv").write_text("\n".join(["number,name,attribute,soul", *rows]))
    study = study_of(
        CardStudy, [DECK, DECK], "random", 2, setup=quick_setup(tmp_path / "cards.csv")
    )
    names = {row[0].en for row in report_of(study).tables[0].rows}
    assert names == {"Twin (No.1)", "Twin (No.2)", "Solo", "Duo"}


def proposals_for(name, starter, limits):
    setup = load_setup(name, None, {})
    deck = named_deck(setup, starter, None).deck
    editor = Editor(setup, limits(setup, deck))
    proposer = Proposer(editor, CardValues(deck), quick_chance(1), deck)
    decks = [it.deck for it in proposer.many(deck, 120, 1)]
    assert len(decks) > 20
    assert not any(map(setup.referee.deck_problems, decks))
    return editor, deck, decks


def shape(deck):
    return [len(it) for it in deck.sections.values()], used_by(deck).stickers.total()


def test_proposals_cover_characters_and_their_order():
    _, deck, decks = proposals_for("dk", "starter-1", lambda *_: DeckLimits())
    team, teams = deck.sections["characters"], [it.sections["characters"] for it in decks]
    assert any(set(it) != set(team) for it in teams)
    assert any(set(it) == set(team) and it != team for it in teams)


def test_proposals_change_stickers_but_keep_their_count_and_the_size_unless_told():
    _, deck, decks = proposals_for("musha", "starter-3", lambda *_: DeckLimits())
    assert all(shape(it) == shape(deck) for it in decks)
    assert any(used_by(it).stickers != used_by(deck).stickers for it in decks)
    free = proposals_for("musha", "starter-3", lambda *_: DeckLimits(None, True, True))[2]
    for place in (0, 1):
        seen = [shape(it)[place] for it in free]
        assert min(seen) < shape(deck)[place] < max(seen)


@pytest.mark.parametrize(("name", "starter"), [("dk", "starter-1"), ("musha", "starter-3")])
def test_proposals_stay_within_a_collection(name, starter):
    def limits(setup, deck):
        owned = used_by(deck)
        owned.cards.update(card.number for card in setup.referee.cards[::7])
        return DeckLimits(owned, any_stickers=True)

    editor, _, decks = proposals_for(name, starter, limits)
    assert not any(lacking(editor.setup, it, editor.limits.owned) for it in decks)


def test_an_only_copy_comes_out_of_the_side_deck():
    setup = load_setup("dk", None, {})
    deck = named_deck(setup, "starter-1", None).deck
    old, new = deck.sections["characters"][0], deck.sections["side"][0]
    changed = Editor(setup, DeckLimits(used_by(deck))).edited(deck, (Swap("characters", old, new),))
    assert (changed.sections["characters"][0], changed.sections["side"][0]) == (new, old)


def test_swaps_in_words(plain_set):
    setup = plain_set()
    old, new = decks_of(setup, "2 No.1\nNo.2 @闇\n2 No.3", "No.1\nNo.1 @闇\nNo.2\n2 No.4")
    assert [line.en for line in in_words(setup, old, new)] == [
        "Take the dark sticker off 1 × Card 2 (No.2)",
        "Take out 2 × Card 3 (No.3)",
        "Put in 2 × Card 4 (No.4)",
        "Stick dark on 1 × Card 1 (No.1)",
    ]
