"""Plays a study's games: here, in other processes or on a cluster. It may use library.

Only `processes`, `process_workers` and `cluster` use threads or processes.
"""
