"""What can be played: titles, rules, decks on offer and lessons. It may use storage."""
