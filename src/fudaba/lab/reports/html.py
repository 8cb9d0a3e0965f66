"""A report as one HTML file, which runs no script and fetches nothing."""

from html import escape

from fudaba.core.text.messages import Text
from fudaba.lab.reports.plots import draw
from fudaba.lab.reports.report import Report, ReportTable

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body { font-family: system-ui, sans-serif; line-height: 1.6; color: #222; background: #fff;
  max-width: 60rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.4rem } h2 { font-size: 1.1rem; margin: 1.6rem 0 .4rem }
p { margin: .3rem 0 } svg { width: 100%; max-width: 32rem }
.table { overflow-x: auto } table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #ddd; text-align: left }
th { word-break: keep-all } .words { min-width: 8em }
.figure { text-align: right; font-variant-numeric: tabular-nums } td.figure { white-space: nowrap }
@media (max-width: 30rem) { table { font-size: .85rem } th, td { padding: .25rem .4rem } }
footer { margin-top: 1.6rem; color: #555; font-size: .9rem }
"""


def document(report: Report, language: str) -> str:
    def escaped(text: Text) -> str:
        return escape(text.say(language))

    parts = [
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escaped(report.title)}</title>\n<style>{_STYLE}</style>",
        f"<h1>{escaped(report.title)}</h1>",
        *(f"<p>{escaped(finding)}</p>" for finding in report.findings),
    ]
    parts += [f"<h2>{escaped(plot.title)}</h2>\n{draw(plot, language)}" for plot in report.plots]
    for table in report.tables:
        rows = [_row(table, "th", table.header, language)]
        rows += [_row(table, "td", row, language) for row in table.rows]
        parts += [f'<h2>{escaped(table.title)}</h2>\n<div class="table"><table>', *rows]
        parts.append("</table></div>")
    parts += [
        "<footer>",
        *(f"<p>{escaped(note)}</p>" for note in report.notes),
        "</footer>\n</html>\n",
    ]
    return "\n".join(parts)


def _row(table: ReportTable, tag: str, cells: list[Text], language: str) -> str:
    kinds = ["words"] * table.words + ["figure"] * (len(cells) - table.words)
    tagged = (
        f'<{tag} class="{kind}">{escape(cell.say(language))}</{tag}>'
        for kind, cell in zip(kinds, cells, strict=True)
    )
    return f"<tr>{''.join(tagged)}</tr>"
