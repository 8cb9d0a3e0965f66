"""A set goes to another player as one file, and a later file updates it."""

import json

import pytest

from fudaba.storage.sets.pictures import keep_photo
from tests.app.backups.devices import SHADOWS, SHOEBOX, photo, unzipped, zipped
from tests.app.site import refusal

pytestmark = pytest.mark.slow

NEW_CARD = {"number": "30", "attribute": "光", "soul": "100"}


def export(device, decks=(SHADOWS,)):
    made = device.owner("set_files.export", game="musha", card_set=SHOEBOX, decks=list(decks))
    return device.download(made)


def receive(device, content, **choices):
    """The preview that it saved."""
    transfer = device.upload(content)
    about = device.owner("set_files.open", transfer=transfer)
    asked = {"into": about["into"], "name": about["new_name"], **choices}
    plan = device.owner("set_files.preview", transfer=transfer, choices=asked)
    device.owner("set_files.save", transfer=transfer, choices=asked, rests_on=plan["rests_on"])
    return plan


def cells(device, card_set=SHOEBOX):
    return {name: it["cells"] for name, it in device.cards(card_set).items()}


def changed(content, **keys):
    files = unzipped(content)
    return zipped(files | {"set.json": json.dumps(json.loads(files["set.json"]) | keys)})


@pytest.fixture
def friend(device, desktop):
    made = device("friend")
    receive(made, export(desktop))
    return made


def test_cards_photos_and_decks_arrive(desktop, friend):
    sent = cells(desktop)
    assert sent["武者丸"].pop("メモ")
    assert (cells(friend), friend.decks(), friend.owned()) == (sent, desktop.decks(), {})
    shown = {"game": "musha", "image": sent["武者丸"]["image"]}
    assert friend.anyone("photos.picture", **shown) == desktop.anyone("photos.picture", **shown)


def test_nothing_private_is_in_the_file(desktop):
    noted = photo("red", comment=b"SECRET", exif=b"Exif\0\0SECRET") + b"SECRET"
    desktop.edit("鎧丸", image=keep_photo(desktop.data / "sets/musha", noted), price="SECRET")
    desktop.edit("斗機丸", image="C:/SECRET/2.jpg")
    desktop.edit("SECRET", soul="100")
    desktop.edit("SECRET")
    desktop.write_deck(SHADOWS, "# about: Quick\n# SECRET\n2 鎧丸 # SECRET")
    desktop.write_deck("SECRET", "1 鎧丸")
    files = unzipped(export(desktop))
    assert [name for name, content in files.items() if b"SECRET" in content] == []
    assert (len(files), photo("red") in files.values()) == (3, True)
    assert "# about: Quick" in json.loads(files["set.json"])["decks"][0]["list"]


def test_a_newer_copy_updates_the_set_and_the_receivers_own_work_follows(desktop, friend):
    friend.write_deck("Mine", "2 No.3")
    friend.edit("鎧丸", price="300")
    friend.edit("Own", **NEW_CARD | {"number": "31"})
    desktop.edit("鎧丸", number="90", name="鎧丸・改")
    desktop.edit("斗機丸", number="3", prism="")
    desktop.edit("武者丸")
    desktop.edit("New", **NEW_CARD)
    desktop.write_deck(SHADOWS, "1 New")
    plan = receive(friend, export(desktop))
    assert (len(plan["changed"]), plan["added"], len(plan["removed"])) == (2, 1, 1)
    assert friend.decks() == {"Mine": ["鎧丸・改"] * 2, SHADOWS: ["New"]}
    got = cells(friend)
    assert (got["鎧丸・改"].pop("price"), got.pop("Own")["number"]) == ("300", "31")
    assert got == cells(desktop)
    before = friend.everything()
    assert receive(friend, export(desktop))["decks"] == []
    assert friend.everything() == before


def test_a_deck_that_the_receiver_changed_is_never_overwritten(desktop, friend):
    friend.write_deck(SHADOWS, "1 鎧丸")
    receive(friend, export(desktop))
    assert friend.decks() == {SHADOWS: ["鎧丸"]}
    for copies in (2, 3):
        desktop.write_deck(SHADOWS, f"{copies} 鎧丸")
        receive(friend, export(desktop))
        assert friend.decks() == {SHADOWS: ["鎧丸"], f"{SHADOWS} (2)": ["鎧丸"] * copies}


