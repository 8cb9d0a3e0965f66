"""The deck builder's routes. They keep no state: each request names its set, rules and deck."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from fudaba.app.decks.builder import Workbench, bench_for, list_json
from fudaba.app.errors import Refused
from fudaba.core.cards.card import Deck, Json
from fudaba.core.text.messages import same, tr
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.decklists.entries import MOST_COPIES
from fudaba.formats.decklists.lists import MOST_CARDS, write_deck_list
from fudaba.formats.disk import read_bytes
from fudaba.formats.pdf.layout import USUAL_SIZE, grid_for, read_card_size, read_paper
from fudaba.games import find_game
from fudaba.hosts.http.dependencies import Data
from fudaba.hosts.http.owner import require_owner
from fudaba.storage.decks.keys import KeyedDeck, Sections, from_before_identities, key_in
from fudaba.storage.decks.lines import WRITING, Line, line_of
from fudaba.storage.decks.owned import change_owned, sticker_key
from fudaba.storage.decks.reading import unread_deck
from fudaba.storage.decks.saved import (
    DECK_MEGABYTES,
    deck_file,
    delete_deck,
    rename_deck,
    save_deck,
    saved_decks,
    set_of,
)
from fudaba.storage.lookup import moved_deck, named_deck, starter_decks
from fudaba.storage.sets.cardsets import all_sets, open_set, sets_folder

router = APIRouter(prefix="/_api/decks/{game}", dependencies=[Depends(require_owner)])

Count = Annotated[int, Field(ge=0, le=MOST_COPIES)]
Label = Annotated[str, Field(max_length=1000)]

_CHANGED = tr(
    "“{name}” was changed in another window, so nothing was done. If you still want to, press "
    "the button again"
)


class InSet(BaseModel):
    card_set: str = ""
    rules: dict[str, str] = Field(default_factory=dict)

    def bench(self, game: str, data: Path) -> Workbench:
        return bench_for(game, self.card_set, self.rules, data)


class Named(InSet):
    name: str = ""


class Opening(Named):
    """`kept` is a draft that the browser kept before cards had identities."""

    moving: bool = False
    kept: Sections | None = None


class Changing(Named):
    """`version` is that of the saved deck that the change rests on."""

    version: str = ""


class Renaming(Changing):
    new_name: str
    keep: bool = False


class Search(InSet):
    words: str = Field("", max_length=200)
    groups: dict[str, str] = Field(default_factory=dict)
    owned: Literal["", "yes", "no"] = ""
    page: int = Field(0, ge=0)


class Counts(InSet):
    """Each count is as the page showed it, and as it should be. The difference is added."""

    cards: dict[str, tuple[Count, Count]] = Field(default_factory=dict)
    stickers: dict[str, tuple[Count, Count]] = Field(default_factory=dict)
    labels: dict[str, tuple[Label, Label]] = Field(default_factory=dict)


class Pasted(InSet):
    text: str


class Draft(Changing):
    sections: Sections
    labels: dict[str, tuple[Label, Label]] = Field(default_factory=dict)
    replacing: str = ""
    language: Literal["ja", "en"] = "ja"

    def checked(self) -> Sections:
        if sum(map(len, self.sections.values())) > MOST_CARDS:
            raise bad_input("A deck holds at most {most_cards} cards", most_cards=MOST_CARDS)
        return self.sections

    def deck(self, bench: Workbench) -> Deck:
        deck, unknown = bench.deck(self.name, self.checked(), self.labels)
        if unknown:
            raise InputError([*unknown.values()])
        return deck


class Printing(Draft):
    paper: str = "A4"
    card_size: str = USUAL_SIZE


@router.post("/shelf")
def shelf(game: str, asked: InSet, data: Data) -> Json:
    """A set's decks. The built-in set also lists those whose own set is gone."""
    title = find_game(game)
    opened, damaged = all_sets(title, data)
    sets = {it.id: it.name for it in opened if not it.deleted}
    card_set = asked.card_set if asked.card_set in sets else ""
    bench = bench_for(game, card_set, asked.rules, data)
    homes = {name: set_of(path) for name, path in saved_decks(title, data).items()}
    files = {path.stem for path in sets_folder(title, data).glob("*.json")}
    not_gone = {"", *sets, *(files - {it.id for it in opened})}

    # Reading a starter against a large set that lacks all its cards would be slow, and in vain.
    stand_ins = {card.name.en for card in bench_for(game, "", asked.rules, data).builder.cards}
    related = any(card.name.en in stand_ins for card in bench.builder.cards)
    starters = [*starter_decks(title)] if related else []

    def described(name: str) -> Json:
        found = named_deck(bench.setup, name, data)
        deck = bench.keys.opened(found)
        return {
            "id": name,
            "name": found.deck.name.to_json(),
            "cards": sum(map(len, deck.sections.values())),
            "absent": sum(line.copies for line in found.absent.values()),
            "version": bench.keys.version(deck),
            "readable": not found.problems,
            "legal": not found.problems and not bench.setup.referee.deck_problems(found.deck),
        }

    return {
        "card_set": card_set,
        "sets": [{"id": key, "name": name} for key, name in sets.items()],
        "starters": [it for it in map(described, starters) if it["readable"]],
        "saved": [described(name) for name, home in homes.items() if home == card_set],
        "strays": [
            {"id": name, "version": _version_of(bench, name, data)}
            for name, home in homes.items()
            if home not in not_gone
        ],
        "problems": [it.in_full().to_json() for error in damaged for it in error.problems],
    }


