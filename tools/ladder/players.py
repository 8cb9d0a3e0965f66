"""Who is measured, and a digest of each that changes with its play, its deck or the cards."""

from fudaba.bots import LEVELS, RIVALS
from fudaba.lab.execution.games import Matchup, Side, Simulator
from fudaba.lab.execution.resume import digest
from fudaba.play.record import Setup
from fudaba.storage.lookup import named_deck

FIXED, NEWCOMER, EASY = "fixed", "newcomer", "easy"
# Each holds the first starter. The fixed player names its iterations, since ratings rest on it.
_BOTS = {FIXED: "normal:150", NEWCOMER: "greedy", EASY: "easy"}
_STARTER = "starter-1"
_BRIEF_HARD = "hard:400"  # the same search, since a whole game of `hard` takes seconds
_ONLY_SHOWN = {"name", "name_en", "unit_en", "image"}


def side_of(setup: Setup, player: str) -> Side:
    deck = named_deck(setup, player if player in RIVALS else _STARTER, None).whole_deck()
    return Side(deck, _BOTS.get(player, player))


def fingerprint(setup: Setup, player: str) -> str:
    """Of the cards' values, the player's list and settings, and its moves in one seeded game."""
    rows, side = [card.row for card in setup.referee.cards], side_of(setup, player)
    settings: object = side.bot
    if player == RIVALS[-1]:
        side, settings = side._replace(bot=_BRIEF_HARD), LEVELS["hard"]
    elif player in RIVALS:
        settings = setup.game.rival_skills[RIVALS.index(player)]
    matchup = Matchup((side, side_of(setup, NEWCOMER)), player.encode(), swapped=False)
    moves = Simulator(setup.game, rows, setup.referee.settings).play(matchup, 1).moves
    values = [{key: row[key] for key in row.keys() - _ONLY_SHOWN} for row in rows]
    return digest([values, side.deck.sections, settings, [str(move) for _, move in moves]])
