"""The first lessons. They are light and keep nothing, so anyone may take them."""

from typing import Annotated

from msgspec import Meta

from fudaba.app.access import LIGHT, allow
from fudaba.formats.game_data.lessons import read_lesson
from fudaba.games import find_game
from fudaba.play.coach.lessons import LessonStep, teach

Answers = Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=1000)]


class Lessons:
    @allow("anyone", limits=LIGHT)
    def step(self, game: str, answers: Answers) -> LessonStep:
        return teach(read_lesson(find_game(game)), answers)
