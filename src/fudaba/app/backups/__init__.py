"""Making a backup and restoring one. It may use storage and the tables."""
