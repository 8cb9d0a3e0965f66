"""All that a player can ask for, with no transport. It may use lab and below, and its ports."""
