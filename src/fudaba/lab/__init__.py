"""Many games at once, to answer a question about decks or rules. It may use library and below."""
