"""Hints, reviews and lessons. It may use the rest of play, and bots."""
