"""Every phrase is in the manual and in a starter deck, and any sentence is safe to play."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import State
from fudaba.core.effects import clauses
from fudaba.core.language.wording import Wording
from fudaba.play.present import present
from fudaba.play.record import Setup
from tests.core.sentences import sentences
from tests.games.examples import WITH_EFFECTS, columns, examples
from tests.games.support import VIEWERS, report, setup_of, starters, strings_in, walk
from tests.games.test_secrecy import disguised

HOLDERS = (clauses.WHEN, clauses.MAY, clauses.CHOOSE_ONE)


def all_phrases(grammar):
    lists = ["conditions", "effects", "counts", "durations", "triggers"]
    found = {(name, phrase.kind) for name in lists for phrase in getattr(grammar, name)}
    return found | {("conditions", phrase.kind) for phrase in grammar.costs}


def phrases_in(needs, effects):
    used = {("conditions", need.kind) for need in needs}
    for effect in effects:
        used |= phrases_in(effect.conditions, [it for branch in effect.branches for it in branch])
        used |= {("effects", effect.kind), ("durations", effect.lasts)}
        used |= {("counts", effect.per.kind)} if effect.per else set()
        used |= {("triggers", effect.amount)} if effect.kind == clauses.WHEN else set()
    return used


@pytest.mark.parametrize("name", WITH_EFFECTS)
def test_the_manual_lists_every_phrase_as_it_is_written(name):
    (needs, column), (conditions, effects) = columns(name), examples(name)
    wording, used = Wording(column.grammar, in_full=False), set()
    for english, japanese in conditions.items():
        read = (
            needs.clauses(english)
            if needs
            else column.clauses(f"if {english}: draw 1")[0].conditions
        )
        assert wording.conditions(read).to_json() == {"en": english, "ja": japanese}
        used |= phrases_in(read, [])
    for english, japanese in effects.items():
        read = column.clauses(english)
        assert wording.effects(read).to_json() == {"en": english, "ja": japanese}
        used |= phrases_in([], read)
    assert all_phrases(column.grammar) - used == set()


def used_by_starters(name):
    setup, used = setup_of(name), set()
    for card in setup.referee.pile(list(strings_in([deck.sections for deck in starters(setup)]))):
        needs = getattr(card, "needs", [])
        used |= phrases_in(needs, [it for it in card.clauses() if it not in needs])
    return used


@pytest.mark.parametrize("name", WITH_EFFECTS)
def test_the_starters_use_every_phrase(name):
    """So the shared tests cover them all. One that the games share need only be in one."""
    shared = {
        it for other in WITH_EFFECTS for it in used_by_starters(other) if it[1] >= clauses.DRAW
    }
    used = used_by_starters(name)
    assert all_phrases(columns(name)[1].grammar) - used - shared == set()
    assert {("effects", kind) for kind in HOLDERS} <= used


@pytest.mark.parametrize("examples", [3, pytest.param(60, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", WITH_EFFECTS)
def test_games_with_arbitrary_effects_keep_their_cards_and_secrets(name, examples):
    base, column = setup_of(name), columns(name)[1]
    effects = st.lists(sentences(column.grammar, largest=3, names=False), min_size=12, max_size=12)

    @settings(max_examples=examples, derandomize=True, database=None, deadline=None)
    @given(effects, st.integers(0, 99))
    def check(effects, seed):
        chance, rows = random.Random(seed), [dict(card.row) for card in base.referee.cards]
        for row in rows:
            if row.get("type") != "character":
                row[column.name] = column.write(chance.choice(effects)).en
        setup = Setup(base.game, base.game.referee(rows, {"open_lists": seed % 2 == 0}))
        referee, cards = setup.referee, None
        for step, record in enumerate(walk(setup, chance.sample(starters(setup), 2), seed)):
            now = [sorted(strings_in(it)) for it in report(setup, record.state)["players"]]
            assert now == (cards := cards or now)
            viewer = VIEWERS[step % 3]
            view = record.state.view(viewer)
            again = State(referee, referee.sampler(view).deal(quick_chance(step))).view(viewer)
            assert (again.board(), again.options()) == (view.board(), view.options())
            shown = [
                present(setup, it, viewer, 10**6)
                for it in (record.state, disguised(record, viewer, chance))
            ]
            assert shown[0] == shown[1]
            if step > 400:  # cards that return to hand can keep a game going to its last turn
                break

    check()
