import asyncio
import base64
import functools
import io
import json

import pytest
from PIL import Image

from fudaba.app.access import Caller
from fudaba.app.sets.messages import PAGE_OF_CARDS
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import setup_for
from tests.app.site import refusal


class OneSet:
    """Calls the owner's methods about one set."""

    def __init__(self, site, game, name):
        self.id = site.owner("sets.create", game=game, name=name)
        self.call = functools.partial(site.owner, game=game, card_set=self.id)

    def save(self, edit, **more):
        return self.call("cards.save", edit=edit, **more)

    def edit_of(self, number, **change):
        [card] = [
            it for it in self.call("cards.search")["cards"] if it["cells"]["number"] == number
        ]
        cells = card["cells"]
        return {"identity": card["identity"], "rests_on": cells, "cells": cells | change}

    def put_back(self, **version):
        preview = self.call("sets.preview_return", **version)
        self.call("sets.bring_back", rests_on=preview["rests_on"], **version)
        return preview

    def previewed(self, text, **choices):
        """An import's preview, and the request that saves it."""
        sheet = self.call("imports.read", content=text.encode())
        request = {"sheet": sheet, "choices": {"into": self.id, **choices}}
        preview = self.call("imports.preview", **request)
        return preview, request | {"rests_on": preview["rests_on"]}


def warrior(number, **more):
    return {"number": number, "name": f"武者{number}", "attribute": "光", "soul": "100"} | more


def picture(shade=0):
    Image.new("L", (5, 5), shade).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def box(site):
    """A set of No.7 and No.8, which has the deck “mine” and owned counts of both."""
    box = OneSet(site, "musha", "Shoebox")
    for number in "78":
        box.save({"cells": warrior(number)})
    source, cards = {"game": "musha", "card_set": box.id}, {"deck": ["7", "7@闇", "8"]}
    site.owner("decks.save", source=source, deck={"name": "mine", "sections": cards})
    site.owner("owned.change", source=source, counts={"cards": {"7": [0, 3], "8": [0, 1]}})
    return box


def deck_of(site, box):
    setup = setup_for("musha", box.id, {}, site.data)
    return named_deck(setup, "mine", site.data).deck.sections["deck"]


def test_all_but_a_photo_is_the_owners(site):
    features = ("sets", "cards", "imports", "photos")
    names = {name for name in site.app.methods if name.partition(".")[0] in features}
    assert len(names) > 10
    for name in names - {"photos.picture"}:
        status, why = refusal(site.anyone, name)
        assert (status, "#owner=" in why) == (401, True), name
        assert site.app.methods[name].access.who == {"owner"}


def test_a_visitor_opens_no_table_and_learns_of_nothing_saved(site):
    secret = site.owner("sets.create", game="musha", name="Shoebox", copy_built_in=True)
    (site.data / "decks" / "musha").mkdir(parents=True)
    for name, line in [("mine", f"# set: {secret}"), ("plain", "")]:
        (site.data / "decks" / "musha" / f"{name}.txt").write_text(f"{line}\n3 No.1\n2 No.2\n")
    in_set = {"game": "musha", "card_set": secret}
    assert "mine" in [deck["id"] for deck in site.owner("games.offer", **in_set)["decks"]]
    table = in_set | {"decks": ["mine", "mine"], "bots": [None, "greedy"]}
    starters = table | {"card_set": "", "decks": ["starter-1"] * 2}
    assert site.owner("tables.open", **starters)["token"]
    refusals = [
        refusal(site.anyone, method, **request)
        for method in ("games.offer", "games.deck", "tables.open")
        for request in (table, starters)
    ]
    assert {status for status, _ in refusals} == {401}
    seen = str([refusals, site.anyone("games.titles")])
    assert [
        word for word in (secret, "Shoebox", "'mine'", ", plain", "'plain'") if word in seen
    ] == []


def test_a_photo_is_checked_and_served_only_by_its_own_name(site, box):
    assert refusal(box.call, "photos.add", picture=b"<svg/>")[0] == 400
    cell = box.call("photos.add", picture=picture())
    box.call("cards.check", edit={"cells": {"image": cell}})
    shown = base64.b64decode(site.anyone("photos.picture", game="musha", image=cell))
    assert Image.open(io.BytesIO(shown)).format == "JPEG"
    for name in ("", f"../{box.id}.json", f"..\\{box.id}.json", f"{'0' * 32}.jpg"):
        box.call("cards.check", edit={"cells": {"image": f"photos/{name}"}})
        assert (
            refusal(site.anyone, "photos.picture", game="musha", image=f"photos/{name}")[0] == 404
        )


