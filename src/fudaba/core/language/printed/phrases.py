"""A noun phrase as a flat row of atoms, in which a relative clause is what it says of the noun."""

from fudaba.core.language.printed.words import Atom, Phrase, Quantity, Words, require

DESCRIBING = ("trait", "name", "own", "own_trait", "own_name")
CARD_NOUNS = ("card", "character", *DESCRIBING)

_JOINTS = ("and", "or")
# Verbs whose past points back at cards, as in 捨てたカード.
_HANDLED = ("discard", "draw", "choose", "reveal", "look", "put", "return", "search", "add")
_TYPES = (Atom("trait", "technique"), Atom("trait", "support"), Atom("act", "guard"))
_NOW = (Atom("span", "round"), Atom("span", "turn"))


def flatten(parsed: Phrase) -> list[Atom]:
    atoms: list[Atom] = []
    for atom in parsed:
        if atom.kind == "quantity":
            parts = dict(atom.value)
            atom = Atom("quantity", Quantity(**parts))  # noqa: PLW2901 - its finished form
        if atom.kind == "relative":
            atoms += _relative(atom.value)
        elif atom.kind == "same":
            atoms += _same(atom.value)
        elif atom.kind not in ("role", "joint"):
            atoms.append(atom)
    return _tidied(_with_range(_with_limits(atoms)))


def _with_limits(atoms: list[Atom]) -> list[Atom]:
    """`3枚 以上` and `at least 3` become one quantity. So do `3 or more` and `3 cards or more`."""
    words = Words(atoms)
    for place in reversed([at for at, it in enumerate(atoms) if it.kind == "limit"]):
        before = atoms[place + 1 : place + 2] == [Atom("before")]
        nouns = place > 1 and atoms[place - 1].kind in ("card", "stat", "zone")
        beside = place + 2 if before else place - 1 - nouns
        if 0 <= beside < len(atoms) and atoms[beside].kind == "quantity":
            quantity: Quantity = atoms[beside].value
            if quantity.unit != "multiple" and not quantity.sign:
                words.atoms[beside] = Atom("quantity", quantity._replace(limit=atoms[place].value))
                words.atoms[place] = Atom("spent")
        if before:
            words.atoms[place + 1] = Atom("spent")
    words.take_all("spent")
    return words.atoms


def _with_range(atoms: list[Atom]) -> list[Atom]:
    """`between 2 and 4` is `2以上4以下`."""
    for place in range(len(atoms) - 3):
        four = atoms[place : place + 4]
        if [it.kind for it in four] == ["between", "quantity", "and", "quantity"]:
            ends = [four[1].value._replace(limit=">="), four[3].value._replace(limit="<=")]
            return [*atoms[:place], *(Atom("quantity", it) for it in ends), *atoms[place + 4 :]]
    return atoms


def _tidied(atoms: list[Atom]) -> list[Atom]:
    """Drop words that only finish another: 闇 *属性*, タル *カード* か 果物."""
    kept: list[Atom] = []
    for atom, following in zip(atoms, [*atoms[1:], Atom("")], strict=False):
        after_trait = bool(kept) and kept[-1].kind in DESCRIBING
        this_attack = kept[-1:] == [Atom("this")] and atom == Atom("act", "attack")
        if this_attack or (kept[-1:] in ([Atom("this")], [Atom("that")]) and atom in _TYPES):
            kept.append(Atom("card"))  # この技 is this card, and asks nothing of it
            continue
        if atom.kind == "count" and kept and kept[-1].kind == "stat" and not following.kind:
            continue  # パワーの値
        finishes = atom.kind == "feature" and atom.value != "name"
        if not (after_trait and (finishes or (atom.kind == "card" and following.kind in _JOINTS))):
            kept.append(atom)
    return kept


def _same(parsed: Phrase) -> list[Atom]:
    """`same` holds what it is the same as, which may be unsaid."""
    marks = (
        [it for it in (parsed[0], parsed[-1]) if it.kind in ("count", "differs")] if parsed else []
    )
    inner = [it for it in parsed if not any(it is mark for mark in marks)]
    inner = inner[:-1] if inner[-1:] == [Atom("and")] else inner
    return [Atom("same", tuple(flatten(tuple(inner)))), *dict.fromkeys(marks)]


def split_clause(parsed: Phrase) -> tuple[list[tuple[str, list[Atom]]], Words]:
    """The phrases by their roles, and what the verb and any loose words say."""
    phrases, loose = [], Words()
    for atom in parsed:
        if atom.kind in ("argument", "subject", "object"):
            words = Words(atom.value)
            # An English role stands first and a Japanese one last. Any other is inside the phrase.
            ends = [it for it in (atom.value[0], *atom.value[-3:]) if it.kind == "role"]
            role = ends[0].value if ends and atom.kind == "argument" else atom.kind
            if words.has("just"):
                loose.atoms += words.take_all("just", "not")
            phrases.append(("bare" if role == "argument" else role, flatten(tuple(words.atoms))))
        elif atom.kind == "verb" and isinstance(atom.value, tuple):
            loose.atoms += _english_verb(Words(atom.value))
        else:
            loose.atoms.append(atom)
    phrases = _joined(phrases)
    if loose.take("result") and phrases and phrases[-1][0] == "bare":  # 勝ちとする
        phrases[-1] = ("to", phrases[-1][1])
    _find_verb(phrases, loose)
    return [it for it in phrases if it[1]], loose


