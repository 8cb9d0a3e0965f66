"""Who a game's rivals are, from its `data/rivals.toml`."""

import functools
import tomllib
from typing import TypedDict

import msgspec

from fudaba.bots import RIVALS
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Translated
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.game_data.rival_ratings import rival_ratings
from fudaba.play.record import Setup
from fudaba.storage.rival_decks import rival_deck


class RivalCharacter(TypedDict):
    """`winning` and `losing` are what the rival says on their own win and loss."""

    name: Translated
    about: Translated
    greeting: Translated
    winning: Translated
    losing: Translated


class Rival(RivalCharacter):
    """`bot` also names the rival's deck. `deck` and `plan` hold for the built-in cards."""

    number: int
    bot: str
    portrait: str
    rating: int
    deck: Translated
    plan: Translated


@functools.cache
def characters(game: Game) -> list[RivalCharacter]:
    """The weakest first. A game need not have any."""
    path = built_in(game) / "rivals.toml"
    written = tomllib.loads(path.read_text(encoding="utf-8"))["rivals"] if path.is_file() else []
    return msgspec.convert(written, list[RivalCharacter])


def describe_rivals(setup: Setup) -> list[Rival]:
    """`setup` has the built-in cards."""
    ratings = rival_ratings(setup.game)
    rivals: list[Rival] = []
    for place, character in enumerate(characters(setup.game)):
        listed = rival_deck(setup, place + 1)
        rivals.append(
            {
                **character,
                "number": place + 1,
                "bot": RIVALS[place],
                "portrait": f"art/{RIVALS[place]}.svg",
                "rating": ratings[place],
                "deck": listed.deck.name.to_json(),
                "plan": listed.about.to_json(),
            }
        )
    return rivals
