"""The owner's card sets: `sets/<game>/<id>.json` in the data folder, with `photos/` beside them."""

import contextlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from fudaba import games
from fudaba.core.cards.card import TEXT_ONLY, Card
from fudaba.core.cards.columns import LONGEST_NAME, text_in
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import MEGABYTE, read_bytes, write_bytes
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.cells import Cells, Reading, read_cells
from fudaba.formats.sheets.reading import read_sheet
from fudaba.formats.sheets.set_limits import past_limits
from fudaba.play.record import Setup
from fudaba.storage.set_files.archive import is_set_file, photo_in
from fudaba.storage.sets.identities import IDENTITY, KEY, as_stored, identified, new_identity
from fudaba.storage.sets.pictures import PHOTO, AsPhoto, file_within, read_photo

FORMAT = "fudaba-cards"
FORMAT_VERSION = 2
MOST_MEGABYTES = 20

_NEWER = tr("{path} was saved by a newer Fudaba. Update Fudaba to open it")


class NewerSetError(InputError):
    """The set cannot be opened, but is not damaged."""


@dataclass(frozen=True)
class SourcedSetup(Setup):
    """`card_set` is a saved set's id, "" for the built-in set, or None for a sheet.

    `cards` are a saved set's, by identity and with its drafts. Other cards are known by number.
    `pictures` is their folder, or the set file that holds them and the lists in `decks`.
    """

    card_set: str | None
    pictures: Path
    cards: Mapping[str, Cells] = field(default_factory=dict, compare=False)
    decks: Mapping[str, str] = field(default_factory=dict, compare=False)


class SetTally(TypedDict):
    cards: int
    drafts: int
    text_only: int


@dataclass
class CardSet:
    """`cards` are by identity. A deleted set stays in its file, so that it can be brought back.

    An earlier version of a set is kept as a deleted one, with that set's id in `version_of`.
    `removed` has the number and name of cards that it had, and `earlier_photos` the photos that
    only its old games still show. Without `has_identities`, its file's cards were given theirs.
    """

    game: Game
    name: str
    cards: dict[str, Cells] = field(default_factory=dict)
    id: str = field(default_factory=new_identity)
    deleted: bool = False
    version_of: str = ""
    removed: dict[str, Cells] = field(default_factory=dict, compare=False)
    earlier_photos: list[str] = field(default_factory=list, compare=False)
    has_identities: bool = field(default=True, compare=False)

    def numbers(self) -> list[str]:
        return [cells["number"] for cells in self.cards.values() if "number" in cells]

    def photos(self) -> set[str]:
        cells = [*self.earlier_photos, *(it.get("image", "") for it in self.cards.values())]
        return set(filter(PHOTO.fullmatch, cells))

    def as_version(self) -> "CardSet":
        return CardSet(self.game, self.name, self.cards, deleted=True, version_of=self.id)

    def readings(self) -> list[Reading]:
        return [read_cells(self.game, cells) for cells in self.cards.values()]

    def tally(self) -> SetTally:
        complete = [reading.row for reading in self.readings() if reading.complete]
        return {
            "cards": len(self.cards),
            "drafts": len(self.cards) - len(complete),
            "text_only": sum(TEXT_ONLY in row for row in complete),
        }


def new_set(game: Game, name: str, cards: Iterable[Cells]) -> CardSet:
    return CardSet(game, name, {new_identity(): cells for cells in cards})


def sets_folder(game: Game, data: Path) -> Path:
    return data / "sets" / game.name


def set_path(game: Game, card_set: str, data: Path) -> Path:
    return sets_folder(game, data) / f"{card_set}.json"


def open_set(game: Game, card_set: str, data: Path) -> CardSet:
    """Raises InputError."""
    path = set_path(game, card_set, data)
    if not IDENTITY.fullmatch(card_set) or not path.is_file():
        raise bad_input("There is no such card set")
    return read_set(game, path, read_bytes(path, MOST_MEGABYTES))


def read_set(game: Game, path: Path, content: bytes) -> CardSet:
    """The content of that file, whose name is the set's id. Raises InputError."""
    card_set = path.stem
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError):
        stored = None
    optional = {"removed": [], "earlier_photos": [], "version_of": ""}
    match optional | stored if isinstance(stored, dict) else None:
        case {"format_version": int(version)} if version > FORMAT_VERSION:
            raise NewerSetError([Problem(_NEWER.fill(path=path))])
        case {
            "name": str(name),
            "cards": list(cards),
            "removed": list(removed),
            "earlier_photos": list(photos),
            "version_of": str(version_of),
        } if all(map(_is_card, cards + removed)):
            return CardSet(
                game,
                name,
                identified(version_of or card_set, cards),
                card_set,
                deleted=stored.get("deleted") is True,
                version_of=version_of,
                removed=identified(card_set, removed),
                earlier_photos=[*map(str, photos)],
                has_identities=all(KEY in cells for cells in cards),
            )
    raise bad_input(
        "The card set in {path} is damaged. Put back that file from a backup", path=path
    )


