"""Files as users stored them open whole. The samples are never made again."""

from pathlib import Path

from fudaba.storage.progress.facts import PuzzleTry
from tests.app.backups.devices import SHADOWS, SHOEBOX
from tests.app.backups.test_set_files import receive
from tests.app.progress.games import beaten, recent, stored

SAMPLES = Path(__file__).with_name("samples")
DECK = [*["影の足軽"] * 3, "文だけ", *["斜線の足軽"] * 2, "暁の旗手＠闇"]
EFFECT = "if the size of your opponent's hand is at least 3: soul +200"


def assert_has_the_set(device):
    cards = device.cards()
    assert (device.sets(), len(cards), device.decks()) == ({"靴箱": SHOEBOX}, 16, {SHADOWS: DECK})
    assert cards["下書き"]["cells"] == {"number": "15", "name": "下書き", "soul": "100"}
    edited = cards["鎧丸"]
    assert (edited["cells"]["number"], edited["cells"]["battle_effect"]) == ("40", EFFECT)
    assert not edited["face"]["text_only"]
    assert device.anyone("photos.picture", game="musha", image=edited["cells"]["image"])


def test_a_backup_with_card_sets_of_format_2(device):
    (restored := device("new")).restore((SAMPLES / "backup-sets-2-games-3.zip").read_bytes())
    assert restored.preview["problems"] == []
    assert_has_the_set(restored)
    assert restored.cards()["武者丸"]["cells"]["メモ"] == "棚の上"
    assert restored.owned() == {"影の足軽": 3, "暁の旗手": 1, "@闇": 3}
    assert restored.steps() == [2, 4]
    assert (recent(restored), beaten(restored)) == ([("win",), ("loss",)], {"rival-1"})
    assert [it.day for it in stored(restored, PuzzleTry)] == ["2026-12-31"]
    (job,) = restored.owner("lab.listing")["jobs"]
    findings = restored.owner("lab.open", job=job["id"])["report"]["findings"]
    assert "Egret and Boar: won 3" in [it["en"] for it in findings]


def test_a_set_file_of_format_1(device):
    plan = receive(friend := device("new"), (SAMPLES / "set-file-1.fudaba").read_bytes())
    assert plan["warnings"] == []
    assert_has_the_set(friend)
