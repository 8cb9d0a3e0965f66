import contextlib
import errno
import json
from pathlib import Path

import pytest

from fudaba import InputError
from fudaba.files import disk
from fudaba.files.decoding import decode
from fudaba.files.disk import read_bytes, write_text

JAPANESE = "番号,名前\n1,髙①Ⅲのタル\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(JAPANESE, name) for name in ["utf-8", "utf-8-sig", "cp932", "utf-16", "utf-32"]],
        (JAPANESE, "utf-16-le"),
        (JAPANESE, "utf-16-be"),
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
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01", "むちゃ丸とトッキー".encode() + "闇".encode("cp932")],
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
