"""Private. The ways by which other devices reach this server."""
