"""A module for each group of commands, which parses and calls. It may use hosts and below."""
