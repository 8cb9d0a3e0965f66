"""What a game must provide, and its states, views and moves. It may use the rest of core."""
