"""Ways to reach the application. A host translates and decides nothing. It may use app."""
