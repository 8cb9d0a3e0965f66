"""The player's progress, as facts in the games' database. It may use storage/games."""
