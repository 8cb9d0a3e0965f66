"""A view as numbers. A change here needs a new version of the environments."""

from mypy_extensions import i64

from fudaba.core.ai.features import SIDES, Features
from fudaba.core.effects.encoding import encode_piles, encode_question, next_round
from fudaba.core.effects.general.listing import encode_in_force
from fudaba.core.effects.piles import NO_CARDS
from fudaba.games.dk.cards.card import MARKS
from fudaba.games.dk.rules.view import DkView

_ACTIONS = ["attack", "counter", "guard", "support", "play", "draw", "recover"]


def encode(view: DkView, seat: int, out: Features) -> None:
    known = view.known
    out.flag("own_turn", known.turn_player == seat)
    out.number("round", known.round, 5)
    out.number("turns", known.turns, 20)
    out.number("still_rounds", known.still_rounds, 2)
    out.number("chain", known.chain, 2)
    out.number("incoming", known.incoming, 5)
    out.choice("mark", known.mark, len(MARKS))
    encode_question(known, out)
    for place, side in enumerate(SIDES):
        out.side = side
        _player(view, seat ^ place, out)


def _player(view: DkView, seat: i64, out: Features) -> None:
    player, piles, seen = view.known.players[seat], view.piles[seat], view.characters[seat]
    waiting = seen.pile or NO_CARDS
    encode_piles(piles, out)
    out.cards("played", player.played)
    out.cards("trash", player.trash)
    out.card("character", player.character)
    out.card("next_character", waiting[0] if waiting and seen.order_known else None)
    out.cards("characters", waiting)
    out.cards("character_trash", player.character_trash)
    out.number("power", player.power(), 5)
    out.number("speed", player.speed(), 5)
    out.number("boost", player.boost, 2)
    out.number("technique_damage", player.changed_by("technique-damage"), 2)
    out.number("passes", player.passes)
    out.number("next_power", next_round(piles, "power"), 2)
    out.number("next_speed", next_round(piles, "speed"), 2)
    out.number("next_technique_damage", next_round(piles, "technique-damage"), 2)
    if view.known.general:
        out.flag("upside_down", player.is_upside_down())
        encode_in_force(view.known, seat, _ACTIONS, out)
