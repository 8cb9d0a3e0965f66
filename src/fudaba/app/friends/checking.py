"""The guest's check at the end: playing the host's record again, against all that it knows."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from fudaba.app.friends import shuffle
from fudaba.app.friends.messages import Revealed
from fudaba.app.friends.untrusted import sound_deck
from fudaba.app.tables.adjustable import adjust_menu, unpack_menu
from fudaba.app.tables.mailbox import Mailbox
from fudaba.app.tables.playing import requests
from fudaba.app.tables.playing.from_page import (
    AnswerRequest,
    Concede,
    MakeMove,
    MakeRequest,
    ToReferee,
)
from fudaba.app.tables.playing.to_page import Update
from fudaba.app.tables.playing.updates import Updates, names_for, story_of
from fudaba.app.tables.seating import Check, ChosenDeck, Request, StoredText
from fudaba.app.tables.shown import Shown, log_after
from fudaba.app.tables.table import Table
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.text.messages import Text, tr
from fudaba.play.entries import ADJUST, CONCEDE, MOVE, TAKE_BACK, Entry, kind_of
from fudaba.play.messages import GameEvent
from fudaba.play.record import Record

_CHECKED = tr(
    "The host's record agrees with the shuffle, your moves and every position that you saw."
)
_NO_RECORD = tr("The host's device sent no record of this game.")
_OTHER_VERSION = tr("The two devices ran different versions of Fudaba.")
_OTHER_DEAL = tr("The shuffle or a deck list is not the one that was fixed before the deal.")
_UNPLAYABLE = tr("The host's record is not a legal game from beginning to end.")
_NOT_YOURS = tr("The host's record has something at step {step} that you did not do or accept.")
_OTHER_VIEW = tr("What you were shown at step {step} is not what the host's record gives.")


class _AlteredError(Exception):
    def __init__(self, why: Text) -> None:
        self.why = why


def check_game(
    table: Table, mailbox: Mailbox, seen: Sequence[Shown], revealed: Revealed | None, version: str
) -> tuple[Check, Record | None]:
    """With the record, if it is fit to keep. `version` is this device's."""
    if revealed is None:
        return Check("unchecked", StoredText.of(_NO_RECORD)), None
    comparable = all(it.version == version for it in seen)  # another may word things otherwise
    try:
        record = _play_again(table, mailbox, seen, revealed, compare=comparable)
    except Exception as error:  # noqa: BLE001 - an altered record takes any shape
        why = error.why if isinstance(error, _AlteredError) else _UNPLAYABLE
        if comparable:
            return Check("altered", StoredText.of(why)), None
        record = None
    if comparable:
        return Check("checked", StoredText.of(_CHECKED)), record
    return Check("unchecked", StoredText.of(_OTHER_VERSION)), record


def _play_again(
    table: Table, mailbox: Mailbox, seen: Sequence[Shown], revealed: Revealed, *, compare: bool
) -> Record:
    decks = [sound_deck(table.cards, deck) for deck in revealed.decks]
    own = table.seating.seats[1].deck
    promised = shuffle.commitment(table.cards, decks, revealed.chance) == mailbox.commitment
    as_before = mailbox.host_list in (None, decks[0].sections)
    if not promised or not as_before or own is None or own.sections != decks[1].sections:
        raise _AlteredError(_OTHER_DEAL)
    record = shuffle.deal(table.cards, decks, revealed.chance, mailbox.chance)
    if len(revealed.entries) != seen[-1].update.step:
        raise _AlteredError(_UNPLAYABLE)
    by_step: dict[int, list[Shown]] = {}
    log: list[GameEvent] = []
    for shown in seen:
        by_step.setdefault(shown.update.step, []).append(shown)
        log = log_after(log, shown.update.view)
    actions = _unambiguous(mailbox.actions, seen)
    for step, entry in enumerate([*revealed.entries, None]):
        now = by_step.get(step, []) if compare else []
        twins = [_twin(table, decks, record, it.update) for it in now]
        if not all(map(_is_true, twins, now)):
            raise _AlteredError(_OTHER_VIEW.fill(step=step))
        if entry is not None:
            entry = record.check(entry)  # noqa: PLW2901
            if compare and not _had_consent(record, entry, actions, now, twins):
                raise _AlteredError(_NOT_YOURS.fill(step=step + 1))
            record.apply(entry)
    result, told = record.state.result, seen[-1].update.view["result"]
    if not result or not told or result.winner != told["winner"]:
        raise _AlteredError(_UNPLAYABLE)
    events = [it.to_json() for it in record.state.view(1).told]
    if compare and not _same(events, [{k: it[k] for k in it if k != "text"} for it in log]):  # type: ignore[literal-required]
        raise _AlteredError(_OTHER_VIEW.fill(step=len(record.entries)))
    return record


