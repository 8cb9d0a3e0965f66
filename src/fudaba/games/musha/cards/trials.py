"""A random position in which a card is deployed, or else in hand for its special."""

from fudaba.core.contract.chance import Chance
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.trials import Trial, some
from fudaba.games.musha.cards.card import MushaCard


def trial(
    card: MushaCard, others: list[MushaCard], wanted: list[MushaCard], chance: Chance
) -> Trial:
    def layout() -> Layout:
        sizes = {
            "deck": range(8, 13),
            "hand": range(1, 5),
            "sortie": range(1, 4),
            "discard": range(7),
        }
        zones = {zone: some(others, wanted, size, chance) for zone, size in sizes.items()}
        return Layout(zones, {"wins": chance.below(3)})

    own, is_special = layout(), bool(card.row["special_effect"] and not card.row["battle_effect"])
    own.zones["hand" if is_special else "sortie"].insert(0, card.reference)
    return Trial(own, layout(), [(card.special if is_special else card.move).text])
