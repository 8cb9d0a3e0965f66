"""Columns and cards as the editor and the import preview show them."""

from fudaba.core.cards.card import Json
from fudaba.core.cards.columns import Column
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.sheets.cells import Cells, as_typed, label_of, read_cells
from fudaba.storage.sets.changes import Change, Difference

PAGE_OF_CARDS = 60

_CORRECTED = tr("a corrected {it}")


def describe_column(column: Column) -> Json:
    return {
        "name": column.name,
        "label": column.header.label.to_json(),
        "kind": "phrases" if isinstance(column, PhrasesColumn) else column.kind,
        "choices": [{"key": word.key, "label": word.label.to_json()} for word in column.choices],
        "open": column.is_open,
        "seldom": column.seldom,
        "used_when": column.used_when,
    }


def describe_problems(problems: list[Problem]) -> list[Json]:
    return [
        {"row": it.row, "column": it.column, "heading": it.heading, "text": it.text.to_json()}
        for it in problems
    ]


def describe_card(game: Game, cells: Cells) -> Json:
    """A draft has no `face`."""
    reading = read_cells(game, cells)
    needs = [label_of(game, gap.column) for gap in reading.gaps]
    needs += [_CORRECTED.fill(it=label_of(game, fault.column)) for fault in reading.faults]
    return {
        "cells": cells,
        "typed": {it: as_typed(game, reading.cells, it) for it in ("en", "ja")},
        "face": game.referee([reading.row], {}).cards[0].face() if reading.complete else None,
        "needs": [need.to_json() for need in needs],
    }


def describe_difference(plan: Difference, consequences: list[Text]) -> Json:
    game = plan.after.game
    return {
        "rests_on": plan.fingerprint(),
        "consequences": [line.to_json() for line in consequences],
        "added": len(plan.added),
        "sample": [describe_card(game, it.after) for it in plan.added[:PAGE_OF_CARDS]],
        "changed": [_describe_change(game, change) for change in plan.changed],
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
