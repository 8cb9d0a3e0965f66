"""Playing a puzzle that is open in the page."""

from fudaba.formats.game_data.puzzles import read_puzzle
from fudaba.games import find_game
from tests.play.puzzles.solutions import winning_line

_FIRST_DAY = """Object.assign(Date.prototype, {
  getFullYear: () => 2026, getMonth: () => 11, getDate: () => 30,
}) && 0"""


def make_it_the_first_day(visitor):
    """So that a test meets the same daily puzzle whenever it runs. It lasts through reloads."""
    visitor.page.add_init_script(_FIRST_DAY)
    visitor.page.evaluate(_FIRST_DAY)


def open_number(visitor):
    visitor.wait_for(".puzzle[data-verdict=open]")
    return int(visitor.page.get_attribute(".puzzle", "data-number"))


def make_move(visitor, referee, move):
    visitor.wait_for(".deciding[data-input-paused=false]")
    if card := referee.read_move(move).card:
        named = ", ".join(f'[aria-label^="{name},"]' for name in (card.name.en, card.name.ja))
        zone = (
            ".hand-box "
            if move.startswith("special")
            else ".board-column "
            if move.startswith("move")
            else ""
        )
        visitor.press(f"{zone}.playable:is({named})")
        visitor.press(".actions .play")
    else:
        visitor.press(f".actions [data-move='{move}']")


def solve_puzzle(visitor, game):
    """It ends with the dialog that says so."""
    number = open_number(visitor)
    referee = read_puzzle(find_game(game), number).setup.referee
    for made, move in enumerate(winning_line(game, number)):
        visitor.wait_for(f".puzzle[data-verdict=open][data-left='{3 - made}']")
        make_move(visitor, referee, move)
    visitor.wait_for(".puzzle[data-verdict=solved] dialog")
