"""What the shared tests need to know about this game, taken from its rulebook."""

from fudaba.games.dk.cards.card import CHARACTER
from tests.games.support import disguise_piles

RULES = [f"D{number}" for number in range(1, 20)]
IDLE_MOVES = {"pass", "take"}


def deck_list(player):
    """The sections of the deck list that a reported player's cards come from."""
    return {
        "characters": [player["character"], *player["characters"], *player["character_trash"]],
        "deck": player["deck"] + player["hand"] + player["played"] + player["trash"],
        "side": player["side"],
    }


def uses_of(face):
    """The kinds of event that show a card being played."""
    return [({"technique": "attack"}.get(face["type"], face["type"]), face["number"])]


def with_card(sections, card, card_set):
    """A legal deck list with all the copies allowed of the card, and of an item that it needs."""
    section, copies = ("characters", 1) if card.type == CHARACTER else ("deck", 4)
    needed = {need.key for need in card.needs}
    items = [item for item in card_set if needed & set(item.traits) and not item.needs]
    added = [each.number for each in [card, *items[:1]]]
    rest = [number for number in sections[section] if number not in added]
    return {**sections, section: (added * copies + rest)[: len(sections[section])]}


def disguise(position, viewer, card_set, chance):
    """Change all that "Who sees what" hides from the viewer, and nothing else."""
    characters = [card for card in card_set if card.type == CHARACTER]
    others = [card for card in card_set if card.type != CHARACTER]
    for seat, player in enumerate(position.players):
        own = seat == viewer
        listed = own or (position.agreed.open_lists and viewer is not None)
        disguise_piles(player, own, listed, others, chance)
        player.side = chance.sample(player.side if listed else card_set, len(player.side))

        # Everyone has watched a recycled pile go by, in order unless it was shuffled.
        left = len(player.characters)
        if position.agreed.shuffle_characters if player.recycled else not own:
            pool = player.characters if listed or player.recycled else characters
            player.team = [*player.character_trash, player.character, *chance.sample(pool, left)]


# Two players, the moves so far, and the only moves that win or do not lose. Scenario cards.
PUZZLES = {
    "win with a support, since a technique might be answered": (
        {"characters": [1], "hand": [13, 42, 41]},
        {"characters": [2], "hand": [31, 42], "deck": [11]},
        [],
        {"support 42"},
    ),
    "win with the one technique that is strong enough": (
        {"characters": [1], "hand": [14, 13, 11]},
        {"characters": [2], "hand": [42], "deck": [42, 42, 42]},
        [],
        {"attack 13"},
    ),
    "guard a fatal hit": (
        {"characters": [1], "hand": [13]},
        {"characters": [2], "hand": [31, 42], "deck": [11, 11]},
        ["attack 13"],
        {"guard 31"},
    ),
    "do not counter with a card that defeats its own player": (
        {"characters": [1], "hand": [14]},
        {"characters": [2], "hand": [29, 42], "deck": [11]},
        ["attack 14"],
        {"take"},
    ),
}
