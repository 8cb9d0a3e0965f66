import re

import pytest

from fudaba.games import game_names
from tools.rulebook_pages import ROOT, page, page_path


@pytest.mark.parametrize("name", game_names())
def test_the_manuals_rulebook_is_current(name):
    written = page_path(name).read_text(encoding="utf-8")
    assert written == page(name), "run: PYTHONPATH=src python -m tools.rulebook_pages"
    assert "Tests: \n" not in written


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda path: path.name
)
def test_every_link_leads_somewhere(path):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
