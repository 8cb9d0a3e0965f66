"""A card set made ready for building decks: searching it, and judging a deck made from it."""

import functools
from collections import Counter
from pathlib import Path

from fudaba.app.decks.messages import (
    DeckProblem,
    DeckVerdict,
    DrawChances,
    FacetChart,
    KeyedCards,
    PoolCard,
    PoolOutline,
    PoolPage,
    PoolSearch,
    ReadDeck,
    SectionOutline,
    StickerKind,
)
from fudaba.core.cards.card import Card, Deck
from fudaba.core.cards.columns import text_in
from fudaba.core.decks.building import draw_chance
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.decklists.lists import MOST_CARDS, DeckList
from fudaba.games import find_game
from fudaba.play.present import face_of
from fudaba.play.record import Setup
from fudaba.storage.decks.keys import KeyedDeck, Keys, Labels, Sections
from fudaba.storage.decks.owned import Owned, kept_owned, lacking, owned_path, used_by
from fudaba.storage.sets.cardsets import sets_folder, setup_for

CARDS_A_PAGE = 48
_KEPT = 4  # a pool of 5,000 cards takes a second to make, and every tap needs one


def pool_for(game: str, card_set: str, rules: dict[str, str], data: Path) -> "CardPool":
    """Raises InputError."""
    title = find_game(game)
    files = [path for path in sets_folder(title, data).glob("*.json") if path.stem == card_set]
    version = tuple(map(_version, files))
    return _pool(title.name, card_set, tuple(sorted(rules.items())), data, version)


