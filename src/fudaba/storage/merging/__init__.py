"""Taking in sets, decks and owned counts from elsewhere, without losing any that are here."""
