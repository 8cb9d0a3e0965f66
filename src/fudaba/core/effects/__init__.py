"""What cards do: effects as typed data, and the machinery that runs them in every game."""
