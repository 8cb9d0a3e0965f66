"""A set's cards, photos and decks as one `.fudaba` file, to give to another player."""
