"""The describing half of the game contract: what the rest of the product asks of a title."""

from collections.abc import Mapping
from typing import Any

from fudaba.core.ai.features import Features
from fudaba.core.ai.odds_fit import USUAL_FIT
from fudaba.core.ai.reasons import Reason
from fudaba.core.ai.skill import USUAL_SKILLS
from fudaba.core.ai.standing import Standing
from fudaba.core.cards.card import MAIN_DECK
from fudaba.core.cards.checks import missing_values
from fudaba.core.cards.columns import AmountColumn, Column, Row, text_in
from fudaba.core.contract.adjusting import Adjuster
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move
from fudaba.core.contract.options import RuleOption, Settings, settle
from fudaba.core.contract.referee import Referee
from fudaba.core.contract.trials import Trial
from fudaba.core.decks.building import Builder, Design
from fudaba.core.decks.drafting import Drafter
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import Problem

AnyReferee = Referee[Any, Any, Any]

_PLAIN_COLOUR = "#5f6f7a"


class Ending:
    """One way for a game to end. `text` may name the `{winner}` and the `{loser}`."""

    def __init__(self, rule: str, text: Text) -> None:
        self.rule = rule
        self.text = text


class Game:
    """A title. Each folder under `fudaba.games` has one, as `GAME` in its `game` module.

    `rules_version` goes up whenever the same inputs could play out differently.
    `event_texts` has a line per kind of event, and `wordings` the more exact lines of some.
    A line may use `{who}`, `{cards}`, `{count}`, `{n}`, `{signed}`, and `{word}` from `words`.
    """

    name: str
    title: Text
    columns: list[Column]
    zones: list[str]  # of a scenario
    event_texts: dict[str, Text]
    endings: dict[str, Ending]
    face_up_events: tuple[str, ...] = ()  # kinds that name only cards which all could see already
    adjuster: Adjuster[Any] | None = None  # without one, nothing can be changed by hand
    rival_skills = USUAL_SKILLS
    odds_fit = USUAL_FIT

    def __init__(self) -> None:
        self.rules_version = 1
        self.encoding_changes = 0  # how often an action or a feature has changed its meaning
        self.largest_number = 9  # that a move may name
        self.sections = [MAIN_DECK]
        self.options: list[RuleOption] = []
        self.counts: list[str] = []  # of a scenario
        self.words: dict[str, Text] = {}
        self.wordings: dict[str, Text] = {}

    def complete_row(self, row: Row) -> list[Problem]:
        """Settle what one column means for another, and say what the card still lacks."""
        return missing_values(row, self.columns, [column.name for column in self._amounts()])

    def row_warnings(self, row: Row) -> list[Problem]:
        """What in a complete row is kept but has no part in play."""
        return []

    def make_referee(self, rows: list[Row], settings: Settings) -> AnyReferee:
        raise NotImplementedError

    def builder(self, referee: Any) -> Builder[Any]:
        raise NotImplementedError

    def drafter(self, referee: Any) -> Drafter[Any]:
        """How the rivals make decks from a player's own set."""
        return Drafter(self.builder(referee))

    def design(self, card: Any) -> Design:
        """What the card shows on paper."""
        values = [(it.header.label, text_in(card.row, it.name)) for it in self._amounts()]
        return Design(_PLAIN_COLOUR, values)

    def trial(self, card: Any, others: list[Any], wanted: list[Any], chance: Chance) -> Trial:
        """For a game with effects: a random position for trying `card`, which asks for `wanted`."""
        raise NotImplementedError

    def encode(self, view: Any, seat: int, out: Features) -> None:
        """The seat's view as numbers, for the adapters."""
        out.board(view.board(), seat)

    def describe(self, view: Any, names: list[Text]) -> list[Text]:
        """The board as lines for a terminal."""
        raise NotImplementedError

    def reasons(self, referee: Any, view: Any, move: Move) -> list[Reason]:
        """What the rules say of one of the view's options. Without, the coach cites its search."""
        return []

    def standing(self, view: Any) -> Standing:
        """Needed only by a game with puzzles."""
        raise NotImplementedError

    def referee(self, rows: list[Row], rules: Mapping[str, object]) -> AnyReferee:
        referee = self.make_referee(rows, settle(self.options, rules))
        referee.title = type(self)  # so that states and views can print themselves
        return referee

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ()

    def _amounts(self) -> list[Column]:
        return [column for column in self.columns if isinstance(column, AmountColumn)]
