"""Changed decks that may be worth some games."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.lab.optimizer.card_values import CardValues, Part
from fudaba.lab.optimizer.deck_changes import (
    DeckEdit,
    Editor,
    Swap,
    addable,
    number_of,
    sticker_of,
    with_number,
    with_sticker,
)

T = TypeVar("T")

_DEPTHS = [1, 1, 1, 1, 2, 2, 3, 4, 8]  # edits in one proposal; bold ones tell of more cards at once
_ATTEMPTS = 4  # for each proposal wanted
_MOST_TRIED = 40  # cards, for one place


class Proposal(NamedTuple):
    deck: Deck
    edits: list[DeckEdit]


Kind = Callable[[Deck, str], Iterator[DeckEdit]]


class Proposer:
    """Each kind of edit yields its ideas best first, and the first that is allowed is taken."""

    def __init__(self, editor: Editor, values: CardValues, chance: Chance, deck: Deck) -> None:
        self._editor, self._values, self._chance = editor, values, chance
        builder, limits = editor.builder, editor.limits
        owned = limits.owned
        cards = [it for it in addable(builder) if owned is None or owned.cards[it.number]]
        self._stickers = [it for it in builder.stickers if owned is None or owned.stickers[it]]
        self._pools: dict[str, list[str]] = {}
        self._kinds: list[tuple[Kind, str]] = []  # with repeats, for their weights
        for section in editor.setup.game.sections:
            name, listed = section.name, deck.sections[section.name]
            if name in builder.fillable or not listed:
                continue
            self._pools[name] = [it.number for it in cards if name in builder.sections_for(it)]
            kinds: list[Kind] = [self._replace] * round(len(listed) ** 0.5)
            kinds += [self._reorder] * (section.ordered and len(listed) > 1)
            if self._stickers and (limits.any_stickers or any(map(sticker_of, listed))):
                kinds += [self._restick] * 2
            kinds += [self._resize] * 2 * limits.any_size
            self._kinds += [(kind, name) for kind in kinds]
        self._offered: set[Part] = set()
        self._guesses: dict[Part, float] = {}
        self._exploration = 1.0

    def many(self, deck: Deck, wanted: int, boldness: int) -> list[Proposal]:
        """Different from each other and from the deck. There may be fewer than wanted."""
        found: dict[str, Proposal] = {}
        for _ in range(wanted * _ATTEMPTS):
            proposal = self.one(deck, self._pick(_DEPTHS) * boldness, exploration=1)
            if self.key(proposal.deck) != self.key(deck):
                found.setdefault(self.key(proposal.deck), proposal)
            if len(found) == wanted:
                break
        return list(found.values())

    def one(self, deck: Deck, depth: int, exploration: float) -> Proposal:
        self._guesses, self._exploration = {}, exploration
        edits = []
        for _ in range(depth if self._kinds else 0):
            kind, section = self._pick(self._kinds)
            if not exploration and kind != self._replace:  # the card values know only of counts
                continue
            for edit in kind(deck, section):
                if (changed := self._editor.edited(deck, edit)) is not None:
                    deck = changed
                    edits.append(edit)
                    self._offered |= {(section, number_of(swap.new)) for swap in edit}
                    break
        return Proposal(deck, edits)

    def key(self, deck: Deck) -> str:
        """Equal for decks that play alike."""
        sections = [(it.ordered, deck.sections[it.name]) for it in self._editor.setup.game.sections]
        return repr([listed if ordered else sorted(listed) for ordered, listed in sections])

    def _pick(self, things: list[T]) -> T:
        return things[self._chance.below(len(things))]

    def _guess(self, section: str, name: str) -> float:
        if (section, name) not in self._guesses:
            self._guesses[section, name] = self._values.guess(
                (section, name), self._chance, self._exploration
            )
        return self._guesses[section, name]

    def _worst(self, deck: Deck, section: str) -> list[str]:
        """Some or all copies of the card that seems to be worth least."""
        listed = deck.sections[section]
        number = min(map(number_of, listed), key=lambda it: self._guess(section, it))
        copies = [it for it in listed if number_of(it) == number]
        return copies[: 1 + self._chance.below(2 * len(copies))]

    def _best(self, section: str) -> list[str]:
        """Cards that have had no chance yet come first, so that none is overlooked."""

        def promise(number: str) -> tuple[bool, float]:
            part = section, number
            new = (
                self._exploration > 0
                and part not in self._offered
                and self._values.is_untried(part)
            )
            return new, self._guess(section, number)

        return sorted(self._pools[section], key=promise, reverse=True)[:_MOST_TRIED]

    def _replace(self, deck: Deck, section: str) -> Iterator[DeckEdit]:
        leaving = self._worst(deck, section)
        for number in self._best(section):
            for count in range(len(leaving) * (number != number_of(leaving[0])), 0, -1):
                yield tuple(Swap(section, old, with_number(old, number)) for old in leaving[:count])
            self._offered.add((section, number))

    def _reorder(self, deck: Deck, section: str) -> Iterator[DeckEdit]:
        rest = deck.sections[section].copy()
        if len(rest) > 1:
            one, other = self._chance.take(rest), self._chance.take(rest)
            yield Swap(section, one, other), Swap(section, other, one)

    def _restick(self, deck: Deck, section: str) -> Iterator[DeckEdit]:
        listed = deck.sections[section].copy()
        self._chance.shuffle(listed)
        stuck, bare = (
            [it for it in listed if sticker_of(it)],
            [it for it in listed if "@" not in it],
        )
        stickers = sorted(self._stickers, key=lambda it: -self._guess(section, f"@{it}"))

        def stick(cards: list[str], sticker: str) -> DeckEdit:
            return tuple(Swap(section, card, with_sticker(card, sticker)) for card in cards)

        some = 1 + self._chance.below(max(len(stuck), 3))
        ways = [
            [stick(stuck[:1], it) for it in stickers],
            [stick(stuck[:count], it) for it in stickers for count in range(some, 0, -1)],
            [stick(stuck[:1], "") + stick(bare[:1], sticker_of(it)) for it in stuck[:1]],
        ] * bool(stuck)
        if self._editor.limits.any_stickers:
            more = [stick(bare[:count], it) for it in stickers for count in range(some, 0, -1)]
            ways += [more, more, [stick(stuck[:1], "")]]
        for edit in self._pick(ways) if ways else ():
            if any(swap.old != swap.new for swap in edit):
                yield edit

    def _resize(self, deck: Deck, section: str) -> Iterator[DeckEdit]:
        if self._chance.below(2):
            leaving = self._worst(deck, section) if len(deck.sections[section]) > 1 else []
            for count in range(min(len(leaving), len(deck.sections[section]) - 1), 0, -1):
                yield tuple(Swap(section, old, "") for old in leaving[:count])
        else:
            copies = 1 + self._chance.below(3)
            for number in self._best(section):
                yield from ((Swap(section, "", number),) * count for count in range(copies, 0, -1))
