"""A game's rulebook: its rules and rule options in players' words."""

import tomllib
from typing import Any

from fudaba.core.contract.game import Game
from fudaba.core.contract.options import NumberOption, RuleOption, setting_text
from fudaba.formats.game_data.built_in import built_in


def read_rulebook(game: Game) -> dict[str, Any]:
    """The file's words, with each option joined to the values that the engine takes."""
    book = tomllib.loads((built_in(game) / "rulebook.toml").read_text(encoding="utf-8"))
    book["options"] = [_option(option, book["options"][option.name]) for option in game.options]
    return book


def _option(option: RuleOption, words: dict[str, Any]) -> dict[str, Any]:
    described = words | {"name": option.name, "default": setting_text(option.default)}
    if isinstance(option, NumberOption):
        return described | {"low": option.low, "high": option.high}
    values = map(setting_text, option.values)
    return described | {"values": [{"value": v, "label": words["values"][v]} for v in values]}
