"""Which thing here each arriving thing is, and which of the two is further on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from fudaba.storage.merging.lineage import History

# What the arriving one is. "twice" is changed on both sides, and "new" has no relative here.
Outcome = Literal["same", "older", "newer", "twice", "new"]

_TESTS: dict[Outcome, Callable[[History, History], bool]] = {
    "same": lambda mine, theirs: mine.content == theirs.content,
    "older": lambda mine, theirs: mine.follows(theirs),
    "newer": lambda mine, theirs: theirs.follows(mine),
}


class Pair(NamedTuple):
    """`mine` is a key, or "" where the arriving one is to be added. `history` is the result's."""

    outcome: Outcome
    mine: str
    history: History


def pair_up(
    mine: Mapping[str, History], theirs: Mapping[str, History], *, take_older: bool = False
) -> dict[str, Pair]:
    """Only things of one key or origin are paired, and none of them twice.

    With `take_older`, an earlier state of one that is here is added beside it.
    """
    families = defaultdict[str, list[str]](list)
    for key, history in mine.items():
        families[history.origin].append(key)
    namesakes = {key: [key] if key in mine else [] for key in theirs}
    relatives = {key: families[history.origin] for key, history in theirs.items()}
    pairs, free = dict[str, Pair](), set(mine)
    for outcome, holds in _TESTS.items():
        for candidates in (namesakes, relatives):
            for key, history in theirs.items():
                fitting = (it for it in candidates[key] if it in free and holds(mine[it], history))
                if key not in pairs and (found := next(fitting, "")):
                    free.remove(found)
                    pairs[key] = Pair(outcome, found, _joined(mine[found], history))
    for key, history in theirs.items():
        if key not in pairs or (take_older and pairs[key].outcome == "older"):
            origin = mine.get(key, history).origin
            outcome = "twice" if namesakes[key] or relatives[key] else "new"
            pairs[key] = Pair(outcome, "", History(origin, history.states))
    return {key: pairs[key] for key in theirs}


def _joined(mine: History, theirs: History) -> History:
    later, earlier = (mine, theirs) if mine.follows(theirs) else (theirs, mine)
    return History(mine.origin, later.after(earlier).states)
