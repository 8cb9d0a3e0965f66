"""The rules. Hold the rulebook beside `decks.py` and then `play.py`, which follow its order.

`view.py` is its "Who sees what", and `options.py` its rule options. They may use `cards` and core.
"""
