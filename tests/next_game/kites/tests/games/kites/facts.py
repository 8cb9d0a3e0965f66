"""What the shared tests need to know about this game, taken from its rulebook."""

RULES = ["K1", "K2", "K3", "K4", "K5"]
IDLE_MOVES = {"yield"}
PUZZLES = {}


def deck_list(player):
    """The sections of the deck list that a reported player's cards come from."""
    return {"deck": player["deck"] + player["hand"] + player["flown"]}


def uses_of(face):
    """The kinds of event that show a card being played."""
    return [("fly", face["number"])]


def with_card(sections, card, card_set):
    """A legal deck list that has the card."""
    deck = sections["deck"]
    return {"deck": deck if card.number in deck else [card.number, *deck[1:]]}


def disguise(position, viewer, card_set, chance):
    """Change all that is hidden from the viewer, and nothing else."""
    for seat, player in enumerate(position.players):
        if seat == viewer:
            other = {"deck": chance.sample(player.deck, len(player.deck))}
        else:
            sizes = {"deck": len(player.deck), "hand": len(player.hand)}
            other = {zone: chance.choices(card_set, k=size) for zone, size in sizes.items()}
        position.players[seat] = player._replace(**other)
