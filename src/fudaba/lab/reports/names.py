"""Bots and rulings as a report names them: in English as they are typed, in Japanese in words."""

import functools

from fudaba.bots import RIVALS, read_bot_name
from fudaba.core.contract.game import Game
from fudaba.core.contract.options import Setting, setting_text
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.library.own_bots import is_own_bot

_BOTS = {
    "random": tr("random", context="bot"),
    "greedy": tr("greedy", context="bot"),
    "easy": tr("easy", context="bot"),
    "normal": tr("normal", context="bot"),
    "hard": tr("hard", context="bot"),
    **{name: tr("rival-{n}", n=n) for n, name in enumerate(RIVALS, 1)},
}
_WITH_ITERATIONS = tr("{level}:{iterations}")
_NO_LIMIT = tr("No limit", context="rulings")


def bot_name(bot: str) -> Text:
    if is_own_bot(bot):
        return same(bot)
    level, iterations = read_bot_name(bot)
    if ":" not in fold(bot):
        return _BOTS[level]
    return _WITH_ITERATIONS.fill(level=_BOTS[level], iterations=iterations)


def ruling_name(game: Game, name: str, setting: Setting) -> Text:
    return Text(f"{name}={setting_text(setting)}", ruling_in_words(game, name, setting).ja)


def ruling_in_words(game: Game, name: str, setting: Setting) -> Text:
    label, values = _option_labels(game)[name]
    value = setting_text(setting)
    chosen = values.get(value) or (_NO_LIMIT if setting is None else same(value))
    return join([label, chosen], " → ", "→")


@functools.cache
def _option_labels(game: Game) -> dict[str, tuple[Text, dict[str, Text]]]:
    return {
        option["name"]: (
            Text(**option["label"]),
            {it["value"]: Text(**it["label"]) for it in option.get("values", [])},
        )
        for option in read_rulebook(game)["options"]
    }
