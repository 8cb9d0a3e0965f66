"""A random position in which a card is in its player's first hand, or is their character."""

from fudaba.core.contract.chance import Chance
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.trials import Trial, some
from fudaba.games.dk.cards.card import CHARACTER, DkCard


def trial(card: DkCard, others: list[DkCard], wanted: list[DkCard], chance: Chance) -> Trial:
    characters = [it for it in others if it.type == CHARACTER]
    played = [it for it in others if it.type != CHARACTER]

    def layout() -> Layout:
        zones = {
            "characters": some(characters, wanted, range(2, 3), chance),
            "deck": some(played, wanted, range(8, 36), chance),
            "hand": some(played, wanted, range(2), chance),
            "trash": some(played, wanted, range(9), chance),
            "side": [],
        }
        return Layout(zones, {})

    own = layout()
    if card.type == CHARACTER:
        own.zones["characters"][0] = card.reference
        return Trial(own, layout(), [])
    own.zones["hand"].insert(0, card.reference)
    return Trial(own, layout(), [card.opening.text, card.answering.text])