def test_a_card_that_both_typed_in_is_one_card(desktop, friend):
    for device in (desktop, friend):
        device.edit("New", **NEW_CARD)
    friend.write_deck("Mine", "1 New")
    desktop.write_deck(SHADOWS, "2 New")
    assert receive(friend, export(desktop))["added"] == 0
    assert friend.decks() == {"Mine": ["New"], SHADOWS: ["New"] * 2}


def test_a_card_can_stay_as_the_receivers(desktop, friend):
    friend.edit("武者丸", soul="100")
    receive(friend, export(desktop), left_out=[1])
    assert cells(friend)["武者丸"]["soul"] == "100"


def test_its_sender_loses_nothing_by_opening_it(desktop):
    desktop.write_deck(SHADOWS, "# a note\n2 鎧丸")
    before = cells(desktop), desktop.decks(), desktop.owned()
    receive(desktop, export(desktop))
    assert (cells(desktop), desktop.decks(), desktop.owned()) == before


def test_a_strangers_set_of_the_same_name_is_another_set(desktop, device):
    own = (other := device("other")).owner("sets.create", game="musha", name="靴箱")
    for _ in range(2):
        receive(other, export(desktop))
        assert other.sets() == {"靴箱": own, "靴箱 (2)": SHOEBOX}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"format_version": 2, "cards": 0}, "newer Fudaba"),
        ({"format": "other"}, "not a set file"),
        ({"game": "chess"}, "chess"),
        ({"id": "../../x"}, "damaged"),
        ({"cards": [{"name": 7}]}, "damaged"),
        ({"cards": [{"number": "1"}, {"number": "01"}]}, "two cards numbered 1"),
        ({"cards": [{"name": "a"}] * 20_000}, "at most 19999 cards"),
        ({"decks": [{"name": "a", "list": "b"}] * 201}, "length <= 200"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(desktop, device, keys, cause):
    other = device("other")
    assert cause in refusal(receive, other, changed(export(desktop), **keys))[1]
    assert other.sets() == {}


def test_a_bad_photo_or_cell_spoils_only_its_card(desktop, device):
    cards = [{"name": "A", "image": f"photos/{'a' * 32}.jpg"}, {"name": "B", "soul": "many"}]
    files = unzipped(changed(export(desktop, []), cards=cards)) | {cards[0]["image"]: "<svg/>"}
    warnings = receive(other := device("other"), zipped(files))["warnings"]
    assert [it["en"][:15] for it in warnings] == ["The photo of A ", "B cannot be pla"]
    assert cells(other) == {"A": {"name": "A"}, "B": cards[1]}


def test_a_deck_with_odd_characters_can_still_be_read(desktop, device):
    decks = [{"name": "../A", "list": "# about: 速攻\u3000デッキ\0\n2\tNo.3\n"}]
    receive(other := device("other"), changed(export(desktop), decks=decks))
    assert other.decks() == {"．.／A": ["鎧丸"] * 2}


def test_a_file_is_known_by_what_it_holds(desktop):
    def kind(content):
        return desktop.owner("set_files.open", transfer=desktop.upload(content))["type"]

    assert (kind(export(desktop)), kind(desktop.backup())) == ("set", "backup")
    for sheet in (zipped({"xl/workbook.xml": ""}), "番号,名前\n1,武者丸\n".encode("cp932")):
        assert "To bring in a spreadsheet" in refusal(kind, sheet)[1]
    assert "cut short" in refusal(kind, export(desktop)[:100])[1]


def test_an_effect_in_ordinary_wording_arrives_understood(desktop, device):
    desktop.edit("鎧丸", battle_effect="相手の手札が3枚以上なら、武者魂が200アップします。")
    (restored := device("restored")).restore(desktop.backup())
    receive(friend := device("friend"), export(desktop))
    sent = desktop.cards()["鎧丸"]
    assert "200" in sent["cells"]["battle_effect"]
    assert not sent["face"]["text_only"]
    assert restored.cards()["鎧丸"] == friend.cards()["鎧丸"] == sent
