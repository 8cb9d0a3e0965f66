"""Views as the environments give them, so that a trained policy can play anywhere."""

from fudaba.adapters._arena import Arena, Mask, Vector, no_action_for
from fudaba.core.contract.view import View
from fudaba.core.text.problems import bad_input


class Encoder:
    def __init__(self, arena: Arena) -> None:
        self.moves = arena.moves
        self.features = arena.features.copy()
        self._arena = arena
        self._checked = arena.setup.referee  # the latest whose views are known to fit

    def encode(self, view: View) -> tuple[Vector, Mask]:
        """The observation and the mask. Raises InputError for a view of other cards."""
        if not isinstance(view, View) or view.seat is None:
            raise TypeError("encode() takes a seat's view, such as state.view(0)")
        if view._referee is not self._checked:
            self._check(view)
        try:
            mask = self._arena.mask(view.options())
        except KeyError as missing:
            raise no_action_for(missing.args[0].partition(" ")[2]) from None
        return self._arena.observe(view), mask

    def _check(self, view: View) -> None:
        arena, theirs = self._arena, view._referee
        if (
            theirs.title is not arena.setup.referee.title
            or [card.number for card in theirs.cards] != list(arena.places)
            or arena.layout_of(view) != arena.features
        ):
            raise bad_input("This view is of another game or card set than the encoder's")
        self._checked = theirs
