"""Putting clauses together: how far each "if" reaches, and what "then" and "that card" mean."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    FACED,
    IT,
    THIS,
    AllOf,
    Compare,
    Condition,
    Exists,
    Fact,
    Not,
    Noted,
    Value,
    every_part,
)
from fudaba.core.effects.steps import (
    By,
    ChooseOne,
    Coin,
    Cost,
    Damage,
    Die,
    Goes,
    If,
    IfDone,
    Lasting,
    May,
    Only,
    Send,
    Shuffle,
    Step,
    When,
    While,
)
from fudaba.core.language.printed import moving
from fudaba.core.language.printed.actions import read_action
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.conditions import (
    as_character,
    how_played,
    joined,
    negated,
    read_condition,
)
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.moments import Occasion, named_occasion, read_occasion
from fudaba.core.language.printed.scopes import Scopes
from fudaba.core.language.printed.words import Atom, Words, require

_CONTINUING = ("then", "if-so", "same-case", "if-not", "otherwise", "or")
_TIED = [Compare(Value("total"), "=", Value("total", "opponent"))]


class Text:
    """One try at a whole text, which is given to it sentence by sentence."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._scopes = Scopes()
        self._chosen: Clause | None = None  # waits to see if the next clause moves those cards
        self._source_depth = 0  # where the last coin was flipped, or the last cards were handled
        self._conditions: list[Condition] = []
        self._occasions: list[Occasion] = []
        self._joints: set[str] = set()
        self._topic: list[list[Atom]] = []
        self._pending = Words()  # asides that wait for the clause that they are about
        self._needs = ""

    def read(self, clauses: list[Clause]) -> None:
        self._begin(clauses)
        for place, clause in enumerate(clauses):
            self._clause(clause, clauses[place + 1 :])
        self._end()

    def finished(self) -> tuple[Step, ...]:
        self._settle_choice()
        require(not self._context.afterwards and not self._pending)
        return self._scopes.finished()

    def _begin(self, clauses: list[Clause]) -> None:
        context, scopes, first = self._context, self._scopes, clauses[0]
        if not (self._chosen and moving.is_themeless(first)):
            self._settle_choice()
            self._close_for(first, clauses)
        if first.is_conditional or first.actor or first.peek().has("who") or not first.verb:
            context.actor = "you"
        elif context.actor != "you" and self._chosen is None:
            context.actor = context.either(context.actor, "you")
        if not first.asides.has("join", "instead", "otherwise", "if-so", "same-case"):
            context.span = ""
        context.moment = scopes.moment
        self._topic = []
        self._needs = "needs" * context.place.holds_needs
        self._is_new = True

    def _close_for(self, first: Clause, clauses: list[Clause]) -> None:
        """A new sentence ends what the last one opened, unless it goes on from there."""
        scopes = self._scopes
        options = scopes.innermost(ChooseOne)
        if first.asides.has("join", *_CONTINUING) or (options and not scopes.steps):
            return
        if _points_back(clauses) and 0 < self._source_depth <= scopes.depth:
            scopes.close_to(self._source_depth)
        elif first.asides.has("join", "also") or _points_back(clauses):
            when = scopes.innermost(list)
            scopes.close_to(self._context.either(scopes.depth, max(when, 1)) if scopes.depth > 1 else 1)
        else:
            scopes.close_to(1)
        if isinstance(scopes.top.head, IfDone) and not scopes.steps:
            scopes.close_to(scopes.depth - 1)

    def _end(self) -> None:
        if self._conditions:
            require(self._needs and not self._occasions)
            self._add_needs(self._take_conditions())
        elif self._needs and (condition := self._scopes.take_condition()):
            self._add_needs(condition)
        require(not self._occasions)
        require(not isinstance(self._scopes.top.head, If | While | list) or self._scopes.steps)

    def _add_needs(self, condition: Condition) -> None:
        parts = condition.conditions if isinstance(condition, AllOf) else (condition,)
        require(self._scopes.depth == 1)
        self._scopes.steps.extend(map(Only, parts))

    def _clause(self, clause: Clause, rest: list[Clause]) -> None:
        context = self._context
        self._asides(clause)
        if clause.is_empty:
            require(not clause.link)
            context.span = clause.span or context.span
        elif _is_about_use(clause) and not clause.is_conditional:
            self._use(clause)
        elif self._is_condition(clause, rest):
            self._condition(clause, rest)
        else:
            self._action(clause, rest)
        self._is_new = False

    def _is_condition(self, clause: Clause, rest: list[Clause]) -> bool:
        if clause.is_conditional or clause.link == "state":
            return True
        leads_on = any(it.is_conditional or _is_about_use(it) for it in rest)
        if self._needs == "needs" or clause.link == "after" or leads_on:
            return not clause.flags.has("may") and self._context.either(True, False)
        return False

    def _asides(self, clause: Clause) -> None:
        context, scopes = self._context, self._scopes
        for kind, value in clause.asides.atoms:
            if kind == "label":
                require(value in (True, context.place.column))
            elif kind == "round_up":
                context.round_up = True
            elif kind == "moment":
                self._settle_choice()
                require(not self._conditions and value != "first")
                context.span, clause.span = clause.span or context.span, ""
                self._named_moment(value)
            elif kind != "join" or value == "instead":
                self._pending.add(kind, value)
            elif value in ("needs", "cost"):
                self._needs = value
            elif value == "choose":
                scopes.open(ChooseOne(()))
            elif value == "or":
                self._next_option()
            elif value in ("if-so", "if-not", "otherwise"):
                self._branch(value)

    def _named_moment(self, moment: str) -> None:
        context = self._context
        if moment == "used":
            context.afterwards = True
        else:
            self._open_when([named_occasion(moment, context)])

    def _next_option(self) -> None:
        scopes = self._scopes
        self._settle_choice()
        if not scopes.innermost(ChooseOne):
            if isinstance(scopes.top.head, IfDone) and not scopes.steps:
                scopes.close_to(scopes.depth - 1)
            require(scopes.steps)
            last = scopes.steps.pop()
            require(not scopes.steps or self._is_after_sentence(scopes.steps))
            scopes.open(ChooseOne(()))
            scopes.steps.append(last)
        scopes.close_to(scopes.innermost(ChooseOne))
        if scopes.steps:
            scopes.top.parts.append([])
        self._context.actor, self._context.span = "you", ""

    def _is_after_sentence(self, steps: list[Step]) -> bool:
        """In "A and B or C", it is not known whether A belongs to the choice."""
        return len(steps) <= self._settled or self._context.either(True)

    def _branch(self, join: str) -> None:
        scopes = self._scopes
        self._settle_choice()
        if join == "otherwise":
            scopes.close_to(scopes.innermost(If, While, May, IfDone) if not scopes.innermost(If, While) else scopes.innermost(If, While))
        elif join == "if-not" and scopes.innermost(May):
            scopes.close_to(scopes.innermost(May))
        elif not isinstance(scopes.top.head, IfDone):
            require(scopes.steps and not isinstance(scopes.steps[-1], By))
            if isinstance(scopes.steps[-1], Send) or join == "if-not":
                scopes.open(IfDone(scopes.steps.pop(), ()))
        if join != "if-so":
            require(scopes.depth > 1)
            scopes.top.parts.append([])

    def _condition(self, clause: Clause, rest: list[Clause]) -> None:
        context = self._context
        self._settle_choice()
        self._lift_topic(clause)
        if clause.flag("next_not"):
            require(rest and rest[-1].flag("not"))
        if _is_while_in_play(clause, context):
            return
        if clause.span != "last":
            context.span, clause.span = clause.span or context.span, ""
        if _could_be_occasion(clause, context) and context.either(True, False):
            self._occasions.append(read_occasion(clause, context))
        else:
            require(clause.link not in ("each", "even", "after") and not _must_be_occasion(clause, context))
            self._conditions.append(read_condition(clause, context))
            require(not clause.span)
        if clause.is_conditional or clause.link == "after" or _ends_conditions(clause, rest):
            self._open_conditions(clause)
        elif rest:
            self._joints.add("or" if clause.link == "or" else "and" if clause.link else "")

    def _lift_topic(self, clause: Clause) -> None:
        """In ダメージは、パワーが4以上なら2増える, the topic belongs to the last verb."""
        topic = clause.peek("topic")
        if topic.has_only("who") and topic:
            self._context.actor = self._context.who(topic.take("who"))
            clause.phrases = [(("subject" if role == "topic" else role), it) for role, it in clause.phrases]
            if clause.peek("subject").has_any("side"):
                clause.take_player("subject")
        elif topic and (clause.peek("subject") or topic.has("this")) and len(clause.phrases) > 1:
            alone = topic.has_only("this", "card", "trait", "character")
            stays = alone and not clause.peek("subject") and self._context.in_battles
            if alone or self._context.either(True, False):
                self._topic = clause.take_phrases("topic")
            if stays:
                clause.phrases.append(("subject", self._topic[0].copy()))

    def _take_conditions(self) -> Condition:
        # A comma takes its sense from the joint that is spelled out: A、Bか、C
        joints = self._joints - {""}
        require(len(joints) <= 1 and (joints != {"or"} or "" not in self._joints))
        condition = joined(joints.pop() if joints else "and", self._conditions)
        self._conditions, self._joints = [], set()
        areas = {it for it in getattr(condition, "conditions", ()) if _is_area(it)}
        require(not isinstance(condition, AllOf) or len(areas) <= 1)
        return condition

    def _open_conditions(self, clause: Clause) -> None:
        context, scopes = self._context, self._scopes
        occasions, self._occasions = self._occasions, []
        require(len(occasions) <= 1 or self._joints <= {"or"})
        require(not (occasions and self._conditions and "or" in self._joints))
        if self._conditions == _TIED and not context.moment and not occasions:
            self._conditions, occasions = [], [Occasion("tie")]
        if scopes.steps and not self._is_new:
            self._close_before(self._conditions, is_when=bool(occasions))
        if occasions:
            self._open_when(occasions)
        if not self._conditions:
            self._joints = set()
            return
        condition = self._take_conditions()
        ongoing = clause.link == "while" or (context.span and not occasions)
        if ongoing and context.card_type != "character" and not _is_chance(condition):
            scopes.open(While(condition, (), context.lasts()))
        else:
            scopes.open(If(condition, ()))

    def _close_before(self, conditions: list[Condition], *, is_when: bool) -> None:
        """…なら1枚引き、…なら2ダメージ has two cases, side by side."""
        scopes = self._scopes
        if any(map(_is_chance, conditions)) and 0 < self._source_depth <= scopes.depth:
            scopes.close_to(self._source_depth)
        elif depth := scopes.innermost(list) if is_when else scopes.innermost(If, While):
            scopes.close_to(depth - 1)
        self._context.actor = "you"

    def _open_when(self, occasions: list[Occasion]) -> None:
        context = self._context
        if not occasions[0].moment:
            require(len(occasions) == 1)
            return
        once, often = bool(self._pending.take("once")), self._pending.take("often") or ""
        lasts = context.lasts()
        whens = [When(it.moment, (), it.who, it.cards, lasts, once, often) for it in occasions]
        self._scopes.open(whens)
        context.span, context.moment = "", occasions[0].moment
        if occasions[0].cards != THIS and context.it != FACED and not context.in_battles:
            context.it = IT
        if context.moment in ("guard", "counter") and occasions[0].cards == THIS:
            context.it = FACED if context.moment == "guard" else context.it
        if occasions[0].condition:
            require(len(occasions) == 1)
            self._scopes.open(If(occasions[0].condition, ()))

    def _use(self, clause: Clause) -> None:
        """…時のみ使える, 「力持ちのサイ」専用."""
        context, scopes = self._context, self._scopes
        denied = clause.flag("not")
        clause.flags.take_all("can", "may", "just", "passive")
        clause.drop("only")
        needs: list[Condition] = [self._take_conditions()] if self._conditions else []
        if condition := scopes.take_condition():
            needs.append(condition)
        for atoms in clause.take_phrases(*THEME, "bare", "by"):
            words = Words(atoms)
            if not words.has_only("this", "card", "trait", "who", "effect") or words.has("trait", "barrel"):
                needs.append(_user(words, context))
        if clause.phrases:
            joint, ways = clause.each()
            needs.append(joined("or" if joint == "or" or not denied else "or", [how_played(it, context) for it in ways]))
            clause = ways[-1]
        clause.done()
        if not needs:
            require(scopes.steps and isinstance(scopes.steps[-1], Cost) and not denied)
            return
        condition = joined("and", needs)
        self._add_needs(negated(condition) if denied else condition)

    def _action(self, clause: Clause, rest: list[Clause]) -> None:
        context, scopes = self._context, self._scopes
        require(not self._conditions and not self._occasions)
        if clause.flags.has("past") and not clause.flags.has("passive"):
            require(clause.link in ("after", "instead"))
        self._take_subject(clause)
        context.span = clause.span or context.span
        paid = _is_price(clause, rest) or self._needs
        if self._chosen is not None and moving.is_themeless(clause):
            if clause.verb == "reveal" and self._chosen.peek().has("zone", "deck"):
                return  # what is searched for is always shown
            self._merge_choice(clause)
        self._settle_choice()
        is_by = self._open_may(clause, rest)
        if clause.verb in ("choose", "search") and clause.link != "or" and not clause.peek("to"):
            clause.actor = context.actor
            if clause.flag("causative"):
                clause.actor = context.who(clause.take_player("to"), "opponent")
            self._chosen = clause
            return
        self._instead(clause)
        steps = read_action(clause, context)
        if paid:
            require(all(isinstance(it, Send | Damage | Only) for it in steps) and scopes.depth == 1)
            steps = [it if isinstance(it, Only) else Cost(it) for it in steps]
        self._add(steps, clause)
        if is_by:
            scopes.close_to(scopes.innermost(By) - 1)
        if clause.link == "or":
            self._next_option()

    def _take_subject(self, clause: Clause) -> None:
        context = self._context
        if said := clause.actor or clause.take_player("topic", "subject", "also"):
            clause.actor = context.actor = "you" if said == "self" else context.who(said)
            if context.actor != "you" and clause.verb in (*moving.GOES_TO, "choose", "reveal"):
                for _, atoms in clause.phrases:
                    atoms[:] = [Atom("who", said) if it == Atom("who", "self") else it for it in atoms]
        if clause.peek("topic").has_any("this", "stat"):
            self._topic = [atoms.copy() for role, atoms in clause.phrases if role == "topic"]
        elif self._topic and not said and not clause.peek(*THEME).has_any("this", "zone", "card"):
            is_value = Words(self._topic[0]).has("stat")
            if not clause.peek().has("stat") if is_value else not clause.peek(*THEME):
                if is_value or clause.verb not in ("draw", "discard", "flip", "", "deal", "recover"):
                    clause.phrases += [("topic", atoms.copy()) for atoms in self._topic]

    def _merge_choice(self, clause: Clause) -> None:
        """…を1枚選び、捨てる is one step, with one question."""
        chosen, self._chosen = self._chosen, None
        assert chosen is not None
        clause.take(*THEME, "bare")
        clause.phrases += chosen.phrases
        clause.flags.atoms += chosen.flags.atoms
        looked = self._context.shown and chosen.actor == "you" and not self._is_new
        clause.flags.take("chosen")
        clause.flags.add("chosen", "with a look" if looked else chosen.actor)
        if chosen.verb == "search" and not clause.peek().has("zone", "deck", "trash") or (
            chosen.verb == "search" and not chosen.peek().has("zone")
        ):
            clause.phrases.append(("from", [Atom("zone", "deck")]))

    def _settle_choice(self) -> None:
        chosen, self._chosen = self._chosen, None
        if chosen is not None:
            actor, self._context.actor = self._context.actor, self._context.who(chosen.actor)
            self._add(read_action(chosen, self._context), chosen)
            self._context.actor = actor

    def _open_may(self, clause: Clause, rest: list[Clause]) -> bool:
        """Gives whether it is the other player who may."""
        context, scopes = self._context, self._scopes
        if not _is_optional(clause):
            # In 手札を1枚捨てて、2枚引いてもよい, the player may decline both.
            later = next((it for it in rest if it.link not in ("and", "price")), None)
            if not (later and _is_optional(later) and clause.link in ("and", "price")):
                return False
            whole = clause.verb in ("discard", "choose", "search") or clause.link == "price"
            if clause.joint or later.joint or not (whole or context.either(True, False)):
                return False
            clause = later
        clause.flags.take_all("may", "can")
        is_by = context.actor != "you"
        if is_by:
            require(not clause.peek().has("who", "you"))
            scopes.open(By(context.actor, ()))
            for _, atoms in clause.phrases:
                atoms[:] = [it for it in atoms if it.kind != "who"]
            context.actor, clause.actor = "you", ""
        scopes.open(May(()))
        return is_by

    def _instead(self, clause: Clause) -> None:
        scopes = self._scopes
        if not self._pending.take("join", "instead"):
            return
        if self._context.moment in ("lose", "win") or self._context.afterwards:
            return
        require(isinstance(scopes.top.head, If) and not scopes.steps)
        if (usual := scopes.step_before()) is None:
            require(clause.peek().has("stat", "damage"))
            clause.asides.add("join", "instead-of-its-own")
        else:
            require(not isinstance(usual, Coin | Die | If))
            self._replaced = usual

    _replaced: Step | None = None
    _settled = 0
    _is_new = True

    def _add(self, steps: list[Step], clause: Clause) -> None:
        context, scopes = self._context, self._scopes
        if context.span not in ("", "round", "turn"):
            require(all(isinstance(it, Lasting) for it in steps[-1:]))
        if self._pending.take("once"):
            lasting: Any = steps[-1]
            require(hasattr(lasting, "once"))
            steps[-1] = replace(lasting, once=True)
        if steps == [Shuffle()] and _has_shuffled(scopes.steps):
            return
        if isinstance(scopes.top.head, IfDone) and not scopes.steps and _counts_moved(steps):
            scopes.close_to(scopes.depth - 1)
        if context.moment == "turn-end" and len(steps) == 1 and _returns_this(steps[0]):
            steps = [Goes(THIS, steps[0].to)]  # type: ignore[attr-defined]
        scopes.steps.extend(steps)
        if self._replaced is not None:
            require(type(self._replaced) is type(steps[-1]))
            scopes.top.parts.append([self._replaced])
            self._replaced = None
            scopes.close_to(scopes.depth - 1)
        elif steps and _is_discard(steps[-1]):
            scopes.open(IfDone(scopes.steps.pop(), ()))
        if steps and not isinstance(steps[-1], Lasting) and not _is_chance(steps[-1]):
            self._source_depth = scopes.depth
        if any(isinstance(it, Coin | Die) for it in steps):
            self._coin_depth = scopes.depth


