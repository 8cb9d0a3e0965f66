"""Reads the files in a game's own `data/` folder. It may use the other formats."""
