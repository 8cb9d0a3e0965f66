"""Writing a set file, with nothing in it that is only its owner's business."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import IO

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import read_bytes, read_text
from fudaba.formats.sheets.cells import Cells
from fudaba.storage.decks.lines import KnownCards, parse_line, split_remark
from fudaba.storage.decks.reading import deck_rows
from fudaba.storage.decks.records import with_records
from fudaba.storage.decks.saved import DECK_MEGABYTES, saved_decks
from fudaba.storage.set_files.archive import (
    MOST_DECKS,
    SentDeck,
    SetContents,
    plain_photo,
    write_archive,
)
from fudaba.storage.sets.cardsets import CardSet, drawing_path, set_path, sets_folder
from fudaba.storage.sets.consequences import title_of
from fudaba.storage.sets.identities import as_stored
from fudaba.storage.sets.pictures import MOST_MEGABYTES, PHOTO, photo_cell

Photos = dict[str, Callable[[], bytes]]

NO_PHOTO = tr("The photo of {card} is left out: {cause}")

_DESCRIPTION = re.compile(r"\s*#\s*(?:name|about)(?:_en)?\s*:")


def write_set_file(
    file: IO[bytes],
    card_set: CardSet,
    data: Path,
    decks: Sequence[str],
    unsaved_photos: Mapping[str, Callable[[], bytes]] | None = None,
) -> list[Problem]:
    """Gives the photos that had to be left out. `decks` are names. Raises InputError."""
    game, folder = card_set.game, sets_folder(card_set.game, data)

    def read(cell: str) -> bytes:
        unsaved = (unsaved_photos or {}).get(cell)
        return plain_photo(unsaved() if unsaved else read_bytes(folder / cell, MOST_MEGABYTES))

    cards, photos, warnings = with_plain_photos(game, card_set.cards, read)
    contents = SetContents(
        game=game.name,
        id=card_set.id if set_path(game, card_set.id, data).exists() else None,
        name=card_set.name,
        cards=as_stored(cards),
        removed=[*card_set.removed],
        decks=_chosen_decks(card_set, data, decks),
    )
    write_archive(file, contents, photos)
    return warnings


def with_plain_photos(
    game: Game, cards: Mapping[str, Cells], read: Callable[[str], bytes]
) -> tuple[dict[str, Cells], Photos, list[Problem]]:
    """The cards in the game's own columns, naming their photos as `read` gives them."""
    columns = {column.name for column in game.columns}
    plain, photos, warnings, renamed = {}, Photos(), [], dict[str, str]()
    for identity, cells in cards.items():
        cell = cells.get("image", "")
        if cell not in renamed:
            renamed[cell] = cell if drawing_path(game, cell) else ""  # others may be private paths
            try:
                if PHOTO.fullmatch(cell):
                    renamed[cell] = photo_cell(read(cell))
                    photos[renamed[cell]] = partial(read, cell)
            except InputError as error:
                cause = error.problems[0].text
                warnings.append(Problem(NO_PHOTO.fill(card=title_of(cells), cause=cause)))
        shown = cells | {"image": renamed[cell]}
        plain[identity] = {name: it for name, it in shown.items() if it and name in columns}
    return plain, photos, warnings


def _chosen_decks(card_set: CardSet, data: Path, names: Sequence[str]) -> list[SentDeck]:
    saved = saved_decks(card_set.game, data, card_set.id)
    known, decks = KnownCards(card_set.game, card_set.id, card_set.cards), []
    if len(set(names)) > MOST_DECKS:
        raise bad_input("A set file holds at most {most} decks", most=MOST_DECKS)
    for name in dict.fromkeys(names):
        if name not in saved:
            raise bad_input("This set has no saved deck “{name}”", name=excerpt(name))
        recorded = with_records(known, read_text(saved[name], DECK_MEGABYTES), deck_rows)
        decks.append(SentDeck(name, without_notes(recorded)))
    return decks


def without_notes(recorded: str) -> str:
    """A deck's cards, headings and description, without its set or its owner's comments."""
    lines = []
    for typed in recorded.splitlines():
        if (line := parse_line(typed)) and line.identity:
            lines += line._replace(note="").written()
        elif _DESCRIPTION.match(typed):
            lines.append(typed)
        elif not typed.lstrip().startswith(("#", "//")):
            lines.append(split_remark(typed)[0].rstrip())
    return "\n".join(lines).strip() + "\n"
