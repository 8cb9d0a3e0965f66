"""All style sheets end up in one file, where a class of one page can restyle another."""

import re
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "web" / "src"


def test_no_class_is_styled_on_its_own_in_two_folders():
    folders = defaultdict(set)
    for sheet in SOURCE.rglob("*.css"):
        for name in re.findall(r"^\s*\.([\w-]+)\s*[,{]", sheet.read_text("utf-8"), re.MULTILINE):
            folders[name].add(sheet.parent.name)
    assert "table" in folders
    assert {name: where for name, where in folders.items() if len(where) > 1} == {}
