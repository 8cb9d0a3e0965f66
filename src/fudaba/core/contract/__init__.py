"""What a game must provide, and the states, views and moves that all other code handles."""
