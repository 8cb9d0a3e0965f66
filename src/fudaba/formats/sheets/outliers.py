"""Values so far from the rest of their column that a digit was probably added or lost."""

from statistics import median_low

from fudaba.core.cards.columns import AmountColumn, text_in
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem
from fudaba.formats.sheets.cells import Reading

_FEWEST_USUAL = 2
_GAP = 2.5  # times the nearest usual value
# How many times the median an amount, and a card's number, may be and still be usual.
_AMOUNT_SPREAD = 5
_NUMBER_SPREAD = 500
_LEAST_DIFFERENCE = 10

_FAR_OFF = tr(
    "{value} is far from the rest of this column, which runs from {low} to {high}. Check it"
)


def outliers(game: Game, readings: dict[int, Reading]) -> list[Problem]:
    """Warnings. A 0 is never one, and neither is a card number that is low."""
    spreads = {it.name: _AMOUNT_SPREAD for it in game.columns if isinstance(it, AmountColumn)}
    found = []
    for name, spread in {"number": _NUMBER_SPREAD, **spreads}.items():
        cells = {row: text_in(reading.row, name) for row, reading in readings.items()}
        values = {row: int(cell) for row, cell in cells.items() if cell.isdecimal() and int(cell)}
        middle = median_low(values.values()) if values else 0
        lowest = 0 if name == "number" else middle / spread
        usual = [value for value in values.values() if lowest <= value <= middle * spread]
        if len(usual) < max(_FEWEST_USUAL, len(values) * 2 / 3):
            continue
        low, high = min(usual), max(usual)
        found += [
            Problem(_FAR_OFF.fill(value=value, low=low, high=high), row=row, column=name)
            for row, value in values.items()
            if (value > middle * spread and value >= max(high * _GAP, high + _LEAST_DIFFERENCE))
            or (value < lowest and value <= min(low / _GAP, low - _LEAST_DIFFERENCE))
        ]
    return found
