"""A rule that an option changes has words for every value of that option."""

import re

import pytest

from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game


def sentences_in(value):
    if isinstance(value, dict):
        yield from value.get("agreed", [])
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from sentences_in(item)


@pytest.mark.parametrize("name", ["dk", "musha"])
def test_each_option_rewords_its_rule(name):
    book = read_rulebook(find_game(name))
    rules = {rule["id"]: rule for chapter in book["chapters"] for rule in chapter["rules"]}
    values = {it["name"]: [v["value"] for v in it.get("values", [])] for it in book["options"]}
    for option in book["options"]:
        key, agreed = option["name"], rules[option["rule"]]["agreed"]
        assert values[key] or any(f"{{{key}}}" in it["en"] for it in agreed)
        assert set(values[key][1:]) <= {it.get("when", {}).get(key) for it in agreed}
    for sentence in sentences_in(book):
        en, ja = (set(re.findall(r"{(\w+)}", sentence[language])) for language in ("en", "ja"))
        assert en == ja <= {key for key in values if not values[key]}
        assert all(value in values[key] for key, value in sentence.get("when", {}).items())
