"""Bringing a sheet into a set: first a plan of what would change, and then the saving."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.sheets.cells import Cells, read_cells
from fudaba.formats.sheets.reading import Sheet
from fudaba.storage.decks.set_lists import lists_holding, owned_counts, set_owned_counts
from fudaba.storage.sets.cardsets import CardSet, check_set, drawing_path, sets_folder
from fudaba.storage.sets.changes import Difference, change_set, label_key, removed_cards
from fudaba.storage.sets.consequences import consequences, title_of
from fudaba.storage.sets.identities import new_identity
from fudaba.storage.sets.matching import MatchBy, Matching, Question
from fudaba.storage.sets.pictures import (
    PHOTO,
    AsPhoto,
    file_within,
    keep_photo,
    photo_cell,
    read_photo,
)

_WHICH_CARD = tr("Fudaba cannot tell whether {card} is a new card or is the set's {candidates}")
_OR = tr(" or ", context="list")
_NO_PICTURE = tr("“{cell}” is not a file in the sheet's folder, so no picture was taken")
_PICTURES_LATER = tr(
    "Pictures do not come with the sheet ({count} named). Pick them later with “Add photos”"
)


@dataclass(frozen=True)
class Choices:
    """`answers` are by row, and `match_by` answers the other questions."""

    replacing: bool = False
    answers: Mapping[int, str] = field(default_factory=dict)
    match_by: MatchBy | None = None


@dataclass(frozen=True)
class SheetFolder:
    """Where a sheet's pictures are, and how to make a photo of each."""

    path: Path
    as_photo: AsPhoto


@dataclass(frozen=True)
class SentSet:
    """What a set file adds to its sheet: each row's identity, the identities of the cards that
    its sender has removed, and what reads the photo of each `image` cell.
    """

    identities: Mapping[int, str] = field(default_factory=dict)
    removed: Container[str] = ()
    photos: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)


@dataclass
class Plan(Difference):
    """`photos` read each picture again, as all at once could fill the memory. `copies` are the
    sheet's owned counts by identity, and `recounted` has the kept counts that they would replace.
    `identities` say which card each row will be.
    """

    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    consequences: list[Text] = field(default_factory=list)
    photos: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    identities: dict[int, str] = field(default_factory=dict)
    copies: dict[str, int] = field(default_factory=dict)
    recounted: dict[str, int] = field(default_factory=dict)

    def _grounds(self) -> list[object]:
        return [*super()._grounds(), self.recounted]

    def obstacles(self) -> list[Problem]:
        """The problems, and the questions that have no answer yet."""
        return self.problems + [
            Problem(self.in_words(it), row=it.row) for it in self.questions if it.answer is None
        ]

    def in_words(self, question: Question) -> Text:
        titles = [title_of(self.before.cards[it]) for it in question.candidates]
        candidates = join(titles, _OR.en, _OR.ja)
        return _WHICH_CARD.fill(card=title_of(question.cells), candidates=candidates)


def plan_import(
    sheet: Sheet,
    into: CardSet,
    data: Path,
    choices: Choices,
    folder: SheetFolder | None = None,
    sent: SentSet | None = None,
) -> Plan:
    """A merge erases only what the sheet denies: its empty cells erase nothing. Replacing leaves
    exactly the sheet's cards, with the photos that they had.
    """
    plan = Plan(into, replace(into), problems=sheet.problems.copy(), warnings=sheet.warnings.copy())
    sent = sent or SentSet()
    matching = _match(sheet, into, data, choices, sent)
    pictures, coming = _take_pictures(sheet, plan, data, folder, sent), {*sent.identities.values()}
    removed = {label: it for label, it in removed_cards(into).items() if it not in coming}
    arrived: dict[str, Cells] = {}
    renewed = {}
    for row, reading in sheet.readings.items():
        match = matching.matched.get(row, "")
        old = read_cells(into.game, into.cards.get(match, {})).cells
        image = pictures.get(row) or old.get("image") or reading.cells.get("image", "")
        denied = sheet.denied[row] - (set() if sent.identities else {"number", "name"})
        kept = {} if choices.replacing else {name: old[name] for name in old if name not in denied}
        new = read_cells(into.game, kept | reading.cells | {"image": image})
        if not reading.faults:  # the two halves of a merged card may not go together
            plan.problems += sheet.placed(new.faults, row)
        identity = match
        if not match or row in matching.guessed:  # an unsaved deck must not take it for the old one
            fresh = sent.identities.get(row) or new_identity()
            renewed[match] = identity = removed.pop(label_key(new.cells), fresh)
        arrived[identity], plan.identities[row] = new.cells, identity
        plan.copies |= {identity: sheet.copies[row]} if row in sheet.copies else {}
        plan.note(row, old, new.cells)
    plan.questions = matching.questions
    staying = _cards_not_in_sheet(plan, matching, arrived, choices, sent)
    order = [*arrived] if choices.replacing else [renewed.get(it, it) for it in into.cards]
    cards = staying | arrived
    plan.after.cards = {
        identity: cards[identity] for identity in order if identity in cards
    } | arrived
    try:
        check_set(plan.after, data)
    except InputError as error:
        plan.problems += error.problems
    if not plan.obstacles():
        plan.consequences = consequences(into, plan.after, data)
    counts = owned_counts(into, data) if plan.copies else {}
    plan.recounted = {key: old for key, old in counts.items() if plan.copies.get(key, old) != old}
    return plan


