"""Tables copied from Markdown, a wiki's source or a web page, as rows of plain cells."""

import html
import re
from collections.abc import Iterator
from itertools import islice

from fudaba.core.cards.columns import LONGEST_CELL
from fudaba.formats.spreadsheets.html_tables import Spanning, html_rows

Rows = Iterator[tuple[int, list[str]]]

_MOST_CELLS = 200  # more than a sheet may have

_EDGED = re.compile(r"^[ \t]*[|｜│┃^]", re.MULTILINE)
_WITHOUT_EDGE = re.compile(r"^[ \t]*+[^|^\n][^|\n]*+\|[^|\n]*+\|", re.MULTILINE)
_RULED = re.compile(
    r"^[ \t]*+\|?[ \t]*+:?-++:?[ \t]*+(?:\|[ \t]*+:?-++:?[ \t]*+)++\|?[ \t]*$", re.MULTILINE
)
_RULE = re.compile(r"(?=.*[-=─━])[-=:+|\s\u2500-\u257f]+|\{\|.*|\|\}")
_MEDIAWIKI = re.compile(r"^\{\|[^\n]*\n(?:\|\+[^\n]*\n)?(?:\|-|!)", re.MULTILINE)
_HTML = re.compile(r"\s*<(?:!doctype|html|table|meta|body|div|\?xml)", re.IGNORECASE)
_BETWEEN_CELLS = re.compile(r"\[\[[^][]*\]\]|\\\||(\|)")
_SPAN = re.compile(r"""(row|col)span\s*=\s*["']?([0-9]{1,4})""", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"""\s*(?:[a-z-]+\s*=\s*(?:"[^"]*"|[^\s|"]+)\s*)+\|""", re.IGNORECASE)
_MERGED_UP = ("~", "^", ":::")
_HAS_MARKUP = re.compile(r"[][*_`'&<\\~!:{(]")
_MARKUP = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in [
        (r"^(?:(?:left|center|right|top|middle|bottom|(?:bg)?color\([^()]*\)|size\(\d+\)):)+", ""),
        (r"^(?:~(?!~)|_\.\s|!(?!\[)|\*(?=[^*]+$))(?=.)", ""),  # a header cell
        (r"<br\s*/?>|&br(?:;|\(\);?)", "\n"),
        (r"!\[[^][]*\]\(([^()\s]*)[^()]*\)|&(?:ref|image)\(([^(),]*)[^()]*\);?", r"\1\2"),
        (r"\[\[(?:file|image|ファイル|画像):([^][|]*)[^][]*\]\]", r"\1"),
        (r"\[\[(?:[^][|]*\|)?([^][|>]*?)(?:(?:>|:https?:)[^][]*)?\]\]", r"\1"),
        (r"\[([^][]+)\]\((?:[^()]|\([^()]*\))*\)|\[https?://[^][\s]+ ([^][]+)\]", r"\1\2"),
        (r"&(?:color|size|bold|b|font|ruby)(?:\([^()]*\))?\{([^{}]*)\};?", r"\1"),
        (r"&(?:color|size|bold|b|font)(?:\([^()]*\))?\{([^{}]*)\};?", r"\1"),  # one in another
        (r"\[\^\w+\]|\(\([^()]*\)\)|<(ref|sup)\b[^<>]*>[^<>]*</\1>", ""),  # a footnote
        (r"</?(?:a|b|i|u|em|strong|span|font|small|big|code|center|nowiki)\b[^<>]*>", ""),
        (
            r"\*{2,3}([^*]+)\*{2,3}|__([^_]+)__|'{2,5}((?:[^']|'(?!'))+)'{2,5}|`([^`]+)`",
            r"\1\2\3\4",
        ),
        (r"~~[^~]+~~|%%[^%]+%%|<(del|s)>[^<>]*</\1>", ""),  # struck out
        (r"\[([^][]+)\]\[\w*\]", r"\1"),
        (r"(?<![\w\\])\*([^*\s][^*]*)\*(?!\w)|^_([^_]+)_$", r"\1\2"),
        (r"\\([][\\|*_`#~<>()!.+-])", r"\1"),
    ]
]
_ENTITY = re.compile(r"&#?\w+;")


