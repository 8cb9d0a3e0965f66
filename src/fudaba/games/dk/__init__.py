"""Donkey Kong Card Game (1999): rules D1 to D19. It may use only core."""
