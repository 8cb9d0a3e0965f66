"""The routes for card sets, all of them the owner's."""

import threading
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field

from fudaba.core.cards import Json
from fudaba.core.game import Game
from fudaba.core.text import fold
from fudaba.files.cardsets import (
    CardSet,
    all_sets,
    bring_back,
    built_in_cards,
    new_set,
    open_set,
    save_set,
    sets_folder,
)
from fudaba.files.cells import Cells, as_typed, kept_as_text
from fudaba.files.edits import (
    cards_for_photo,
    carry_number,
    doubts_in,
    faults_in,
    held_numbers,
    next_number,
    number_of,
    put_card,
)
from fudaba.files.exports import write_sheet, write_template
from fudaba.files.pictures import as_photo, keep_photo
from fudaba.server.editor import describe_card, describe_column, describe_problems
from fudaba.server.given import Data, Title, Upload
from fudaba.server.owner import require_owner

PAGE_OF_CARDS = 60
WRITING = threading.Lock()  # a change opens a set and saves it, and two at once would lose one

router = APIRouter(prefix="/_api/sets/{game}", dependencies=[Depends(require_owner)])


class NewSet(BaseModel):
    name: str
    copy_built_in: bool = False


class SetChange(BaseModel):
    name: str | None = None
    deleted: bool | None = None


class Search(BaseModel):
    words: str = Field("", max_length=200)
    drafts: bool = False
    page: int = Field(0, ge=0)


class Edit(BaseModel):
    cells: Cells | None
    replaces: Cells | None = None


class Export(BaseModel):
    kind: Literal["xlsx", "csv"]
    language: Literal["en", "ja"]


@router.get("")
def shelf(title: Title, data: Data) -> Json:
    sets, errors = all_sets(title, data)
    return {
        "columns": [describe_column(column) for column in title.columns],
        "sets": [_describe_set(card_set, data) for card_set in sets],
        "problems": [it.in_full().to_json() for error in errors for it in error.problems],
    }


def _describe_set(card_set: CardSet, data: Path) -> Json:
    saved = (sets_folder(card_set.game, data) / f"{card_set.id}.json").stat().st_mtime
    about = {"id": card_set.id, "name": card_set.name, "deleted": card_set.deleted, "saved": saved}
    about["is_version"] = bool(card_set.version_of)
    return {**about, **({"cards": len(card_set.cards)} if card_set.deleted else card_set.tally())}


@router.post("")
def create(title: Title, data: Data, new: NewSet) -> Json:
    card_set = new_set(title, new.name.strip(), built_in_cards(title) if new.copy_built_in else [])
    with WRITING:
        save_set(card_set, data)
    return {"id": card_set.id}


@router.patch("/{set_id}")
def change(title: Title, data: Data, set_id: str, asked: SetChange) -> None:
    with WRITING:
        card_set = open_set(title, set_id, data)
        if asked.name is not None:
            card_set.name = asked.name.strip()
        if card_set.deleted and asked.deleted is False:
            bring_back(card_set, data)
        else:
            card_set.deleted |= bool(asked.deleted)
            save_set(card_set, data)


@router.post("/{set_id}/cards")
def cards(title: Title, data: Data, set_id: str, search: Search) -> Json:
    card_set, words = open_set(title, set_id, data), list(map(fold, search.words.split()))
    found = [
        cells
        for cells, reading in zip(card_set.cards.values(), card_set.readings(), strict=True)
        if not (search.drafts and reading.complete) and _has_words(title, reading.cells, words)
    ]
    pages = max(1, -(-len(found) // PAGE_OF_CARDS))
    page = min(search.page, pages - 1)
    return {
        "set": _describe_set(card_set, data),
        "next_number": next_number(card_set, held=held_numbers(card_set, data)),
        "page": page,
        "pages": pages,
        "cards": [describe_card(title, it) for it in found[page * PAGE_OF_CARDS :][:PAGE_OF_CARDS]],
    }


def _has_words(game: Game, cells: Cells, words: list[str]) -> bool:
    if not words:
        return True
    typed = [*cells.items(), *as_typed(game, cells, "ja").items()]
    text = fold("|".join(cell for name, cell in typed if name != "image"))
    return all(word in text for word in words)


@router.post("/{set_id}/check")
def check(title: Title, data: Data, set_id: str, edit: Edit) -> Json:
    card_set, cells = open_set(title, set_id, data), edit.cells or {}
    as_text = kept_as_text(title, cells)
    return describe_card(title, cells) | {
        "faults": describe_problems(faults_in(card_set, cells, edit.replaces)),
        "warnings": describe_problems(doubts_in(card_set, cells, edit.replaces, data)),
        "as_text": None if as_text is cells else as_text,
    }


@router.put("/{set_id}/card")
def put(title: Title, data: Data, set_id: str, edit: Edit) -> Json:
    with WRITING:
        card_set = open_set(title, set_id, data)
        put_card(card_set, edit.cells, edit.replaces)
        save_set(card_set, data)
        number = number_of(card_set, edit.cells)
        carry_number(card_set, number_of(card_set, edit.replaces), number, data)
    return {"next_number": next_number(card_set, number, held_numbers(card_set, data))}


@router.post("/photo")
def add_photo(title: Title, data: Data, upload: Upload) -> Json:
    return {"image": keep_photo(sets_folder(title, data), as_photo(upload))}


@router.post("/{set_id}/photo")
def add_named_photo(title: Title, data: Data, set_id: str, name: str, upload: Upload) -> None:
    photo = as_photo(upload)
    with WRITING:
        card_set = open_set(title, set_id, data)
        matching = cards_for_photo(card_set, name)
        image = keep_photo(sets_folder(title, data), photo)
        for cells in matching:
            cells["image"] = image
        save_set(card_set, data)


@router.post("/template")
def template(title: Title, asked: Export) -> Response:
    return _file(write_template(title, asked.kind, asked.language))


@router.post("/{set_id}/export")
def export(title: Title, data: Data, set_id: str, asked: Export) -> Response:
    return _file(
        write_sheet(
            title, [*open_set(title, set_id, data).cards.values()], asked.kind, asked.language
        )
    )


def _file(content: bytes) -> Response:
    return Response(content, media_type="application/octet-stream")
