import pytest

from fudaba import InputError
from fudaba.formats.scenarios import read_scenario
from fudaba.storage.lookup import load_setup

PLAYERS = "[[players]]\n[[players]]\n"


@pytest.fixture
def scenario(tmp_path, examples):
    (tmp_path / "束").mkdir()
    (tmp_path / "束" / "cards.csv").write_bytes((examples / "musha-cards.csv").read_bytes())

    def read(text, encoding="utf-8"):
        start = "game = 'musha'\ncards = '束\\cards.csv'\n"
        (tmp_path / "a.toml").write_text(start + text, encoding, newline="\r\n")
        return read_scenario(tmp_path / "a.toml", load_setup)

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_a_scenario_written_on_windows(scenario, encoding):
    text = f"moves = ['done']\n[rules]\nwins-needed = 2\n{PLAYERS}hand = [1, '03@闇']\nwins = 1"
    read = scenario(text, encoding)
    assert (read.moves, read.setup.referee.settings["wins_needed"]) == (["done"], 2)
    assert [layout.zones["hand"] for layout in read.layouts] == [[], ["1", "03@闇"]]
    assert [layout.counts["wins"] for layout in read.layouts] == [0, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[players]]", "exactly two players"),
        (f"move = []\n{PLAYERS}", "“move” is not a key here"),
        (f"moves = 'done'\n{PLAYERS}", "“moves” must be a list of texts"),
        (f"{PLAYERS}trash = []", r"“players\[1\].trash” is not a key"),
        (f"{PLAYERS}hand = [true]", "must be a list of card numbers"),
        (f"{PLAYERS}hand = [99]", r"players\[1\].hand: The card set has no card No.99"),
        (f"{PLAYERS}hand = ['1{' ' * 500_000}1']", "not a card number"),
        (f"{PLAYERS}deck = {[1] * 1001}", "at most 1000 cards"),
        (f"{PLAYERS}wins = -1", "must be a whole number"),
        (f"[rules]\nspeed = 1\n{PLAYERS}", "no such rule option"),
        ("moves = [“done”]", "row 3: .*full-width or curly"),
        ("moves　= []", "row 3: .*full-width or curly"),
        ('note = "C:\\Users"', "row 3: .*Write / between folders"),
        (f"{PLAYERS}hand = [007]", "row 5: .*in quotation marks"),
        (f"{PLAYERS}hand = [1, 3@闇]", "row 5: .*in quotation marks"),
        ("moves = " + "[" * 5000, "not valid TOML"),
    ],
    ids=range(16),
)
def test_a_bad_scenario_says_why(scenario, text, cause):
    with pytest.raises(InputError, match=cause):
        scenario(text)
