"""A study from what a command or the page was given."""

from collections.abc import Sequence

from fudaba.core.cards.card import Deck
from fudaba.lab.optimizer.deck_changes import DeckLimits
from fudaba.lab.optimizer.study import Optimize
from fudaba.lab.studies.cards import CardStudy
from fudaba.lab.studies.league import League
from fudaba.lab.studies.match import Match
from fudaba.lab.studies.rulings import Rulings, read_rulings
from fudaba.lab.studies.study import Study
from fudaba.play.record import Setup


def build_study(
    kind: str,
    setup: Setup,
    decks: list[Deck],
    bots: list[str],
    games: int | None,
    seed: int,
    *,
    precision: float | None = None,
    by: str = "",
    limits: DeckLimits | None = None,
    screen: Sequence[str] = (),
    options: Sequence[str] = (),
) -> Study:
    """With no `games`, it is of the size that answers within five minutes. Raises InputError.

    Each kind takes the keywords that its class describes, and ignores the others.
    """
    count, both = games or 0, [bots[0], bots[-1]]
    study: Study
    if kind == "match":
        study = Match(setup, decks[:2], both, count, seed, precision)
    elif kind == "league":
        study = League(setup, decks, bots, count, seed)
    elif kind == "cards":
        study = CardStudy(setup, decks, both, count, seed, by)
    elif kind == "optimize":
        study = Optimize(setup, decks, both, count, seed, limits or DeckLimits(), list(screen))
    else:
        rulings = read_rulings(setup.game, list(options), setup.referee.settings)
        study = Rulings(setup, decks, bots[:1], count, seed, rulings)
    return study if games else study.by_default()
