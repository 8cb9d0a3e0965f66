"""Values that routes of several kinds take from a request."""

from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from fudaba.core.contract.game import Game
from fudaba.games import find_game


def _game(game: str) -> Game:
    return find_game(game)


def _data(request: Request) -> Path:
    return Path(request.app.state.data)


async def _upload(request: Request) -> bytes:
    return await request.body()


Title = Annotated[Game, Depends(_game)]
Data = Annotated[Path, Depends(_data)]
Upload = Annotated[bytes, Depends(_upload)]
