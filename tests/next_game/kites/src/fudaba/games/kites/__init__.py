"""Private. Kites, a small invented game."""
