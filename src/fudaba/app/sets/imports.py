"""Importing in the page, which holds the sheet's cells so that they can be corrected there."""

from pathlib import Path
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from fudaba.app.access import UPLOAD, allow
from fudaba.app.sets.messages import (
    CellProblem,
    SetDifference,
    describe_difference,
    describe_problems,
)
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import InputError
from fudaba.formats.sheets.finding import CardGrid, find_card_grid
from fudaba.formats.sheets.reading import Sheet, read_card_grid
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import CardSet, open_kept_set
from fudaba.storage.sets.changes import changed_meanwhile
from fudaba.storage.sets.consequences import outline_of
from fudaba.storage.sets.imports import Choices, Plan, carry_out, plan_import
from fudaba.storage.sets.matching import MatchBy, Question

RowOfCells = Annotated[list[str], Meta(max_length=MOST_COLUMNS)]


class ImportedSheet(TypedDict):
    """Cells as typed, by their row. `header_row` is 0 if it has no header."""

    header: RowOfCells
    header_row: int
    rows: Annotated[dict[int, RowOfCells], Meta(max_length=MOST_ROWS)]
    notes: list[Translated]


class ImportChoices(Struct):
    """`into` is a set's id, or else `name` names a new set. `answers` are by row."""

    into: str = ""
    name: str = ""
    replacing: bool = False
    keep_as_text: bool = False
    answers: Annotated[dict[int, str], Meta(max_length=MOST_ROWS)] = {}
    match_by: MatchBy | None = None
    take_copies: bool = False


class ImportQuestion(TypedDict):
    """Which card a row is: one of the `candidates`, by identity, or "" for a new card."""

    row: int
    card: Translated
    candidates: dict[str, Translated]
    answer: str | None


class ImportPlan(SetDifference):
    places: dict[str, int]
    problems: list[CellProblem]
    warnings: list[CellProblem]
    questions: list[ImportQuestion]
    copies: int
    recounted: int


class Imports:
    def __init__(self, data: Path) -> None:
        self._data = data

    @allow("owner", limits=UPLOAD)
    def read(self, game: str, content: bytes) -> ImportedSheet:
        grid = find_card_grid(find_game(game), content)
        if grid.fault:
            raise InputError([grid.fault])
        unnamed = [f"({place + 1})" for place in range(len(grid.header))]
        return {
            "header": grid.header if grid.header_row else unnamed,
            "header_row": grid.header_row,
            "rows": grid.rows,
            "notes": [warning.text.to_json() for warning in grid.warnings],
        }

    @allow("owner", limits=UPLOAD)
    def preview(self, game: str, sheet: ImportedSheet, choices: ImportChoices) -> ImportPlan:
        read, plan = self._plan(game, sheet, choices)
        return {
            **describe_difference(plan, plan.consequences),
            "places": read.header.places,
            "problems": describe_problems(plan.problems),
            "warnings": describe_problems(plan.warnings),
            "questions": [describe_question(plan, it) for it in plan.questions],
            "copies": len(plan.copies),
            "recounted": len(plan.recounted),
        }

    @allow("owner", limits=UPLOAD, writes=True)
    def save(
        self, game: str, sheet: ImportedSheet, choices: ImportChoices, rests_on: str = ""
    ) -> str:
        """Gives the set's id. An existing set changes only as the preview `rests_on` it."""
        _, plan = self._plan(game, sheet, choices)
        if choices.into and rests_on != plan.fingerprint():
            raise changed_meanwhile()
        carry_out(plan, self._data, take_copies=choices.take_copies)
        return plan.after.id

    def _plan(self, game: str, sheet: ImportedSheet, choices: ImportChoices) -> tuple[Sheet, Plan]:
        title, data = find_game(game), self._data
        new = CardSet(title, choices.name.strip())
        into = open_kept_set(title, choices.into, data) if choices.into else new
        grid = CardGrid(sheet["header"], sheet["header_row"], dict(sorted(sheet["rows"].items())))
        read = read_card_grid(
            title, grid, keep_as_text=choices.keep_as_text, drafts=True, numbers=into.numbers()
        )
        matching = Choices(choices.replacing, choices.answers, choices.match_by)
        return read, plan_import(read, into, data, matching)


def describe_question(plan: Plan, question: Question) -> ImportQuestion:
    game, cards = plan.before.game, plan.before.cards
    return {
        "row": question.row,
        "card": outline_of(game, question.cells).to_json(),
        "candidates": {it: outline_of(game, cards[it]).to_json() for it in question.candidates},
        "answer": question.answer,
    }
