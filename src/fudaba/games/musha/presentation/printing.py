"""What a printed card shows. The colours are those of the page."""

from fudaba.core.cards.columns import text_in
from fudaba.core.decks.building import Design, paragraphs_in
from fudaba.core.text.messages import Text, same, tr
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import ATTRIBUTES

_COLOURS = {
    "光": "#a87c08",
    "拳": "#c23b2b",
    "剣": "#2f6cb0",
    "砲": "#c2610f",
    "知": "#35803f",
    "駄": "#86704e",
    "闇": "#55358a",
}
_OTHER_COLOUR = "#8a7b66"
_HEADINGS = {
    "battle_effect": tr("Battle: {it}"),
    "special_effect": tr("Special: {it}"),
}
_SOUL = tr("{attribute} · soul")


def design(card: MushaCard) -> Design:
    attribute, tags = card.sticker or text_in(card.row, "attribute"), []
    if card.prism:
        tags.append(tr("Prism"))
    if card.unit:
        tags.append(tr("Unit: {it}").fill(it=card.unit_name))
    if (character := text_in(card.row, "character")) not in ("", text_in(card.row, "name")):
        tags.append(same(character))  # named combos go by it
    label = ATTRIBUTES.label(attribute)
    return Design(
        _COLOURS.get(attribute, _OTHER_COLOUR),
        [(_SOUL.fill(attribute=Text(label.en.capitalize(), label.ja)), str(card.soul))],
        corner_letter=attribute[:1],
        tags=tags,
        paragraphs=paragraphs_in(card, _HEADINGS),
    )
