"""Measures the engine's speed and the bots' strength. It may use the rest of the lab."""
