"""Small photos for the guest, who asks for those of the cards that it has been shown."""

from collections.abc import Mapping

from fudaba.app.tables.mailbox import Mailbox
from fudaba.app.tables.shown import own_faces
from fudaba.app.tables.table import Table
from fudaba.play.messages import SeatView
from fudaba.play.present import faces_in, present
from fudaba.storage.games import mailboxes
from fudaba.storage.sets.pictures import PHOTO

MOST_BYTES = 20_000
_LONGEST_SIDE = 400  # pixels
_MOST_KEPT = 500  # at one table
_FRAME_HEADERS = (0xC0, 0xC1, 0xC2)  # of the kinds of JPEG that browsers draw


def asking_for(table: Table, mailbox: Mailbox, view: SeatView) -> Mailbox:
    """The guest's mailbox, once it has been shown this view."""
    if '"photos/' not in table.cards.stored or len(mailbox.photos + mailbox.lacks) >= _MOST_KEPT:
        return mailbox
    images = {face["image"] for face in own_faces(table.cards.setup, view, set()).values()}
    new = filter(PHOTO.fullmatch, sorted(images - {*mailbox.photos, *mailbox.lacks}))
    return mailbox.but(lacks=(*mailbox.lacks, *new))


def to_send(table: Table, mailbox: Mailbox) -> list[str]:
    """Those that the guest asks for, if its cards are in the guest's view or log."""
    if table.record is None:
        return []
    setup = table.cards.setup
    faces = faces_in(setup, present(setup, table.record.state, 1), set()).values()
    shown = {face["image"] for face in faces}
    return [image for image in mailbox.lacks if image in shown and PHOTO.fullmatch(image)]


async def keep(table: Table, mailbox: Mailbox, sent: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that were asked for. An empty one says that the host has it no longer."""
    wanted = [it for it in mailbox.lacks if it in sent and (not sent[it] or _is_small(sent[it]))]
    if wanted:
        lacks = tuple(it for it in mailbox.lacks if it not in wanted)
        await table.keep(
            mailbox.but(lacks=lacks, photos=(*mailbox.photos, *wanted)),
            *(mailboxes.add_photo(table.id, it, sent[it]) for it in wanted if sent[it]),
        )
    return {it: sent[it] for it in wanted}


def _is_small(jpeg: bytes) -> bool:
    """A short file can declare a size that would fill a phone's memory."""
    if len(jpeg) > MOST_BYTES or not jpeg.startswith(b"\xff\xd8"):
        return False
    at = 2
    while at + 9 <= len(jpeg) and jpeg[at] == 0xFF and 0xC0 <= jpeg[at + 1] < 0xFF:
        if jpeg[at + 1] in _FRAME_HEADERS:
            sides = (int.from_bytes(jpeg[at + it : at + it + 2]) for it in (5, 7))
            return all(0 < side <= _LONGEST_SIDE for side in sides)
        if 0xD0 <= jpeg[at + 1] <= 0xDA:  # these have no length, or are followed by the picture
            break
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return False
