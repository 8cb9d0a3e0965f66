"""The guest's page at its own device's copy of the table. It hears what any page would."""

import msgspec

from fudaba.app.errors import Refused
from fudaba.app.friends.messages import MOST_ENTRIES, MOST_WAITING
from fudaba.app.tables.links import Link
from fudaba.app.tables.playing import from_page
from fudaba.app.tables.playing.connection import OpenConnection
from fudaba.app.tables.playing.to_page import Closed, Done, ToPage
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import new_token
from fudaba.app.tables.shown import own_faces
from fudaba.core.text.messages import tr
from fudaba.play.messages import GameEvent
from fudaba.storage.games import mailboxes

TURNED_AWAY = {
    "taken": tr("Somebody else took this seat first. Ask your friend for a new invitation"),
    "freed": tr("The host has freed this seat. Ask your friend for a new invitation"),
}
_TOO_MANY = tr("Your friend's device has yet to answer what you sent before")


def open_connection(tables: Tables, link: Link) -> OpenConnection:
    """Raises Refused."""
    return (GuestConnection if link.seating.relayed == "guest" else OpenConnection)(tables, link)


class GuestConnection(OpenConnection):
    """The lobby is this device's own. In the game, an action waits in the mailbox for the host."""

    def __init__(self, tables: Tables, link: Link) -> None:
        super().__init__(tables, link)
        self._awaited: set[str] = set()  # the ids of actions that the page is to hear of
        self._log: list[GameEvent] = []
        self._faces_sent: set[str] = set()

    async def _follow(self, message: from_page.FromPage) -> bool:
        table = self._table
        if not (table.shown.latest and isinstance(message, from_page.ToReferee)):
            return await super()._follow(message)
        action = msgspec.structs.replace(message, id=message.id or new_token(), seat=None)
        async with table.changing():
            assert table.mailbox is not None
            actions, done = table.mailbox.actions, table.mailbox.done
            if not any(it.id == action.id for it in actions):
                if len(actions) - done >= MOST_WAITING or len(actions) >= MOST_ENTRIES:
                    raise Refused(_TOO_MANY)
                moved = isinstance(action, from_page.MakeMove)
                await table.keep(
                    table.mailbox.but(actions=(*actions, action), settled=False),
                    mailboxes.note_acted(table.id, moved=moved),
                )
            self._awaited.add(action.id)
            table.refresh()
        return False

    def _news(self) -> ToPage:
        table, mailbox = self._table, self._table.mailbox
        assert mailbox is not None
        if mailbox.turned_away:
            self.end("for-good")
            return Closed(TURNED_AWAY[mailbox.turned_away].to_json(), replay=False)
        if table.shown.latest is None:
            return super()._news()
        sending = mailbox.actions[mailbox.done :]
        waiting, refusals = {it.id for it in sending}, {it.id: it for it in mailbox.refusals}
        for answered in sorted(self._awaited - waiting):
            self.reply(refusals.get(answered) or Done(answered))
        self._awaited = waiting

        update, log, had = table.shown.latest.update, table.shown.log, self._log
        first = len(had) if log[: len(had)] == had else 0
        view = update.view | {"first_event": first, "events": log[first:]}
        faces = own_faces(table.cards.setup, view, self._faces_sent)
        self._log = log
        self._faces_sent.update(faces)
        rematch = table.seating.rematch
        return msgspec.structs.replace(
            update,
            view=view,
            faces=faces,
            watch=table.links["watch"],
            spectators=0,
            relayed=True,
            rematch=rematch and rematch["host"],
            check=table.seating.check,
            sending=sending,
        )
