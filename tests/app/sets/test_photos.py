"""Photos that wait in a set for their cards."""

import functools
import io

import pytest
from PIL import Image

from tests.app.site import refusal


def photo(shade):
    Image.new("L", (8, 11), shade).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def call(site):
    made = site.owner("sets.create", game="musha", name="箱")
    return functools.partial(site.owner, game="musha", card_set=made)


def cells(call):
    return [card["cells"] for card in call("cards.search")["cards"]]


def test_a_page_that_is_sent_again_adds_nothing(call):
    call("photos.add_drafts", pictures=[photo(0), photo(99)])
    first = call("photos.step")["photo"]
    call("cards.save", edit={"cells": {"name": "A", "image": first["image"]}})
    call("photos.add_drafts", pictures=[photo(0), photo(99)])
    assert [it.get("name") for it in cells(call)] == [None, "A"]
    assert call("photos.count_waiting") == 1


def test_a_page_with_a_bad_picture_adds_nothing(call):
    assert "not a JPEG" in refusal(call, "photos.add_drafts", pictures=[photo(0), b"notes"])[1]
    assert cells(call) == []


def test_a_refused_card_leaves_its_photo_waiting(call):
    call("photos.add_drafts", pictures=[photo(0)])
    card = {"name": "A", "soul": "much", "image": call("photos.step")["photo"]["image"]}
    refusal(call, "cards.save", edit={"cells": card})
    assert call("photos.count_waiting") == 1


def test_photos_are_offered_to_the_cards_that_have_none_and_then_to_a_new_one(call):
    image = call("photos.add", picture=photo(200))
    for number, its_image in [("1", image), ("2", ""), ("3", image), ("4", "missing.png")]:
        call("cards.save", edit={"cells": {"number": number, "name": "A", "image": its_image}})
    call("photos.add_drafts", pictures=[photo(0), photo(99)])
    first = call("photos.step")
    second = call("photos.step", photo=first["photo"]["next"], card=first["following_card"])
    assert [it["card"]["cells"]["number"] for it in (first, second)] == ["2", "4"]
    assert (second["photo"]["place"], second["photo"]["next"]) == (2, first["photo"]["identity"])
    assert (second["following_card"], second["next_number"]) == ("", "5")
    assert call("photos.step", photo="gone", card="gone") | {"following_card": ""} == first | {
        "card": None,
        "following_card": "",
    }
