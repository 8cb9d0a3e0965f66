"""What a printed card shows. The colours and hands are those of the page."""

from fudaba.core.decks.building import Design, paragraphs_in
from fudaba.core.text.messages import Text, same, tr
from fudaba.games.dk.cards.card import CHARACTER, GUARD, MARKS, TECHNIQUE, TYPES, DkCard

_INK = "#2a1c14"
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def _hand(skin: str, outline: str, creases: str = "") -> str:
    """A palm and fingers drawn twice: thick for the outline, then thin."""
    return (
        f'<path d="{outline}" fill="none" stroke="{_INK}" stroke-width="4.8" {_ROUND}/>'
        f'<path d="{outline}" fill="none" stroke="{skin}" stroke-width="2.6" {_ROUND}/>'
        f'<path d="M{outline.rpartition("M")[2]}" fill="{skin}"/>'
    ) + (f'<path d="{creases}" fill="none" stroke="{_INK}" stroke-width=".9"/>' if creases else "")


_HANDS = {
    "rock": _hand(
        "#ff9673",
        "M7 13V10.5M10.4 13V9M13.8 13V9M17.2 13V10.5M7 12H17.2V15Q17.2 18 14 18H10Q7 18 7 15Z",
        "M8.7 9.5V12.5M12.1 8.5V12.5M15.5 9.5V12.5M6 14.5H12",
    ),
    "scissors": _hand(
        "#ffd84d",
        "M10 13L6.8 3.8M13 13L15.4 3.4M17 14V12.5"
        "M8.5 14H16.5V16Q16.5 19.5 13.5 19.5H11.5Q8.5 19.5 8.5 16Z",
        "M15.1 12V14.5M8 15.5H13",
    ),
    "paper": _hand(
        "#8ccbff",
        "M8.5 16L3.6 12.6M9 13L7 5M11.8 12V3.4M14.4 13L16.4 4.6M16 15L20.2 8.4"
        "M9 13H15.5V16Q15.5 19.5 13 19.5H11.5Q9 19.5 9 16Z",
    ),
}
_SHIELD = (
    '<path d="M12 3L20 6V12Q20 18 12 21.5Q4 18 4 12V6Z" '
    f'fill="#7fd0c4" stroke="{_INK}" stroke-width="1.6" {_ROUND}/>'
)
_COLOURS = {
    "character": "#8a5a2b",
    "guard": "#3f7f7a",
    "support": "#4f8f3a",
    "rock": "#d14a2e",
    "scissors": "#c99410",
    "paper": "#2f72b8",
}
_HEADINGS = {"needs": tr("Needs: {it}"), "effect": same("{it}")}
_DAMAGE = tr("{mark} · damage")


def design(card: DkCard) -> Design:
    kind, corner, marks = TYPES[card.type].key, "", []
    if card.type == CHARACTER:
        values = [
            (tr("Power"), str(card.power)),
            (tr("Hand"), str(card.hand)),
            (tr("Speed"), str(card.speed)),
        ]
    elif card.type == TECHNIQUE:
        kind, label = MARKS[card.mark].key, MARKS[card.mark].label
        values = [(_DAMAGE.fill(mark=Text(label.en.title(), label.ja)), str(card.damage))]
        corner = _HANDS[kind]
    elif card.type == GUARD:
        values, corner = [(tr("Blocks"), "")], _SHIELD
        marks = [_HANDS[key] for key in card.blocked_marks()]
    else:
        values = [(tr("Support"), "")]
    return Design(
        _COLOURS[kind],
        values,
        marks,
        corner_mark=corner,
        tags=card.item_names(),
        paragraphs=paragraphs_in(card, _HEADINGS),
    )
