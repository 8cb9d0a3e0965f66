"""What a game provides for computer players and the coach. It may use the rest of core."""
