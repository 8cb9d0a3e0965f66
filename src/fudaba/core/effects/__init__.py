"""Card effects as data, and the code that runs them in any game. It may use the rest of core."""
