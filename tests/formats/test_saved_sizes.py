"""Whatever game Fudaba writes, `replay` and the page open."""

import json

import pytest

from fudaba import InputError
from fudaba.app.access import UPLOAD
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same
from fudaba.formats.disk import MEGABYTE
from fudaba.formats.saved_games import game_file, parts
from fudaba.formats.saved_games.game_file import dump_game, load_game
from fudaba.play.record import Record
from fudaba.play.saved import Player
from fudaba.storage.lookup import load_setup
from tests.app.site import Site


def healing_game(folder, moves, *, heading="memo", note="", unused=0, name="Healers", seed=b"1"):
    """Every card heals and asks many questions, so the game lasts to the limit on turns."""
    effect = "; ".join(["draw 9; discard 8; recover 9"] * 12)
    rows = [f"number,name,type,power,hand,speed,effect,{heading}"]
    rows += [f"{n},Ape {n},character,1,3,1,," for n in range(1, 11)]
    rows += [f"{n},Herb {n},support,,,,{effect}," for n in range(11, 26)]
    rows += [f"{n},Spare {n},support,,,,draw 1,{note}" for n in range(26, 26 + unused)]
    (folder / "cards.csv").write_text("\n".join(rows), "utf-8")
    herbs, apes = [str(11 + n // 4) for n in range(55)], [str(n) for n in range(1, 11)]
    piles = {"deck": herbs[:45], "characters": apes[:5], "side": apes[5:] + herbs[45:]}
    record = Record(load_setup("dk", folder / "cards.csv", {}), seed, [Deck(same(name), piles)] * 2)
    while len(record.entries) < moves:
        options = record.state.options()
        record.play(next((move for move in options if move.card), options[-1]))
    return record


def test_what_is_written_fits_both_readers():
    assert (
        min(UPLOAD.owner_bytes * 3 // 4, game_file.MOST_MEGABYTES * MEGABYTE)
        >= game_file.WRITTEN_MEGABYTES * MEGABYTE
    )


@pytest.mark.slow
def test_a_very_long_game_opens_in_replay_and_in_the_page(tmp_path):
    record = healing_game(tmp_path, 25_000)
    text = dump_game(record)
    assert load_game(text).moves == record.moves
    with Site(tmp_path / "data") as site:
        handle = site.owner("replays.open_file", content=text.encode())
        assert site.owner("replays.part", handle=handle)["last"] == 25_000


@pytest.mark.parametrize("limit", ["events", "brackets", "bytes"])
def test_a_game_past_a_limit_is_written_without_its_events(tmp_path, monkeypatch, limit):
    record = healing_game(tmp_path, 300)
    whole = dump_game(record)
    events = [event.to_json() for event in load_game(whole).events]
    if limit == "events":
        monkeypatch.setitem(parts.MOST_ITEMS, "events", len(events) - 1)
    elif limit == "brackets":
        monkeypatch.setattr(parts, "_MOST_BRACKETS", len(events))
    else:
        monkeypatch.setattr(game_file, "MEGABYTE", len(whole) // 21)
    text = dump_game(record)
    assert ("events" in json.loads(whole), "events" in json.loads(text)) == (True, False)
    assert [event.to_json() for event in load_game(text).events] == events


def test_of_too_large_a_set_only_the_dealt_cards_are_written(tmp_path, monkeypatch):
    record = healing_game(tmp_path, 30, note="あ" * 2000, unused=20)
    monkeypatch.setattr(game_file, "MEGABYTE", 5000)
    opened = load_game(dump_game(record))
    assert (opened.moves, len(opened.setup.referee.cards)) == (record.moves, 24)


def test_a_game_that_no_file_could_hold_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(parts.MOST_ITEMS, "entries", 10)
    assert len(load_game(dump_game(healing_game(tmp_path, 10))).moves) == 10
    with pytest.raises(InputError, match="too large to save"):
        dump_game(healing_game(tmp_path, 11))


def test_long_names_and_seeds_are_written_so_that_they_open(tmp_path):
    record = healing_game(
        tmp_path, 3, heading="m" * 10_001, note="x", unused=1, name="長" * 3000, seed=b"9" * 4300
    )
    opened = load_game(dump_game(record, [Player(bot="a." * 200 + "b:C"), Player()]))
    assert (opened.moves, opened.record.seed) == (record.moves, record.seed)
