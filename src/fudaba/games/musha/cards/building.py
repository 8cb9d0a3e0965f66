"""Building a deck under rules M1 and M2."""

from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import text_in
from fudaba.core.decks.building import Builder, Facet, Group
from fudaba.core.text.messages import Text, tr
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import ATTRIBUTES
from fudaba.games.musha.referee import MushaReferee
from fudaba.games.musha.rules.decks import MOST_COPIES
from fudaba.games.musha.rules.play import HAND_LIMIT

_SOUL_BAND = 200
_KNOWN = {word.key: place for place, word in enumerate(ATTRIBUTES.words)}

_DRAWS = [
    (tr("First hand"), HAND_LIMIT),
    (tr("Two hands"), 2 * HAND_LIMIT),
    (tr("Three hands"), 3 * HAND_LIMIT),
]
_DRAWS_NOTE = tr("Copies count together, whatever their stickers.")


def _attribute(card: MushaCard) -> Group:
    key = card.sticker or text_in(card.row, "attribute")
    return Group(_KNOWN.get(key, len(_KNOWN)), key, ATTRIBUTES.label(key))


def _soul(card: MushaCard) -> Group:
    low = card.soul - card.soul % _SOUL_BAND
    high = low + _SOUL_BAND - 1
    return Group(low, str(low), tr("{low}–{high}", low=low, high=high))


def _prism(card: MushaCard) -> Group:
    if card.prism:
        return Group(0, "yes", tr("prism"))
    return Group(1, "no", tr("plain"))


def _unit(card: MushaCard) -> Group | None:
    unit = text_in(card.row, "unit")
    return Group(0, unit, card.unit_name) if unit else None


class MushaBuilder(Builder[MushaCard]):
    def __init__(self, referee: MushaReferee) -> None:
        super().__init__(referee.cards, {"deck": referee.agreed.min_deck}, _DRAWS_NOTE)
        self._referee = referee
        self.facets = [
            Facet("attribute", tr("Attribute"), _attribute),
            Facet("soul", tr("Soul"), _soul),
            Facet("prism", tr("Prism"), _prism),
            Facet("unit", tr("Unit"), _unit),
        ]
        printed = sorted({text_in(card.row, "attribute") for card in self.cards})
        # A reference ends at a space, so an attribute of two words makes no sticker.
        keys = [key for key in [*_KNOWN, *printed] if len(key.split()) == 1]
        self.stickers = {key: ATTRIBUTES.label(key) for key in keys}

    def has_room(self, deck: Deck, section: str, card: MushaCard) -> bool:
        there, most = self._referee.pile(deck.sections[section]), self._referee.agreed.max_stickers
        if card.sticker and most is not None and sum(bool(it.sticker) for it in there) >= most:
            return False
        return sum(other.number == card.number for other in there) < MOST_COPIES

    def draws(self, deck: Deck) -> list[tuple[Text, int]]:
        return _DRAWS
