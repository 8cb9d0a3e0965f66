"""Lasting changes to a player's values. Each holds the one before it, so copies share them all."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.effects.clauses import NEXT_ROUND, THIS_ROUND, THIS_TURN, WORKED_OUT

_WORDED: Final = 1 << WORKED_OUT + 1
_Values = tuple[str, int, str, int, int]


def maker_code(turn: i64, index: i64, seat: i64) -> i64:
    """One number for a card as it was played: in which turn, in which place, and by whom."""
    return 16 * turn + 2 * (index + 2) + seat


@final
class Change:
    """A lasting change to one of a player's values, which `stat` names.

    `maker` is the `maker_code` of the card that made it, or 0.
    """

    def __init__(
        self, earlier: "Change | None", stat: str, amount: i64, word: str, lasts: i64, maker: i64
    ) -> None:
        self.earlier = earlier
        self.stat = stat
        self.amount = amount
        self.word = word
        self.lasts = lasts
        self.maker = maker
        # A bit for each duration, and one for having a word, among this and the earlier changes.
        kinds = i64(1) << lasts | _WORDED * i64(len(word) > 0)
        self.kinds: i64 = kinds if earlier is None else kinds | earlier.kinds

    def is_lowering_by(self, seat: i64) -> bool:
        return self.maker > 0 and self.maker % 2 == seat and self.amount < 0 and not self.word

    def __reduce__(self) -> tuple[object, ...]:
        """As a list, since a long game's changes would be too deep a nest."""
        values = [(it.stat, it.amount, it.word, it.lasts, it.maker) for it in in_order(self)]
        return _unpickled, (values,)


def _unpickled(values: list[_Values]) -> Change | None:
    last: Change | None = None
    for stat, amount, word, lasts, maker in values:
        last = Change(last, stat, amount, word, lasts, maker)
    return last


def in_order(last: Change | None) -> list[Change]:
    """Oldest first."""
    changes = []
    while last is not None:
        changes.append(last)
        last = last.earlier
    changes.reverse()
    return changes


def last_of(changes: list[Change]) -> Change | None:
    """The reverse of `in_order`, for some of its changes."""
    last: Change | None = None
    for it in changes:
        last = Change(last, it.stat, it.amount, it.word, it.lasts, it.maker)
    return last


def has_word(last: Change | None) -> bool:
    return last is not None and last.kinds & _WORDED != 0


def without_worked_out(last: Change | None) -> Change | None:
    return _remade(last, 1 << WORKED_OUT)


def after_turn(last: Change | None) -> Change | None:
    return _remade(last, 1 << THIS_TURN)


def some_end_with_turn(last: Change | None) -> bool:
    return last is not None and last.kinds >> THIS_TURN & 1 != 0


def after_round(last: Change | None) -> Change | None:
    return _remade(last, 1 << THIS_ROUND | 1 << THIS_TURN | 1 << WORKED_OUT | 1 << NEXT_ROUND)


def _remade(last: Change | None, due: i64) -> Change | None:
    """Changes with a duration that is `due` end, but those for the next round begin."""
    while last is not None and due >> last.lasts & 1 and last.lasts != NEXT_ROUND:
        last = last.earlier
    if last is None or not last.kinds & due:
        return last
    return _remade_further(last, due)


def _remade_further(last: Change | None, due: i64) -> Change | None:
    kept = []
    while last is not None and last.kinds & due:
        if last.lasts == NEXT_ROUND or not due >> last.lasts & 1:
            kept.append(last)
        last = last.earlier
    for it in reversed(kept):
        lasts = i64(THIS_ROUND) if due >> it.lasts & 1 else it.lasts
        last = Change(last, it.stat, it.amount, it.word, lasts, it.maker)
    return last