def marked_up_rows(text: str) -> Rows | None:
    """Numbered rows, or None if the text has no such table."""
    if _HTML.match(text):
        return _spread(enumerate(html_rows(text), 1))
    if _MEDIAWIKI.search(text):
        return _spread(_mediawiki_rows(text))
    # Lines that only sometimes start with | are plain rows whose first cell is empty.
    is_edged = _EDGED.search(text) and ("|[[" in text or not _WITHOUT_EDGE.search(text))
    is_piped = is_edged or _RULED.search(text)
    return _piped_rows(text) if is_piped else None


def plain(cell: str) -> str:
    """A cell without its links, emphasis and colours."""
    cell = cell.strip()
    if len(cell) > 2 * LONGEST_CELL or not _HAS_MARKUP.search(cell):
        return cell
    for pattern, kept in _MARKUP:
        cell = pattern.sub(kept, cell).strip()
    return _ENTITY.sub(lambda it: html.unescape(it[0]), cell).strip()


def piped_cells(line: str) -> list[str]:
    """The cells of one line. A ruled line, or one that only sets the format, has none."""
    line = line.strip()
    if line[:1] in "｜│┃^":
        line = line.replace(line[:1], "|") if line else ""
    if _RULE.fullmatch(line) or (line.startswith("|") and line.endswith("|c")):
        return []
    if line.startswith("||") and "|" not in line.replace("||", ""):
        line = line.replace("||", "|")
    line = re.sub(r"^\||(?<!\\)\|[hf]?$", "", line) if line[:1] == "|" else line
    cuts = [*islice((it.start() for it in _BETWEEN_CELLS.finditer(line) if it[1]), _MOST_CELLS)]
    cells = [line[a + 1 : b].strip() for a, b in zip([-1, *cuts], [*cuts, len(line)], strict=True)]
    for place in reversed(range(len(cells) - 1)):
        if cells[place] == ">":  # merged with the cell to its right
            cells[place] = cells[place + 1]
    return ["〃" if cell in _MERGED_UP else plain(cell) for cell in cells]


def _piped_rows(text: str) -> Rows:
    above = list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        cells = piped_cells(line)
        for place, cell in enumerate(cells[: len(above)] if "〃" not in line else []):
            cells[place] = "" if cell == "〃" and not above[place] else cell  # merged, and empty
        above = cells or above
        yield number, cells


def _mediawiki_rows(text: str) -> Iterator[tuple[int, list[Spanning]]]:
    start, cells, inside = 0, list[str](), False
    for number, line in enumerate(map(str.strip, [*text.split("\n"), "|}"]), 1):
        if line.startswith(("{|", "|-", "|}")):
            if cells:
                yield start, list(map(_mediawiki_cell, cells[:_MOST_CELLS]))
            cells, inside = [], not line.startswith("|}")
        elif inside and line.startswith(("|", "!")) and not line.startswith("|+"):
            if len(cells) > _MOST_CELLS:
                continue
            start = start if cells else number
            cells += re.split(r"\|\||!!" if line[0] == "!" else r"\|\|", line[1:])
        elif cells and line and len(cells[-1]) <= LONGEST_CELL:
            cells[-1] += f"\n{line}"


def _mediawiki_cell(cell: str) -> Spanning:
    attributes = match[0] if (match := _ATTRIBUTES.match(cell[:500])) else ""
    spans = {kind.lower(): int(count) for kind, count in _SPAN.findall(attributes)}
    return plain(cell[len(attributes) :]), spans.get("row", 1), spans.get("col", 1)


def _spread(rows: Iterator[tuple[int, list[Spanning]]]) -> Rows:
    """A cell that covers several rows belongs to each."""
    held: dict[int, tuple[str, int]] = {}  # by column: the cell, and its last row
    for count, (number, cells) in enumerate(rows):
        held = {place: it for place, it in held.items() if it[1] >= count}
        place = 0
        for cell, down, across in cells[:_MOST_CELLS]:
            while place in held:
                place += 1
            for step in range(max(1, min(across, _MOST_CELLS - place))):
                held[place + step] = ("" if step else cell, count + down - 1)
        yield number, [held.get(at, ("", 0))[0] for at in range(max(held, default=-1) + 1)]
