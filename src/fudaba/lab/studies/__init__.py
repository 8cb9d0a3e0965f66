"""The questions that the lab answers. A study asks `execution` for games and makes a report."""
