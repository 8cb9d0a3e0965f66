"""The processes that search and run the lab for the work port. It may use app and lab."""
