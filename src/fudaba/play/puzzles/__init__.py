"""Puzzles: proving that one move forces a win, explaining why, and playing it out."""
