"""What a card is: its sheet columns, its effects, its deck builder. It uses `rules` and core."""
