"""Finds the puzzles in self-play, and proves them again."""