def _unambiguous(actions: Sequence[ToReferee], seen: Sequence[Shown]) -> list[ToReferee]:
    """The host numbers the requests, and one yes must not serve for another with its number."""
    put = {(it.update.request["id"], it.update.step) for it in seen if it.update.request}
    steps = Counter(number for number, _ in put)
    return [it for it in actions if not isinstance(it, AnswerRequest) or steps[it.request] == 1]


def _twin(table: Table, decks: list[ChosenDeck], record: Record, update: Update) -> Table:
    """The host's table as it should have been when it sent that update."""
    seating = table.seating.but(relayed="host", rematch=None)
    for seat, player in enumerate(update.players):
        seating = seating.with_seat(seat, name=player["name"], deck=decks[seat])
    return Table(table.ports, table.id, table.cards, seating, table.links, record)


def _is_true(twin: Table, shown: Shown) -> bool:
    assert twin.record is not None
    updates, told = Updates(twin, "friend", with_faces=False), shown.update
    updates.resume(story_of(twin.record, 1, names_for(twin.seating, 1)), told.view["first_event"])
    true = updates.next()
    assert isinstance(true, Update)
    return _same(
        (true.view, true.lineup, true.take_back, adjust_menu(twin.record, 1)),
        (told.view, told.lineup, told.take_back, unpack_menu(shown.menu)),
    )


def _had_consent(
    record: Record,
    entry: Entry,
    actions: Sequence[ToReferee],
    now: Sequence[Shown],
    twins: Sequence[Table],
) -> bool:
    """Whether the guest made or accepted the record's next entry, if that was needed."""
    kind, step = kind_of(entry), len(record.entries)
    if kind == CONCEDE:
        return entry[CONCEDE] == 0 or any(isinstance(it, Concede) for it in actions)
    if kind == MOVE:
        moves = [it.move for it in actions if isinstance(it, MakeMove) and it.step == step]
        legal = filter(None, (_recorded(record, {MOVE: move}) for move in moves))
        return record.state.to_move == 0 or next(legal, None) == entry
    seat = entry["seat" if kind == ADJUST else TAKE_BACK]
    request = Request(0, step, seat, "adjust" if kind == ADJUST else "take-back", entry.get(ADJUST))
    if seat == 1:
        asked = [it for it in actions if isinstance(it, MakeRequest) and it.step == step]
        wishes = [request.but(kind=it.kind, adjustment=it.adjustment) for it in asked]
        entries = [requests.entry_for(it) for it in wishes if it.kind == request.kind]
        return any(_recorded(record, it) == entry for it in entries)
    request = request.but(showed_card=kind == TAKE_BACK and record.undo_for(0).showed)
    accepted = {it.request for it in actions if isinstance(it, AnswerRequest) and it.accept}
    truthful: dict[int, bool] = {}  # by id: each time that it was put, it was put as this entry
    for shown, twin in zip(now, twins, strict=True):
        if (put := shown.update.request) and put["id"] in accepted:
            names = names_for(twin.seating, 1)
            true = requests.describe(record, request.but(id=put["id"]), 1, names)
            truthful[put["id"]] = truthful.get(put["id"], True) and _same(true, put)
    return any(truthful.values())


def _recorded(record: Record, entry: Entry) -> Entry | None:
    try:
        return record.check(entry)
    except IllegalMove:
        return None


def _same(one: object, other: object) -> bool:
    """As JSON, in which a tuple is a list."""
    return msgspec.json.encode(one, order="sorted") == msgspec.json.encode(other, order="sorted")
