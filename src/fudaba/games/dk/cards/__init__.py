"""What a card is: its sheet columns, phrases and effects. It may use `rules` and core."""
