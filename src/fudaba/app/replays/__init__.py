"""Replays of tables, opened files and the lab's games. It may use tables, formats and play."""
