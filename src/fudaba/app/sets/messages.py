"""Sets, columns and cards as the editor and the import preview show them."""

import contextlib
from pathlib import Path
from typing import TypedDict

from fudaba.core.cards.columns import Column
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.sheets.cells import Cells, as_typed, label_of, read_cells
from fudaba.play.messages import Face
from fudaba.play.present import face_of
from fudaba.storage.sets.cardsets import CardSet, SetTally, set_path
from fudaba.storage.sets.changes import CardDifference, Difference

PAGE_OF_CARDS = 60

_CORRECTED = tr("a corrected {it}")


class SetSummary(TypedDict):
    """`is_version` marks an earlier version of a set. `saved` is in seconds since 1970."""

    id: str
    name: str
    deleted: bool
    is_version: bool
    saved: float
    tally: SetTally


def describe_set(card_set: CardSet, data: Path) -> SetSummary:
    saved = 0.0
    with contextlib.suppress(OSError):  # a version that is being put back loses its file
        saved = set_path(card_set.game, card_set.id, data).stat().st_mtime
    # Reading every card of every earlier version would be slow.
    unread = SetTally(cards=len(card_set.cards), drafts=0, text_only=0)
    return {
        "id": card_set.id,
        "name": card_set.name,
        "deleted": card_set.deleted,
        "is_version": bool(card_set.version_of),
        "saved": saved,
        "tally": unread if card_set.deleted else card_set.tally(),
    }


class ColumnChoice(TypedDict):
    key: str
    label: Translated


class SetColumn(TypedDict):
    """`used_when` is another column, and those of its values that give this one a use."""

    name: str
    label: Translated
    kind: str
    choices: list[ColumnChoice]
    open: bool
    seldom: bool
    used_when: tuple[str, list[str]] | None


def describe_column(column: Column) -> SetColumn:
    return {
        "name": column.name,
        "label": column.header.label.to_json(),
        "kind": "phrases" if isinstance(column, PhrasesColumn) else column.kind,
        "choices": [{"key": word.key, "label": word.label.to_json()} for word in column.choices],
        "open": column.is_open,
        "seldom": column.seldom,
        "used_when": column.used_when,
    }


class CellProblem(TypedDict):
    row: int
    column: str
    heading: str
    text: Translated


def describe_problems(problems: list[Problem]) -> list[CellProblem]:
    return [
        {"row": it.row, "column": it.column, "heading": it.heading, "text": it.text.to_json()}
        for it in problems
    ]


class TranslatedCells(TypedDict):
    en: Cells
    ja: Cells


def _translated(game: Game, cells: Cells) -> TranslatedCells:
    return {"en": as_typed(game, cells, "en"), "ja": as_typed(game, cells, "ja")}


class SetCard(TypedDict):
    """A draft has no `face`. `typed` has the cells in each language's words."""

    cells: Cells
    typed: TranslatedCells
    face: Face | None
    needs: list[Translated]


def describe_card(game: Game, cells: Cells) -> SetCard:
    reading = read_cells(game, cells)
    needs = [label_of(game, gap.column) for gap in reading.gaps]
    needs += [_CORRECTED.fill(it=label_of(game, fault.column)) for fault in reading.faults]
    return {
        "cells": cells,
        "typed": _translated(game, reading.cells),
        "face": face_of(game.referee([reading.row], {}).cards[0]) if reading.complete else None,
        "needs": [need.to_json() for need in needs],
    }


class ChangedCell(TypedDict):
    column: str
    label: Translated
    before: Translated
    after: Translated


class ChangedCard(TypedDict):
    row: int
    cells: Cells
    differences: list[ChangedCell]


class SetDifference(TypedDict):
    """Saving names the fingerprint that this preview `rests_on`."""

    rests_on: str
    consequences: list[Translated]
    added: int
    sample: list[SetCard]
    changed: list[ChangedCard]
    removed: list[Cells]
    unchanged: int
    tally: SetTally


def describe_difference(plan: Difference, consequences: list[Text]) -> SetDifference:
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


def _describe_change(game: Game, change: CardDifference) -> ChangedCard:
    old, new = _translated(game, change.before), _translated(game, change.after)
    return {
        "row": change.row,
        "cells": {name: change.before.get(name, "") for name in ("number", "name")},
        "differences": [
            {
                "column": name,
                "label": label_of(game, name).to_json(),
                "before": {"en": old["en"].get(name, ""), "ja": old["ja"].get(name, "")},
                "after": {"en": new["en"].get(name, ""), "ja": new["ja"].get(name, "")},
            }
            for name in change.columns()
        ],
    }
