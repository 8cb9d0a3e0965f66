import re

from fudaba.formats.decklists.lists import write_deck_list
from tests.formats.test_saved_sizes import healing_game


def test_a_cards_question_is_shown_above_its_answers(run, folder):
    record = healing_game(folder, 0)
    (folder / "herbs.txt").write_text(write_deck_list(record.setup, record.decks[0], "en"), "utf-8")
    line = "play dk --cards cards.csv --deck herbs.txt --against herbs.txt --bot random --seed 1"
    told = run(line, typed="1\n" * 3).stdout
    assert re.search(r"^Herb \d+: .*discard.*\n 1\) ", told, re.MULTILINE | re.IGNORECASE)