def _points_back(clauses: list[Clause]) -> bool:
    for clause in clauses:
        words = clause.peek()
        if words.has_any("coin", "die") and clause.verb in ("flip", "do"):
            return False
        unsaid = words.has("same", ())
        if words.has_any("that", "side", "die") or unsaid or (words.has("rest") and not words.has("zone", "deck")):
            return True
        if clause.verb:
            return moving.is_themeless(clause) or clause.verb == "shuffle" or words.has("rest")
    return False


def _is_about_use(clause: Clause) -> bool:
    if clause.verb == "need":
        return True
    able = clause.flags.has_any("can", "may", "just")
    if clause.verb not in ("play", "happen") or not able or clause.actor == "opponent":
        return False
    theme = clause.peek(*THEME)
    if theme.has("this"):
        return not theme.has("character") and not theme.has("who", "opponent")
    if clause.span or theme.has("who", "opponent", "both") or theme.has_any("trait", "act", "combo"):
        return False
    return not clause.flags.has("privilege") and not theme.has("card") and not theme.has("effect")


def _user(words: Words, context: Context) -> Condition:
    """Who may play a card: a character by its name or its values."""
    if words.has("stat"):
        words.add("character")
    found = as_character(words, context)
    match found.fit:
        case [fit] if type(fit).__name__ == "Having":
            return Compare(Value(fit.value), fit.sign, fit.amount)  # type: ignore[attr-defined]
    return Exists(found)


