"""The study that searches for a better deck. It may use the rest of the lab."""
