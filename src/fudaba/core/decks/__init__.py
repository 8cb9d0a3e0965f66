"""Deck-building rules that games share. It may use the rest of core."""
