"""Every message has its Japanese in the catalogue, and the catalogue holds nothing else."""

import ast
import re
from string import Formatter

import polib
import pytest

from fudaba.core.text.messages import Text, tr
from tools.catalogue import CATALOGUE, in_page, in_python, messages
from tools.sources import ROOT

# These are the grammar of card effects, which reads the words that it writes.
GRAMMAR = ("phrases.py", "shared.py", "wording.py")


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(str(CATALOGUE), encoding="utf-8")


def test_no_entry_is_missing_or_unused(catalogue):
    listed = {
        (it.msgctxt or "", it.msgid): [file for file, _ in it.occurrences] for it in catalogue
    }
    assert listed == messages(), "run: python -m tools.catalogue"
    assert [it.msgid for it in catalogue if not it.translated()] == []


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_a_translation_asks_for_no_value_that_its_message_lacks(catalogue):
    # An entry's comment names any value that only its translation uses.
    assert [
        it.msgstr for it in catalogue if fields(it.msgstr) - fields(it.msgid + it.tcomment)
    ] == []


def test_one_thing_has_one_name(catalogue):
    others = "山札|試合|友達|ゴミ箱|ブラウザ(?!ー)|メモリ(?!ー)|コンピュータ(?!ー)|ルールオプション"
    assert [it.msgstr for it in catalogue if re.search(others, it.msgstr)] == []


def test_no_japanese_message_stands_in_the_code():
    japanese, found = re.compile("[ぁ-ヺ一-鿿]"), []
    for path in (ROOT / "src/fudaba").rglob("*.py"):
        for node in ast.walk(
            ast.parse(path.read_bytes()) if path.name not in GRAMMAR else ast.Pass()
        ):
            called = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if called in ("Text", "join") and japanese.search(ast.unparse(node)):
                found.append(path.name)
    for path in (ROOT / "web/src").rglob("*.ts*"):
        found += [path.name] * len(re.findall(r"[\"`][^\"`\n]*[ぁ-ん]", path.read_text("utf-8")))
    assert found == []


def test_messages_are_found_however_they_are_written():
    assert [*in_python('tr("A " "b", context="c", n=bad_input("D"))')] == [("c", "A b"), ("", "D")]
    page = """t(\n 'Say "{x}"', { context: "c", x: tr("D") }); split("no")"""
    assert [*in_page(page)] == [("c", 'Say "{x}"'), ("", "D")]


def test_a_value_follows_the_language_and_stays_text():
    said = tr("row {row}", row=Text("{one}", "{一}"))
    assert (said.en, said.ja) == ("row {one}", "{一}行目")
