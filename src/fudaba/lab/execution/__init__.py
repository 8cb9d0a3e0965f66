"""Plays a study's games: here, in other processes or on a cluster. It may use library."""
