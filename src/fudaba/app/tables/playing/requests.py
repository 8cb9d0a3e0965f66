"""What became of a table's requests, and how each is put to a viewer."""

from fudaba.app.tables.playing.to_page import OpenRequest, RequestOutcome
from fudaba.app.tables.seating import Request
from fudaba.app.tables.table import Table
from fudaba.core.text.messages import Text, join, tr
from fudaba.play.adjusting import adjust, consequences
from fudaba.play.entries import ADJUST, TAKE_BACK, Entry
from fudaba.play.record import Record

_ASKED = {
    "take-back": tr("{who} asked for a take-back."),
    "adjust": tr("{who} asked to adjust the game by hand:"),
    "rematch": tr("{who} asked for a rematch, with the same decks."),
}
_NEW_DECKS = tr("{who} asked for a rematch, with decks chosen afresh.")
_KINDS = {
    "take-back": tr("take-back"),
    "adjust": tr("adjustment"),
    "rematch": tr("rematch"),
}
_OUTCOMES = {
    "accepted": tr("{who} accepted your {kind}."),
    "declined": tr("{who} declined your {kind}."),
    "lapsed": tr("The game went on first, so your {kind} was not made."),
}


def entry_for(request: Request) -> Entry:
    if request.kind == "adjust":
        return {ADJUST: request.adjustment, "seat": request.seat}
    return {TAKE_BACK: request.seat}


def ended(table: Table) -> tuple[Request, ...]:
    """The latest requests that no longer wait, each with its outcome."""
    request, earlier = table.seating.request, table.seating.earlier
    if request is None or table.record is None or request.step == table.step:
        return earlier
    made = table.record.entries[request.step] == entry_for(request)
    return (*earlier, request.but(outcome="accepted" if made else "lapsed"))


def describe(
    record: Record, request: Request, viewer: int | None, names: list[Text]
) -> OpenRequest:
    game, state, seat = record.setup.game, record.state, request.seat
    asked = _NEW_DECKS if request.kind == "rematch" and request.new_decks else _ASKED[request.kind]
    sentences, undone, ending = [asked.fill(who=names[seat])], [], None
    if request.kind == "adjust":
        entry = entry_for(request)
        sentences.append(adjust.describe(game, state, entry, viewer, names))
        sentences += consequences.side_effects(game, state, entry, names)
        ending = consequences.ending(game, state, entry, names)
    elif request.kind == "take-back":
        sentences.append(consequences.take_back_undoes(record, seat, names))
        undone = consequences.lines_taken_back(record, seat, viewer, names)
    return {
        "id": request.id,
        "kind": request.kind,
        "seat": seat,
        "showed_card": request.showed_card,
        "text": join(sentences, " ", "").to_json(),
        "undone": [line.to_json() for line in undone],
        "ending": ending.to_json() if ending else None,
    }


def answer_for(table: Table, seat: int, names: list[Text]) -> RequestOutcome | None:
    """What became of the seat's latest request, until it next moves or asks."""
    own = [it for it in ended(table) if it.seat == seat]
    if not own or table.record is None or (table.request and table.request.seat == seat):
        return None
    request = own[-1]
    accepted = request.outcome == "accepted"
    if request.outcome not in _OUTCOMES or seat in table.record.deciders[request.step + accepted :]:
        return None
    if accepted and not table.seating.by_invite:
        return None  # they confirmed it themselves
    text = _OUTCOMES[request.outcome].fill(who=names[1 - seat], kind=_KINDS[request.kind])
    return {"request": request.id, "text": text.to_json()}
