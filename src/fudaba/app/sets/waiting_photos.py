"""Photos that wait for their cards. Each is a draft with no other cell, so it is kept like one."""

from dataclasses import replace
from typing import TypedDict

from fudaba.app.sets.cards import StoredCard
from fudaba.app.sets.messages import describe_card
from fudaba.storage.sets.cardsets import CardSet
from fudaba.storage.sets.edits import next_number
from fudaba.storage.sets.identities import new_identity
from fudaba.storage.sets.pictures import PHOTO


class WaitingPhoto(TypedDict):
    """`previous` and `next` are its neighbours' identities, going round. `place` counts from 1."""

    identity: str
    image: str
    place: int
    previous: str
    next: str


class CardLabel(TypedDict):
    identity: str
    number: str
    name: str


class PhotoStep(TypedDict):
    """The `photo` goes to `card`, or to a new card. The next is likely `following_card`'s."""

    waiting: int
    photo: WaitingPhoto | None
    card: StoredCard | None
    following_card: str
    next_number: str
    cards: list[CardLabel]


def waiting_in(card_set: CardSet) -> list[str]:
    cards = card_set.cards.items()
    return [key for key, it in cards if it.keys() == {"image"} and PHOTO.fullmatch(it["image"])]


def with_waiting(card_set: CardSet, images: list[str]) -> CardSet:
    known = {cells.get("image") for cells in card_set.cards.values()}
    drafts = {new_identity(): {"image": it} for it in dict.fromkeys(images) if it not in known}
    return replace(card_set, cards=card_set.cards | drafts)


def step_at(card_set: CardSet, photo: str, card: str | None) -> PhotoStep:
    """A `photo` that no longer waits gives way to the first that does.

    `card` is "" for a new card. Without it, the photo goes to the first card that has none.
    """
    waiting = waiting_in(card_set)
    left_out = set(waiting)
    cards = {key: cells for key, cells in card_set.cards.items() if key not in left_out}
    order = list(cards)

    def first_without_photo(among: list[str]) -> str:
        return next((it for it in among if not PHOTO.fullmatch(cards[it].get("image", ""))), "")

    card = first_without_photo(order) if card is None else card
    later = order[order.index(card) + 1 :] if card in cards else []
    return {
        "waiting": len(waiting),
        "photo": _describe_waiting(card_set, waiting, photo) if waiting else None,
        "card": {**describe_card(card_set.game, cards[card]), "identity": card}
        if card in cards
        else None,
        "following_card": first_without_photo(later),
        "next_number": next_number(card_set),
        "cards": [
            {"identity": key, "number": cells.get("number", ""), "name": cells.get("name", "")}
            for key, cells in cards.items()
        ],
    }


def _describe_waiting(card_set: CardSet, waiting: list[str], photo: str) -> WaitingPhoto:
    place = waiting.index(photo) if photo in waiting else 0
    return {
        "identity": waiting[place],
        "image": card_set.cards[waiting[place]]["image"],
        "place": place + 1,
        "previous": waiting[place - 1],
        "next": waiting[(place + 1) % len(waiting)],
    }
