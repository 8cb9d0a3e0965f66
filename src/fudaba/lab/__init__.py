"""Private. Many games at once."""
