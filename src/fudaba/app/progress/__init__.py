"""The player's record: which games count, the rating, and results by deck and opponent."""
