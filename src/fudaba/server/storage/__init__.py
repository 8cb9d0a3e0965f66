"""The database's file: its format, safe reading and writing, and backups."""
