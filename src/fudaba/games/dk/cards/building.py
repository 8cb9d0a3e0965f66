"""Building a deck under rules D1 to D3."""

from itertools import accumulate

from fudaba.core.cards.card import MAIN_DECK, Deck, Section
from fudaba.core.decks.building import Builder, Facet, Group
from fudaba.core.text.messages import Text, same, tr
from fudaba.core.text.vocabulary import Word
from fudaba.games.dk.cards.card import CHARACTER, MARKS, TECHNIQUE, TYPES, DkCard
from fudaba.games.dk.referee import DkReferee
from fudaba.games.dk.rules import decks
from fudaba.games.dk.rules.play import HAND_LIMIT

_CHARACTER_PILE = (
    "character|character pile|キャラ|キャラクター山|キャラクターの山札|ひかえキャラクター山"
)
SECTIONS = [
    Section(Word("characters", "Characters", "キャラクター", _CHARACTER_PILE), ordered=True),
    MAIN_DECK,
    Section(Word("side", "Side deck", "サイドデッキ", "sideboard|SB|サイド|サイドボード")),
]

_ROUNDS_SHOWN = 3

_ROUND = tr("Round {n}")
_DRAWS_NOTE = tr(
    "Each round draws the H of that round's character. Effects and a full hand are not counted."
)
_SIDE_NOTE = tr(
    "The side deck only breaks speed ties, where the higher number wins. So this takes the "
    "highest numbers, from your spare cards first."
)


def _type(card: DkCard) -> Group:
    return Group(card.type, TYPES[card.type].key, TYPES[card.type].label)


def _mark(card: DkCard) -> Group | None:
    if card.type != TECHNIQUE:
        return None
    return Group(card.mark, MARKS[card.mark].key, MARKS[card.mark].label)


def _damage(card: DkCard) -> Group | None:
    if card.type != TECHNIQUE:
        return None
    return Group(card.damage, str(card.damage), same(str(card.damage)))


class DkBuilder(Builder[DkCard]):
    def __init__(self, referee: DkReferee) -> None:
        side = decks.SIDE_CHARACTERS + decks.SIDE_OTHERS
        sizes = {"characters": decks.CHARACTERS, "deck": referee.agreed.deck_size, "side": side}
        super().__init__(referee.cards, sizes, _DRAWS_NOTE)
        self._referee = referee
        self.facets = [
            Facet("type", tr("Type"), _type),
            Facet("mark", tr("Mark"), _mark),
            Facet("damage", tr("Damage"), _damage),
        ]
        self.fillable = {"side": _SIDE_NOTE}

    def sections_for(self, card: DkCard) -> list[str]:
        return ["characters" if card.type == CHARACTER else "deck", "side"]

    def has_room(self, deck: Deck, section: str, card: DkCard) -> bool:
        there, is_character = self._referee.pile(deck.sections[section]), card.type == CHARACTER
        if section not in self.sections_for(card) or len(there) >= self.sizes[section]:
            return False
        if section == "side":
            alike = sum((other.type == CHARACTER) == is_character for other in there)
            return alike < (decks.SIDE_CHARACTERS if is_character else decks.SIDE_OTHERS)
        same_card = self._referee.agreed.same_card
        copies = [same_card(other) for other in there].count(same_card(card))
        return copies < (1 if is_character else decks.MOST_COPIES)

    def draws(self, deck: Deck) -> list[tuple[Text, int]]:
        characters = self._referee.pile(deck.sections["characters"][:_ROUNDS_SHOWN])
        drawn = accumulate(min(card.hand, HAND_LIMIT) for card in characters)  # D5, D8
        return [(_ROUND.fill(n=n), count) for n, count in enumerate(drawn, 1)]

    def best_first(self, section: str) -> list[DkCard]:
        return sorted(self.cards, key=lambda card: -card.serial)  # D7
