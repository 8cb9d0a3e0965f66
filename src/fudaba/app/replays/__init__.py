"""Watching a game again, wherever it is kept. It may use tables and lab."""
