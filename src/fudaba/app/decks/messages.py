"""What the deck builder asks and is told."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from fudaba.core.text.messages import Translated
from fudaba.play.messages import Face
from fudaba.storage.decks.keys import Sections

_Label = Annotated[str, Meta(max_length=1000)]
KeyLabels = dict[str, tuple[_Label, _Label]]


class PoolSource(Struct):
    """A card set with rule options. No `card_set` means the built-in one."""

    game: str
    card_set: str = ""
    rules: dict[str, str] = {}


class DeckDraft(Struct):
    """One key for each copy. `labels` has each key's number and name, in case its card is gone."""

    sections: Sections
    name: str = ""
    labels: KeyLabels = {}


class PoolSearch(Struct):
    """`groups` has a group's key for each facet. `owned` asks for only what is owned, or is not."""

    words: Annotated[str, Meta(max_length=200)] = ""
    groups: dict[str, str] = {}
    owned: Literal["", "yes", "no"] = ""
    page: Annotated[int, Meta(ge=0)] = 0


class SectionOutline(TypedDict):
    name: str
    title: Translated
    ordered: bool
    size: int
    fill: Translated | None


class StickerKind(TypedDict):
    key: str
    label: Translated


class FacetGroup(TypedDict):
    key: str
    label: Translated
    count: int


class FacetChart(TypedDict):
    name: str
    title: Translated
    groups: list[FacetGroup]


class PoolOutline(TypedDict):
    sections: list[SectionOutline]
    facets: list[FacetChart]
    stickers: list[StickerKind]


class PoolCard(TypedDict):
    """Its `key` names the card even after a renumbering."""

    key: str
    face: Face
    summary: Translated
    sections: list[str]
    owned: int


class PoolPage(TypedDict):
    total: int
    page: int
    pages: int
    cards: list[PoolCard]


class LineFix(TypedDict):
    """A card that a line may have meant, and the `line` that would name it."""

    face: Face
    summary: Translated
    line: str


class DeckProblem(TypedDict):
    text: Translated
    rule: str
    row: int
    fixes: list[LineFix]


class DrawMoment(TypedDict):
    title: Translated
    drawn: int


class CardDraws(TypedDict):
    name: Translated
    copies: int
    chances: list[float]


class DrawChances(TypedDict):
    note: Translated
    moments: list[DrawMoment]
    cards: list[CardDraws]


class DeckVerdict(TypedDict):
    """`absent` says why a key has no card. `lacks` is None until an owned count is recorded."""

    problems: list[DeckProblem]
    warnings: list[DeckProblem]
    cards: dict[str, PoolCard]
    absent: dict[str, Translated]
    charts: list[FacetChart]
    draws: DrawChances
    lacks: list[Translated] | None


class KeyedCards(TypedDict):
    sections: Sections
    labels: KeyLabels


class DeckVersion(KeyedCards):
    version: str


class ReadDeck(KeyedCards):
    name: Translated
    problems: list[DeckProblem]
    warnings: list[DeckProblem]


class OpenedDeck(ReadDeck):
    version: str
    kept: KeyedCards | None


class DeckSaved(TypedDict):
    """With a `conflict`, which was saved from another window meanwhile, nothing was saved."""

    name: str
    version: str
    conflict: DeckVersion | None


class StrayDeck(TypedDict):
    """A saved deck whose set is gone."""

    id: str
    version: str


class ListedDeck(TypedDict):
    id: str
    name: Translated
    cards: int
    absent: int
    version: str
    readable: bool
    legal: bool


class NamedSet(TypedDict):
    id: str
    name: str


class DeckListing(TypedDict):
    card_set: str
    sets: list[NamedSet]
    starters: list[ListedDeck]
    saved: list[ListedDeck]
    strays: list[StrayDeck]
    problems: list[Translated]
