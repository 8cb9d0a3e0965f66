"""The way back into a dealt game for a guest who has lost their link.

The host opens it, and only the guest's word leads through it, so it shows the host no hand.
"""

from fudaba.app.errors import REPLACED, Refused
from fudaba.app.tables.inviting import rejoin_word
from fudaba.app.tables.seating import new_token
from fudaba.app.tables.table import Table
from fudaba.core.text.messages import Text, tr
from fudaba.storage.games.queries import Links

_NOT_PLAYING = tr("A friend can be invited again only while the game is going on")
_NO_WORD = tr("No word was chosen for this seat, so only its private link opens it")
_NO_TRIES = tr("The word was wrong too often, so only this seat's private link opens it now")
_TYPE_IT = tr("Type the word that you chose when you joined")
_WRONG = tr("That is not the word. Tries left: {left}")


def why_shut(table: Table) -> Text | None:
    """None if the host may open it."""
    if table.record is None or table.finished:
        return _NOT_PLAYING  # the rematch has the seat now, and the tries that are left
    tries = table.seating.word_tries
    return _NO_WORD if tries is None else None if tries else _NO_TRIES


def is_open(table: Table) -> bool:
    return table.seating.asked_back and "invite" in table.links and why_shut(table) is None


async def invite_again(table: Table) -> None:
    """Every link stays as it is. Call it within `changing()`, like `come_back`."""
    if why := why_shut(table):
        raise Refused(why)
    if not is_open(table):
        links: Links = {"invite": new_token(), **table.links}  # a rematch starts with none
        seating = table.seating.but(asked_back=True, reinvited=table.seating.reinvited + 1)
        await table.reseat(seating, links=links)


async def come_back(table: Table, typed: str, claim: str) -> None:
    """The seat gets a new link. A wrong word is on the disk before it is called wrong."""
    seating = table.seating
    if not (word := rejoin_word.read_word(typed)):
        raise Refused(_TYPE_IT, 400)
    if not await table.ports.work.blocking(rejoin_word.matches, word, seating.word):
        await table.reseat(seating.but(wrong_words=seating.wrong_words + 1))
        left = table.seating.word_tries
        raise Refused(_WRONG.fill(left=left) if left else _NO_TRIES, 403)
    links: Links = {**table.links, "friend": new_token()}
    await table.reseat(seating.but(claim=claim, asked_back=False), links=links)
    for page in table.pages_of("friend"):
        page.dismiss(REPLACED)
