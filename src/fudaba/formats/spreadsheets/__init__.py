"""Any spreadsheet or text table as a grid of cells. It knows nothing of cards."""