def _joined(phrases: list[tuple[str, list[Atom]]]) -> list[tuple[str, list[Atom]]]:
    """防御も返し技も is one phrase."""
    also = [atoms for role, atoms in phrases if role == "also"]
    if len(also) < 2:
        return phrases
    joined = [atom for atoms in also for atom in (Atom("and"), *atoms)][1:]
    return [*(it for it in phrases if it[0] != "also"), ("also", joined)]


def _english_verb(words: Words) -> list[Atom]:
    verbs = [Atom("verb", it.value) for it in words.take_all("verb", "act")]
    is_be, participle = words.take_all("be"), words.take("participle")
    if len(verbs) == 2:  # has passed
        require(verbs.pop(0).value == "have" and participle)
        words.add("state")
    if words.take("ongoing"):
        words.add("state")
    elif is_be and verbs and not words.has("can", "not"):
        require(participle)
        words.take("past")
        words.add("passive")
    elif participle and words.has("past"):
        words.add("participle")
    require(verbs or is_be or words.atoms == [Atom("may")])  # may damage 2
    return [*(verbs or [Atom("verb", "be")] * bool(is_be)), *words.atoms]


def _find_verb(phrases: list[tuple[str, list[Atom]]], loose: Words) -> None:
    """In 防御する, ドローを行う and a bare アップ, the noun is the verb."""
    if not phrases or (loose.has("verb") and not loose.has("verb", "do", "be", "become")):
        return
    if loose.has("verb", "be", "become") and not _ends_in(
        phrases[-1][1], "negate", "ban", "raise", "lower"
    ):
        return
    role, atoms = phrases[-1]
    place = max([at for at, it in enumerate(atoms) if it.kind == "act"], default=-1)
    last = all(it.kind in ("half", "double", "not") for it in atoms[place + 1 :])
    if (
        place >= 0
        and last
        and atoms[place - 1].kind not in _JOINTS
        and (role in ("bare", "to") or loose.has("verb", "do"))
    ):
        loose.take("verb")
        loose.atoms += [Atom("verb", atoms[place].value), *atoms[place + 1 :]]
        phrases[-1] = (role, atoms[:place])


def _ends_in(atoms: list[Atom], *acts: str) -> bool:
    return any(atoms[-1:] == [Atom("act", act)] for act in acts)


def _relative(parsed: Phrase) -> list[Atom]:
    phrases, loose = split_clause(parsed)
    limits = [
        [it for it in atoms if it.kind == "quantity" and it.value.limit] for _, atoms in phrases
    ]
    require(sum(map(bool, limits)) <= 1)  # the two ends of a range stay together
    with_it = loose.take("role")  # English "with"
    if owner := loose.take("owner"):  # このキャラクターの使う技
        phrases.insert(0, ("subject", flatten(owner)))
    verb, past = loose.take("verb"), loose.take("past")
    if loose.take("participle") and verb in ("take", "deal", "play") and len(phrases) < 2:
        past = past and not Words(it for _, atoms in phrases for it in atoms).has("character")
        past = past and [role for role, _ in phrases] not in (["to"], ["by"])  # dealt to you
    loose.take("state")
    if verb in ("be", None):
        return _quality(phrases, loose, english=bool(with_it))
    passive = loose.take("passive")
    loose.done()
    if verb in ("take", "deal", "play") and not past:
        return _passing(verb, phrases, passive=bool(passive))
    if past and verb in ("draw", "add") and len(phrases) == 2:
        operands = dict(phrases)
        first = operands.get("from" if verb == "draw" else "to")
        if first and Words(first).has_any("stat", "count") and "object" in operands:
            sign = "-" if verb == "draw" else "+"  # パワーから2を引いた数
            return [Atom("sum", (sign, tuple(first), tuple(operands["object"])))]
    words = Words(atom for _, atoms in phrases for atom in atoms)
    roles = {role for role, _ in phrases}
    if verb == "have":
        require(words and roles <= {"object", "subject"})
        return words.atoms
    if verb == "enter" and words.has_only("side"):  # 表が出た回数
        return words.atoms
    if verb in ("exist", "enter") or (verb == "put" and (passive or not past)):
        require(roles == {"to"} and words.has_any("zone", "area"))
        return words.atoms
    return _earlier(verb, words, past=bool(past))


