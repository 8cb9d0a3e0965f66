"""Measures the built site in Chromium against its targets: `python -m tools.site_benchmark DIR`."""
