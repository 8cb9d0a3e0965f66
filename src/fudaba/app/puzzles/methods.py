"""Playing puzzles, and what the player has solved. No table is opened, so no game is stored."""

import io
import sqlite3
import time
import zipfile
from datetime import date
from typing import Annotated, TypedDict

from msgspec import Meta

from fudaba.app.access import HEAVY, LIGHT, allow
from fudaba.app.file_names import file_name
from fudaba.app.messages import File
from fudaba.app.ports import Ports
from fudaba.app.puzzles.days import Streak, counts, puzzle_of, streak_of
from fudaba.app.puzzles.mistakes import kept_mistakes
from fudaba.app.tables.table_cards import rules_of
from fudaba.core.contract.game import Game
from fudaba.formats.game_data import puzzles
from fudaba.formats.game_data.puzzles import Listed
from fudaba.games import find_game, game_names
from fudaba.play.puzzles.messages import PuzzleStep
from fudaba.storage.progress import queries
from fudaba.storage.progress.facts import PuzzleTry

Moves = Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=10)]


class DailyPuzzle(TypedDict):
    game: str
    number: int
    level: int
    solved: bool
    practice_due: int


class DailyPuzzles(TypedDict):
    streak: int
    games: list[DailyPuzzle]


class PuzzleLevel(TypedDict):
    """`next` is one to try, unless all are solved."""

    level: int
    numbers: list[int]
    solved: list[int]
    next: int | None


class PuzzleChoice(TypedDict):
    today: DailyPuzzle
    streak: Streak
    levels: list[PuzzleLevel]


class PuzzleBoard(TypedDict):
    """`lists` has each seat's whole deck list."""

    step: PuzzleStep
    rules: dict[str, str]
    lists: list[list[str]]


class PuzzleInPlay(PuzzleBoard):
    """`tries` counts the day's, up to the first that solved it. `helped` is for the day too."""

    number: int
    level: int
    daily: bool
    tries: int
    helped: bool
    streak: int
    next: int | None


class Puzzles:
    """`day` is always the date on the player's own device."""

    def __init__(self, ports: Ports) -> None:
        self._storage, self._work = ports.storage, ports.work

    @allow("owner", limits=LIGHT)
    async def today(self, day: date) -> DailyPuzzles:
        """It opens no puzzle, so that the home page waits for no download."""

        def read(database: sqlite3.Connection) -> DailyPuzzles:
            games = [_daily(database, game, day) for game in _games_with_puzzles()]
            return {"streak": _streak(database, day)["current"], "games": games}

        return await self._storage.read(read)

    @allow("owner", limits=LIGHT)
    async def choice(self, game: str, day: date) -> PuzzleChoice:
        found = find_game(game)

        def read(database: sqlite3.Connection) -> PuzzleChoice:
            today, solved = _daily(database, found, day), _solved(database, found)
            levels = sorted({it.level for it in puzzles.list_puzzles(found)})
            return {
                "today": today,
                "streak": _streak(database, day),
                "levels": [_level(found, it, solved, today["number"]) for it in levels],
            }

        return await self._storage.read(read)

    @allow("owner", limits=HEAVY)
    async def play(
        self, game: str, number: int | None, day: date, moves: Moves, shown: bool
    ) -> PuzzleInPlay:
        """With no number, the day's. `shown` asks for the answer. A try is kept as it ends."""
        found = find_game(game)
        daily = puzzle_of(found, day)
        puzzle = daily if number is None else puzzles.find_puzzle(found, number)
        board = await self._work.blocking(_board, found, puzzle.number, moves, shown)
        verdict = board["step"]["verdict"]
        tries = await self._storage.read(lambda database: _tries(database, found, puzzle, day))
        was_helped = any(it.helped for it in tries)
        if verdict != "open" or (shown and not was_helped):
            attempt = PuzzleTry(
                game=found.name,
                id=str(puzzle.number),
                solved=verdict == "solved",
                day=day.isoformat(),
                daily=puzzle == daily,
                helped=shown or was_helped,
            )
            await self._storage.write(queries.add(attempt))
            tries.append(attempt)
        solved, streak = await self._storage.read(lambda it: (_solved(it, found), _streak(it, day)))
        return {
            **board,
            "number": puzzle.number,
            "level": puzzle.level,
            "daily": puzzle == daily,
            "tries": next((at for at, it in enumerate(tries, 1) if it.solved), len(tries)),
            "helped": any(it.helped for it in tries) and not any(map(counts, tries)),
            "streak": streak["current"],
            "next": _level(found, puzzle.level, solved, puzzle.number)["next"],
        }

    @allow("owner", limits=HEAVY)
    def download(self, game: str, number: int) -> File:
        """The scenario, with the cards that it names."""
        found = find_game(game)
        _board(found, number, [], shown=False)  # on the site, this fetches the files
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("puzzle.toml", puzzles.scenario_path(found, number).read_bytes())
            archive.writestr(puzzles.CARDS, (puzzles.folder_of(found) / puzzles.CARDS).read_bytes())
        name = file_name([found.name, "puzzle", str(number)], "zip")
        return {"name": name, "content": content.getvalue()}


def _board(game: Game, number: int, moves: list[str], shown: bool) -> PuzzleBoard:
    # On the site, importing this fetches it together with the puzzles' files.
    from fudaba.play.puzzles.solving import deck_lists, play_puzzle  # noqa: PLC0415

    record = puzzles.read_puzzle(game, number)
    step = play_puzzle(record, moves, shown=shown)
    return {"step": step, "rules": rules_of(record.setup), "lists": deck_lists(record)}


def _games_with_puzzles() -> list[Game]:
    return [game for game in map(find_game, game_names()) if puzzles.has_puzzles(game)]


def _daily(database: sqlite3.Connection, game: Game, day: date) -> DailyPuzzle:
    puzzle, now = puzzle_of(game, day), time.time()
    return {
        "game": game.name,
        "number": puzzle.number,
        "level": puzzle.level,
        "solved": any(map(counts, _tries(database, game, puzzle, day))),
        "practice_due": sum(it.is_due(now) for it in kept_mistakes(database, game.name)),
    }


def _tries(database: sqlite3.Connection, game: Game, puzzle: Listed, day: date) -> list[PuzzleTry]:
    tries = queries.read(database, PuzzleTry, game.name, str(puzzle.number))
    return [it for it in tries if it.day == day.isoformat()]


def _solved(database: sqlite3.Connection, game: Game) -> set[str]:
    return {it.id for it in queries.read(database, PuzzleTry, game.name) if counts(it)}


def _streak(database: sqlite3.Connection, day: date) -> Streak:
    tries = (queries.read(database, PuzzleTry, game.name) for game in _games_with_puzzles())
    return streak_of((it for of_game in tries for it in of_game), day)


def _level(game: Game, level: int, solved: set[str], after: int) -> PuzzleLevel:
    """The next is sought backwards, so that the coming days' puzzles stay new the longest."""
    numbers = [it.number for it in puzzles.list_puzzles(game) if it.level == level]
    unsolved = [it for it in numbers if str(it) not in solved]
    return {
        "level": level,
        "numbers": numbers,
        "solved": [it for it in numbers if str(it) in solved],
        "next": min(unsolved, key=lambda it: (it >= after, -it), default=None),
    }
