"""What the page is told of the player's record."""

from typing import TypedDict

from fudaba.app.progress.rating import PlayerRating
from fudaba.core.text.messages import Translated
from fudaba.storage.progress.facts import Outcome, Unrated


class RatingStep(TypedDict):
    """What one game did to the rating."""

    rating: int
    change: int
    provisional: bool


class GameStanding(TypedDict):
    """One table's place in the record. It is rated if `unrated` has no reason."""

    unrated: list[Unrated]
    deleting_loses: bool
    after: RatingStep | None  # once a rated game is over


class Score(TypedDict):
    wins: int
    losses: int
    draws: int


class DeckScore(Score):
    deck: Translated
    card_set: str  # "" for the built-in one


class OpponentScore(Score):
    opponent: str  # a bot, or "" for all friends


class RatingPoint(TypedDict):
    number: int  # among the rated games
    rating: int
    made: float  # seconds since 1970


class RecentResult(TypedDict):
    token: str | None  # None once its table is deleted
    made: float
    opponent: str
    deck: Translated
    outcome: Outcome
    deleted: bool
    unrated: list[Unrated]
    after: RatingStep | None


class PlayerRecord(TypedDict):
    """`best` leaves out provisional ratings, and `provisional_games` is how many games are."""

    rating: PlayerRating | None
    best: int | None
    first_rating: int
    provisional_games: int
    score: Score
    graph: list[RatingPoint]
    decks: list[DeckScore]
    opponents: list[OpponentScore]
    recent: list[RecentResult]
