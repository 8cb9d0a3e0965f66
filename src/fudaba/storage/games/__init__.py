"""The database that holds every table, and its migrations. It may use formats."""
