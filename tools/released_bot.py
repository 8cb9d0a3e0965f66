"""A bot of another version of Fudaba, in a process of its own. It uses only the public library.

Each line that it reads is JSON: a new game, a move to make, or null to ask for its choice.
"""

import json
import sys
import time
from functools import cache
from typing import Any

import fudaba


@cache
def loaded(name: str, cards: str, *, open_lists: bool) -> Any:
    return fudaba.load(name, cards, {"open_lists": open_lists})


def main() -> None:
    print(json.dumps(fudaba.COMPILED), flush=True)
    for request in map(json.loads, sys.stdin):
        if isinstance(request, dict):
            game = loaded(request["game"], request["cards"], open_lists=request["open_lists"])
            state = game.start(*map(game.deck, request["decks"]), seed=request["seed"])
            bot = fudaba.bot(request["bot"], game, request["bot_seed"])
        elif request is None:
            view, start = state.view(state.to_move), time.process_time()
            move = bot.choose(view)
            print(json.dumps([str(move), time.process_time() - start]), flush=True)
        else:
            state.play(request)


if __name__ == "__main__":
    main()
