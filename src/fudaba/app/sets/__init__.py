"""Card sets: their list, cards, photos and imports. It may use storage and the pictures port."""
