"""A report's plots as PNG. Matplotlib's SVG has inline styles, which the page's policy forbids."""

import importlib.util
import io
import math
import warnings
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.lab.reports.report import Heat, Histogram, Intervals, Plot

_WIDTH = 5.6  # inches: small enough for the letters to be read on a phone
_DOTS = 200
_COLOURS = {1: "#1f6fb2", 0: "#6b6b6b", -1: "#c2571a"}
_LONGEST_LABEL = 26
_MOST_BARS = 40
_GAMES = tr("Games")


def draw(plot: Plot, language: str) -> bytes:
    # Users' names are never formulas.
    style: Any = {"text.parse_math": False, "font.family": _fonts()}
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a missing glyph is a box here, and whole in the table
        figure = Figure(figsize=(_WIDTH, _height(plot)), layout="constrained")
        axes = figure.subplots()
        if isinstance(plot, Intervals):
            _intervals(axes, plot, language)
        elif isinstance(plot, Heat):
            _heat(axes, plot, language)
        else:
            _histogram(axes, plot, language)
        figure.savefig(picture := io.BytesIO(), format="png", dpi=_DOTS)
    return picture.getvalue()


def _fonts() -> list[str]:
    # Importing the package would change Matplotlib's settings for everyone in this process.
    package = importlib.util.find_spec("matplotlib_fontja")
    if package is None:
        return ["DejaVu Sans"]
    if all(font.name != "IPAexGothic" for font in font_manager.fontManager.ttflist):
        font_manager.fontManager.addfont(Path(package.origin or "").parent / "fonts" / "ipaexg.ttf")
    return ["IPAexGothic", "DejaVu Sans"]


def _height(plot: Plot) -> float:
    if isinstance(plot, Intervals):
        return 0.8 + 0.28 * len(plot.rows)
    return 2.2 + 0.4 * min(len(plot.names), 9) if isinstance(plot, Heat) else 2.4


def _label(text: Text, language: str) -> str:
    printable = "".join(filter(str.isprintable, " ".join(text.say(language).split())))
    return excerpt(printable, _LONGEST_LABEL if printable.isascii() else _LONGEST_LABEL * 3 // 4)


def _intervals(axes: Axes, plot: Intervals, language: str) -> None:
    for place, (_, it) in enumerate(plot.rows):
        colour = _COLOURS[it.side_of(plot.mark)]
        axes.plot([100 * it.low, 100 * it.high], [place, place], color=colour, linewidth=2)
        axes.plot(100 * it.mean, place, "o", color=colour)
    axes.axvline(100 * plot.mark, color="black", linewidth=0.8)
    axes.set_yticks(range(len(plot.rows)), [_label(name, language) for name, _ in plot.rows])
    axes.set_ylim(len(plot.rows) - 0.4, -0.6)
    axes.set_xlabel(plot.axis.say(language))
    axes.grid(axis="x", color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)


def _heat(axes: Axes, plot: Heat, language: str) -> None:
    grid = [[math.nan if it is None else 100 * it for it in row] for row in plot.scores]
    names = [_label(name, language) for name in plot.names]
    axes.pcolormesh(grid, cmap="RdBu", vmin=0, vmax=100, edgecolors="white", linewidth=1)
    middles, size = [place + 0.5 for place in range(len(names))], min(10, 90 / len(names))
    for y, row in zip(middles, grid, strict=True):
        for x, score in zip(middles, row, strict=True):
            if not math.isnan(score):
                ink = "white" if abs(score - 50) > 30 else "black"
                axes.text(x, y, f"{score:.0f}", ha="center", va="center", color=ink, size=size)
    axes.set_xticks(middles, names, rotation=30, ha="right", rotation_mode="anchor")
    axes.set_yticks(middles, names)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _histogram(axes: Axes, plot: Histogram, language: str) -> None:
    least, most = min(plot.counts), max(plot.counts)
    step = (most - least) // _MOST_BARS + 1
    edges = [edge - 0.5 for edge in range(least, most + step + 1, step)]
    axes.hist(list(plot.counts), edges, weights=list(plot.counts.values()), color=_COLOURS[1])
    axes.set_xlabel(plot.axis.say(language))
    axes.set_ylabel(_GAMES.say(language))
    axes.spines[["top", "right"]].set_visible(False)
