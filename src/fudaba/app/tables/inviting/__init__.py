"""Inviting a friend, the lobby and rejoining. It may use the rest of tables."""
