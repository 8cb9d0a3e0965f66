"""Hints and reviews. It may use replays, tables and play."""
