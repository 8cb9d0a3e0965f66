"""The first lessons. They are light and keep nothing, so anyone may take them."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fudaba.core.cards.card import Json
from fudaba.formats.game_data.lessons import read_lesson
from fudaba.games import find_game
from fudaba.play.lessons import teach

router = APIRouter(prefix="/_api")


class Progress(BaseModel):
    answers: list[Annotated[str, Field(max_length=100)]] = Field(max_length=1000)


@router.post("/games/{game}/lesson")
def lesson(game: str, progress: Progress) -> Json:
    return teach(read_lesson(find_game(game)), progress.answers)