def test_a_deleted_sets_photos_are_not_served(site, box):
    cells = []
    for shade in (0, 200):  # the first is replaced, but old games still show it
        box.call("photos.add_by_name", file_name="7.png", picture=picture(shade))
        edit = box.edit_of("7")
        cells.append(edit["cells"]["image"])
    box.call("cards.check", edit=edit)
    visitor = functools.partial(site.anyone, game="musha")
    assert len({visitor("photos.picture", image=cell) for cell in cells}) == 2
    box.call("sets.delete")
    assert [refusal(visitor, "photos.picture", image=cell)[0] for cell in cells] == [404, 404]
    box.put_back()
    assert len({visitor("photos.picture", image=cell) for cell in cells}) == 2


@pytest.mark.slow
def test_five_thousand_cards_are_sent_a_page_at_a_time(site):
    rows = "no,name,attribute,soul\n" + "".join(f"{n},武者{n},dark,{n}\n" for n in range(1, 5001))
    call = functools.partial(site.owner, game="musha")
    request = {"sheet": call("imports.read", content=rows.encode()), "choices": {"name": "Large"}}
    preview = call("imports.preview", **request)
    assert (preview["added"], len(preview["sample"])) == (5000, PAGE_OF_CARDS)
    large = call("imports.save", **request)
    last = call("cards.search", card_set=large, page=999)
    assert (last["cards"][-1]["cells"]["number"], last["next_number"]) == ("5000", "5001")
    found = call("cards.search", card_set=large, words="武者４９９９ 闇")["cards"]
    assert [card["face"]["soul"] for card in found] == [4999]


def test_edits_at_the_same_time_all_count(site, monkeypatch):
    busy = OneSet(site, "dk", "Busy")
    monkeypatch.setattr(site.ports.work, "blocking", asyncio.to_thread)  # as on a desktop

    def save(number):
        edit = {"cells": {"name": f"Card {number}"}}
        request = json.dumps({"game": "dk", "card_set": busy.id, "edit": edit})
        return site.app.call("cards.save", Caller(is_owner=True), request.encode())

    async def save_all():
        await asyncio.gather(*map(save, range(12)))

    site.run(save_all())
    assert busy.call("cards.search")["set"]["tally"]["drafts"] == 12


def test_a_set_brought_back_makes_way_for_a_newer_namesake(site):
    twin = OneSet(site, "dk", "Twin")
    twin.call("sets.delete")
    assert "was deleted" in refusal(twin.call, "cards.save", edit={"cells": {"name": "A"}})[1]
    OneSet(site, "dk", "Twin")
    twin.put_back()
    assert twin.call("cards.search")["set"]["name"] == "Twin (2)"


def test_decks_and_owned_counts_follow_a_new_number(site, box):
    deck, other = (site.data / "decks" / "musha" / f"{name}.txt" for name in ("mine", "other"))
    another = site.owner("sets.create", game="musha", name="Another", copy_built_in=True)
    other.write_text(f"# set: {another}\n1 No.7\n")
    deck.write_text(deck.read_text("utf-8") + "# No.7\nno.007 x2 # No.7\n", "utf-8")
    edit = box.edit_of("7")
    edit["cells"]["number"] = "c-012"
    assert box.save(edit)["type"] == "saved"
    assert sorted(deck_of(site, box)) == ["8", "c-12", "c-12", "c-12", "c-12@闇"]
    assert "\n1 No.c-12 # 武者7" in deck.read_text("utf-8")
    owned = (site.data / "owned" / "musha" / f"{box.id}.txt").read_text("utf-8")
    assert [line.partition(" #")[0] for line in owned.splitlines()[1:]] == ["3 No.c-12", "1 No.8"]
    assert other.read_text().endswith("1 No.7\n")


@pytest.mark.parametrize(("cells", "fate"), [(None, "removed"), (warrior("8", soul=""), "draft")])
def test_a_card_leaves_its_decks_only_once_they_are_named(site, box, cells, fate):
    edit = box.edit_of("8") | {"cells": cells}
    [line] = box.save(edit)["consequences"]
    assert fate in line["en"]
    assert "デッキ「mine」、所持カード" in line["ja"]
    assert "8" in deck_of(site, box)
    old = box.save(edit, confirmed=True)["replaced"]
    assert "8" not in deck_of(site, box)
    box.save(edit | {"cells": old, "rests_on": cells or {}})
    assert "8" in deck_of(site, box)


