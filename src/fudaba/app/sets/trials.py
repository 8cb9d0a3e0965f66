"""Try this card: a table against the computer, at which a card as it is typed can be played."""

from fudaba.app.access import FREE, allow
from fudaba.app.messages import NewLink
from fudaba.app.ports import Ports
from fudaba.app.tables.registry import Tables
from fudaba.core.cards.checks import is_empty
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.games import find_game
from fudaba.play.record import Record
from fudaba.play.trials import open_trial
from fudaba.storage.sets.cardsets import open_kept_set

_UNNAMED = tr("Trial card")


class Trials:
    def __init__(self, ports: Ports, tables: Tables) -> None:
        self._ports, self._tables = ports, tables

    @allow("owner", limits=FREE)
    async def open(self, game: str, cells: Cells, card_set: str = "") -> NewLink:
        """The card need not be saved. Those that it names are taken from `card_set`."""
        record, seat = await self._ports.work.blocking(self._deal, game, cells, card_set)
        bots = ["easy", None] if seat else [None, "easy"]
        return {"token": await self._tables.open(record, bots, temporary=True)}

    def _deal(self, name: str, cells: Cells, card_set: str) -> tuple[Record, int]:
        game = find_game(name)
        typed = read_cells(game, cells).row
        if is_empty(typed, "name"):
            cells = cells | {"name": _UNNAMED.ja, "name_en": _UNNAMED.en}
        reading = read_cells(game, cells | ({"number": "1"} if not cells.get("number") else {}))
        if not reading.complete:
            raise InputError(reading.faults + reading.gaps)
        kept = open_kept_set(game, card_set, self._ports.storage.folder) if card_set else None
        others = [it.row for it in (kept.readings() if kept else []) if it.complete]
        stand_ins = [read_cells(game, it).row for it in built_in_cards(game)]
        return open_trial(game, reading.row, others, stand_ins)