def _match(sheet: Sheet, into: CardSet, data: Path, choices: Choices, sent: SentSet) -> Matching:
    rows = {row: reading.cells for row, reading in sheet.readings.items()}
    cards = {key: read_cells(into.game, cells).cells for key, cells in into.cards.items()}
    matching = Matching(
        into.game, cards, rows, replacing=choices.replacing, identities=sent.identities
    )
    with_photos = {key for key, cells in cards.items() if PHOTO.fullmatch(cells.get("image", ""))}
    in_use = with_photos | lists_holding(into, data).keys()
    matching.settle(choices.answers, choices.match_by, in_use.__contains__)
    return matching


def _cards_not_in_sheet(
    plan: Plan, matching: Matching, arrived: dict[str, Cells], choices: Choices, sent: SentSet
) -> dict[str, Cells]:
    """Those that stay. One whose number goes to another card stays without it, as a draft."""
    matched, staying = set(matching.matched.values()), {}
    numbers = {fold(cells["number"]) for cells in arrived.values() if "number" in cells}
    for identity, cells in plan.before.cards.items():
        if identity in matched:
            continue
        if (choices.replacing and arrived) or identity in sent.removed:
            plan.note(0, cells, {})
        elif fold(cells.get("number", "")) in numbers:
            staying[identity] = {name: cell for name, cell in cells.items() if name != "number"}
            plan.note(0, cells, staying[identity])
        else:
            staying[identity] = cells
    return staying


def _take_pictures(
    sheet: Sheet, plan: Plan, data: Path, folder: SheetFolder | None, sent: SentSet
) -> dict[int, str]:
    """The `image` cell of each row whose picture will show."""
    game, found, absent = plan.before.game, {}, 0
    for row, reading in sheet.readings.items():
        if not (cell := reading.cells.get("image")):
            continue
        path = file_within(folder.path, cell) if folder else None
        is_kept = PHOTO.fullmatch(cell) and file_within(sets_folder(game, data), cell)
        try:
            if is_kept or drawing_path(game, cell):
                found[row] = cell
            elif cell in sent.photos:
                found[row], plan.photos[cell] = cell, sent.photos[cell]
            elif folder and path:
                read = partial(read_photo, path, folder.as_photo)
                found[row] = photo_cell(read())
                plan.photos[found[row]] = read
            elif folder:
                raise InputError([Problem(_NO_PICTURE.fill(cell=excerpt(cell)))])
            else:
                absent += 1
        except InputError as error:
            plan.warnings += sheet.placed([it.at(column="image") for it in error.problems], row)
    plan.warnings += [Problem(_PICTURES_LATER.fill(count=absent))] if absent else []
    return found


def carry_out(plan: Plan, data: Path, *, take_copies: bool = False) -> None:
    """The set changes in one step, or not at all. Raises InputError."""
    if obstacles := plan.obstacles():
        raise InputError(obstacles)
    for read in plan.photos.values():
        keep_photo(sets_folder(plan.before.game, data), read())
    # The old cards may be the only record of their values.
    change_set(plan.before, plan.after, data, keep_version=bool(plan.changed or plan.removed))
    if take_copies and plan.copies:
        set_owned_counts(plan.after, plan.copies, data)
