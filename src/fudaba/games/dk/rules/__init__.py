"""The rules, in the rulebook's order: `decks` and then `play`. They may use `cards` and core."""
