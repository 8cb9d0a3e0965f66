"""The deck builder's routes."""

from fastapi import APIRouter, Request

from fudaba.core.cards import Json
from fudaba.files.decks import saved_decks, set_of
from fudaba.games import find_game

router = APIRouter(prefix="/_api/decks/{game}")


@router.get("")
def shelf(request: Request, game: str) -> Json:
    saved = saved_decks(find_game(game), request.app.state.data)
    return {"decks": [{"name": name, "set": set_of(path)} for name, path in saved.items()]}
