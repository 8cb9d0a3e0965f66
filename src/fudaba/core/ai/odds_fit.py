"""How a game's imagined results relate to real ones, for the chances that the coach states."""

from typing import Final, NamedTuple


class OddsFit(NamedTuple):
    """Both act on log-odds. `python -m tools.coach_calibration` checks them."""

    trust: float  # real games stray from imagined ones, so leads count for less
    optimism: float  # a player keeps good cards back and takes care, unlike an imagined opponent


USUAL_FIT: Final = OddsFit(0.87, 0.25)
