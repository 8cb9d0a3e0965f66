"""A list that was cut short before a backup was made has the history of a newer one."""

import pytest

from tests.app.backups.devices import SHADOWS, SHOEBOX

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kept", [0, 6], ids=["at a line's end", "within a line"])
def test_a_cut_deck_never_replaces_a_whole_one(desktop, phone, kept):
    whole, path = desktop.decks()[SHADOWS], phone.data / f"decks/musha/{SHADOWS}.txt"
    text = path.read_text("utf-8")
    path.write_text(text[: text.rindex("\n1 ") + 1 + kept], "utf-8")
    original = (desktop.data / path.relative_to(phone.data)).read_bytes()
    (said,) = desktop.restore(backup := phone.backup())
    assert "both are kept" in said
    assert (desktop.data / path.relative_to(phone.data)).read_bytes() == original
    assert desktop.decks()[SHADOWS] == whole
    assert desktop.restore(backup) == []


def test_cut_owned_counts_lower_none(desktop, phone):
    owned, path = desktop.owned(), phone.data / f"owned/musha/{SHOEBOX}.txt"
    text = path.read_text("utf-8")
    path.write_text(text[: text.index("No.11") + 2], "utf-8")
    desktop.restore(backup := phone.backup())
    assert desktop.owned() == owned
    assert desktop.restore(backup) == []
