"""Saved games, which hold their own cards. It may use the other formats."""
