"""The deck builder's routes. They keep no state: each request names its set, rules and deck."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from fudaba.core.cards import Deck, Json
from fudaba.core.problems import InputError, bad_input
from fudaba.files.cardsets import set_names
from fudaba.files.decklists import MOST_CARDS, read_deck_list, write_deck_list
from fudaba.files.decks import delete_deck, rename_deck, save_deck, saved_decks, set_of
from fudaba.files.entries import MOST_COPIES
from fudaba.files.library import named_deck, starter_decks
from fudaba.files.owned import Owned, set_owned, sticker_key
from fudaba.files.pdf.layout import USUAL_SIZE, grid_for, read_card_size, read_paper
from fudaba.games import find_game
from fudaba.server.given import Data
from fudaba.server.owner import require_owner
from fudaba.server.workbench import Workbench, bench_for, list_json

router = APIRouter(prefix="/_api/decks/{game}", dependencies=[Depends(require_owner)])

Count = Annotated[int, Field(ge=0, le=MOST_COPIES)]


class InSet(BaseModel):
    card_set: str = ""
    rules: dict[str, str] = Field(default_factory=dict)

    def bench(self, game: str, data: Path) -> Workbench:
        return bench_for(game, self.card_set, self.rules, data)


class Named(InSet):
    name: str = ""


class Renaming(Named):
    new_name: str
    keep: bool = False


class Search(InSet):
    words: str = Field("", max_length=200)
    groups: dict[str, str] = Field(default_factory=dict)
    owned: Literal["", "yes", "no"] = ""
    page: int = Field(0, ge=0)


class Counts(InSet):
    cards: dict[str, Count] = Field(default_factory=dict)
    stickers: dict[str, Count] = Field(default_factory=dict)


class Pasted(InSet):
    text: str


class Draft(Named):
    sections: dict[str, list[str]]
    replacing: str = ""
    language: Literal["ja", "en"] = "ja"

    def checked(self) -> dict[str, list[str]]:
        if sum(map(len, self.sections.values())) > MOST_CARDS:
            raise bad_input(
                f"A deck holds at most {MOST_CARDS} cards",
                f"デッキに入るのは{MOST_CARDS}枚までです",
            )
        return self.sections

    def deck(self, bench: Workbench) -> Deck:
        deck, unknown = bench.deck(self.name, self.checked())
        if unknown:
            raise InputError(unknown)
        return deck


class Printing(Draft):
    paper: str = "A4"
    card_size: str = USUAL_SIZE


@router.post("/shelf")
def shelf(game: str, asked: InSet, data: Data) -> Json:
    """A set's decks. The built-in set also lists those whose own set is gone."""
    title = find_game(game)
    sets = set_names(title, data)
    card_set = asked.card_set if asked.card_set in sets else ""
    bench = bench_for(game, card_set, asked.rules, data)
    homes = {name: set_of(path) for name, path in saved_decks(title, data).items()}

    # Reading a starter against a large set that lacks all its cards would be slow, and in vain.
    stand_ins = {card.name.en for card in bench_for(game, "", asked.rules, data).builder.cards}
    related = any(card.name.en in stand_ins for card in bench.builder.cards)
    starters = [*starter_decks(title)] if related else []

    def described(name: str) -> Json:
        found = named_deck(bench.setup, name, data)
        return {
            "id": name,
            "name": found.deck.name.to_json(),
            "cards": sum(map(len, found.deck.sections.values())),
            "readable": not found.problems,
            "legal": not found.problems and not bench.setup.referee.deck_problems(found.deck),
        }

    return {
        "card_set": card_set,
        "sets": [{"id": key, "name": name} for key, name in sets.items()],
        "starters": [it for it in map(described, starters) if it["readable"]],
        "saved": [described(name) for name, home in homes.items() if home == card_set],
        "strays": [name for name, home in homes.items() if home and home not in sets],
    }


@router.post("/outline")
def outline(game: str, asked: InSet, data: Data) -> Json:
    return asked.bench(game, data).outline()


@router.post("/cards")
def cards(game: str, asked: Search, data: Data) -> Json:
    return asked.bench(game, data).browse(asked.words, asked.groups, asked.owned, asked.page)


@router.post("/judge")
def judge(game: str, draft: Draft, data: Data) -> Json:
    return draft.bench(game, data).judge(draft.checked())


@router.post("/fill/{section}")
def fill(game: str, section: str, draft: Draft, data: Data) -> dict[str, list[str]]:
    bench = draft.bench(game, data)
    return bench.fill(draft.deck(bench), section).sections


@router.post("/open")
def open_deck(game: str, asked: Named, data: Data) -> Json:
    return list_json(named_deck(asked.bench(game, data).setup, asked.name, data))


@router.post("/read")
def read(game: str, asked: Pasted, data: Data) -> Json:
    return list_json(read_deck_list(asked.bench(game, data).setup, asked.text, ""))


@router.post("/write")
def write(game: str, draft: Draft, data: Data) -> Json:
    bench = draft.bench(game, data)
    return {"text": write_deck_list(bench.setup, draft.deck(bench), draft.language)}


@router.post("/save")
def save(game: str, draft: Draft, data: Data) -> Json:
    bench = draft.bench(game, data)
    return {
        "name": save_deck(bench.setup, draft.card_set, draft.deck(bench), data, draft.replacing)
    }


@router.post("/rename")
def rename(game: str, asked: Renaming, data: Data) -> Json:
    return {"name": rename_deck(find_game(game), data, asked.name, asked.new_name, copy=asked.keep)}


@router.post("/delete", status_code=204)
def delete(game: str, asked: Named, data: Data) -> None:
    delete_deck(find_game(game), data, asked.name)


@router.post("/owned")
def owned(game: str, asked: Counts, data: Data) -> Json:
    """Set the counts that are given, if any, and sum up what is owned."""
    bench = asked.bench(game, data)
    setup, path = bench.setup, bench.owned_path
    assert path is not None
    if asked.cards or asked.stickers:
        numbers = {setup.referee.find_card(it).number: n for it, n in asked.cards.items()}
        stickers = {sticker_key(setup, typed): n for typed, n in asked.stickers.items()}
        set_owned(setup, path, Owned(Counter(numbers), Counter(stickers)))
    now = bench.owned()
    return {
        "kinds": len(+now.cards),
        "copies": now.cards.total(),
        "stickers": dict(now.stickers),
        "problems": [it.within(str(path)).text.to_json() for it in now.problems],
    }


@router.post("/print")
def print_deck(game: str, asked: Printing, data: Data, check: bool = False) -> Response:
    """The PDF, or with `check` what there is to know before making it."""
    from fudaba.files.pdf.sheets import make_pdf  # noqa: PLC0415 - slow to import

    bench = asked.bench(game, data)
    grid = grid_for(read_paper(asked.paper), read_card_size(asked.card_size))
    made = make_pdf(bench.setup, asked.deck(bench), grid, asked.language, pictures=not check)
    if not check:
        return Response(made.pdf, media_type="application/pdf")
    warnings = [warning.text.to_json() for warning in made.warnings]
    return JSONResponse({"cards": made.cards, "pages": made.pages, "warnings": warnings})
