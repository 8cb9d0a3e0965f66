"""The file of cards that a command is given, whether it is a sheet or a set file."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.formats.disk import MEGABYTE, open_file, read_bytes, within_limit
from fudaba.formats.sheets.finding import find_card_grid
from fudaba.formats.sheets.reading import MOST_MEGABYTES, Sheet, read_card_grid
from fudaba.hosts.pictures import PillowPictures
from fudaba.storage.merging.lineage import read_lineage
from fudaba.storage.merging.merge import Merge
from fudaba.storage.set_files.archive import is_set_file
from fudaba.storage.set_files.reading import SetFile, read_set_file
from fudaba.storage.set_files.receiving import earlier_copy, new_copy, plan_cards, plan_decks
from fudaba.storage.sets.cardsets import CardSet, open_set, set_called
from fudaba.storage.sets.changes import unused_set_name
from fudaba.storage.sets.imports import Choices, Plan, SheetFolder, plan_import

PASTED = Path("-")


@dataclass(frozen=True)
class CardFile:
    """`sent` is None for a sheet."""

    game: Game
    path: Path
    sent: SetFile | None

    def destination(self, name: str, data: Path) -> CardSet:
        """The saved set of that name, or a new one. With no name, the file decides."""
        game, sent = self.game, self.sent
        if sent and not name:
            name = unused_set_name(game, sent.contents.name, data)
            return earlier_copy(sent, data) or new_copy(sent, name, data)
        name = name or self.path.stem
        if known := set_called(game, name, data):
            return open_set(game, known, data)
        return new_copy(sent, name, data) if sent else CardSet(game, name)

    def planning(
        self, into: CardSet, data: Path, *, keep_as_text: bool = False
    ) -> Callable[[Choices], Plan]:
        if self.sent:
            return partial(plan_cards, self.sent, into, data)
        sheet = self.sheet(keep_as_text, into.numbers())
        folder = SheetFolder(self.path.parent, PillowPictures().photo)
        return partial(plan_import, sheet, into, data, folder=folder)

    def decks(self, plan: Plan, data: Path) -> Merge:
        return plan_decks(self.sent, plan, data) if self.sent else Merge(data, read_lineage(data))

    def sheet(self, keep_as_text: bool = False, numbers: Sequence[str] = ()) -> Sheet:
        if self.path == PASTED:
            typed = sys.stdin.buffer.read(MOST_MEGABYTES * MEGABYTE + 1)
            content = within_limit(typed, MOST_MEGABYTES, self.path)
        else:
            content = read_bytes(self.path, MOST_MEGABYTES)
        grid = find_card_grid(self.game, content)
        return read_card_grid(
            self.game, grid, keep_as_text=keep_as_text, drafts=True, numbers=numbers
        )


@contextlib.contextmanager
def card_file(game: Game, path: Path) -> Iterator[CardFile]:
    """Raises InputError."""
    with open_file(path) if is_set_file(path) else contextlib.nullcontext() as file:
        yield CardFile(game, path, read_set_file(file, game) if file else None)
