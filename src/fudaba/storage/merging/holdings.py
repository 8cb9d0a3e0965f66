"""One game's sets, decks and owned counts, read alike from the data folder and from a backup."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import fold
from fudaba.core.text.problems import InputError
from fudaba.formats.decoding import decode
from fudaba.formats.disk import open_file, patiently, read_bytes, write_keeping, writing
from fudaba.games import find_game, game_names
from fudaba.storage.decks.lines import BUILT_IN, KnownCards, parse_line, set_line, set_named_in
from fudaba.storage.decks.owned import OWNED_MEGABYTES, owned_rows
from fudaba.storage.decks.reading import deck_rows
from fudaba.storage.decks.records import with_records
from fudaba.storage.decks.saved import DECK_MEGABYTES, NAME_LINE
from fudaba.storage.merging.lineage import History, Lineage, fingerprint, read_lineage
from fudaba.storage.sets.cardsets import MOST_MEGABYTES, CardSet, NewerSetError, read_set
from fudaba.storage.sets.identities import IDENTITY

ReadFile = Callable[[str, int], bytes]  # by its name within the data folder, up to so many MB


@dataclass(frozen=True)
class HeldList:
    """`home` is its set's id, or "" for the built-in set. Owned counts have no `name`.

    `recorded` is its `text` with a record on each line, which holds while the set changes.
    The file of an `unended` one stops in the middle of a line, so it may have been cut short.
    """

    game: Game
    home: str
    name: str
    text: str
    recorded: str
    unended: bool = False

    @property
    def key(self) -> str:
        kind = "decks" if self.name else "owned"
        return f"{kind}/{self.game.name}/{self.home or BUILT_IN}/{fold(self.name)}"

    def history(self, lineage: Lineage) -> History:
        return lineage.history(self.key, fold(self.name), list_fingerprint(self.recorded))


def list_fingerprint(recorded: str) -> str:
    return fingerprint(list_lines(recorded))


def list_lines(recorded: str) -> list[object]:
    """They change with the list's cards and notes, but not with their numbers, names or set."""
    lines: list[object] = []
    for typed in NAME_LINE.sub("", recorded).splitlines():
        if (line := parse_line(typed)) and line.identity:
            lines.append([line.copies, line.identity, line.sticker, line.note])
        elif typed.strip() and set_named_in(typed) is None:
            lines.append(typed.strip())
    return lines


def in_set(text: str, home: str) -> str:
    """The list as one of that set."""
    if set_named_in(text) == home:
        return text
    lines = [line for line in text.splitlines() if set_named_in(line) is None]
    return "".join(f"{line}\n" for line in [set_line(home), *lines])


def set_key(card_set: CardSet) -> str:
    return f"sets/{card_set.game.name}/{card_set.id}"


def set_history(card_set: CardSet, lineage: Lineage) -> History:
    return lineage.history(set_key(card_set), card_set.id, fingerprint(card_set.cards))


@dataclass
class Holdings:
    """`newer` has, by id, the sets that a newer Fudaba saved. `damaged` are files' names."""

    game: Game
    sets: dict[str, CardSet] = field(default_factory=dict)
    decks: list[HeldList] = field(default_factory=list)
    owned: list[HeldList] = field(default_factory=list)
    newer: dict[str, InputError] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)


def read_holdings(
    game: Game, names: Iterable[str], read: ReadFile, spare: Mapping[str, CardSet]
) -> Holdings:
    """The `spare` sets stand in for any that a list needs and the files lack."""
    held, own = Holdings(game), [it for it in names if it.split("/")[1:2] == [game.name]]
    for name in sorted(own, key=lambda it: (not it.startswith("sets/"), it)):
        kind, _, file = name.split("/", 2)
        stem = file.rpartition(".")[0]
        try:
            if kind == "sets" and file == f"{stem}.json" and IDENTITY.fullmatch(stem):
                held.sets[stem] = read_set(game, Path(name), read(name, MOST_MEGABYTES))
            elif kind == "decks" and stem:
                text = decode(read(name, DECK_MEGABYTES))
                _add_list(held, set_named_in(text) or "", stem, text, spare)
            elif kind == "owned" and (stem == BUILT_IN or IDENTITY.fullmatch(stem)):
                home = stem.removeprefix(BUILT_IN)
                # An empty file may be damage, so it never stands for counts that were set to 0.
                if text := decode(read(name, OWNED_MEGABYTES)):
                    _add_list(held, home, "", text, spare)
        except NewerSetError as error:
            held.newer[stem] = error
        except InputError:
            held.damaged.append(name)
    return held


def _add_list(
    held: Holdings, home: str, name: str, text: str, spare: Mapping[str, CardSet]
) -> None:
    if not text:  # even an empty deck is saved with a line end
        raise InputError([])
    unended = not text.endswith(("\n", "\r"))
    recorded = text = text if name else in_set(text, home)
    if card_set := held.sets.get(home) or spare.get(home):
        known = KnownCards(held.game, home, card_set.cards)
        recorded = with_records(known, text, deck_rows if name else owned_rows)
    listed = HeldList(held.game, home, name, text, recorded, unended)
    (held.decks if name else held.owned).append(listed)


def held_files(game: Game, data: Path) -> list[Path]:
    kinds = {"sets": "*.json", "decks": "*.txt", "owned": "*.txt"}
    return [path for kind, names in kinds.items() for path in (data / kind / game.name).glob(names)]


def holdings_in(game: Game, data: Path, spare: Mapping[str, CardSet]) -> Holdings:
    names = [path.relative_to(data).as_posix() for path in held_files(game, data)]
    return read_holdings(game, names, lambda name, most: read_bytes(data / name, most), spare)


def note_states(data: Path) -> None:
    """Before a backup, so that a later one is known to follow it. Raises InputError."""
    lineage = read_lineage(data)
    for game in map(find_game, game_names()):
        held = holdings_in(game, data, {})
        for card_set in held.sets.values():
            if not card_set.version_of:
                lineage.note(set_key(card_set), set_history(card_set, lineage))
        for listed in held.decks + held.owned:
            if not listed.home or listed.home in held.sets:  # or its lines cannot be understood
                lineage.note(listed.key, listed.history(lineage))
    lineage.save(data)


def set_aside(path: Path) -> None:
    """Give another name to a damaged file that is about to be replaced. Raises InputError."""
    if path.exists():
        with open_file(path) as file:
            write_keeping(path.with_name(f"{path.name}.damaged"), file, private=True)
        with writing(path):
            patiently(path.unlink)
