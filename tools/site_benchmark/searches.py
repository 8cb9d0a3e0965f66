"""Searches that are run both natively and in a browser. This file is sent to it as text."""

import json

import fudaba


def search(name: str, seed: int, bot: str, decisions: int) -> str:
    """The first choices of a game between two bots, as JSON."""
    game = fudaba.load(name)
    state = game.start(game.deck("starter-1"), game.deck("starter-2"), seed=seed)
    player = fudaba.bot(bot, game, seed=seed)
    moves: list[str] = []
    while state.to_move is not None and len(moves) < decisions:
        move = player.choose(state.view(state.to_move))
        moves.append(str(move))
        state.play(move)
    return json.dumps({"moves": moves, "compiled": fudaba.COMPILED})