def _is_while_in_play(clause: Clause, context: Context) -> bool:
    """このキャラクターが場にいる間, which goes without saying."""
    words = clause.peek()
    there = words.has("zone", "field") and words.has_only("this", "character", "card", "zone")
    lasting = clause.verb in ("exist", "be") or clause.flags.has("state")
    return context.card_type == "character" and there and lasting and not clause.flags.has("not")


def _could_be_occasion(clause: Clause, context: Context) -> bool:
    return not context.place.holds_needs and not clause.flags.has("not")


def _must_be_occasion(clause: Clause, context: Context) -> bool:
    """返し技として使った時 is also a condition, but has always been read as a moment."""
    if context.moment or context.place.holds_needs or clause.flags.has_any("not", "state"):
        return False
    return clause.verb in ("counter", "attack", "pass") or (
        clause.verb == "play" and clause.peek().has("act", "counter", "attack")
    )


def _ends_conditions(clause: Clause, rest: list[Clause]) -> bool:
    """パワー4以上で、…する"""
    return clause.link == "state" and bool(rest) and not any(it.is_conditional for it in rest)


def _is_area(condition: Condition) -> bool:
    return isinstance(condition, Fact) and condition.name == "in-area"


def _is_chance(part: object) -> bool:
    return any(
        isinstance(it, Noted) or it == IT or getattr(it, "name", "") in ("heads", "tails") or getattr(it, "zone", "") == "it"
        for it in every_part(part)
    ) and not isinstance(part, Step)


def _is_optional(clause: Clause) -> bool:
    rule = clause.flags.has_any("not", "just", "privilege") or clause.verb in ("guard", "counter", "ignore")
    return clause.flags.has_any("may", "can") and not rule and not _is_about_use(clause)


def _is_price(clause: Clause, rest: list[Clause]) -> bool:
    return bool(rest) and _is_about_use(rest[0]) and clause.link in ("and", "price")


def _is_discard(step: Step) -> bool:
    match step:
        case Send(cards, "trash", count, "you", False):
            return count is not None and (cards.zone, cards.whose) == ("hand", "you")
    return False


def _counts_moved(steps: list[Step]) -> bool:
    return Noted("cards") in every_part(tuple(steps))


def _has_shuffled(steps: list[Step]) -> bool:
    match steps[-1:]:
        case [Send(cards, to, count)]:
            searched = cards.zone == "deck" and cards.top is None and count is not None
            return cards.whose == "you" and (to == "deck" or searched)
    return False


def _returns_this(step: Step) -> bool:
    return isinstance(step, Send) and step.cards == THIS
