"""Writing and checking a copy of the data folder. It may use the rest of storage."""
