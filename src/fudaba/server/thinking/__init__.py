"""The worker processes in which computer players and the coach think."""
