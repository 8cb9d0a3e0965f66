"""A card's steps in the form that is run.

The commonest phrases are quick clauses, each kind with code of its own; a game's own kinds are
numbered below 100. Any other text is made of general clauses, which are run from their parts.
"""

import hashlib
from functools import lru_cache
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card
from fudaba.core.cards.columns import Row
from fudaba.core.contract.moves import Move, Verb
from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.effects.parts import Part
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, tr

# Clauses that hold others, in `branches`.
WHEN: Final = 100  # its trigger is `amount`
MAY: Final = 101
CHOOSE_ONE: Final = 102

# Effects.
DRAW: Final = 110
RECOVER: Final = 111
OPPONENT_DISCARDS: Final = 112
LOOK: Final = 113
REVEAL_DECK: Final = 114
REVEAL_OPPONENT_DECK: Final = 115
REVEAL_OPPONENT_HAND: Final = 116
# Effects for which the player picks cards.
DISCARD: Final = 120  # its branch, if it has one, follows only a full discard
SEARCH: Final = 121
RETURN: Final = 122
TAKE_FROM_TOP: Final = 123

# Conditions, and what a "for each" counts.
IN_TRASH: Final = 130
IN_HAND: Final = 131
DISCARD_COST: Final = 132
HAND_SIZE: Final = 133

# General clauses.
GENERAL: Final = 200
STEP: Final = 200  # asks nothing and holds nothing
PICK: Final = 201
OFFER: Final = 202  # this and the next two have a second branch, for "otherwise"
IF: Final = 203
IF_DONE: Final = 204  # follows the step that it asks about
IF_PLAYED_AS: Final = 205
CHOICE: Final = 206
SWITCH: Final = 207  # the other player becomes "you"
ONLY: Final = 208  # a condition for playing the card
COST: Final = 209  # a need: that its branch can be paid

ON_PLAY: Final = 0  # a game numbers its own triggers from 1

# How long a change lasts. A round is whatever the game has: a round, or a battle.
THIS_ROUND: Final = 0
THIS_TURN: Final = 1
NEXT_ROUND: Final = 2
WHOLE_GAME: Final = 3
WORKED_OUT: Final = 4  # from the rules in force, afresh after each step
DURATIONS: Final = ["this-round", "this-turn", "next-round", "whole-game"]

YES: Final = 100
NO: Final = 101
CHOOSE: Final = 102
OPTION: Final = 103
YES_VERB: Final = Verb(YES, "yes", "", tr("Yes"))
NO_VERB: Final = Verb(NO, "no", "", tr("No"))
CHOOSE_VERB: Final = Verb(CHOOSE, "choose", "card", tr("Choose {card}"))
OPTION_VERB: Final = Verb(OPTION, "option", "number", tr("Effect {n}"))
ANSWERS: Final = [YES_VERB, NO_VERB, CHOOSE_VERB, OPTION_VERB]
YES_MOVE: Final = Move(YES_VERB)
NO_MOVE: Final = Move(NO_VERB)


# Like `fold`, but equal words mostly get the very same key, which is found at a glance.
key_of: Final = lru_cache(maxsize=1024)(fold)


def code_of(key: str) -> i64:
    """A number that stands for a key in every process, and is quicker to compare. 0 is for ""."""
    digest = hashlib.blake2b(key.encode(errors="surrogatepass"), digest_size=7).digest()
    return int.from_bytes(digest, "big") + 1 if key else 0


def _bits_of(key: str) -> i64:
    """Two of 61 bits. Keys may share them, and "" has none."""
    if not key:
        return 0
    code = code_of(key)
    return i64(1) << code % 61 | i64(1) << code // 61 % 61


@final
class Clause:
    """One effect, condition or count. It never changes once its card is made.

    `word` is a trait that cards must have, or another word such as an area; "" is any card.
    """

    def __init__(self, kind: int, amount: int = 0, word: str = "") -> None:
        self.kind: i64 = kind
        self.amount: i64 = amount
        self.word = word
        self.key = key = key_of(word)
        self.bits = _bits_of(key)
        self.per: Clause | None = None  # the amount counts once for each of these
        self.lasts: i64 = THIS_ROUND
        self.conditions: list[Clause] = []
        self.branches: list[list[Clause]] = []
        self.question: Text | None = None  # its words, if it asks something or is general
        self.answers: list[Move] = []  # one for each branch of a choice
        self.part: Part | None = None  # what it was made from

        # For a general clause.
        self.runs_as: Part | None = None
        self.stated = ""  # its duration
        self.usual = ""  # and the one that it has if that is ""
        self.once = False
        self.sure = True  # it rests on nothing that its player cannot know beforehand
        self.steady = True  # nor on any card that chance may have moved just before
        self.shows = False  # the cards that it draws or compares with, as they are asked about

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.kind)


def trigger_of(effect: Clause) -> i64:
    return effect.amount if effect.kind == WHEN else ON_PLAY


def every_clause(clauses: list[Clause]) -> list[Clause]:
    """The clauses and all that they hold."""
    found: list[Clause] = []
    for clause in clauses:
        inner = clause.conditions + [part for branch in clause.branches for part in branch]
        found += [clause, *every_clause(inner if clause.per is None else [*inner, clause.per])]
    return found


def named(name: str) -> str:
    """The trait of having this name."""
    return f'"{name}"'


@mypyc_attr(serializable=True)
class EffectCard(Card):
    """A card that effects can ask for by its traits, and that a player can choose.

    A name in quotation marks means its own name or one of its `aliases`, in either language.
    """

    def __init__(self, row: Row, reference: str, traits: list[str], aliases: list[Text]) -> None:
        super().__init__(row)
        self.reference = reference
        self.called = [self.name, *aliases]
        names = [named(it) for name in self.called for it in (name.en, name.ja) if it]
        self.traits = list(dict.fromkeys([key_of(trait) for trait in traits + names if trait]))
        self._traits = set(self.traits)
        self.bits: i64 = 0  # of its traits
        for trait in self.traits:
            self.bits |= _bits_of(trait)
        self.names: dict[str, Text] = {}  # of the cards that it mentions, by their trait
        self.as_list: list[Any] = [self]  # for the piles that are never changed in place
        self.choose = Move(CHOOSE_VERB, self)
        self.on_arriving: list[Clause] = []  # each a `When`, for its being deployed or trashed
        self.general = False  # whether it needs more of the rules than quick clauses do

    def clauses(self) -> list[Clause]:
        """All its conditions and effects."""
        raise NotImplementedError

    def texts(self) -> tuple[Part, ...]:
        """The steps that all its clauses were made from."""
        raise NotImplementedError

    @final
    def fits(self, clause: Clause) -> bool:
        """Whether it has the clause's trait. Most cards are ruled out with no words compared."""
        return self.bits & clause.bits == clause.bits and self.has(clause.key)

    @final
    def has(self, trait: str) -> bool:
        return not trait or trait in self._traits
