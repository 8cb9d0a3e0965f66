"""The manual's pages, and the parts of them that tests look at."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
}
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(text):
    """Each fenced block's language and content."""
    return _BLOCK.findall(text)


def prose(text):
    return _BLOCK.sub("", text)


def spans(text):
    return [" ".join(it.split()) for it in re.findall("`([^`]+)`", prose(text))]


def commands(text):
    """Each line of a shell block, and each span that starts with a program's name."""
    shell = [code for language, code in blocks(text) if language in ("sh", "")]
    lines = [line.partition(" #")[0].strip() for line in "".join(shell).splitlines()]
    program = r"(fudaba|\./play|\.\\play\.cmd|\./check)( .*)?|(python\S*|pip|pytest|npm|dask) .*"
    return [*filter(None, lines), *(it for it in spans(text) if re.fullmatch(program, it))]


def sections(text):
    """The text under each heading. The title's comes first."""
    hidden = _BLOCK.sub(lambda block: block[0].replace("\n#", "\n #"), text)
    _, *parts = re.split(r"^#+ (.*)\n", hidden, flags=re.MULTILINE)
    return list(zip(parts[::2], parts[1::2], strict=True))
