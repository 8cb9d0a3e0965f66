"""`fudaba.match`: a match for a script, played in the script's own thread."""

import inspect
import operator
import random
from collections.abc import Sequence
from typing import Any, SupportsIndex

from fudaba.bots import read_bot_name
from fudaba.lab.execution.batches import FailedGameError, Schedule, play_with
from fudaba.lab.execution.games import Simulator
from fudaba.lab.execution.runner import Runner, Stage
from fudaba.lab.execution.sums import Sums
from fudaba.lab.execution.workers import Workers
from fudaba.lab.studies.defaults import BOT
from fudaba.lab.studies.match import Match
from fudaba.library.game import DeckSource, LoadedGame
from fudaba.library.own_bots import BotMaker, check_class
from fudaba.play.record import Setup


class _WithoutALoop(Runner):
    """It never waits, so it needs no event loop. A notebook could not start a second one."""

    def __init__(self, setup: Setup, given: dict[str, BotMaker]) -> None:
        super().__init__(setup, Workers())
        rows = [card.row for card in setup.referee.cards]
        self._simulator = Simulator(setup.game, rows, setup.referee.settings, given)

    async def play(self, schedule: Schedule) -> Sums:
        batch = play_with(self._simulator, self._pack(schedule), 0, schedule.units)
        self.stages.append(Stage([(0, schedule.units)], batch.games, batch.sums))
        return batch.sums


def match(
    game: LoadedGame,
    first: DeckSource,
    second: DeckSource,
    bots: object = BOT,
    games: SupportsIndex = 100,
    seed: SupportsIndex = 0,
) -> dict[str, Any]:
    """What `fudaba match --json` gives. Raises InputError.

    `bots` is one for both decks, or two. Each is a built-in name, a class, or an object of one.
    """
    if not isinstance(game, LoadedGame):
        raise TypeError('match() takes a game, such as fudaba.load("dk")')
    if (count := operator.index(games)) < 1:
        raise ValueError(f"games is at least 1, not {count}")
    both = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if len(both) not in (1, 2):
        raise ValueError(f"bots is one bot for both decks, or two, not {len(both)}")
    decks = [game.deck(first), game.deck(second)]
    game.start(decks[0], decks[1])  # so that an illegal deck is refused
    names, given = _named(both[0], both[-1])
    study = Match(game._setup, decks, names, count, operator.index(seed))
    scripts_own = random.getstate()  # each game seeds the module for users' bots
    try:
        study.run(_WithoutALoop(game._setup, given)).send(None)
    except StopIteration as finished:
        return dict(finished.value.to_json("en"))
    except FailedGameError as error:
        if error.trace:
            error.add_note(error.trace)
        raise
    finally:
        random.setstate(scripts_own)
    raise AssertionError("a match awaits nothing but its runner")


def _named(one: object, other: object) -> tuple[list[str], dict[str, BotMaker]]:
    """The two names for the report, and what makes each bot that is not built in."""
    names: list[str] = []
    given: dict[str, BotMaker] = {}
    for bot in (one, other):
        if isinstance(bot, str):
            read_bot_name(bot)  # never module:Class, since a string must not run code
            names.append(bot)
            continue
        kind = bot if inspect.isclass(bot) else type(bot)
        name = f"{kind.__module__}:{kind.__name__}"
        name += "_2" if name in given and one is not other else ""
        given[name] = _maker(name, bot)
        names.append(name)
    return names, given


def _maker(name: str, bot: object) -> BotMaker:
    if inspect.isclass(bot):
        check_class(name, bot)
        return bot
    if not callable(getattr(bot, "choose", None)):
        raise TypeError(f"a bot is a name, or has a method choose(view), unlike {name}")
    return lambda: bot
