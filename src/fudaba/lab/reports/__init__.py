"""A study's answer as tables, plots, JSON and HTML. It may use the rest of the lab."""