def _passing(verb: str, phrases: list[tuple[str, list[Atom]]], *, passive: bool) -> list[Atom]:
    """What is yet to be played, dealt or taken: 次に使う技, 自分が受けるダメージ."""
    atoms = [Atom({"take": "taken", "deal": "dealt", "play": "played"}[verb])]
    for role, phrase in phrases:
        words = Words(phrase)
        if words.has_only("span", "next", "who") and (
            role != "to" or words.has_any("span", "next")
        ):
            require(role != "from" or words.has("who", "opponent"))
            atoms += [] if role == "from" else phrase
        elif verb == "take" and role in ("from", "at"):
            atoms.append(Atom("source", tuple(phrase)))
        elif verb == "deal" and role == "to":
            require(words.has_only("who", "this", "character"))
            to_you = not words.has("who", "opponent")
            require(not to_you or passive or len(phrases) == 1)
            atoms = [Atom("taken"), Atom("who", "you")] if to_you else atoms
        else:
            require(role in ("subject", "by") or (role == "at" and verb == "deal"))
            atoms += phrase
    return atoms


def _earlier(verb: str, words: Words, *, past: bool) -> list[Atom]:
    """What has just happened: 捨てたカード, 防御した技, このラウンドに受けたダメージ."""
    require(past)
    if verb in ("guard", "counter"):
        require(words.has_only("this", "card", "trait"))
        return [Atom("zone", "faced")]
    if verb in ("take", "play"):
        now = [it for it in words.take_all("span") if it in _NOW]
        require(words.has_only("who", "zone"))
        return [Atom("earlier", (verb, now[0].value if now else "")), *words.atoms]
    require(verb in (*_HANDLED, "deal"))
    words.take_all("who", "this", "effect", "zone")
    require(verb == "deal" or not words)
    return [Atom("that")]


def _quality(phrases: list[tuple[str, list[Atom]]], loose: Words, *, english: bool) -> list[Atom]:
    """パワーが4以上の, 武者魂が最も高い, 闇属性でない."""
    than = [atoms for role, atoms in phrases if role == "than"]
    for role, atoms in phrases:
        is_place = role in ("at", "from") and Words(atoms).has_only(
            "who", "zone", "card", "ally", "enemy"
        )
        require(is_place or role in ("than", "subject", "bare", "object"))
    words = Words(atom for role, atoms in phrases if role != "than" for atom in atoms)
    if loose.take("not"):
        loose.done()
        require(words and words.has_only(*DESCRIBING, "or") and not than)
        return [*words.atoms, Atom("except")]
    words.atoms += loose.atoms
    stat = words.take("stat")
    if stat is None:
        require(not than and words.has_any(*DESCRIBING, "same", "effect"))
        require(english or words.has("feature"))
        words.take_all(*["feature"] * (not words.has("same")), "quantity")
        return words.atoms
    degree = words.take("degree")
    if words.take("most"):
        require(degree)
        return [*words.atoms, Atom("extreme", (stat, degree == "more"))]
    if than:
        require(degree)
        return [
            *words.atoms,
            Atom("having", (stat, ">" if degree == "more" else "<", tuple(than[0]))),
        ]
    require(not degree)
    if (quantity := words.take("quantity")) is not None:
        ends = [quantity]
        if Words(phrases[-1][1]).atoms[-2:-1] == [Atom("quantity", quantity)]:  # 300以上500以下
            ends += [it.value for it in words.take_all("quantity")]
        require(all(not it.sign and it.unit in ("", "article") for it in ends))
        require(len(ends) == 1 or all(it.limit for it in ends))
        return [*words.atoms, *(_having(stat, it) for it in ends)]
    last = Words(phrases[-1][1])
    sign = last.take("limit")
    require(sign and len(phrases) == 2)
    hoisted = [it for it in phrases[0][1] if it.kind != "stat"]
    return [*hoisted, Atom("having", (stat, sign, tuple(last.atoms)))]


def _having(stat: str, bound: Quantity) -> Atom:
    return Atom("having", (stat, bound.limit or "=", (Atom("quantity", Quantity(bound.number)),)))


def with_bounds(atoms: list[Atom]) -> list[Atom]:
    """In 武者魂500以上のカード the value says which card, as it does in 武者魂が500以上のカード."""
    for place in range(len(atoms) - 2):
        four = atoms[place : place + 4]
        kinds = [it.kind for it in four]
        if kinds[:3] == ["stat", "quantity", "quantity"] and kinds[-1] in (*CARD_NOUNS, "who"):
            ends = [it.value for it in four[1:3]]  # 武者魂300以上500以下のカード
            if all(it.limit and not it.unit for it in ends):
                bounds = [_having(four[0].value, it) for it in ends]
                return [*atoms[:place], *bounds, *with_bounds(atoms[place + 3 :])]
        pair, noun = Words(atoms[place : place + 2]), atoms[place + 2]
        stat, quantity = pair.take("stat"), pair.take("quantity")
        if stat and quantity and noun.kind in CARD_NOUNS and not quantity.sign + quantity.unit:
            having = _having(stat, quantity)
            if quantity.limit or atoms[place].kind == "stat":
                return [*atoms[:place], having, *with_bounds(atoms[place + 2 :])]
    return atoms
