"""Changing one card of a set. A card is named by its cells, so a stale edit cannot hit another."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.references import read_number
from fudaba.core.text import Text, excerpt, fold, join
from fudaba.files.cardsets import CardSet
from fudaba.files.cells import Cells, phrase_columns, read_cells
from fudaba.files.decks import renumber_in_decks, saved_decks
from fudaba.files.disk import read_text
from fudaba.files.identities import new_identity
from fudaba.files.mentions import unmatched_mentions
from fudaba.files.owned import OWNED_MEGABYTES, owned_path, renumber_owned
from fudaba.files.renumbering import numbers_in

_TAKEN = Text(
    "No.{number} is already “{name}”. Give this card another number",
    "No.{number} は「{name}」で使われています。別の番号にしてください",
)
_HELD = Text(
    "No.{number} is still in {lists}, where this card would take its place. "
    "If it is a different card, give it another number",
    "No.{number} は{lists}に残っているため、そこにこのカードが入ります。"
    "別のカードなら、ほかの番号にしてください",
)
_DECK = Text("the deck “{name}”", "デッキ「{name}」")
_OWNED = Text("the cards you own", "所持カード")


def faults_in(card_set: CardSet, cells: Cells, replaces: Cells | None) -> list[Problem]:
    reading = read_cells(card_set.game, cells)
    number = reading.cells.get("number", "")
    key = fold(number)
    return reading.faults + [
        Problem(_TAKEN.fill(number=number, name=other.get("name", "")), column="number")
        for other in (card_set.cards.values() if number else [])
        if fold(other.get("number", "")) == key and other != replaces
    ]


def put_card(card_set: CardSet, cells: Cells | None, replaces: Cells | None) -> None:
    """Add a card, change one, or with no `cells` remove one. Raises InputError."""
    cards = card_set.cards
    if replaces is not None and replaces not in cards.values():
        raise bad_input(
            "This card was changed in another window. Go back to the list and open it again",
            "このカードは別の画面で変更されました。一覧に戻って開き直してください",
        )
    new = []
    if cells is not None:
        new = [read_cells(card_set.game, cells).cells]
        if faults := faults_in(card_set, cells, replaces):
            raise InputError(faults)
        if not new[0].keys() & {"name", "image"}:
            raise bad_input("Give the card a name first", "まずカードの名前を入力してください")
    identity = next((key for key in cards if cards[key] == replaces), new_identity())
    if new:
        cards[identity] = new[0]
    else:
        cards.pop(identity, None)


def number_of(card_set: CardSet, cells: Cells | None) -> str:
    return read_cells(card_set.game, cells or {}).cells.get("number", "")


def carry_number(card_set: CardSet, old: str, new: str, data: Path) -> None:
    """Decks and owned counts name a card by its number, so they follow it. Raises InputError."""
    if old and new and old != new:
        renumber_in_decks(card_set.game, data, card_set.id, old, new)
        renumber_owned(owned_path(card_set.game, card_set.id, data), old, new)


def held_numbers(card_set: CardSet, data: Path) -> dict[str, list[Text]]:
    """For each folded number, the lists that hold it. A removed card's number stays in them."""
    decks = saved_decks(card_set.game, data, card_set.id)
    lists = [(_DECK.fill(name=name), path) for name, path in decks.items()]
    held: dict[str, list[Text]] = {}
    for label, path in [*lists, (_OWNED, owned_path(card_set.game, card_set.id, data))]:
        with contextlib.suppress(InputError):  # there may be no owned list
            for number in numbers_in(read_text(path, OWNED_MEGABYTES)):
                held.setdefault(number, []).append(label)
    return held


def doubts_in(card_set: CardSet, cells: Cells, replaces: Cells | None, data: Path) -> list[Problem]:
    """The card's own warnings, and those that depend on the rest of its set."""
    reading, number = read_cells(card_set.game, cells), number_of(card_set, cells)
    doubts = reading.warnings.copy()
    is_free = all(fold(it.get("number", "")) != fold(number) for it in card_set.cards.values())
    if is_free and (lists := held_numbers(card_set, data).get(fold(number))):
        doubts.append(Problem(_HELD.fill(number=number, lists=join(lists)), column="number"))
    if reading.cells.keys() & phrase_columns(card_set.game):  # or a large set is read for nothing
        others = [read_cells(card_set.game, it) for it in card_set.cards.values() if it != replaces]
        doubts += unmatched_mentions(card_set.game, dict(enumerate([reading, *others]))).get(0, [])
    return doubts


def next_number(card_set: CardSet, after: str = "", held: Iterable[str] = ()) -> str:
    """The first free number after this one, or after the last card's: `C-13` after `C-12`."""
    numbers = [cells["number"] for cells in card_set.cards.values() if "number" in cells]
    last = after or (numbers[-1] if numbers else "")
    parts = re.fullmatch("(.*?)([0-9]{1,24})[^0-9]*", last)
    prefix, serial = (parts[1], int(parts[2]) + 1) if parts else ("", 1)
    used = {*map(fold, numbers), *held}
    while fold(f"{prefix}{serial}") in used:
        serial += 1
    return f"{prefix}{serial}"


def cards_for_photo(card_set: CardSet, file_name: str) -> list[Cells]:
    """The cards whose `image` cell, number or name a photo's file is called. Raises InputError."""
    stem = PureWindowsPath(file_name).stem
    try:
        number = read_number(stem)
    except InputError:
        number = stem
    for column, wanted in [("image", file_name), ("number", number), ("name", stem)]:
        key, found = fold(wanted), []
        for cells in card_set.cards.values():
            cell = cells.get(column, "")
            if cell and fold(re.split(r"[/\\]", cell)[-1] if column == "image" else cell) == key:
                found.append(cells)
        if found:
            return found
    raise bad_input(
        f"No card matches {excerpt(file_name)}. Name the file after a card's number or name",
        f"{excerpt(file_name)} に合うカードがありません。"
        "ファイル名をカードの番号か名前にしてください",
    )
