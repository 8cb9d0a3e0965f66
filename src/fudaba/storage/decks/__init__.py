"""Saved decks and owned counts, which follow their set's cards. It may use `sets`."""
