"""Prints results in the user's language. It uses no command."""
