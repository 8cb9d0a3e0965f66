"""A lab report in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text as Plain

from fudaba.cli.output.terminal import printable, say
from fudaba.lab.reports.report import Report, ReportTable

_UNWRAPPED = 10_000  # columns, for a file or a pipe


def print_report(report: Report) -> None:
    for finding in report.findings:
        say(finding)
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _UNWRAPPED
    for table in report.tables:
        print()
        say(table.title)
        with console.capture() as drawn:
            console.print(_grid(table))
        print("\n".join(line.rstrip() for line in drawn.get().splitlines()))
    print()
    for note in report.notes:
        say(note)


def _grid(table: ReportTable) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(table.header):
        grid.add_column(
            Plain(printable(heading)),
            justify="left" if place < table.words else "right",
            overflow="fold",
        )
    for row in table.rows:
        grid.add_row(*(Plain(printable(cell)) for cell in row))
    return grid