def _version(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


@functools.lru_cache(maxsize=_KEPT)
def _pool(
    game: str, card_set: str, rules: tuple[tuple[str, str], ...], data: Path, version: object
) -> "CardPool":
    setup = setup_for(game, card_set, dict(rules), data)
    return CardPool(setup, owned_path(setup.game, card_set, data))


def within_limit(sections: Sections) -> Sections:
    """Raises InputError."""
    if sum(map(len, sections.values())) > MOST_CARDS:
        raise bad_input("A deck holds at most {most_cards} cards", most_cards=MOST_CARDS)
    return sections


def describe_keys(deck: KeyedDeck) -> KeyedCards:
    return {"sections": deck.sections, "labels": deck.labels}


def describe_list(found: DeckList, deck: KeyedDeck) -> ReadDeck:
    problems = _describe_problems(found.problems)
    for problem, sent in zip(found.problems, problems, strict=True):
        sent["fixes"] = [
            {"face": face_of(card), "summary": card.summary().to_json(), "line": line}
            for card, line in found.fixes.get(problem, [])
        ]
    return {
        **describe_keys(deck),
        "name": found.deck.name.to_json(),
        "problems": problems,
        "warnings": _describe_problems(found.warnings),
    }


def _describe_problems(problems: list[Problem]) -> list[DeckProblem]:
    return [
        {"text": it.text.to_json(), "rule": it.rule, "row": it.row, "fixes": []} for it in problems
    ]


class CardPool:
    """The cards that a deck may be built from.

    A guest's has no `owned_path`, and knows nothing of what the owner owns.
    """

    def __init__(self, setup: Setup, owned_path: Path | None) -> None:
        self.setup = setup
        self.builder = setup.game.builder(setup.referee)
        self.keys = Keys(setup)
        self.owned_path = owned_path
        self._owned_at = functools.lru_cache(maxsize=1)(self._read_owned)

    def owned(self) -> Owned:
        """A list that cannot be opened counts nothing, and says why."""
        path = self.owned_path
        return self._owned_at(path, _version(path)) if path else Owned()

    def _read_owned(self, path: Path, version: object) -> Owned:
        try:
            return kept_owned(self.setup, path)
        except InputError as error:
            return Owned(problems=error.problems)

    def outline(self) -> PoolOutline:
        """What the builder shows before any card is chosen."""
        builder = self.builder
        sections: list[SectionOutline] = [
            {
                "name": section.name,
                "title": section.heading.label.to_json(),
                "ordered": section.ordered,
                "size": builder.sizes[section.name],
                "fill": how.to_json() if (how := builder.fillable.get(section.name)) else None,
            }
            for section in self.setup.game.sections
        ]
        stickers = [
            StickerKind(key=key, label=it.to_json()) for key, it in builder.stickers.items()
        ]
        return {"sections": sections, "facets": self._charts(builder.cards), "stickers": stickers}

    def _describe(self, card: Card, owned: Owned) -> PoolCard:
        return {
            "key": self.keys.key_of(card.number),
            "face": face_of(card),
            "summary": card.summary().to_json(),
            "sections": self.builder.sections_for(card),
            "owned": owned.cards[card.number],
        }

    def search(self, words: str, groups: dict[str, str]) -> list[Card]:
        """Cards with all the words and in all the groups, after the card with that number."""
        wanted = [fold(word) for word in tidy(words).split()]
        cards = self.builder.cards
        if wanted:
            cards = [card for card, text in self._texts if all(word in text for word in wanted)]
            numbered = self._numbered(words)
            cards = numbered + [card for card in cards if card not in numbered]
        for facet in self.builder.facets:
            if key := groups.get(facet.name):
                cards = [it for it in cards if (group := facet.group_of(it)) and group.key == key]
        return cards

    def browse(self, search: PoolSearch) -> PoolPage:
        owned, found = self.owned(), self.search(search.words, search.groups)
        if search.owned and self.owned_path:
            found = [it for it in found if bool(owned.cards[it.number]) == (search.owned == "yes")]
        pages = max(1, -(-len(found) // CARDS_A_PAGE))
        page = min(search.page, pages - 1)
        shown = found[page * CARDS_A_PAGE : (page + 1) * CARDS_A_PAGE]
        entries = [self._describe(card, owned) for card in shown]
        return {"total": len(found), "page": page, "pages": pages, "cards": entries}

    def fill(self, deck: Deck, section: str) -> Deck:
        """Raises InputError."""
        if section not in self.builder.fillable:
            raise bad_input("That part cannot be filled for you")
        return self.builder.filled(deck, section, self.owned().cards - used_by(deck).cards)

    def whole_deck(self, name: str, sections: Sections, labels: Labels | None = None) -> Deck:
        """Raises InputError, which names each card that the set does not have."""
        deck, unknown = self._deck(name, sections, labels)
        if unknown:
            raise InputError([*unknown.values()])
        return deck

    def _deck(
        self, name: str, sections: Sections, labels: Labels | None
    ) -> tuple[Deck, dict[str, Problem]]:
        """Without the cards that the set does not have, which are the problems, by key."""
        deck, problems, sections = Deck(same(name), {}), {}, within_limit(sections)
        for section in self.setup.game.sections:
            deck.sections[section.name] = []
            for key in sections.get(section.name, []):
                try:
                    deck.sections[section.name].append(self.keys.card(key, labels).reference)
                except InputError as error:
                    problems[key] = error.problems[0]
        return deck, problems

    def judge(self, sections: Sections, labels: Labels | None = None) -> DeckVerdict:
        referee, owned = self.setup.referee, self.owned()
        deck, unknown = self._deck("", sections, labels)
        asked = {key for name in deck.sections for key in sections.get(name, [])} - unknown.keys()
        recorded = bool(owned.cards or owned.stickers)
        return {
            "problems": _describe_problems([*unknown.values(), *referee.deck_problems(deck)]),
            "warnings": _describe_problems(referee.deck_warnings(deck)),
            "cards": {key: self._describe(self.keys.card(key), owned) for key in asked},
            "absent": {key: problem.text.to_json() for key, problem in unknown.items()},
            "charts": self._charts(referee.pile(deck.sections["deck"])),
            "draws": self._draws(deck),
            "lacks": [it.to_json() for it in lacking(self.setup, deck, owned)]
            if recorded
            else None,
        }

    @functools.cached_property
    def _texts(self) -> list[tuple[Card, str]]:
        def searched(card: Card) -> str:
            texts = [card.name, card.summary(), same(text_in(card.row, "text"))]
            texts += [group.label for it in self.builder.facets if (group := it.group_of(card))]
            return "\n".join([fold(card.number), *(fold(f"{it.en}\0{it.ja}") for it in texts)])

        return [(card, searched(card)) for card in self.builder.cards]

    def _numbered(self, words: str) -> list[Card]:
        try:
            return [self.setup.referee.find_card(words.partition("@")[0])]
        except InputError:
            return []

    def _charts(self, cards: list[Card]) -> list[FacetChart]:
        return [
            {
                "name": facet.name,
                "title": facet.title.to_json(),
                "groups": [
                    {"key": group.key, "label": group.label.to_json(), "count": count}
                    for group, count in tally
                ],
            }
            for facet in self.builder.facets
            if (tally := facet.tally(cards))
        ]

    def _draws(self, deck: Deck) -> DrawChances:
        cards, referee = deck.sections["deck"], self.setup.referee
        moments = [(title, min(drawn, len(cards))) for title, drawn in self.builder.draws(deck)]
        copies = Counter(card.number for card in referee.pile(cards))
        return {
            "note": self.builder.draws_note.to_json(),
            "moments": [{"title": title.to_json(), "drawn": drawn} for title, drawn in moments],
            "cards": [
                {
                    "name": referee.card(number).name.to_json(),
                    "copies": count,
                    "chances": [float(draw_chance(len(cards), count, n)) for _, n in moments],
                }
                for number, count in copies.most_common()
            ],
        }
