"""Listing, editing and importing card sets. It may use storage and the pictures port."""
