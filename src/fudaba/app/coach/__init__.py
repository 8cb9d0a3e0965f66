"""Hints and reviews. It may use tables, replays and the work port."""
