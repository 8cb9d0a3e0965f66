"""Short games for the record."""

from fudaba.app.decks.pool import pool_for
from fudaba.app.tables import methods
from fudaba.play.record import Record
from fudaba.storage.lookup import named_deck
from fudaba.storage.progress import facts, queries

GAME = "musha"


def rival_game(site, rival="rival-1", card_set="", rules=None, deck="starter-1"):
    """A page at which the player is to move."""
    setup = pool_for(GAME, card_set, rules or {}, site.data).setup
    decks = [named_deck(setup, deck, site.data).whole_deck()] * 2
    record = Record(setup, methods.secret_seed(), decks=decks)
    return site.sit(site.run(site.tables.open(record, [None, rival], counted=True))).until_asked()


def moved(page):
    assert page.move(0) is None
    return page.until_asked()


def lose(page):
    assert page.do("concede") is None
    return page


def win(site, page):
    """The computer concedes."""

    async def concede():
        table, _ = await site.tables.find(page.token)
        async with table.changing():
            await table.enter({"concede": 1})

    site.run(concede())
    page.settle()
    return page


def hint(site, page):
    return site.holder(page.token)("coach.hint", step=page["step"])


def standing(site, page):
    return site.holder(page.token)("progress.standing")


def record_of(site):
    return site.owner("progress.record", game=GAME)


def recent(site):
    """The oldest first."""
    return [(it["outcome"], *it["unrated"]) for it in record_of(site)["recent"]][::-1]


def beaten(site):
    return site.run(site.ports.storage.read(lambda it: queries.rivals_beaten(it, GAME)))


def store(site, *made):
    site.run(site.ports.storage.write(*map(queries.add, made)))


def stored(site, kind):
    return site.run(site.ports.storage.read(lambda it: queries.read(it, kind, GAME)))


def result(name, outcome="win", rating=1100, **changes):
    usual = {"opponent": "rival-1", "deck_en": "A", "deck_ja": "あ", "card_set": "", "steps": 9}
    return facts.Result(
        game=GAME, id=str(name), outcome=outcome, opponent_rating=rating, **usual | changes
    )
