"""Importing in the page, which holds the sheet's cells so that they can be corrected there."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from fudaba.app.sets.messages import describe_difference, describe_problems
from fudaba.core.cards.card import Json
from fudaba.core.text.problems import InputError
from fudaba.formats.sheets.finding import Table, find_table
from fudaba.formats.sheets.reading import read_table
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS
from fudaba.hosts.http.dependencies import Data, Title, Upload
from fudaba.hosts.http.owner import require_owner
from fudaba.storage.decks.set_lists import WRITING
from fudaba.storage.sets.cardsets import CardSet, open_kept_set
from fudaba.storage.sets.changes import changed_meanwhile
from fudaba.storage.sets.consequences import outline_of
from fudaba.storage.sets.imports import Choices, Plan, carry_out, plan_import
from fudaba.storage.sets.matching import MatchBy, Question

router = APIRouter(prefix="/_api/imports/{game}", dependencies=[Depends(require_owner)])

Line = Annotated[list[str], Field(max_length=MOST_COLUMNS)]


class Import(BaseModel):
    """`into` is a set's id, or else `name` names a new set.

    Saving into a set names the fingerprint that its preview `rests_on`.
    """

    header: Line
    header_row: int
    rows: dict[int, Line] = Field(max_length=MOST_ROWS)
    into: str = ""
    name: str = ""
    replacing: bool = False
    keep_as_text: bool = False
    answers: dict[int, str] = Field(default_factory=dict, max_length=MOST_ROWS)
    match_by: MatchBy | None = None
    take_copies: bool = False
    save: bool = False
    rests_on: str = ""


@router.post("/read")
def read(title: Title, upload: Upload) -> Json:
    table = find_table(title, upload)
    if table.fault:
        raise InputError([table.fault])
    unnamed = [f"({place + 1})" for place in range(len(table.header))]
    return {
        "header": table.header if table.header_row else unnamed,
        "header_row": table.header_row,
        "rows": table.rows,
        "notes": [warning.text.to_json() for warning in table.warnings],
    }


@router.post("")
def preview_or_save(title: Title, data: Data, asked: Import) -> Json:
    table = Table(asked.header, asked.header_row, dict(sorted(asked.rows.items())))
    choices = Choices(asked.replacing, asked.answers, asked.match_by)
    with WRITING:
        new = CardSet(title, asked.name.strip())
        into = open_kept_set(title, asked.into, data) if asked.into else new
        sheet = read_table(
            title, table, keep_as_text=asked.keep_as_text, drafts=True, numbers=into.numbers()
        )
        plan = plan_import(sheet, into, data, choices)
        if asked.save and asked.into and asked.rests_on != plan.fingerprint():
            raise changed_meanwhile()
        if asked.save:
            carry_out(plan, data, take_copies=asked.take_copies)
    return describe_difference(plan, plan.consequences) | {
        "id": into.id,
        "places": sheet.header.places,
        "problems": describe_problems(plan.problems),
        "warnings": describe_problems(plan.warnings),
        "questions": [_describe_question(plan, it) for it in plan.questions],
        "copies": len(plan.copies),
        "recounted": len(plan.recounted),
    }


def _describe_question(plan: Plan, question: Question) -> Json:
    game, cards = plan.before.game, plan.before.cards
    return {
        "row": question.row,
        "card": outline_of(game, question.cells).to_json(),
        "candidates": {it: outline_of(game, cards[it]).to_json() for it in question.candidates},
        "answer": question.answer,
    }
