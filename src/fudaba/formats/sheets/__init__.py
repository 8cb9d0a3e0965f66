"""Card sheets: finding, reading and writing cards in a grid. It uses `spreadsheets`."""
