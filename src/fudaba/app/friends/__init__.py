"""A game between two devices. The page carries its messages through relays. It may use tables.

Each device has one message at a time, which holds all that the other has not acknowledged. So
only the latest matters, and one that is lost, repeated or late does no harm.
"""
