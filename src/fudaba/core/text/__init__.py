"""Messages in both languages, and reading what people type. It uses only the catalogue."""