def open_kept_set(game: Game, card_set: str, data: Path) -> CardSet:
    """Raises InputError, for a deleted set too."""
    found = open_set(game, card_set, data)
    if found.deleted:
        raise bad_input(
            "The set “{name}” was deleted. It can be brought back from the list of sets",
            name=found.name,
        )
    return found


def _is_card(cells: object) -> bool:
    return isinstance(cells, dict) and all(isinstance(cell, str) for cell in cells.values())


def all_sets(game: Game, data: Path) -> tuple[list[CardSet], list[InputError]]:
    """By name, deleted ones included; and why any others cannot be opened."""
    found, errors = [], []
    for path in sets_folder(game, data).glob("*.json"):
        try:
            found += [open_set(game, path.stem, data)] if IDENTITY.fullmatch(path.stem) else []
        except InputError as error:
            errors.append(error)
    return sorted(found, key=lambda it: (fold(it.name), it.id)), errors


def set_names(game: Game, data: Path) -> dict[str, str]:
    """Each saved set's name by its id."""
    return {it.id: it.name for it in all_sets(game, data)[0] if not it.deleted}


def set_called(game: Game, name: str, data: Path) -> str | None:
    names = set_names(game, data)
    return next((key for key, known in names.items() if fold(known) == fold(name)), None)


def set_asked_for(game: Game, name: str, data: Path) -> str | None:
    """The set of that name. Raises InputError if it is deleted, or may be a damaged one."""
    if found := set_called(game, name, data):
        return found
    sets, errors = all_sets(game, data)
    for deleted in (it for it in sets if fold(it.name) == fold(name) and not it.version_of):
        open_kept_set(game, deleted.id, data)
    if not errors:
        return None
    missing = bad_input(
        "There is no file “{name}”, and no set of that name that can be opened", name=excerpt(name)
    )
    raise InputError([problem for error in [missing, *errors] for problem in error.problems])


def check_set(card_set: CardSet, data: Path) -> None:
    """Raises InputError."""
    name = card_set.name
    if not fold(name) or len(name) > LONGEST_NAME:
        raise bad_input(
            "Give the set a name of 1 to {longest_name} characters", longest_name=LONGEST_NAME
        )
    if not card_set.deleted and set_called(card_set.game, name, data) not in (None, card_set.id):
        raise bad_input(
            "There is already a set called “{name}”. Choose another name", name=excerpt(name)
        )
    if any(KEY in cells for cells in card_set.cards.values()):
        raise bad_input("No column may be called @identity")
    if problems := past_limits([*card_set.cards.values()]):
        raise InputError(problems)


def save_set(card_set: CardSet, data: Path) -> None:
    """All of it or none of it. Raises InputError."""
    check_set(card_set, data)
    stored = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": card_set.game.name,
        "name": card_set.name,
        "deleted": card_set.deleted,
        "version_of": card_set.version_of,
        "cards": as_stored(card_set.cards),
        "removed": as_stored(card_set.removed),
        "earlier_photos": card_set.earlier_photos,
    }
    content = json.dumps(stored, ensure_ascii=False, indent=1).encode(errors="replace")
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        raise bad_input(
            "A set holds at most {most_megabytes} MB of text", most_megabytes=MOST_MEGABYTES
        )
    write_bytes(set_path(card_set.game, card_set.id, data), content, make_folder=True)


def setup_for(game: str, card_set: str, rules: Mapping[str, object], data: Path) -> Setup:
    """The complete cards of the set with this id, or of the built-in one. Raises InputError."""
    title = games.find_game(game)
    if card_set:
        saved, folder = open_kept_set(title, card_set, data), sets_folder(title, data)
        rows = [reading.row for reading in saved.readings() if reading.complete]
        return SourcedSetup(title, title.referee(rows, rules), card_set, folder, saved.cards)
    folder = built_in(title)
    rows = read_sheet(title, folder / "cards.csv").playable_rows("cards.csv")
    return SourcedSetup(title, title.referee(rows, rules), card_set, folder)


def card_picture(setup: Setup, card: Card, as_photo: AsPhoto) -> bytes | None:
    """The card's own picture as a JPEG, or one of the built-in SVG drawings."""
    cell = text_in(card.row, "image")
    if isinstance(setup, SourcedSetup):
        with contextlib.suppress(InputError):
            if own := file_within(setup.pictures, cell):
                return read_photo(own, as_photo)
            if is_set_file(setup.pictures):
                return photo_in(setup.pictures, cell)
    drawing = drawing_path(setup.game, cell)
    return drawing.read_bytes() if drawing else None


def drawing_path(game: Game, cell: str) -> Path | None:
    """Any set may use the built-in drawings, as a copy of the built-in set does."""
    return file_within(built_in(game), cell) if re.fullmatch(r"art/[\w-]+\.svg", cell) else None
