"""The running half of the game contract: a game with its cards and rule options chosen."""

from typing import Any, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.ai.playout_policy import PlayoutPolicy
from fudaba.core.cards.card import Card, Deck, FoundCards, Json
from fudaba.core.cards.references import split_reference
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move, Refusal, Verb
from fudaba.core.contract.offers import Offers
from fudaba.core.contract.options import Settings
from fudaba.core.contract.pickling import with_every_attribute
from fudaba.core.contract.position import Position
from fudaba.core.contract.view import View
from fudaba.core.text.folding import excerpt, fold, tidy
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import Problem, bad_input

C = TypeVar("C", bound=Card)
P = TypeVar("P", bound=Position)
V = TypeVar("V", bound=View)


@mypyc_attr(serializable=True)
class Layout:
    """One player's part of a scenario: card references by zone, and counts such as wins."""

    def __init__(self, zones: dict[str, list[str]], counts: dict[str, int]) -> None:
        self.zones = zones
        self.counts = counts


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Sampler:
    """Deals full positions that fit one view. It is built once and asked many times."""

    def deal(self, chance: Chance) -> Position:
        """A position with events off, which goes on to use `chance`."""
        raise NotImplementedError

    def playout_policy(self) -> PlayoutPolicy[Any] | None:
        """A new, quicker player for one search. Without one, the search plays with `greedy`."""
        return None

    def careful(self) -> "Sampler":
        """The one that `hard` searches with. Its deals and its policy may be slower and better."""
        return self

    def deal_roughly(self, chance: Chance) -> Position:
        """Like `deal`, but only what the viewer knows need be right, and nothing is played."""
        return self.deal(chance)

    def guessed_share(self) -> float:
        """How much of the opponent's list the deals guess at: 0 if it is known, 1 for all of it."""
        return 0.0

    def deal_afresh(self, chance: Chance) -> Position:
        """The start of a new game between the lists of a deal. Needed only if they are guessed."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Referee(Generic[C, P, V]):
    """Sets up positions, knows what is legal in them, and shows each seat its part."""

    def __init__(self, cards: list[C], verbs: list[Verb], settings: Settings) -> None:
        self.cards = cards
        self.verbs = verbs
        self.settings = settings
        self.title: type | None = None  # the class of the Game that made it
        self._by_number = {fold(card.number): card for card in cards}
        self._by_reference = {card.reference: card for card in cards}
        for place, card in enumerate(cards):
            card.place = place

    def __reduce__(self) -> tuple[object, ...]:
        return with_every_attribute(self)

    # What a game must supply.

    def deck_problems(self, deck: Deck) -> list[Problem]:
        """Every deck-building rule that the deck breaks."""
        raise NotImplementedError

    def deal(self, decks: list[Deck], chance: Chance) -> P:
        """Start a game between two legal decks."""
        raise NotImplementedError

    def arrange(self, layouts: list[Layout], chance: Chance) -> P:
        """Start from a scenario's position. Raises InputError."""
        raise NotImplementedError

    def options(self, position: P) -> list[Move]:
        """The legal moves of an unfinished game: at least one, and each only once."""
        raise NotImplementedError

    def refusal(self, position: P, move: Move) -> Refusal | None:
        """Why the seat to move may not make this move. It rests on what that seat knows."""
        raise NotImplementedError

    def apply(self, position: P, move: Move) -> None:
        """Make a legal move and play on to the next decision."""
        raise NotImplementedError

    def touches(self, position: P, seat: i64) -> dict[str, list[Move]]:
        """By zone, the move that touching each of the seat's cards would ask for."""
        raise NotImplementedError

    def view(self, position: P, viewer: i64, options: list[Move]) -> V:
        raise NotImplementedError

    def sampler(self, view: V) -> Sampler:
        raise NotImplementedError

    def greedy(self, position: P, options: list[Move]) -> Move:
        """A sensible move for this turn, judged only by what the seat to move knows."""
        raise NotImplementedError

    def report(self, position: P) -> Json:
        """The whole position, hidden cards included, as `fudaba scenario` prints it."""
        raise NotImplementedError

    # What a game may change.

    def offer_options(self, position: P, out: Offers) -> None:
        """Add the `options` in their order. A game can be quicker by making no list of them."""
        out.add_all(self.options(position))

    def view_to_encode(self, position: P, viewer: i64) -> V:
        """A quicker view that is encoded at once and handed to nobody, so it may hold secrets."""
        return self.view(position, viewer, [])

    def deck_warnings(self, deck: Deck) -> list[Problem]:
        """What is legal in the deck but looks like a slip."""
        return []

    def fit(self, deck: Deck) -> Deck:
        """A starter deck, changed as little as it takes to meet the rule options."""
        return deck

    def stickered(self, card: C, sticker: str) -> C:
        raise bad_input("This game has no stickers")

    # What every game gets.

    def card_in_use(self, reference: str) -> C | None:
        """The card with exactly this reference, if it is in the set or has entered a game."""
        return self._by_reference.get(reference)

    def find_card(self, reference: str) -> C:
        """The card that a reference names, however it is typed. Raises InputError."""
        known = self.card_in_use(reference)
        if known is not None:
            return known
        number, sticker = split_reference(reference)
        card = self._by_number.get(fold(number))
        if card is None:
            raise bad_input("The card set has no card No.{number}", number=number)
        if sticker:
            place = card.place
            card = self.stickered(card, sticker)
            card.place = place
        return self._by_reference.get(card.reference, card)

    def card(self, reference: str) -> C:
        """Like `find_card`, for a card that enters a game: its copies must be one object."""
        card = self.find_card(reference)
        return self._by_reference.setdefault(card.reference, card)

    def pile(self, references: list[str]) -> list[C]:
        return [self.card(reference) for reference in references]

    def section(self, deck: Deck, name: str) -> list[C]:
        """Like `pile`, but quick when the same deck is dealt again."""
        references, found = deck.sections[name], deck.found.get(name)
        if found is None or found.referee is not self or found.references != references:
            found = deck.found[name] = FoundCards(self, references, self.pile(references))
        return found.cards.copy()

    def read_move(self, typed: str) -> Move:
        """The move that a text names, legal or not. Raises InputError."""
        word, rest = [*tidy(typed).split(maxsplit=1), "", ""][:2]
        for verb in self.verbs:
            if verb.word == word.lower() and bool(verb.takes) == bool(rest):
                if verb.takes == "card":
                    return Move(verb, self.find_card(rest))
                return Move(verb, None, read_whole(rest, 0, 9999) if rest else 0)
        forms = ", ".join([f"{verb.word} {verb.takes.upper()}".strip() for verb in self.verbs])
        raise bad_input(
            "“{typed}” is not a move. Moves are: {forms}", typed=excerpt(typed), forms=forms
        )
