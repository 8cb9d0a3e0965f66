"""Importing in the page, which holds the sheet's cells so that they can be corrected there."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from fudaba.core.cards import Json
from fudaba.core.game import Game
from fudaba.core.problems import InputError
from fudaba.files.cardsets import CardSet, open_set
from fudaba.files.cells import as_typed, label_of
from fudaba.files.grids import MOST_COLUMNS, MOST_ROWS
from fudaba.files.imports import Change, carry_out, plan_import
from fudaba.files.sheets import read_table
from fudaba.files.tables import Table, find_table
from fudaba.server.editor import describe_card, describe_problems
from fudaba.server.given import Data, Title, Upload
from fudaba.server.owner import require_owner
from fudaba.server.sets import PAGE_OF_CARDS, WRITING

router = APIRouter(prefix="/_api/imports/{game}", dependencies=[Depends(require_owner)])

Line = Annotated[list[str], Field(max_length=MOST_COLUMNS)]


class Import(BaseModel):
    """`into` is a set's id, or else `name` names a new set."""

    header: Line
    header_row: int
    rows: dict[int, Line] = Field(max_length=MOST_ROWS)
    into: str = ""
    name: str = ""
    replacing: bool = False
    keep_as_text: bool = False
    save: bool = False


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
    sheet = read_table(title, table, keep_as_text=asked.keep_as_text, drafts=True)
    with WRITING:
        into = (
            open_set(title, asked.into, data) if asked.into else CardSet(title, asked.name.strip())
        )
        plan = plan_import(sheet, into, data, replacing=asked.replacing)
        if asked.save:
            carry_out(plan, data)
    return {
        "id": into.id,
        "places": sheet.header.places,
        "problems": describe_problems(plan.problems),
        "warnings": describe_problems(plan.warnings),
        "added": len(plan.added),
        "sample": [describe_card(title, it.after) for it in plan.added[:PAGE_OF_CARDS]],
        "changed": [_describe_change(title, change) for change in plan.changed],
        "removed": [it.before for it in plan.removed],
        "unchanged": plan.unchanged,
        "tally": plan.after.tally(),
    }


def _describe_change(game: Game, change: Change) -> Json:
    old, new = (
        {language: as_typed(game, cells, language) for language in ("en", "ja")}
        for cells in (change.before, change.after)
    )
    return {
        "row": change.row,
        "cells": {name: change.before.get(name, "") for name in ("number", "name")},
        "differences": [
            {
                "column": name,
                "label": label_of(game, name).to_json(),
                "before": {language: typed.get(name, "") for language, typed in old.items()},
                "after": {language: typed.get(name, "") for language, typed in new.items()},
            }
            for name in change.columns()
        ],
    }
