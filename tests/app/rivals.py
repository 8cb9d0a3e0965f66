"""Games on the ladder whose ending does not rest on the cards."""

from fudaba.play.entries import CONCEDE


def challenge(site, rival, game="dk", deck="starter-1", **more):
    return site.owner("ladder.challenge", game=game, rival=rival, deck=deck, **more)["token"]


def end(site, token, *, won):
    """The loser concedes, as no page could make a rival do."""
    table = site.table(token)

    async def concede():
        async with table.changing():
            await table.enter({CONCEDE: int(won)})

    site.run(concede())
    return token


def beat(site, *rivals, game="dk"):
    """The last of those games."""
    return [end(site, challenge(site, rival, game), won=True) for rival in rivals][-1]
