"""The games as PettingZoo, Gymnasium and OpenSpiel environments.

The public modules are `pettingzoo`, `gymnasium` and `openspiel`, with the names in their `__all__`.
"""
