"""Builds the static site. `command.py` sets up the tools, and `build.py` runs with them."""
