"""A view as numbers. A change here needs a new version of the environments."""

from typing import Final

from mypy_extensions import i64

from fudaba.core.ai.features import SIDES, Features
from fudaba.core.effects.encoding import encode_piles, encode_question, next_round
from fudaba.core.effects.general.listing import encode_in_force
from fudaba.core.effects.hidden import SeenPiles
from fudaba.core.text.folding import fold
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import AREAS, ATTRIBUTES
from fudaba.games.musha.rules.play import total
from fudaba.games.musha.rules.position import AREA_COUNT, PHASES, Player
from fudaba.games.musha.rules.view import MushaView

_KNOWN: Final = {fold(word.key): place for place, word in enumerate(ATTRIBUTES.words)}
_OTHER: Final = len(_KNOWN)  # any attribute that is none of the known ones
_AREA_NAMES: Final = [word.key for word in AREAS]
_ATTRIBUTE_NAMES: Final = [f"{name}_attribute" for name in _AREA_NAMES]
_USUAL_SOUL: Final = 2000
_ACTIONS: Final = ["play", "deploy", "special", "combo", "draw", "recover"]


def encode(view: MushaView, seat: int, out: Features) -> None:
    known = view.known
    totals = [int(total(player, known.agreed)) for player in known.players]
    out.flag("own_turn", known.turn_player == seat)
    out.number("turn", known.turn, 5)
    out.number("ties", known.ties, 2)
    out.number("lead", totals[seat] - totals[1 - seat], _USUAL_SOUL // 4)
    out.choice("phase", known.phase, len(PHASES))
    out.choice("area", known.area, AREA_COUNT)
    out.choice("special_area", known.special_area, AREA_COUNT)
    encode_question(known, out)
    for place, side in enumerate(SIDES):
        out.side = side
        player = known.players[seat ^ place]
        out.number("total", totals[seat ^ place], _USUAL_SOUL)
        out.number("wins_to_go", known.agreed.wins_needed - player.wins, 2)
        _player(player, view.piles[seat ^ place], out)
        if known.general:
            encode_in_force(known, seat ^ place, _ACTIONS, out)


def _player(player: Player, piles: SeenPiles[MushaCard], out: Features) -> None:
    encode_piles(piles, out)
    out.cards("sortie", player.sortie)
    out.cards("discard", player.trash)
    # Cards are counted by number, so their stickers show only here.
    _attributes("hand_attributes", piles.hand, out)
    _attributes("sortie_attributes", player.sortie, out)
    for area, card in enumerate(player.battle):
        out.card(_AREA_NAMES[area], card)
        attribute = -1 if card is None else _KNOWN.get(player.attribute_of(card, area), _OTHER)
        out.choice(_ATTRIBUTE_NAMES[area], attribute, _OTHER + 1)
    out.flag("done", player.done)
    soul: i64 = 0
    for waiting in player.sortie:
        soul += waiting.soul
    out.number("sortie_soul", soul, _USUAL_SOUL)
    out.number("next_soul", next_round(piles, "soul"), _USUAL_SOUL // 4)


def _attributes(name: str, cards: list[MushaCard], out: Features) -> None:
    start = out.reserve(name, _OTHER + 1)
    for card in cards:
        out.count(start + _KNOWN.get(card.attribute, _OTHER))
