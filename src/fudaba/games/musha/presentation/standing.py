"""How a seat stands along a puzzle's line."""

from fudaba.core.ai.standing import Standing
from fudaba.core.text.messages import tr
from fudaba.games.musha.rules.view import MushaView

_WON = tr("You win the battle {ours} to {theirs}, and with it the game.")
_LOST = tr("You lose the battle, {ours} to {theirs}.")
_TIED = tr("The battle is tied at {ours}, which is no win.")
_GOES_ON = tr("The battle is not over yet.")


def standing(view: MushaView) -> Standing:
    """The lead is that of the last battle's totals."""
    seat, totals = view.seat or 0, view.known.last_totals
    if totals is None:
        return Standing(0, _GOES_ON, settled=False)
    ours, theirs = totals[seat], totals[1 - seat]
    words = _WON if ours > theirs else _LOST if ours < theirs else _TIED
    return Standing(ours - theirs, words.fill(ours=ours, theirs=theirs), settled=True)
