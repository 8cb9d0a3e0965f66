"""Private. Reading and writing: card sheets, deck lists, scenarios and saved games."""
