"""Writes the sample database of a new format version: `python -m tests.app.tables.make_sample`."""

import contextlib
import itertools
import json
import random
import shutil
import sqlite3
import tempfile
from pathlib import Path

from fudaba.games import find_game
from fudaba.storage.games.database import MIGRATIONS, NAME
from fudaba.storage.progress import facts, queries
from tests.app.friends import devices
from tests.app.site import Site, confirm, settled
from tests.app.small_set import small_set
from tests.app.tables.test_samples import SAMPLES, summary

_chance = random.Random(1)


def lobby(site, game, card_set):
    host = site.invite(game, card_set=card_set, deck="見本", name="ホスト")
    friend = site.sit(site.claim(host["invite"], word="さくら"))
    site.choose(friend, name="Mine", sections=host["deck"]["sections"])
    return host, friend


def play_on(pages, moves):
    while moves and not pages[0]["view"]["result"]:
        mover, moves = pages[pages[0]["view"]["to_move"]], moves - 1
        mover.move(_chance.randrange(len(mover["view"]["options"])))
        settled(*pages)


def agree(pages, **wish):
    assert pages[0].ask(**wish) is None
    pages[1].do("answer", request=pages[0]["request"]["id"], accept=True)
    settled(*pages)


def tables_of(site, game, card_set):
    """Each kind of table, by name, with a page that is at it."""
    yield "lobby", confirm(lobby(site, game, card_set)[1])[0]

    pages = confirm(*lobby(site, game, card_set))
    agree(pages, kind="adjust", adjustment={"do": "shuffle", "player": 0})
    play_on(pages, 12)
    agree(pages, kind="take-back")
    play_on(pages, 3)
    pages[0].ask("take-back")
    pages[1].close()
    while pages[0]["players"][1]["present"]:
        pages[0].hear()
    site.holder(pages[0].token)("invites.again")
    pages[0].settle()
    yield "asked", site.sit(site.claim(pages[0]["invite"], word="さくら"))

    pages = confirm(*lobby(site, game, card_set))
    play_on(pages, 1000)
    agree(pages, kind="rematch")
    yield "over", pages[0]

    page = site.sit(site.open(game, card_set=card_set, decks=["見本"] * 2)).until_asked()
    while page["view"]["options"]:
        page.move()
    yield "computer", page


def relayed_tables(site, game, card_set):
    """The same, of games through relays, as the host's device holds them and as the guest's."""
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as other:
        sides = {
            "host": ((site, other), card_set),
            "guest": ((other, site), small_set(other, game)),
        }
        for seat, (side, (sites, cards)) in enumerate(sides.items()):
            for state in ("playing", "over"):
                both = devices.dealt(*sites, game, card_set=cards, deck="見本")
                devices.play(*both, _chance, 3)
                if state == "over":
                    both[1].page.do("concede")
                    devices.exchange(*both)
                yield f"{side} {state}", both[seat].page


def progress_in(site, game):
    """One fact of each kind that no table has written."""
    made = [
        facts.PuzzleTry(game=game, id="1", solved=True, day="2026-01-31", daily=True),
        facts.Practice(game=game, id="a", payload="見本"),
        facts.PracticeTitle(game=game, id="a", title="見本"),
        facts.PracticeDropped(game=game, id="b"),
    ]
    site.run(site.ports.storage.write(*map(queries.add, made)))


def main():
    target, expected = SAMPLES / f"games-version-{len(MIGRATIONS)}.sqlite", {}
    if target.exists():
        raise SystemExit(f"{target} exists, and a sample is never made again")
    with tempfile.TemporaryDirectory() as folder:
        with Site(Path(folder)) as site:
            for game in ("dk", "musha"):
                about = {"game": game, "rules_version": find_game(game).rules_version}
                card_set = small_set(site, game)
                progress_in(site, game)
                kinds = (it(site, game, card_set) for it in (tables_of, relayed_tables))
                for name, page in itertools.chain(*kinds):
                    told = summary(site.sit(page.token).latest)
                    expected[f"{game} {name}"] = {"token": page.token, **about, "told": told}
                    expected[f"{game} {name}"]["judged"] = name != "guest playing"
        with contextlib.closing(sqlite3.connect(Path(folder, NAME))) as database:
            database.execute("VACUUM")
        shutil.copyfile(Path(folder, NAME), target)
    text = json.dumps(expected, ensure_ascii=False, indent=1) + "\n"
    target.with_suffix(".json").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
