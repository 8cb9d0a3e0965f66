"""How computer players and the coach judge a game. It may use all of this game, and core."""
