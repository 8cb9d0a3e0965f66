"""Users' bots that go wrong."""

import os
import threading


class Forgetful:
    """It raises at its second move, which it reaches only if it is kept between moves."""

    def __init__(self):
        self.moves = 0

    def choose(self, view):
        self.moves += 1
        if self.moves == 2:
            raise LookupError("what was I doing")
        return view.options()[-1]


class Cheat:
    def choose(self, view):
        return "win"


class Quitter:
    def choose(self, view):
        os._exit(1)


class Sleeper:
    def choose(self, view):
        threading.Event().wait()
