"""Cards, and the sheet columns that they are read from. It may use the rest of core."""
