"""Carrying a referee and a view to a worker, without packing thousands of cards for each move.

The referee is pickled once. A view then names what it shares with the referee by its place in
that pickle, so a card is still one object on the other side.
"""

import functools
import io
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from fudaba.core.cards.card import Card
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.view import View

T = TypeVar("T")
PickledView = tuple[bytes, bytes]

_REMEMBERED = 8  # referees, on each side


def call_on_view(work: Callable[..., T], pickled: PickledView, *more: object) -> T:
    return work(*unpack(pickled), *more)


def pack(referee: AnyReferee, view: View) -> PickledView:
    packed, places = _pack_referee(referee)

    class ViewPickler(pickle.Pickler):
        def persistent_id(self, thing: object) -> int | str | None:
            if id(thing) in places:
                return int(places[id(thing)][0])
            # Tables share a referee, so a card with a sticker may have come into use since.
            reference = thing.reference if isinstance(thing, Card) else None
            return reference if reference and referee.card_in_use(reference) is thing else None

    ViewPickler(file := io.BytesIO()).dump(view)
    return packed, file.getvalue()


def unpack(pickled: PickledView) -> tuple[AnyReferee, View]:
    referee, things = _unpack_referee(pickled[0])

    class ViewUnpickler(pickle.Unpickler):
        def persistent_load(self, place: int | str) -> Any:
            return referee.card(place) if isinstance(place, str) else things[place]

    return referee, ViewUnpickler(io.BytesIO(pickled[1])).load()


@functools.lru_cache(_REMEMBERED)
def _pack_referee(referee: AnyReferee) -> tuple[bytes, Any]:
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.dump(referee)
    return file.getvalue(), pickler.memo.copy()


@functools.lru_cache(_REMEMBERED)
def _unpack_referee(packed: bytes) -> tuple[AnyReferee, Any]:
    unpickler = pickle.Unpickler(io.BytesIO(packed))
    return unpickler.load(), unpickler.memo.copy()
