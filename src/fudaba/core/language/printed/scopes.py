"""The steps read so far, inside each "if", "when" and "may" that is still open."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from fudaba.core.effects.parts import Compare, Condition, Value, Who
from fudaba.core.effects.steps import (
    Allow,
    By,
    ChooseOne,
    Cost,
    Damage,
    Draw,
    Goes,
    If,
    IfDone,
    Lasting,
    May,
    Modify,
    Only,
    Send,
    Step,
    When,
    While,
)
from fudaba.core.language.printed.words import Misfit, require

_FIELDED = ("this", "facing", "battle", "neighbours")
_OUTCOMES = {"win": "win", "lose": "lose", "round-end": "any"}
_TURNED = {"win": "lose", "lose": "win", "any": "any"}
_OTHER: dict[Who, Who] = {"you": "opponent", "opponent": "you", "both": "both"}


@dataclass
class Response:
    """What follows on the opponent's answer to a "may" of theirs."""

    offer: May
    is_accepted: bool

    def closed(self, steps: tuple[Step, ...]) -> By:
        theirs = tuple(map(_for_opponent, steps))
        if self.is_accepted:
            return By("opponent", (May(self.offer.steps + theirs),))
        return By("opponent", (May(self.offer.steps, theirs),))


def _for_opponent(step: Step) -> Step:
    """The same step, as the opponent would say it."""
    match step:
        case Damage(int(), who) | Draw(int(), who):
            return replace(step, who=_OTHER[who])
        case Modify(_, _, int(), whose, None, "" | "next-round" | "game"):
            return replace(step, whose=_OTHER[whose])
    raise Misfit


@dataclass
class Scope:
    """`head` is the step that will hold what is read, with nothing in it yet.

    `parts` has the steps, and then those of "otherwise", or of each further option.
    """

    head: Any
    parts: list[list[Step]] = field(default_factory=lambda: [[]])

    def closed(self) -> Iterator[Step]:
        head, (steps, *others) = self.head, map(tuple, self.parts)
        otherwise = others[0] if others else ()
        require(all(others) and (steps or isinstance(head, IfDone) or others))
        match head:
            case ChooseOne():
                require(others)
                yield ChooseOne((steps, *others))
            case IfDone() if not steps and not others:
                yield head.first
            case If() | IfDone() | May():
                require(len(others) <= 1 and steps)
                yield _simplest(replace(head, steps=steps, otherwise=otherwise))
            case While(Condition() as condition) if others or not all(
                isinstance(it, Lasting) for it in steps
            ):
                yield If(condition, steps, otherwise)
            case While():
                yield replace(head, steps=tuple(_without_span(it, head.lasts) for it in steps))
            case Response():
                require(not others)
                yield head.closed(steps)
            case By():
                yield replace(head, steps=steps)
            case _:
                require(not others)
                for when in head:
                    yield from _when(replace(when, steps=steps))


class Scopes:
    def __init__(self) -> None:
        self._open = [Scope(None)]

    @property
    def depth(self) -> int:
        return len(self._open)

    @property
    def top(self) -> Scope:
        return self._open[-1]

    @property
    def steps(self) -> list[Step]:
        return self.top.parts[-1]

    @property
    def moment(self) -> str:
        whens = [it.head for it in self._open if isinstance(it.head, list)]
        return str(whens[-1][0].moment) if whens else ""

    @property
    def is_offered(self) -> bool:
        """The next step is the one that a "may" offers."""
        return isinstance(self.top.head, May) and not self.steps

    def open(self, head: Any) -> None:
        self._open.append(Scope(head))

    def close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            closed = list(self._open.pop().closed())
            self.steps.extend(closed)

    def close_unused_price(self) -> None:
        """A discard opens a scope for what may follow it."""
        if isinstance(self.top.head, IfDone) and self.top.parts == [[]]:
            self.close_to(self.depth - 1)

    def add_otherwise(self, usual: Step) -> None:
        self.close_unused_price()
        require(self.steps and type(usual) is type(self.steps[-1]))
        require(getattr(usual, "stat", "") == getattr(self.steps[-1], "stat", ""))
        self.top.parts.append([usual])
        self.close_to(self.depth - 1)

    def innermost(self, *kinds: type) -> int:
        """The depth of the innermost scope of these kinds, or 0."""
        found = [at for at, it in enumerate(self._open, 1) if isinstance(it.head, kinds)]
        return found[-1] if found else 0

    def take_condition(self) -> Condition | None:
        """The "if" that was just opened, for a clause that makes it a need of the card."""
        if not isinstance(self.top.head, If | While) or self.top.parts != [[]]:
            return None
        condition: Condition = self._open.pop().head.condition
        return condition

    def step_before(self) -> Step | None:
        """Takes back the step that came just before the innermost scope."""
        earlier = self._open[-2].parts[-1] if self.depth > 1 else []
        return earlier.pop() if earlier else None

    def finished(self) -> tuple[Step, ...]:
        self.close_to(1)
        return tuple(self.steps)


def _without_span(step: Any, lasts: str) -> Step:
    require(step.lasts in ("", "round", lasts))
    changed: Step = replace(step, lasts="")
    return changed


def _simplest(step: If | IfDone | May) -> Step:
    match step:
        case If(
            Compare(Value("total" | "speed" as one), "=", Value(other)),
            (Allow("win" | "go-first") as allow,),
            (),
        ) if one == other:
            return replace(allow, privilege="win-ties")
    require(not any(isinstance(it, Only | Cost) for it in step.steps + step.otherwise))
    return step


def _must_be_in_force(case: If) -> bool:
    return any(
        (isinstance(it, Allow) and it.privilege in ("win", "tie"))
        or (isinstance(it, Modify) and (it.stat, it.lasts, it.once) == ("damage-taken", "", False))
        for it in case.steps + case.otherwise
    )


def _when(when: When) -> Iterator[Step]:
    """Some things cannot wait for their moment, but must be in force when it comes."""
    later: list[Step] = []
    for step in when.steps:
        match when.moment, step:
            case "tie", Allow("win"):
                yield replace(step, privilege="win-ties", lasts=step.lasts or when.lasts)
            case "lose", Allow("tie" | "win"):
                raise Misfit
            case (("win" | "lose" | "round-end"), Send(cards, to, None)) if cards.zone in _FIELDED:
                after: Any = _OUTCOMES[when.moment]
                theirs = cards.zone == "facing" or cards.whose == "opponent"
                after = _TURNED[after] if theirs else after
                yield Goes(cards, to, after, when.lasts)
            case (("win" | "lose" | "round-end"), Goes(cards)):
                own = cards.zone != "facing" and cards.whose == "you" and when.moment != "round-end"
                yield replace(step, after=when.moment) if own else step  # type: ignore[arg-type]
            case "damaged", Modify("damage-taken", lasts="", once=False) if len(when.steps) == 1:
                yield replace(
                    step, whose=when.who, cards=when.cards, lasts=when.lasts, once=when.once
                )
            case (("tie" | "lose" | "damaged"), If()) if _must_be_in_force(step):
                # 同点の時、手札が3枚以上なら勝つ
                inner = tuple(_when(replace(when, steps=step.steps, lasts="")))
                require(not (step.otherwise or when.once or when.limit))
                require(not any(isinstance(it, When) for it in inner))
                yield While(step.condition, inner, when.lasts)
            case _:
                later.append(step)
    if later:
        yield replace(when, steps=tuple(later))
