"""A deck rebuilt from owned cards, for a search that must start within a collection."""

from collections import Counter

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.core.text.messages import Text, count_cards, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.lab.optimizer.deck_changes import Editor, addable, number_of, sticker_of, with_sticker
from fudaba.storage.decks.owned import Owned, lacking, used_by

_MOST_NAMED = 8

_TOO_FEW = tr(
    "The deck uses what is not among the owned cards ({cards}), and too few owned cards can "
    "take those places (still wanted: {short}; text-only cards are never put in). If you own "
    "the deck's cards, add them to the list"
)
_SHORT = tr("{count} for “{section}”")
_MORE = tr("{count} more")


def unowned_in_words(editor: Editor, deck: Deck, owned: Owned) -> Text:
    lines = lacking(editor.setup, deck, owned)
    more = [_MORE.fill(count=len(lines) - _MOST_NAMED)] if len(lines) > _MOST_NAMED else []
    return join(lines[:_MOST_NAMED] + more)


def rebuilt_from_owned(editor: Editor, deck: Deck, owned: Owned, chance: Chance) -> Deck:
    """Owned copies keep their places, and spare ones take the others'. Raises InputError."""
    spare, sections, places = owned.cards.copy(), deck.sections.copy(), {}
    minor = [name for name in sections if name in editor.builder.fillable]
    # A minor section gets what is left, but its cards are the last to be taken from it.
    reserved = {it for name in minor for it in sections[name]}
    allowed = {card.number for card in addable(editor.builder)}
    for names in ([name for name in sections if name not in minor], minor):
        for name in names:
            places[name] = _kept(sections[name], spare)
            sections[name] = list(filter(None, places[name]))
        for name in names:
            for place in (at for at, number in enumerate(places[name]) if not number):
                untried = sorted((+spare).keys() & allowed)
                chance.shuffle(untried)
                for number in sorted(untried, key=reserved.__contains__):
                    card = editor.setup.referee.card(number)
                    if editor.builder.has_room(Deck(deck.name, sections), name, card):
                        places[name][place] = number
                        spare[number] -= 1
                        break
                sections[name] = list(filter(None, places[name]))
    short = [
        _SHORT.fill(count=count_cards(holes), section=section.heading.label)
        for section in editor.setup.game.sections
        if (holes := places[section.name].count(""))
    ]
    made = _stickered(deck, places, owned, set(editor.builder.stickers))
    if editor.setup.referee.deck_problems(made) or (short and not editor.limits.any_size):
        cards = unowned_in_words(editor, deck, owned)
        raise InputError([Problem(_TOO_FEW.fill(cards=cards, short=join(short)))])
    return made


def _kept(listed: list[str], spare: Counter[str]) -> list[str]:
    """Numbers, with "" where no copy is left. They are taken out of `spare`."""
    places = []
    for number in map(number_of, listed):
        places.append(number if spare[number] else "")
        spare[number] -= bool(places[-1])
    return places


def _stickered(deck: Deck, places: dict[str, list[str]], owned: Owned, known: set[str]) -> Deck:
    """Stickers stay in their places. One that is not owned gives way to a spare one, if any."""
    left, unused = owned.stickers.copy(), owned.stickers - used_by(deck).stickers
    others = [it for it in sorted(unused.elements()) if it in known]
    sections: dict[str, list[str]] = {name: [] for name in deck.sections}
    for name, numbers in places.items():
        for number, sticker in zip(numbers, map(sticker_of, deck.sections[name]), strict=True):
            if number:
                worn = sticker if left[sticker] or not sticker else others.pop() if others else ""
                left[worn] -= bool(worn)
                sections[name].append(with_sticker(number, worn))
    return Deck(deck.name, sections)
