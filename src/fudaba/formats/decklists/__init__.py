"""Deck lists, as people write them. It may use `sheets` for lists kept as tables."""
