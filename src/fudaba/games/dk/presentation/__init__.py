"""The game in words and pictures. It may use `rules`, `cards` and core."""
