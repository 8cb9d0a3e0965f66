"""The data folder: card sets, decks, the games' database and backups. It may use formats."""