def _version_of(bench: Workbench, name: str, data: Path) -> str:
    """Raises InputError."""
    path = deck_file(bench.setup.game, data, name)
    if set_of(path) == bench.keys.known.card_set:
        return bench.keys.version(bench.keys.opened(named_deck(bench.setup, name, data)))
    return hashlib.sha256(read_bytes(path, DECK_MEGABYTES)).hexdigest()


def _require_unchanged(game: str, asked: Changing, data: Path) -> None:
    if _version_of(asked.bench(game, data), asked.name, data) != asked.version:
        raise Refused(_CHANGED.fill(name=asked.name))


@router.post("/outline")
def outline(game: str, asked: InSet, data: Data) -> Json:
    return asked.bench(game, data).outline()


@router.post("/cards")
def cards(game: str, asked: Search, data: Data) -> Json:
    return asked.bench(game, data).browse(asked.words, asked.groups, asked.owned, asked.page)


@router.post("/judge")
def judge(game: str, draft: Draft, data: Data) -> Json:
    return draft.bench(game, data).judge(draft.checked(), draft.labels)


@router.post("/fill/{section}")
def fill(game: str, section: str, draft: Draft, data: Data) -> Sections:
    bench = draft.bench(game, data)
    return bench.keys.keyed(bench.fill(draft.deck(bench), section).sections).sections


@router.post("/open")
def open_deck(game: str, asked: Opening, data: Data) -> Json:
    """With no name, an empty deck. Cards that are gone stay in it, for `judge` to name."""
    bench = asked.bench(game, data)
    find = moved_deck if asked.moving else named_deck
    found = find(bench.setup, asked.name, data) if asked.name else unread_deck(bench.setup, "", [])
    found.problems = [it for it in found.problems if it.row not in found.absent]
    kept = None
    if asked.kept and asked.card_set:
        card_set = open_set(bench.setup.game, asked.card_set, data)
        kept = from_before_identities(card_set, asked.kept).to_json()
    return list_json(found) | _with_version(bench, bench.keys.opened(found)) | {"kept": kept}


def _with_version(bench: Workbench, deck: KeyedDeck) -> Json:
    return deck.to_json() | {"version": bench.keys.version(deck)}


@router.post("/read")
def read(game: str, asked: Pasted, data: Data) -> Json:
    return asked.bench(game, data).read(asked.text, data)


