"""The examples' few cards as a set of the owner's."""

from pathlib import Path

from fudaba.formats.sheets.reading import read_sheet
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set

EXAMPLES = Path(__file__).parents[1] / "examples"


def small_set(site, game, *, photos=False):
    """Its id. It has one saved deck, 見本. With `photos`, each card names one that is not there."""
    sheet = read_sheet(find_game(game), EXAMPLES / f"{game}-cards.csv")
    cards = [it.cells for it in sheet.readings.values()]
    if photos:
        cards = [it | {"image": f"photos/{at:032x}.jpg"} for at, it in enumerate(cards)]
    own = new_set(find_game(game), "見本", cards)
    save_set(own, site.data)
    source = {"game": game, "card_set": own.id}
    text = (EXAMPLES / f"{game}-deck.txt").read_text("utf-8")
    sections = site.owner("decks.read", source=source, text=text)["sections"]
    site.owner("decks.save", source=source, deck={"name": "見本", "sections": sections})
    return own.id