@pytest.mark.parametrize("identity", ["7", "0" * 12 + "\n"])
def test_a_card_is_never_saved_under_a_malformed_identity(box, identity):
    edit = {"cells": warrior("9"), "identity": identity}
    assert refusal(box.call, "cards.save", edit=edit)[0] == 422


def test_a_name_that_an_effect_asks_for_is_missed(site):
    mine, jab = OneSet(site, "dk", "Mentions"), {"number": "1", "name": "Jab", "type": "support"}
    mine.save({"cells": jab})
    coach = {"cells": jab | {"number": "2", "name": "Coach", "effect": 'search 1 "Jab"'}}
    assert mine.call("cards.check", edit=coach)["warnings"] == []
    over_jab = mine.edit_of("1")
    [warning] = mine.call("cards.check", edit=over_jab | coach)["warnings"]
    assert warning["column"] == "effect"
    assert "“Jab”" in warning["text"]["en"]
    mine.save(coach)
    [line] = mine.save(over_jab | {"cells": None})["consequences"]
    assert "No.2 Coach" in line["en"]


def test_a_set_goes_back_in_place_to_before_an_import_and_forward_again(box):
    box.call("imports.save", **box.previewed("no,name,soul\n7,武者7,900", replacing=True)[1])
    for soul, lost in [("100", 0), ("900", 2)]:
        [version] = [it for it in box.call("sets.listing")["sets"] if it["id"] != box.id]
        assert (version["name"], version["is_version"]) == ("Shoebox", True)
        preview = box.put_back(card_set=version["id"])
        assert ["“mine”" in line["en"] for line in preview["consequences"]] == [True] * lost
        assert box.call("cards.search")["cards"][0]["cells"]["soul"] == soul


def test_a_set_goes_back_only_as_it_was_previewed(box):
    box.call("imports.save", **box.previewed("no,name,soul\n7,武者7,900", replacing=True)[1])
    [version] = [it["id"] for it in box.call("sets.listing")["sets"] if it["is_version"]]
    rests_on = box.call("sets.preview_return", card_set=version)["rests_on"]
    box.save({"cells": warrior("9")})
    _, why = refusal(box.call, "sets.bring_back", card_set=version, rests_on=rests_on)
    assert "another window" in why
    assert [it["cells"]["number"] for it in box.call("cards.search")["cards"]] == ["7", "9"]


def test_an_import_is_saved_only_as_it_was_previewed(box):
    _, saving = box.previewed("no,name,soul\n7,武者7,900", replacing=True)
    box.save({"cells": warrior("9")})
    assert "another window" in refusal(box.call, "imports.save", **saving)[1]
    assert box.call("cards.search")["set"]["tally"]["cards"] == 3


def test_a_column_of_copies_is_taken_only_when_asked(site, box):
    sheet, path = (
        "番号,名前,所持枚数\n7,武者7,２枚\n8,武者8,",
        site.data / f"owned/musha/{box.id}.txt",
    )
    for take, counts in [(False, ["3", "1"]), (True, ["2", "1"])]:
        preview, saving = box.previewed(sheet, take_copies=take)
        assert (preview["copies"], preview["recounted"]) == (1, 1)
        box.call("imports.save", **saving)
        assert [line[0] for line in path.read_text("utf-8").splitlines()[1:]] == counts


def test_only_a_method_that_says_so_writes(site, box):
    source, cards = {"game": "musha", "card_set": box.id}, {"sections": {"deck": ["7"]}}
    _, saving = box.previewed("no,name,soul\n7,武者7,900")
    edit = box.edit_of("7", soul="5")
    request = saving | {"source": source, "deck": cards, "edit": edit, "identity": edit["identity"]}
    request |= {"name": "mine", "text": "1 No.7", "search": {}, "options": {}, "section": "deck"}
    request |= {"kind": "csv", "language": "ja", "content": b"no,name\n1,A", "image": ""}

    def files():
        folders = [site.data / name for name in ("sets", "decks", "owned")]
        return {it: it.stat().st_mtime_ns for folder in folders for it in folder.rglob("*")}

    before, features = files(), ("sets", "cards", "imports", "decks", "owned", "printing")
    for name, method in site.app.methods.items():
        # This game has no section to fill.
        if name.partition(".")[0] in features and not method.access.writes and name != "decks.fill":
            box.call(name, **request)
            assert files() == before, name
