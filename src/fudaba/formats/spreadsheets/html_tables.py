"""The rows of a web page's tables. A row that holds another table only lays the page out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

Spanning = tuple[str, int, int]  # a cell, and how many rows and columns it covers

_UNSEEN = {"sup", "rt", "rp", "style", "script"}
_ENDS_A_ROW = {"tr", "thead", "tbody", "tfoot"}
_FIRST_PIECE = 1 << 18  # characters, so that a page with too many rows is not read to its end


@dataclass
class _Cell:
    down: int
    across: int
    lines: list[list[str]] = field(default_factory=lambda: [[]])

    def read(self) -> Spanning:
        lines = (re.sub(r"[ \t\n]+", " ", "".join(line)).strip() for line in self.lines)
        return "\n".join(lines), self.down, self.across


class _Reader(HTMLParser):
    """HTML lets a page leave out the end tag of a cell, a row or a ruby's reading."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[Spanning]] = []
        self._row: list[_Cell] | None = None
        self._cell: _Cell | None = None
        self._unseen = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._row = self._cell = None
        elif tag in _ENDS_A_ROW:
            self.end_row()
            self._row = [] if tag == "tr" else None
        elif tag in ("td", "th") and self._row is not None:
            spans = ((dict(attrs).get(name) or "")[:4] for name in ("rowspan", "colspan"))
            down, across = (int(it) if it.isdecimal() else 1 for it in spans)
            self._cell, self._unseen = _Cell(down, across), ""
            self._row.append(self._cell)
        elif self._unseen in ("", "rt", "rp") and tag in (*_UNSEEN, "rb"):
            self._unseen = "" if tag == "rb" else tag
        elif tag == "br" and self._cell and not self._unseen:
            self._cell.lines.append([])

    def handle_endtag(self, tag: str) -> None:
        if tag == "table" or tag in _ENDS_A_ROW:
            self.end_row()
        elif tag in ("td", "th"):
            self._cell = None
        elif tag == self._unseen or (tag == "ruby" and self._unseen in ("rt", "rp")):
            self._unseen = ""

    def handle_data(self, data: str) -> None:
        if self._cell and not self._unseen:
            self._cell.lines[-1].append(data)

    def end_row(self) -> None:
        if self._row is not None:
            self.rows.append([cell.read() for cell in self._row])
        self._row = self._cell = None


def html_rows(text: str) -> Iterator[list[Spanning]]:
    reader = _Reader()
    # Some Pythons raise on "<![", which HTML takes for a comment, and on a very long number.
    text = re.sub(r"&#\d{8,}", "&#0", text.replace("<![", "<!?["))
    # A last tag flushes the text. `close` would too, but is quadratic in some Pythons.
    text += "<p>"
    start, end = 0, _FIRST_PIECE
    while start < len(text):
        reader.feed(text[start:end])
        start, end = end, 2 * end  # it reads an unfinished tag again with each piece
        yield from reader.rows
        reader.rows.clear()
    reader.end_row()
    yield from reader.rows
