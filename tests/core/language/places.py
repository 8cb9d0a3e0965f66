"""The places where a text can stand, by short names."""

from fudaba.games import find_game

PLACES = {
    "support": ("dk", "effect", "support"),
    "technique": ("dk", "effect", "technique"),
    "guard": ("dk", "effect", "guard"),
    "character": ("dk", "effect", "character"),
    "needs": ("dk", "needs", "technique"),
    "guard needs": ("dk", "needs", "guard"),
    "battle": ("musha", "battle_effect", ""),
    "special": ("musha", "special_effect", ""),
}


def column_at(place):
    game, name, card_type = PLACES[place]
    return next(it for it in find_game(game).columns if it.name == name).for_type(card_type)


def readings(place, typed):
    """In the stored wording, and in order."""
    column = column_at(place)
    return sorted(map(column.stored, column.understand(typed).readings))
