"""Computer players. Each gets a view, and never the state. They may use only core."""

from collections.abc import Callable

from fudaba.bots.rival import RivalBot
from fudaba.bots.search import BeginnerBot, HardBot, SearchBot
from fudaba.bots.simple import Bot, GreedyBot, RandomBot
from fudaba.core.ai.skill import USUAL_SKILLS
from fudaba.core.contract.chance import Seed
from fudaba.core.contract.game import AnyReferee
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import bad_input

SIMPLE = {"random": RandomBot, "greedy": GreedyBot}
LEVELS = {"easy": 30, "normal": 150, "hard": 8_000}  # iterations of search
RIVALS = [f"rival-{number}" for number in range(1, 9)]  # weakest first; the last is `hard`
MOST_ITERATIONS = 1_000_000


def never() -> bool:
    """Plain Python, so that calling it lets a compiled search hear Ctrl-C."""
    return False


def make_bot(
    name: str, referee: AnyReferee, seed: Seed, out_of_time: Callable[[], bool] = never
) -> Bot:
    """A bot by a name such as `greedy` or `hard:2000`. Raises InputError."""
    level, iterations = read_bot_name(name)
    if level in SIMPLE:
        return SIMPLE[level](referee, seed)
    if level in RIVALS[:-1]:
        skills = getattr(referee.title, "rival_skills", USUAL_SKILLS)
        return RivalBot(referee, seed, skills[RIVALS.index(level)], out_of_time)
    kind = {"easy": BeginnerBot, "normal": SearchBot}.get(level, HardBot)
    return kind(referee, seed, iterations, out_of_time)


def read_bot_name(name: str) -> tuple[str, int]:
    """The level, and its iterations of search, which for a rival are the usual ones.

    Raises InputError.
    """
    level, colon, budget = fold(name).partition(":")
    if level in SIMPLE and not colon:
        return level, 0
    if level in RIVALS and not colon:
        usual = [*(skill.iterations for skill in USUAL_SKILLS), LEVELS["hard"]]
        return level, usual[RIVALS.index(level)]
    if level in LEVELS:
        return level, read_whole(budget, 1, MOST_ITERATIONS) if colon else LEVELS[level]
    known = ", ".join([*SIMPLE, *LEVELS, f"{RIVALS[0]} … {RIVALS[-1]}"])
    raise bad_input(
        "There is no bot “{name}”. The bots are: {known}. A level may name its iterations, as "
        "in hard:2000",
        name=excerpt(name),
        known=known,
    )
