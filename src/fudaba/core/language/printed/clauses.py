"""A clause as its verb, and its phrases by their roles. Both languages come to this one shape."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise

from fudaba.core.language.printed.phrases import DESCRIBING, split_clause, with_bounds
from fudaba.core.language.printed.words import Atom, Phrase, Words, require

THEME = ("topic", "subject", "object", "also")

# Loose words that are about the sentence, and not about this clause's verb.
_ASIDES = ("join", "moment", "label", "often", "once", "round_up", "optional")
_IN_PHRASES = ("degree", "half", "double", "extra", "that")
_ANSWERS = ("guard", "counter", "attack")
_CONDITIONAL = ("if", "each", "while", "even")


class Clause:
    """Like `Words`, it is taken apart as it is read, and nothing may be left.

    `link` says how it leads to the next clause, and `actor` is a player who is its subject.
    """

    def __init__(self, parsed: Phrase) -> None:
        self.joint = ""
        while parsed and parsed[0].kind in ("joint", "and", "or"):
            self.joint = parsed[0].value if parsed[0].kind == "joint" else parsed[0].kind
            parsed = parsed[1:]
        self.phrases, self.flags = split_clause(parsed)
        flags = self.flags
        flags.take_all("joint", "back", "must")
        self.verb: str = flags.take("verb") or ""
        self.lead: str = flags.take("lead") or ""
        self.link: str = flags.take("link") or ("or" if flags.take("or") else "")
        if flags.take("role"):  # the で of 4以上で、
            self.link = "state"
        self.asides = Words(flags.take_all(*_ASIDES))
        if extra := flags.take_all(*_IN_PHRASES):
            self.phrases.append(("bare", extra))
        spans = flags.take_all("span")
        # 次のラウンドのスピード, where the duration may be for that value alone
        self.span_is_of_value = any(
            (one.kind, other.kind) == ("span", "stat")
            for _, atoms in self.phrases
            for one, other in pairwise(atoms)
        )
        for _, atoms in self.phrases:
            spans += [it for it in atoms if it.kind == "span"]
            atoms[:] = with_bounds([it for it in atoms if it.kind != "span"])
        self.span: str = Words(spans).take_one("span") or ""
        self.phrases = [it for it in self.phrases if it[1]]
        self.actor: str = flags.take("actor") or ""
        if len(flags.atoms) - len(set(flags.atoms)) and len(flags.take_all("not")) % 2:
            flags.add("not")  # しか and ない cancel out

    @property
    def is_empty(self) -> bool:
        return not (self.verb or self.phrases or self.flags or self.actor)

    @property
    def is_conditional(self) -> bool:
        return self.link in _CONDITIONAL

    def peek(self, *roles: str) -> Words:
        """The words in these roles, or in all. They stay in the clause."""
        wanted = [it for role in roles for it in self.phrases if it[0] == role]
        return Words(atom for _, atoms in (wanted if roles else self.phrases) for atom in atoms)

    def take(self, *roles: str) -> Words:
        return Words(with_bounds([it for atoms in self.take_phrases(*roles) for it in atoms]))

    def take_phrases(self, *roles: str) -> list[list[Atom]]:
        taken = [atoms for role in roles for its_role, atoms in self.phrases if its_role == role]
        self.phrases = [it for it in self.phrases if it[0] not in roles]
        return taken

    def take_player(self, *roles: str) -> str:
        """A phrase in one of these roles that is only a player, or their character."""
        for place, (role, atoms) in enumerate(self.phrases):
            words = Words(atoms)
            if role in roles and words.has_only("who", "character", "this"):
                who = words.take_one("who") or ("you" if words.has("character") else "")
                if who:
                    del self.phrases[place]
                    return str(who)
        return ""

    def drop(self, *kinds: str) -> list[Atom]:
        """Take these atoms out of whichever phrases have them."""
        dropped = self.peek().take_all(*kinds)
        kept = [
            (role, [it for it in atoms if it.kind not in kinds]) for role, atoms in self.phrases
        ]
        self.phrases = [it for it in kept if it[1]]
        return dropped

    def flag(self, name: str) -> bool:
        return bool(self.flags.take_all(name))

    def done(self) -> None:
        self.flags.take_all("past", "state", "participle")
        require(not self.phrases and not self.flags)

    def each(self) -> tuple[str, list["Clause"]]:
        """パワーとスピードを+1 is a clause for each. Gives "and" or "or", and the clauses."""
        for number, (role, atoms) in enumerate(self.phrases):
            for place in _joints(role, atoms):
                clauses = [deepcopy(self), deepcopy(self)]
                for clause, kept in zip(clauses, (atoms[place - 1], atoms[place + 1]), strict=True):
                    clause.phrases[number][1][place - 1 : place + 2] = [kept]
                joint = atoms[place].kind
                more, rest = clauses[1].each()
                require(len(rest) == 1 or more == joint)
                return joint, [clauses[0], *rest]
        return "and", [self]


def _joints(role: str, atoms: list[Atom]) -> Iterator[int]:
    if Words(atoms).has_any("gap", "except") or role in ("than", "per"):
        return
    for place in range(1, len(atoms) - 1):
        before, joint, after = (it.kind for it in atoms[place - 1 : place + 2])
        described = before in DESCRIBING and after in DESCRIBING
        alike = before == after and before in ("stat", "area", "zone", "act", "effect")
        alike = alike or {before, after} == {"combo", "effect"}
        summed = before == "stat" and Words(atoms).has("total")
        if (joint == "and" and described) or (joint in ("and", "or") and alike and not summed):
            yield place


def clauses_of(division: Phrase) -> list[Clause]:
    """In the Japanese order: a condition comes first, and its link comes last."""
    clauses = [Clause(atom.value) for atom in division]
    if not any(it.joint or it.lead for it in clauses):
        return clauses
    groups: list[list[Clause]] = []
    for clause in clauses:
        joined = clause.joint in ("and", "or") and not clause.lead and not clause.asides
        if groups and groups[-1][0].lead and joined:
            groups[-1].append(clause)
        else:
            groups.append([clause])
    for clause, following in pairwise(clauses):
        answers = following.verb in _ANSWERS and clause.verb in _ANSWERS and not following.lead
        if answers and clause.flags.has("not") and not following.peek("subject"):
            _share(clause, following)
            continue
        clause.link = "or" if following.joint == "or" else "and" * (following.joint == "and")
    for group in groups:
        group[-1].link = group[0].lead or group[-1].link
    if len(groups) > 1 and groups[-1][0].lead:  # draw 1 if power >= 4
        trailing = groups.pop()
        require(
            trailing[-1].link == "instead"
            or len(groups) == 1
            or groups[-2][0].lead
            or _is_coin(groups)
        )
        trailing[0].asides.atoms += groups[-1][0].asides.take_all("join", "moment")
        groups.insert(len(groups) - 1, trailing)
    return [clause for group in groups for clause in group]


def _share(first: Clause, second: Clause) -> None:
    """In "cannot guard or counter this technique", all but the verb is said once for both."""
    second.flags.atoms = first.flags.atoms.copy()
    phrases = first.phrases + [it for it in second.phrases if it not in first.phrases]
    first.phrases, second.phrases = phrases, deepcopy(phrases)
    first.span = second.span = first.span or second.span


def _is_coin(groups: list[list[Clause]]) -> bool:
    return len(groups) == 2 and groups[0][0].verb == "flip"
