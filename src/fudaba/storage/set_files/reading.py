"""A set file's cards, ready to be checked, played or imported."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from fudaba.core.cards.columns import Row
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import Problem, bad_input
from fudaba.formats.disk import open_file
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.formats.sheets.reading import Sheet, read_stored_rows
from fudaba.games import find_game
from fudaba.storage.set_files.archive import SetContents, open_archive, read_contents, read_photo
from fudaba.storage.set_files.sending import Photos, with_plain_photos
from fudaba.storage.sets.consequences import title_of
from fudaba.storage.sets.identities import identified

DRAFTS = tr("Drafts, which cannot be played yet: {count}")

_UNREAD = tr("{card} cannot be played as it is: {cause}")
_NO_CARDS = tr("This set has no cards that can be played")


@dataclass
class SetFile:
    """`cards` are by identity, and `photos` read each `image` cell's while the file is open."""

    game: Game
    contents: SetContents
    cards: dict[str, Cells]
    photos: Photos
    warnings: list[Problem]

    def playable(self) -> Sheet:
        readings = [read_cells(self.game, cells) for cells in self.cards.values()]
        complete = [Row(reading.cells) for reading in readings if reading.complete]
        if not complete:
            return Sheet(problems=[Problem(_NO_CARDS)], warnings=self.warnings)
        sheet = read_stored_rows(self.game, complete)
        drafts = len(readings) - len(complete)
        sheet.warnings += self.warnings + ([Problem(DRAFTS.fill(count=drafts))] if drafts else [])
        return sheet


def read_set_file(file: IO[bytes], wanted: Game | None = None) -> SetFile:
    """`wanted` is the game that it must be for. Raises InputError."""
    archive = open_archive(file)
    contents = read_contents(archive)
    game = find_game(contents.game)
    if wanted and wanted.name != game.name:
        raise bad_input(
            "This set is for {game}, not for {wanted}", game=game.name, wanted=wanted.name
        )
    stored = identified(contents.id or contents.name, contents.cards)
    cards, photos, warnings = with_plain_photos(game, stored, partial(read_photo, archive))
    numbers = set[str]()
    for cells in cards.values():
        reading = read_cells(game, cells)
        for fault in reading.faults:  # such as an effect in a later release's words
            warnings.append(Problem(_UNREAD.fill(card=title_of(cells), cause=fault.in_full())))
        if (number := fold(reading.cells.get("number", ""))) and number in numbers:
            raise bad_input("This set file has two cards numbered {number}", number=number[:24])
        numbers.add(number)
    return SetFile(game, contents, cards, photos, warnings)


def set_file_at(game: Game, path: Path) -> SetFile:
    """For its cards and decks alone, since the file is closed again. Raises InputError."""
    with open_file(path) as file:
        return read_set_file(file, game)
