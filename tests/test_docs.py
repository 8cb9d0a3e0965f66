"""The manual's links lead somewhere, and its Japanese pages keep up with the English ones."""

import functools
import re

import polib
import pytest

from fudaba.games import game_names
from tests.manual import PAGES, ROOT, commands, prose, sections, spans
from tools.catalogue import CATALOGUE
from tools.rulebook_pages import LANGUAGES, page, page_path

# Every other page is for players, and needs a Japanese twin.
FOR_PROGRAMMERS = (
    *("add-a-game", "architecture", "commands", "development"),
    *("figures", "formats", "library"),
)
# Each page's English-only sections start at this heading.
UNTRANSLATED_FROM = {
    "docs/coach.md": "The JSON",
    "docs/friends.md": "Measurements",
    "docs/hosting.md": "Load",
    "docs/lab.md": "On a cluster",
}
# The Japanese README adds these for people who do not program.
JAPANESE_ONLY = ("はじめかた", "パソコンで動かす", "困ったときは", "コマンドを使う")
TWINS = {"README.md": "README.ja.md"} | {
    f"docs/{path.name}": f"docs/ja/{path.name}"
    for path in sorted((ROOT / "docs").glob("*.md"))
    if path.stem not in FOR_PROGRAMMERS
}
WRITTEN = [name for name in TWINS if "rules-" not in name]
COUNTING = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", game_names())
def test_the_manuals_rulebook_is_current(name, language):
    written = page_path(name, language).read_text(encoding="utf-8")
    assert written == page(name, language), "run: PYTHONPATH=src python -m tools.rulebook_pages"
    assert "Tests: \n" not in written


def links(name):
    """The file and the anchor of each link within the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[name]))
    here = ROOT / name
    return [((here.parent / file if file else here).resolve(), anchor) for file, anchor in found]


def anchors(path):
    """As GitHub makes them."""
    headings = [heading for heading, _ in sections(path.read_text("utf-8"))]
    return [re.sub(r"[^\w\- ]", "", it.lower()).replace(" ", "-") for it in headings]


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    assert [path for path, _ in links(name) if not path.exists()] == []
    assert [(path, it) for path, it in links(name) if it and it not in anchors(path)] == []


def linked_from(name):
    return {path.relative_to(ROOT.resolve()).as_posix() for path, _ in links(name)}


def test_the_readmes_list_every_page():
    japanese = set(TWINS.values())
    assert set(PAGES) - japanese - linked_from("README.md") == {"README.md"}
    assert japanese - linked_from("README.ja.md") == {"README.ja.md"}


@pytest.mark.parametrize("name", TWINS)
def test_a_players_page_and_its_twin_link_to_each_other(name):
    assert TWINS[name] in linked_from(name)
    assert name in linked_from(TWINS[name])


def twin_sections(name):
    english = sections(PAGES[name])
    if name in UNTRANSLATED_FROM:
        english = english[: [heading for heading, _ in english].index(UNTRANSLATED_FROM[name])]
    japanese = [it for it in sections(PAGES[TWINS[name]]) if it[0] not in JAPANESE_ONLY]
    assert len(english) == len(japanese), "the twins have different sections"
    return [(*one, other) for one, (_, other) in zip(english, japanese, strict=True)]


def numbers(text):
    """Those over two, since each language has its own ways of saying one and two."""
    text = re.sub(r"\]\(.*?\)", "", text)
    for value, word in enumerate(COUNTING, 3):
        text = re.sub(rf"\b{word}\b", str(value), text, flags=re.IGNORECASE)
    found = {float(it.replace(",", "")) for it in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)}
    return found - {0, 1, 2}


def facts(text):
    """What the two languages must agree on."""
    return {
        "commands": {it for it in commands(text) if it.startswith("fudaba ")},
        "flags": {it.split()[0] for it in spans(text) if it.startswith("--")},
        "phrases": {it for it in spans(text) if re.fullmatch("[^a-z]*[ぁ-鿿][^a-z]*", it)},
        "numbers": numbers(text),
        "rows and items": len(re.findall(r"^(\||- |\d\. )", prose(text), re.MULTILINE)),
    }


@pytest.mark.parametrize("name", [it for it in WRITTEN if it != "README.md"])
def test_twins_state_the_same_facts(name):
    differences = [
        (heading, kind, fact, facts(japanese)[kind])
        for heading, english, japanese in twin_sections(name)
        for kind, fact in facts(english).items()
        if fact != facts(japanese)[kind]
    ]
    assert differences == []


def test_the_readmes_state_the_same_facts():
    # Their openings and their indexes are for different readers.
    _, *shared, _ = twin_sections("README.md")
    assert [facts(japanese) for *_, japanese in shared] == [facts(it) for _, it, _ in shared]


@functools.cache
def labels():
    """Each English text of the page, with every Japanese one that goes with it."""
    found = {}
    for entry in polib.pofile(str(CATALOGUE), encoding="utf-8"):
        if any(file.startswith("web/") for file, _ in entry.occurrences):
            found.setdefault(entry.msgid, set()).add(entry.msgstr)
    return found


def buttons(text):
    """Bold words are buttons, unless they are a sentence, a link or a symbol."""
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(text).split()))
    return {it for it in bold if it[0].isalpha() and it[-1] not in ".:"}


@pytest.mark.parametrize("name", WRITTEN)
def test_the_buttons_named_are_the_pages_own(name):
    assert buttons(PAGES[name]) - set(labels()) == set()
    assert (
        set(re.findall("［(.+?)］", PAGES[TWINS[name]])) - set().union(*labels().values()) == set()
    )
    for heading, english, japanese in twin_sections(name):
        for button in buttons(english):
            assert any(f"［{it}］" in japanese for it in labels()[button]), (heading, button)