@router.post("/write")
def write(game: str, draft: Draft, data: Data) -> Json:
    bench = draft.bench(game, data)
    return {"text": write_deck_list(bench.setup, draft.deck(bench), draft.language)}


@router.post("/save")
def save(game: str, draft: Draft, data: Data) -> Json:
    """If the deck was saved from another window meanwhile, that one is the `conflict`."""
    with WRITING:
        bench = draft.bench(game, data)
        setup, keys, sections = bench.setup, bench.keys, draft.checked()
        deck = Deck(
            same(draft.name), {it.name: sections.get(it.name, []) for it in setup.game.sections}
        )
        name = (
            draft.replacing
            if draft.replacing in saved_decks(setup.game, data, draft.card_set)
            else ""
        )
        if name:
            found = named_deck(setup, name, data)
            saved = keys.opened(found)
            version = keys.version(saved)
            if version not in (draft.version, mine := keys.version(KeyedDeck(deck.sections))):
                return {"conflict": _with_version(bench, saved)}
            if (version, name) == (mine, draft.name) and not found.problems:
                return {"name": name, "version": version}  # a list typed by hand stays as it is
        name = save_deck(setup, draft.card_set, deck, data, name, draft.labels)
        return {"name": name, "version": _version_of(bench, name, data)}


@router.post("/rename")
def rename(game: str, asked: Renaming, data: Data) -> Json:
    with WRITING:
        _require_unchanged(game, asked, data)
        name = rename_deck(find_game(game), data, asked.name, asked.new_name, copy=asked.keep)
    return {"name": name}


@router.post("/delete", status_code=204)
def delete(game: str, asked: Changing, data: Data) -> None:
    with WRITING:
        _require_unchanged(game, asked, data)
        delete_deck(find_game(game), data, asked.name)


@router.post("/owned")
def owned(game: str, asked: Counts, data: Data) -> Json:
    """Change the counts that are given, if any, and sum up what is owned."""
    with WRITING:
        bench = asked.bench(game, data)
        setup, path, keys = bench.setup, bench.owned_path, bench.keys
        assert path is not None
        lines = {key: _step(bench, asked, key) for key in asked.cards}
        steps = {sticker_key(setup, it): new - old for it, (old, new) in asked.stickers.items()}
        if lines or steps:
            change_owned(setup, path, [*lines.values()], steps, adding=True)
        now = bench.owned()
    return {
        "kinds": len(+now.cards),
        "copies": now.cards.total(),
        "cards": {
            key: 0 if line.identity and keys.known.why_absent(line) else now.cards[line.number]
            for key, line in lines.items()
        },
        "stickers": dict(now.stickers),
        "absent": [
            {"key": key_in(line), "copies": line.copies, "why": warning.text.to_json()}
            for warning in now.warnings
            if (line := now.absent.get(warning.row))
        ],
        "problems": [it.within(str(path)).text.to_json() for it in now.problems],
    }


def _step(bench: Workbench, asked: Counts, key: str) -> Line:
    """Copies of a card that is gone can only be taken away. Raises InputError."""
    (old, new), line = asked.cards[key], bench.keys.line(key, asked.labels)
    if new > old or not line.identity:
        line = line_of(bench.keys.known, bench.keys.card(key, asked.labels))
    return line._replace(copies=new - old)


@router.post("/print")
def print_deck(game: str, asked: Printing, data: Data, check: bool = False) -> Response:
    """The PDF, or with `check` what there is to know before making it."""
    from fudaba.formats.pdf.pages import make_pdf  # noqa: PLC0415 - slow to import

    bench = asked.bench(game, data)
    grid = grid_for(read_paper(asked.paper), read_card_size(asked.card_size))
    made = make_pdf(bench.setup, asked.deck(bench), grid, asked.language, pictures=not check)
    if not check:
        return Response(made.pdf, media_type="application/pdf")
    warnings = [warning.text.to_json() for warning in made.warnings]
    return JSONResponse({"cards": made.cards, "pages": made.pages, "warnings": warnings})
