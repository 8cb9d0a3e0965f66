"""The owner's card sets, and changing them safely. It may use `decks` and formats."""
