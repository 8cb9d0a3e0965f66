"""Saved decks: deck lists in the data folder, each named by its file."""

import re
from collections.abc import Container
from itertools import groupby
from pathlib import Path

from fudaba.core.cards.card import Deck
from fudaba.core.cards.references import serial_of
from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.disk import patiently, read_text, write_bytes
from fudaba.play.record import Setup
from fudaba.storage.decks.keys import Keys, Labels
from fudaba.storage.decks.lines import Line, line_of, notes_by_card, set_line, set_named_in
from fudaba.storage.decks.reading import notes_in, read_stored_deck
from fudaba.storage.names import unused_name

DECK_MEGABYTES = 1
LONGEST_DECK_NAME = 40  # with a draft's suffix, this fits 255 bytes of UTF-8

NAME_LINE = re.compile(r"^[ \t]*#[ \t]*name(?:_en)?[ \t]*:.*\n?", re.MULTILINE)
# Windows forbids these in a file's name. Their full-width twins match them when a name is typed.
_FULL_WIDTH = str.maketrans('<>:"/\\|?*', "＜＞：＂／＼｜？＊")
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\..*)?|starter-[0-9]+")


def saved_decks(game: Game, data: Path, card_set: str | None = None) -> dict[str, Path]:
    """The decks of one set, by name. "" is the built-in set, and None means every set."""
    paths = sorted(decks_folder(game, data).glob("*.txt"))
    return {path.stem: path for path in paths if card_set is None or set_of(path) == card_set}


def set_of(path: Path) -> str:
    """The saved set that a deck is made of, or "" for the built-in one."""
    try:
        return set_named_in(read_text(path, DECK_MEGABYTES)) or ""
    except InputError:  # whoever opens the deck is told why
        return ""


def deck_file(game: Game, data: Path, name: str) -> Path:
    """Raises InputError. The name is never taken for a path."""
    path = saved_decks(game, data).get(name)
    if path is None:
        raise bad_input("There is no saved deck “{name}”", name=excerpt(name))
    return path


def save_deck(
    setup: Setup,
    card_set: str,
    deck: Deck,
    data: Path,
    replacing: str = "",
    labels: Labels | None = None,
) -> str:
    """Save a deck, legal or not, and give the name that it got. Raises InputError.

    It may name cards by their keys, and with `labels` keep those that are gone.
    """
    keys, lines = Keys(setup), [set_line(card_set)]
    old = saved_decks(setup.game, data).get(replacing)
    path = _free_path(setup.game, data, deck.name.ja, old)
    text = read_text(old, DECK_MEGABYTES) if old else ""
    lines += notes_in(read_stored_deck(setup, text, "", data), text)
    notes = notes_by_card(keys.known, text)
    for section in setup.game.sections:
        copies = [_line(keys, key, labels) for key in deck.sections[section.name]]
        if not section.ordered:
            copies.sort(key=lambda it: (serial_of(it.number), it))
        lines += ["", f"[{section.name}]"] if len(setup.game.sections) > 1 else [""]
        for line, run in groupby(copies):
            note = notes.pop(line.identity, "")
            lines += line._replace(copies=len(list(run)), note=note).written()
    _store("\n".join(lines).strip() + "\n", path, old)
    return path.stem


def _line(keys: Keys, key: str, labels: Labels | None) -> Line:
    line = keys.line(key, labels)
    if line.identity and keys.known.why_absent(line):
        return line
    return line_of(keys.known, keys.card(key))


def rename_deck(game: Game, data: Path, name: str, new_name: str, *, copy: bool = False) -> str:
    """Works on the text, so that lines which cannot be read are kept. Raises InputError."""
    source = deck_file(game, data, name)
    old = None if copy else source
    path = _free_path(game, data, new_name, old)
    _store(NAME_LINE.sub("", read_text(source, DECK_MEGABYTES)), path, old)
    return path.stem


def delete_deck(game: Game, data: Path, name: str) -> None:
    path = deck_file(game, data, name)
    try:
        patiently(path.unlink)
    except OSError as error:
        raise _in_use(path, error) from None


def decks_folder(game: Game, data: Path) -> Path:
    return data / "decks" / game.name


def _store(text: str, path: Path, old: Path | None) -> None:
    # The old file is rewritten and then moved, so that a failure never leaves two decks or none.
    write_bytes(old or path, text.encode(errors="replace"), make_folder=True)
    if old is not None and old.name != path.name:
        try:
            patiently(lambda: old.rename(path))
        except OSError as error:
            raise _in_use(old, error) from None


def _in_use(path: Path, error: OSError) -> InputError:
    return bad_input("Cannot change {path}: {strerror}", path=path, strerror=error.strerror)


def _as_file_name(typed: str) -> str:
    name = "".join(filter(str.isprintable, " ".join(typed.split()))).translate(_FULL_WIDTH)
    return re.sub(r"^\.|\.$", "．", name.strip())  # these would hide the file, or be dropped


def unused_deck_name(wanted: str, taken: Container[str]) -> str:
    """The nearest name that a deck may have. `taken` are folded."""
    name = _as_file_name(wanted[:LONGEST_DECK_NAME])
    if not fold(name) or _RESERVED.fullmatch(fold(name)):
        name = _as_file_name(f"_{name}"[:LONGEST_DECK_NAME])
    return unused_name(name, taken, LONGEST_DECK_NAME)


def _free_path(game: Game, data: Path, typed: str, own: Path | None) -> Path:
    if own is not None and typed == own.stem:
        return own
    name = _as_file_name(typed)
    if not fold(name) or len(name) > LONGEST_DECK_NAME:
        raise bad_input(
            "Give the deck a name of 1 to {longest_deck_name} characters",
            longest_deck_name=LONGEST_DECK_NAME,
        )
    if _RESERVED.fullmatch(fold(name)):
        raise bad_input("The name “{name}” is reserved. Choose another", name=name)
    for known, path in saved_decks(game, data).items():
        if fold(known) == fold(name) and path != own:
            raise bad_input(
                "There is already a deck called “{known}”, in this card set or another. Choose "
                "another name",
                known=known,
            )
    return decks_folder(game, data) / f"{name}.txt"
