"""A position in which one card can be played, so that its text can be seen at work."""

from collections.abc import Iterator

from fudaba.core.cards.columns import Row, text_in
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.game import Game
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.state import arrange
from fudaba.core.effects.clauses import EffectCard, key_of, named
from fudaba.core.effects.parts import FACED, THIS, Condition, Exists, Is, every_part
from fudaba.core.effects.steps import Choose, If, Only, Send, Step, When, While
from fudaba.core.text.problems import bad_input
from fudaba.play.record import Record, Setup

TRIES = 120  # for each set of conditions
MOST_MOVES = 40  # before the card is played
MOST_COMPANY = 12  # of the set's own cards


def open_trial(game: Game, row: Row, others: list[Row], stand_ins: list[Row]) -> tuple[Record, int]:
    """The game, and the seat that can now play the card. Raises InputError.

    Positions are dealt and played on at random. One is wanted in which the conditions of the
    card's text hold, so they are first made conditions for playing it.
    """
    columns = [it for it in game.columns if isinstance(it, PhrasesColumn)]
    column = next((it for it in columns if row.get(it.name) and not it.holds_needs), columns[0])
    steps = column.own_steps(text_in(row, column.name)) or ()
    every = every_part(tuple(it.own_steps(text_in(row, it.name)) for it in columns))
    traits = {key_of(it.word): it.word for it in every if isinstance(it, Is)}
    company = _company(game, others, stand_ins, traits, row)
    typed = column.for_type(text_in(row, column.used_when[0])) if column.used_when else column
    wishes = [it for it in _wishes(steps) if not typed.reasons_against((it, *steps))]
    for count in sorted({len(wishes), min(2, len(wishes)), min(1, len(wishes)), 0}, reverse=True):
        strict = row | {column.name: column.stored((*wishes[:count], *steps))} if count else row
        if found := _search(game, [strict, *company], set(traits)):
            seed, layouts, moves, seat = found
            record = Record(Setup(game, game.referee([row, *company], {})), seed, layouts=layouts)
            for move in moves:
                record.play(move)
            return record, seat
    raise bad_input("No position was found in which this card can be played. Check its conditions")


def _wishes(steps: tuple[Step, ...]) -> Iterator[Only]:
    """What would let the text do something, the most telling first."""
    conditions: list[Condition] = []
    for part in every_part(steps):
        match part:
            case If(condition) | While(Condition() as condition):
                conditions.append(condition)
            case When("counter", cards=cards) if cards == THIS:
                conditions.append(Exists(FACED))
            case Send(cards) | Choose(cards) if cards.zone not in ("this", "deck"):
                conditions.append(Exists(cards))
    return map(Only, dict.fromkeys(conditions))


def _company(
    game: Game, others: list[Row], stand_ins: list[Row], traits: dict[str, str], tried: Row
) -> list[Row]:
    """Stand-ins with no text, and the cards that the tried one asks for."""
    blank = dict.fromkeys((it.name for it in game.columns if isinstance(it, PhrasesColumn)), "")
    rows = [row | blank for row in stand_ins]
    others = [row for row in others if row["number"] != tried["number"]]
    cards: list[EffectCard] = game.referee([*rows, *others], {}).cards
    known = {trait for card in cards[: len(rows)] for trait in card.traits}
    asked = [card.row for card in cards[len(rows) :] if {*card.traits} & traits.keys() - known]
    known.update(trait for card in cards for trait in card.traits)
    # A card that is named but not entered yet is played by a stand-in of each type.
    one_of_each = {row.get("type"): row for row in rows}.values()
    rows += [
        row | {"name": word[1:-1], "name_en": ""}
        for key, word in traits.items()
        if key not in known and word == named(word[1:-1])
        for row in one_of_each
    ]
    numbered = [row | {"number": f"TRY-{place}"} for place, row in enumerate(rows, 1)]
    return [row for row in numbered if row["number"] != tried["number"]] + asked[:MOST_COMPANY]


def _search(
    game: Game, rows: list[Row], traits: set[str]
) -> tuple[bytes, list[Layout], list[str], int] | None:
    """The deal that takes the fewest moves to reach the first row's card."""
    referee = game.referee(rows, {})
    card = referee.find_card(text_in(rows[0], "number"))
    others = [it for it in referee.cards if it is not card]
    wanted = [it for it in others if traits & {*it.traits}]
    best: tuple[bytes, list[Layout], list[str], int] | None = None
    for number in range(TRIES):
        seed, seat = b"trial %d" % number, number % 2
        chance = quick_chance(seed)
        trial = game.trial(card, others, wanted, chance)
        layouts = [trial.other, trial.own] if seat else [trial.own, trial.other]
        state, moves = arrange(referee, layouts, seed), list[str]()
        while state.result is None and len(moves) < (len(best[2]) if best else MOST_MOVES):
            options = state.options()
            texts = [move.text for move in options]
            if state.to_move == seat and (not trial.moves or {*trial.moves} & {*texts}):
                best = (seed, layouts, moves, seat)
                break
            spare = [it for it in options if it.card is not card] or options
            moves.append(spare[chance.below(len(spare))].text)
            state.play(moves[-1])
        if best and number >= TRIES // 6:
            break
    return best
