"""Events and results in words."""

from fudaba.core.cards.card import Json
from fudaba.core.contract.events import NOBODY, Event
from fudaba.core.contract.game import Ending, Game
from fudaba.core.contract.moves import Result
from fudaba.core.text.messages import Text, count_cards, join, same, tr

_YOU = tr("You")
_OPPONENT = tr("Opponent")
_MOVED = tr("{who} had {cards} moved from the {source} to the {target}.")
_TOOK_EFFECT = tr("The effect of {cards} happened.")
_ZONES = {
    "hand": tr("hand"),
    "deck": tr("deck"),
    "deck-top": tr("top of the deck"),
    "deck-bottom": tr("bottom of the deck"),
    "removed": tr("cards out of the game"),
    "search": tr("deck (search, then shuffle)"),
}
SHARED_EVENTS = {
    "draw": tr("{who} drew {cards}."),
    "draw-unseen": tr("{who} drew {count}."),
    "look": tr("{who} looked at the top of the deck: {cards}."),
    "look-unseen": tr("{who} looked at the top {count} of the deck."),
    "reveal-deck": tr("{who} revealed the top of the deck: {cards}."),
    "reveal-hand": tr("{who} revealed a hand of {cards}."),
    "prove": tr("{who} showed {cards} in hand."),
    "find": tr("{who} took {cards} from the deck."),
    "return": tr("{who} took {cards} back into hand."),
    "discard": tr("{who} discarded {cards}.", context="narrate"),
    "recover": tr("{who} put {cards} under the deck."),
    "shuffle": tr("{who} shuffled the deck."),
    "accept": tr("{who} chose to use the effect."),
    "decline": tr("{who} passed up the effect."),
    "option": tr("{who} made choice {n} on the card."),
    "picked": tr("{cards} was chosen."),
    "heads": tr("{who} tossed a coin: heads."),
    "tails": tr("{who} tossed a coin: tails."),
    "die": tr("{who} rolled a {n}."),
    "effect": _TOOK_EFFECT,
    "set-off": _TOOK_EFFECT,
    "no-target": tr("There was no card for the effect of {cards}."),
    "negated": tr("{cards} negated the effect."),
    "damage-changed": tr("{cards} made the damage {n}."),
    "decided": tr("{cards} decided the outcome."),
    "no-slot": tr("{who} discarded {cards}, having no free slot."),
    "adjust": tr("{who} adjusted the game by hand:"),
    "moved": _MOVED,
    "moved-shown": _MOVED,
    "moved-unseen": tr("{who} had {count} moved face down from the {source} to the {target}."),
    "changed": tr("{who} got {signed} {word}."),
    "take-back": tr("{who} took back a move."),
    "take-back-shown": tr("{who} took back a move, after a card had been seen."),
}
SHARED_WORDINGS = {
    "effect-said": tr("{cards} says: “{effect}”"),
    "chose": tr("{who} chose the effect “{effect}”."),
    "stop-picking": tr("{who} chose no further card."),
}
_WITHOUT_CARDS = {
    "reveal-deck": tr("{who} had no deck to reveal."),
    "reveal-hand": tr("{who} had no hand to reveal."),
}
_NO_CHANGE = tr("The effect changed nothing.")
CONCEDED = "conceded"  # an ending of every game
_CONCESSION = Ending("", tr("{loser} conceded."))
_OF_EFFECTS = ("effect", "set-off", "no-target", "negated", "damage-changed", "decided", "no-slot")
_FACE_UP = ("return", "recover", "moved", "picked", *_OF_EFFECTS)
_NO_CARDS = tr("no cards")
_WON = tr("{winner} won the game.")
_DRAWN = tr("The game was drawn.")


def seat_names(viewer: int | None) -> list[Text]:
    """What a seat, or a spectator, calls the two players."""
    if viewer is None:
        return [tr("Player {number}", number=number) for number in (1, 2)]
    return [_YOU if seat == viewer else _OPPONENT for seat in range(2)]


def can_narrate(game: Game, event: Event) -> bool:
    if event.kind == "end":
        return event.word == CONCEDED or event.word in game.endings
    return event.kind in SHARED_EVENTS or event.kind in game.event_texts


def narrate(game: Game, event: Event, names: list[Text]) -> Text:
    if event.kind == "end":
        result = event.as_result()
        verdict = _DRAWN if result.winner is None else _WON.fill(winner=names[result.winner])
        return join([why_it_ended(game, result, names), verdict], " ", "")
    source, _, target = event.word.partition(">")
    return _line_for(game, event).fill(
        who="" if event.seat == NOBODY else names[event.seat],
        cards=join([card.name for card in event.cards]) if event.cards else _NO_CARDS,
        count=count_cards(event.number),
        n=event.number,
        signed=f"{event.number:+}",
        word=game.words.get(event.word, event.word),
        source=word_for(game, source) if target else "",
        target=word_for(game, target) if target else "",
        **event.details or {},
    )


def with_text(game: Game, events: list[Event], names: list[Text], language: str) -> list[Json]:
    return [it.to_json() | {"text": narrate(game, it, names).say(language)} for it in events]


def _line_for(game: Game, event: Event) -> Text:
    line = SHARED_EVENTS.get(event.kind) or game.event_texts[event.kind]
    if "{signed}" in line.en and event.number == 0:
        return _NO_CHANGE
    if event.wording:
        return SHARED_WORDINGS.get(event.wording) or game.wordings[event.wording]
    return line if event.cards else _WITHOUT_CARDS.get(event.kind, line)


def word_for(game: Game, key: str) -> Text:
    return game.words.get(key) or _ZONES.get(key) or same(key)


def why_it_ended(game: Game, result: Result, names: list[Text]) -> Text:
    winner = result.winner or 0
    return ending_of(game, result).text.fill(winner=names[winner], loser=names[1 - winner])


def ending_of(game: Game, result: Result) -> Ending:
    return _CONCESSION if result.reason == CONCEDED else game.endings[result.reason]


def shows_a_card(game: Game, event: Event) -> bool:
    """Whether it named, to anyone, a card that was not already face up."""
    return bool(event.cards) and event.kind not in (*_FACE_UP, *game.face_up_events)
