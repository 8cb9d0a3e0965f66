"""Puzzles, the daily one with its streak, and practice from a player's own mistakes."""
