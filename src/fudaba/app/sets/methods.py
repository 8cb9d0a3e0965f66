"""The routes for card sets, all of them the owner's."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field

from fudaba.app.sets.messages import (
    PAGE_OF_CARDS,
    describe_card,
    describe_column,
    describe_difference,
    describe_problems,
)
from fudaba.app.sets.photos import Unsaved
from fudaba.core.cards.card import Json
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.problems import bad_input
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import Cells, as_typed, kept_as_text, read_cells
from fudaba.formats.sheets.exports import write_sheet, write_template
from fudaba.hosts.http.dependencies import Data, Title, Upload
from fudaba.hosts.http.owner import require_owner
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.decks.set_lists import WRITING
from fudaba.storage.sets.cardsets import (
    CardSet,
    all_sets,
    new_set,
    open_kept_set,
    open_set,
    save_set,
    set_path,
    sets_folder,
)
from fudaba.storage.sets.changes import bring_back, change_set, changed_meanwhile, plan_return
from fudaba.storage.sets.consequences import consequences, is_lost
from fudaba.storage.sets.edits import (
    Edit,
    cards_for_photo,
    doubts_in,
    faults_in,
    merged,
    next_number,
    with_card,
    without_card,
)
from fudaba.storage.sets.identities import IDENTITY
from fudaba.storage.sets.pictures import as_photo, keep_photo

router = APIRouter(prefix="/_api/sets/{game}", dependencies=[Depends(require_owner)])


class NewSet(BaseModel):
    name: str
    copy_built_in: bool = False


class Renaming(BaseModel):
    name: str


class Previewed(BaseModel):
    """`rests_on` is the fingerprint that came with the preview."""

    rests_on: str


class Search(BaseModel):
    words: str = Field("", max_length=200)
    drafts: bool = False
    page: int = Field(0, ge=0)


class CardChange(BaseModel):
    """No `cells` removes the card. It is not saved until its consequences are `confirmed`."""

    cells: Cells | None
    identity: str = Field("", pattern=f"^({IDENTITY.pattern})?$")
    rests_on: Cells = Field(default_factory=dict)
    confirmed: bool = False

    def edit(self) -> Edit:
        return Edit(self.cells or {}, self.identity, self.rests_on)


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
    saved = set_path(card_set.game, card_set.id, data).stat().st_mtime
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
def rename(title: Title, data: Data, set_id: str, asked: Renaming) -> None:
    with WRITING:
        card_set = open_kept_set(title, set_id, data)
        change_set(card_set, replace(card_set, name=asked.name.strip()), data)


@router.get("/{set_id}/decks")
def decks(title: Title, data: Data, set_id: str) -> list[str]:
    return [*saved_decks(title, data, set_id)]


@router.delete("/{set_id}")
def delete(title: Title, data: Data, unsaved: Unsaved, set_id: str) -> None:
    with WRITING:
        card_set = open_set(title, set_id, data)
        if not card_set.deleted:
            save_set(replace(card_set, deleted=True), data)
    unsaved.clear()


@router.get("/{set_id}/return")
def preview_return(title: Title, data: Data, set_id: str) -> Json:
    plan = plan_return(open_set(title, set_id, data), data)
    return describe_difference(plan, consequences(plan.before, plan.after, data))


@router.post("/{set_id}/return")
def put_back(title: Title, data: Data, set_id: str, asked: Previewed) -> None:
    with WRITING:
        old = open_set(title, set_id, data)
        if plan_return(old, data).fingerprint() != asked.rests_on:
            raise changed_meanwhile()
        bring_back(old, data)


@router.post("/{set_id}/cards")
def cards(title: Title, data: Data, set_id: str, search: Search) -> Json:
    card_set, words = open_kept_set(title, set_id, data), list(map(fold, search.words.split()))
    found = [
        identity
        for identity, reading in zip(card_set.cards, card_set.readings(), strict=True)
        if not (search.drafts and reading.complete) and _has_words(title, reading.cells, words)
    ]
    pages = max(1, -(-len(found) // PAGE_OF_CARDS))
    page = min(search.page, pages - 1)
    shown = found[page * PAGE_OF_CARDS :][:PAGE_OF_CARDS]
    return {
        "set": _describe_set(card_set, data),
        "next_number": next_number(card_set),
        "page": page,
        "pages": pages,
        "cards": [_describe_stored(card_set, identity) for identity in shown],
    }


def _describe_stored(card_set: CardSet, identity: str) -> Json:
    cells = card_set.cards.get(identity) or card_set.removed.get(identity)
    if cells is None:
        raise bad_input("The set has no such card")
    return describe_card(card_set.game, cells) | {"identity": identity}


def _has_words(game: Game, cells: Cells, words: list[str]) -> bool:
    if not words:
        return True
    typed = [*cells.items(), *as_typed(game, cells, "ja").items()]
    text = fold("|".join(cell for name, cell in typed if name != "image"))
    return all(word in text for word in words)


@router.get("/{set_id}/card/{identity}")
def card(title: Title, data: Data, set_id: str, identity: str) -> Json:
    return _describe_stored(open_kept_set(title, set_id, data), identity)


@router.post("/{set_id}/check")
def check(title: Title, data: Data, unsaved: Unsaved, set_id: str, asked: CardChange) -> Json:
    card_set, edit = open_kept_set(title, set_id, data), asked.edit()
    (cells, conflicts), as_text = merged(card_set, edit), kept_as_text(title, edit.cells)
    taken = [name for name, cell in cells.items() if cell != edit.cells.get(name)]
    if "image" in cells and cells["image"] not in unsaved:
        unsaved.append(cells["image"])
    return describe_card(title, cells) | {
        "faults": describe_problems(faults_in(card_set, edit)),
        "warnings": describe_problems(doubts_in(card_set, edit)),
        "as_text": None if as_text is edit.cells else as_text,
        "conflicts": conflicts,
        "taken": taken,
        "stored": _describe_stored(card_set, edit.identity) if conflicts or taken else None,
    }


@router.put("/{set_id}/card")
def put(title: Title, data: Data, set_id: str, asked: CardChange) -> Json:
    """`replaced` is the card as it was stored, with which a removal is undone."""
    with WRITING:
        before, identity = open_kept_set(title, set_id, data), asked.identity
        removing = asked.cells is None
        if not removing and (conflicts := merged(before, asked.edit())[1]):
            return {"conflicts": conflicts}
        after = without_card(before, identity) if removing else with_card(before, asked.edit())
        asking = not asked.confirmed and is_lost(before, after, identity)
        if asking and (lines := consequences(before, after, data)):
            return {"consequences": [line.to_json() for line in lines]}
        change_set(before, after, data)
    number = read_cells(title, asked.cells or {}).cells.get("number", "")
    return {"next_number": next_number(after, number), "replaced": before.cards.get(identity)}


@router.post("/photo")
def add_photo(title: Title, data: Data, upload: Upload) -> Json:
    return {"image": keep_photo(sets_folder(title, data), as_photo(upload))}


@router.post("/{set_id}/photo")
def add_named_photo(title: Title, data: Data, set_id: str, name: str, upload: Upload) -> None:
    photo = as_photo(upload)
    with WRITING:
        card_set = open_kept_set(title, set_id, data)
        matching = cards_for_photo(card_set, name)
        image = keep_photo(sets_folder(title, data), photo)
        pictured = {it: card_set.cards[it] | {"image": image} for it in matching}
        change_set(card_set, replace(card_set, cards=card_set.cards | pictured), data)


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
