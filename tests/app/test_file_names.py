import re

from fudaba.app.file_names import file_name, game_file
from fudaba.play.saved import Player


def test_a_game_is_named_by_its_players_and_differs_from_their_next():
    players = [Player("葵"), Player(bot="hard")]
    first, second = (game_file("dk", players, text)["name"] for text in ("one", "two"))
    assert re.fullmatch(r"fudaba-dk-葵-vs-hard-20\d{6}-[0-9a-f]{6}\.json", first)
    assert first != second
    assert re.fullmatch(r"fudaba-dk-20\d{6}-\w{6}\.json", game_file("dk", [], "")["name"])


def test_typed_words_make_a_name_that_any_system_takes():
    typed = ['../a\\b:"c"?', "\u202e\0\ud800", "<b>ハル</b>", "長" * 500]
    assert file_name(typed, "pdf") == f"fudaba-a-b-c-b-ハル-b-{'長' * 20}.pdf"
