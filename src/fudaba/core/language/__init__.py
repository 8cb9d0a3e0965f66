"""Reads and writes card effects in English and Japanese. It may use the rest of core."""
