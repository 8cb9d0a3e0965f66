import itertools

import pytest

from fudaba.formats.spreadsheets.html_tables import html_rows


def cells(page):
    return [[text for text, _, _ in row] for row in html_rows(page)]


@pytest.mark.parametrize(
    ("page", "rows"),
    [
        ("<table><tr><td>a<td>b<tr><th>c", [["a", "b"], ["c"]]),
        ("<TABLE><TR><TD> a \n b <BR/>c</TD> not a cell </TR></TABLE>", [["a b\nc"]]),
        ("<table><thead><tr><td>a<tbody><tr><td>b</table>after", [["a"], ["b"]]),
        ("<table><tr><td>menu<td><table><tr><td>a</table><td>more<tr><td>b", [["a"], ["b"]]),
        ("<table><tr><td><ruby>暁<rp>(<rt>あかつき<rp>)</ruby>隊", [["暁隊"]]),
        ("<table><tr><td>a<sup><a>[1]</a><td>b<script>'<td>'</script>c", [["a", "bc"]]),
        ("<table><![if x]><tr><td>a<![endif]><![odd]><!-- <td>b -->", [["a"]]),
        ("<table><tr><td>R&amp;D &lt;1&gt; 1<2 &#x6681", [["R&D <1> 1<2 暁"]]),
        (f"<table><tr><td>&#{'9' * 5000};", [["\ufffd"]]),
    ],
    ids=itertools.count(),
)
def test_cells_are_read_as_a_browser_shows_them(page, rows):
    assert cells(page) == rows


def test_spans_that_are_no_numbers_count_as_one():
    page = "<table><tr><td rowspan=2 colspan='3'>a<td rowspan colspan=x>b"
    assert list(html_rows(page)) == [[("a", 2, 3), ("b", 1, 1)]]


def test_a_long_page_loses_nothing_between_the_pieces_in_which_it_is_read():
    rows = [[f"{number}&" + "札" * 500] for number in range(1200)]
    page = "".join(f"<tr><td class='x'>{text.replace('&', '&amp;')}</td></tr>" for (text,) in rows)
    assert cells(page) == rows
