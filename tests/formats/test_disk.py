import contextlib
import errno
import io
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from fudaba import InputError
from fudaba.formats import disk
from fudaba.formats.decoding import decode
from fudaba.formats.disk import read_bytes, write_text

JAPANESE = "番号,名前\n1,髙①Ⅲのタル\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(JAPANESE, name) for name in ["utf-8", "utf-8-sig", "cp932", "utf-16", "utf-32"]],
        ("1,Aあ,dark", "cp932"),
        ("1,Ogre,闇,5", "cp932"),
        ("1,ﾀﾙ投げ", "cp932"),
        ("1,むちゃ丸", "euc_jp"),
        ("1,武者丸,剣", "euc_jp"),
        ("1,むちゃ丸", "iso2022_jp"),
        ("1,Café Señor,Müller’s", "cp1252"),
    ],
)
def test_the_encoding_is_found(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_line_ends_are_made_plain():
    assert decode(b"a\r\nb\rc\n\x1a") == "a\nb\nc\n"


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01",
        "むちゃ丸とトッキー".encode() + "闇".encode("cp932"),
        JAPANESE.encode("utf-16-le"),  # without the mark that Notepad and Excel write
        JAPANESE.encode("utf-16-be"),
    ],
)
def test_binary_or_mixed_data_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)


def test_a_file_may_be_exactly_as_large_as_the_limit(tmp_path):
    path = tmp_path / "large"
    path.write_bytes(b"a" * 2**20)
    assert len(read_bytes(path, 1)) == 2**20
    path.write_bytes(b"a" * (2**20 + 1))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_bytes(path, 1)


@pytest.mark.parametrize("typed", ["cards[1]", "cards[1].csv"])
def test_a_hidden_extension_is_suggested(tmp_path, typed):
    (tmp_path / "cards[1].csv.txt").touch()
    with pytest.raises(InputError, match=r"Did you mean cards\[1\]\.csv\.txt"):
        read_bytes(tmp_path / typed, 1)


def test_a_folder_is_neither_read_nor_replaced(tmp_path):
    with pytest.raises(InputError, match="it is a folder"):
        read_bytes(tmp_path, 1)
    with pytest.raises(InputError, match="it is a folder"):
        write_text(tmp_path, "text")
    with pytest.raises(InputError, match="its folder does not exist"):
        write_text(tmp_path / "absent" / "game.json", "text")


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_file_that_windows_holds_is_waited_for_a_while(tmp_path, monkeypatch, refusals, content):
    path, replace, left = tmp_path / "deck.txt", Path.replace, iter(range(refusals))

    def held(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        return replace(draft, target)

    path.write_bytes(b"old")
    monkeypatch.setattr(disk, "_PAUSES", [0, 0])
    monkeypatch.setattr(Path, "replace", held)
    refused = pytest.raises(InputError, match="another program has it open")
    with refused if content == b"old" else contextlib.nullcontext():
        write_text(path, "new")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [content]


def test_writing_leaves_only_the_file_and_keeps_an_undecodable_name(tmp_path):
    write_text(tmp_path / "game.json", '"札\udc80"')
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    assert json.loads((tmp_path / "game.json").read_bytes()) == "札\udc80"


def keep(path, content):
    return disk.write_keeping(path, io.BytesIO(content))


def test_no_kept_copy_is_overwritten_and_the_highest_is_the_latest(tmp_path):
    path = tmp_path / "札[1].txt"
    kept = [keep(path, content) for content in (b"", b"a", b"b", b"b", b"c")]
    one, two, three = (tmp_path / f"札[1].old-{n}.txt" for n in (1, 2, 3))
    assert kept == [None, None, one, None, two]
    one.unlink()
    assert keep(path, b"d") == three
    assert [it.read_bytes() for it in (two, three, path)] == [b"b", b"c", b"d"]


@pytest.mark.parametrize("held", ["deck.txt", "fudaba-draft"])
def test_a_file_that_cannot_be_replaced_stays_where_it_was(tmp_path, monkeypatch, held):
    def refusing(source, target, replace=Path.replace):
        if source.name.startswith(held):
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    (tmp_path / "deck.txt").write_bytes(b"old")
    monkeypatch.setattr(disk, "_PAUSES", [])
    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(InputError, match=r"deck\.txt: access is denied"):
        keep(tmp_path / "deck.txt", b"new")
    assert {it.name: it.read_bytes() for it in tmp_path.iterdir()} == {"deck.txt": b"old"}


def test_only_a_dead_writers_draft_is_deleted(tmp_path):
    live, dead = (tmp_path / f"fudaba-draft-{it}-1.part" for it in (os.getpid(), 999_999_999))
    for path in (live, dead, download := tmp_path / "film.999999999-1.part"):
        path.touch()
    os.utime(dead, (1e9, 1e9))
    write_text(tmp_path / "deck.txt", "new")
    assert [it.exists() for it in (live, dead, download)] == [True, False, True]


def test_on_macos_a_write_is_forced_out_of_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, it: asked.append(os.fstat(file)[6]))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    write_text(tmp_path / "deck.txt", "12345")
    assert asked[0] == 5
