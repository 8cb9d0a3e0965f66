"""Building, saving and printing decks, and owned counts. It may use storage and a table's link."""
