"""Bringing a sheet into a set: first a plan of what would change, and then the saving."""

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text, excerpt, fold
from fudaba.files.cardsets import CardSet, check_set, drawing_path, save_set, sets_folder
from fudaba.files.cells import Cells, read_cells
from fudaba.files.disk import read_bytes
from fudaba.files.identities import new_identity
from fudaba.files.pictures import (
    MOST_MEGABYTES,
    PHOTO,
    as_photo,
    file_within,
    keep_photo,
    photo_cell,
)
from fudaba.files.sheets import Sheet

_NO_PICTURE = Text(
    "“{cell}” is not a file in the sheet's folder, so no picture was taken",
    "「{cell}」はカード表と同じフォルダーにないため、画像は取り込みません",
)
_PICTURES_LATER = Text(
    "Pictures do not come with the sheet ({count} named). Pick them later with “Add photos”",
    "画像（{count}件）は表と一緒には取り込まれません。あとで「写真をまとめて追加」で選んでください",
)


@dataclass(frozen=True)
class Change:
    """A new card has no `before`, and a removed one has no `after` and no `row`."""

    row: int
    before: Cells
    after: Cells

    def columns(self) -> list[str]:
        names = self.before | self.after
        return [name for name in names if self.before.get(name) != self.after.get(name)]


@dataclass
class Plan:
    """`photos` are the files to copy into the data folder."""

    before: CardSet
    after: CardSet
    problems: list[Problem]
    warnings: list[Problem]
    added: list[Change] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    removed: list[Change] = field(default_factory=list)
    unchanged: int = 0
    photos: set[Path] = field(default_factory=set)


def plan_import(
    sheet: Sheet, into: CardSet, data: Path, *, replacing: bool, folder: Path | None = None
) -> Plan:
    """A merge erases only what the sheet denies: its empty cells erase nothing. Replacing leaves
    exactly the sheet's cards, with the photos that they had. `folder` holds the sheet's pictures.
    """
    plan = Plan(into, replace(into), sheet.problems.copy(), sheet.warnings.copy())
    cards, places = [*into.cards.values()], _match(sheet, into)
    pictures = _take_pictures(sheet, plan, data, folder)
    arrived = []
    for row, reading in sheet.readings.items():
        old = read_cells(into.game, cards[places[row]]).cells if row in places else {}
        image = pictures.get(row) or old.get("image") or reading.cells.get("image", "")
        denied = sheet.denied[row] - {"number", "name"}  # decks know the card by these
        kept_cells = {} if replacing else {name: old[name] for name in old if name not in denied}
        new = read_cells(into.game, kept_cells | reading.cells | {"image": image})
        if not reading.faults:  # the two halves of a merged card may not go together
            plan.problems += sheet.placed(new.faults, row)
        arrived.append(new.cells)
        if row not in places:
            plan.added.append(Change(row, {}, new.cells))
            cards.append(new.cells)
        elif new.cells != old:
            plan.changed.append(Change(row, old, new.cells))
            cards[places[row]] = new.cells
        else:
            plan.unchanged += 1
    if replacing and sheet.readings:
        kept = set(places.values())
        plan.removed = [
            Change(0, it, {}) for at, it in enumerate(into.cards.values()) if at not in kept
        ]
    known = [*into.cards]
    keys = [known[places[row]] if row in places else new_identity() for row in sheet.readings]
    plan.after.cards = ({} if replacing else into.cards) | dict(zip(keys, arrived, strict=True))
    try:
        check_set(plan.after, data)
    except InputError as error:
        plan.problems += error.problems
    return plan


def _match(sheet: Sheet, into: CardSet) -> dict[int, int]:
    """For each row, the place of the card that it means: by number, or lacking one, by name."""
    old = [(fold(it.get("number", "")), fold(it.get("name", ""))) for it in into.cards.values()]
    new = {
        row: (fold(it.cells.get("number", "")), fold(it.cells.get("name", "")))
        for row, it in sheet.readings.items()
    }
    by_number = {number: place for place, (number, _) in enumerate(old) if number}
    places = {row: by_number.pop(number) for row, (number, _) in new.items() if number in by_number}
    taken = set(places.values())
    free: dict[tuple[str, bool], list[int]] = {}
    for place in reversed(range(len(old))):
        if place not in taken:
            free.setdefault((old[place][1], bool(old[place][0])), []).append(place)
    for row, (number, name) in new.items():
        alike = free.get((name, False)) or (None if number else free.get((name, True)))
        if alike and row not in places:
            places[row] = alike.pop()
    return places


def _take_pictures(sheet: Sheet, plan: Plan, data: Path, folder: Path | None) -> dict[int, str]:
    """The `image` cell of each row whose picture will show."""
    game, found, absent = plan.before.game, {}, 0
    for row, reading in sheet.readings.items():
        if not (cell := reading.cells.get("image")):
            continue
        path = file_within(folder, cell) if folder else None
        is_kept = PHOTO.fullmatch(cell) and file_within(sets_folder(game, data), cell)
        try:
            if is_kept or drawing_path(game, cell):
                found[row] = cell
            elif path:
                found[row] = photo_cell(_photo_from(path))
                plan.photos.add(path)
            elif folder:
                raise InputError([Problem(_NO_PICTURE.fill(cell=excerpt(cell)))])
            else:
                absent += 1
        except InputError as error:
            plan.warnings += sheet.placed([it.at(column="image") for it in error.problems], row)
    plan.warnings += [Problem(_PICTURES_LATER.fill(count=absent))] if absent else []
    return found


def _photo_from(path: Path) -> bytes:
    return as_photo(read_bytes(path, MOST_MEGABYTES))


def carry_out(plan: Plan, data: Path) -> None:
    """The set changes in one step, or not at all. Raises InputError."""
    if plan.problems:
        raise InputError(plan.problems)
    old = plan.before
    for path in plan.photos:
        keep_photo(sets_folder(old.game, data), _photo_from(path))
    save_set(plan.after, data)
    if plan.changed or plan.removed:  # these may have been the only record of a card's values
        with contextlib.suppress(InputError):
            save_set(old.as_version(), data)
