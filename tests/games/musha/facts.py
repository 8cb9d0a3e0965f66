"""What the shared tests need to know about this game, taken from its rulebook."""

from tests.games.support import disguise_piles

RULES = [f"M{number}" for number in range(1, 18)]
IDLE_MOVES = {"done", "pass", "draw 0"}


def deck_list(player):
    """The sections of the deck list that a reported player's cards come from."""
    fielded = [card for card in player["battle"] if card is not None]
    return {
        "deck": player["deck"] + player["hand"] + player["sortie"] + fielded + player["discard"]
    }


def uses_of(face):
    """The kinds of event that show a card being played."""
    kinds = ["move", "special"] if face["special_effect"] else ["move"]
    return [(kind, face["number"]) for kind in kinds]


def with_card(sections, card, card_set):
    """A legal deck list with as many copies of the card as M1 allows."""
    rest = [other for other in sections["deck"] if other.split("@")[0] != card.number]
    return {"deck": [card.number] * 3 + rest}


def disguise(position, viewer, card_set, chance):
    """Change all that "Who sees what" hides from the viewer, and nothing else."""
    for seat, player in enumerate(position.players):
        own = seat == viewer
        listed = own or (position.agreed.open_lists and viewer is not None)
        disguise_piles(player, own, listed, card_set, chance)


_TO_THE_NORTH = ["done", "done", "pass", "move 4", "pass", "pass", "pass", "pass"]

# Two players, the moves so far, and the only moves that win or do not lose. Scenario cards.
PUZZLES = {
    "win with the one card that is strong enough": (
        {"wins": 2, "sortie": [1, 5, 3]},
        {"wins": 2, "sortie": [4]},
        _TO_THE_NORTH,
        {"move 5"},
    ),
    "win with a special": (
        {"wins": 2, "sortie": [3], "hand": [61]},
        {"wins": 2, "sortie": [4]},
        _TO_THE_NORTH,
        {"special 61"},
    ),
    "deploy the weaker card that completes a combo": (
        {"wins": 2, "sortie": [11, 12, 1], "hand": [5, 13]},
        {"wins": 2, "sortie": [5, 5, 5]},
        [],
        {"deploy 13"},
    ),
    "do not pass into a lost game": (
        {"wins": 2, "sortie": [3]},
        {"sortie": [1, 4]},
        ["done", "done", "pass", "pass", "pass", "pass", "pass", "pass", "move 3"],
        {"move 4"},
    ),
}
