"""What a change to a set would do to the decks, owned counts and cards that rest on it."""

from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.formats.sheets.cells import Cells, as_typed, read_cells
from fudaba.formats.sheets.mentions import unmatched_mentions
from fudaba.storage.decks.set_lists import lists_holding
from fudaba.storage.sets.cardsets import CardSet

_REMOVED = tr("{card} will be removed, and will be missing from {lists}")
_DRAFTED = tr("{card} will become a draft, and until it is complete will be missing from {lists}")
_RENAMED = tr("{card} will become {new} in {lists}")
_MENTION = tr("The effect of {card} will no longer find the card that it asks for")


def title_of(cells: Cells) -> Text:
    number = [f"No.{cells['number']}"] if "number" in cells else []
    return same(" ".join([*number, cells.get("name", "")]).strip())


def outline_of(game: Game, cells: Cells) -> Text:
    """A card's number, name and values on one line, to tell it from a namesake."""

    def line(language: str) -> str:
        typed = as_typed(game, cells, language)
        values = [
            excerpt(it) for key, it in typed.items() if key not in ("number", "name", "image")
        ]
        return ": ".join(filter(None, [title_of(cells).en, " / ".join(values)]))

    return Text(line("en"), line("ja"))


def is_lost(before: CardSet, after: CardSet, identity: str) -> bool:
    """Whether that card is removed, or is turned into a draft."""
    old, new = before.cards.get(identity), after.cards.get(identity)
    if old is None or old == new:
        return False
    game = before.game
    return new is None or (read_cells(game, old).complete and not read_cells(game, new).complete)


def consequences(before: CardSet, after: CardSet, data: Path) -> list[Text]:
    """A line for each card in a list that is lost or renamed, and each effect left wanting."""
    changed = {key: old for key, old in before.cards.items() if after.cards.get(key) != old}
    if not changed:
        return []
    held, lost, renamed = lists_holding(before, data), [], []
    for identity, old in changed.items():
        if identity not in held:
            continue
        new = after.cards.get(identity)
        words = {"card": title_of(old), "lists": join(held[identity])}
        if is_lost(before, after, identity):
            lost.append((_REMOVED if new is None else _DRAFTED).fill(**words))
        elif new is not None and title_of(new) != title_of(old):
            renamed.append(_RENAMED.fill(new=title_of(new), **words))
    known = _wanting(before)
    wanting = [it for it in _wanting(after) if it in before.cards and it not in known]
    mentions = [
        _MENTION.fill(card=title_of(after.cards[it])) for it in wanting if it not in changed
    ]
    return lost + mentions + renamed


def _wanting(card_set: CardSet) -> dict[str, None]:
    """The cards whose effect asks for a card that the set lacks, in order."""
    identities, readings = [*card_set.cards], dict(enumerate(card_set.readings()))
    return dict.fromkeys(identities[it] for it in unmatched_mentions(card_set.game, readings))
