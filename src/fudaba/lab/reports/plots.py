"""A report's plots as SVG, with no style or script, for the page and the HTML file alike."""

import math
import unicodedata
from collections import Counter
from html import escape

from fudaba.core.text.messages import Text, tr
from fudaba.lab.reports.report import Heatmap, Histogram, Intervals, Plot

_WIDTH = 400  # small enough for the letters to be read on a phone
_EDGE = 20
_LETTER = 13
_LINE = 17
_MOST_LINES = 3  # of a label. The report's tables have it whole
_MOST_TICKS = 6
_MOST_BARS = 40
_BARS_HEIGHT = 130
_LARGEST_CELL = 52
_COLOURS = {1: "#1f6fb2", 0: "#6b6b6b", -1: "#c2571a"}
_INK, _GRID = "#222", "#e0e0e0"
_GAMES = tr("Games")


def draw(plot: Plot, language: str) -> str:
    drawing = _Drawing(language)
    if isinstance(plot, Intervals):
        height = _intervals(drawing, plot)
    elif isinstance(plot, Heatmap):
        height = _heatmap(drawing, plot)
    else:
        height = _histogram(drawing, plot)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height:.0f}" role="img" '
        f'lang="{language}" font-family="system-ui, sans-serif" font-size="{_LETTER}">'
        f"<title>{escape(drawing.say(plot.title))}</title>"
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(drawing.shapes)}</svg>'
    )


class _Drawing:
    def __init__(self, language: str) -> None:
        self.shapes: list[str] = []
        self._language = language

    def say(self, text: Text) -> str:
        """Without what XML cannot hold."""
        return "".join(filter(str.isprintable, " ".join(text.say(self._language).split())))

    def add(self, tag: str, words: str = "", **attributes: float | str) -> None:
        """Users' text goes only in `words`."""
        listed = "".join(
            f' {name.replace("_", "-")}="{it if isinstance(it, str) else round(it, 2)}"'
            for name, it in attributes.items()
        )
        self.shapes.append(f"<{tag}{listed}>{escape(words)}</{tag}>")

    def text(self, words: str, x: float, y: float, anchor: str = "middle") -> None:
        self.add("text", words, x=x, y=y, text_anchor=anchor, fill=_INK)

    def label(self, words: str, top: float) -> float:
        """Across the whole width. Gives where it ends."""
        lines = _wrapped(words, (_WIDTH - 2 * _EDGE) / _LETTER)
        for place, line in enumerate(lines, 1):
            self.text(line, _EDGE, top + place * _LINE, "start")
        return top + len(lines) * _LINE


def _wrapped(words: str, ems: float) -> list[str]:
    lines, used = [""], 0.0
    for letter in words:
        wide = unicodedata.east_asian_width(letter) in "WFA"
        used += 1 if wide else 0.7 if letter.isupper() else 0.57
        if used > ems:
            if len(lines) == _MOST_LINES:
                return [*lines[:-1], f"{lines[-1][:-1]}…"]
            lines.append("")
            used = 1
        lines[-1] += letter
    return lines


def _ticks(low: float, high: float, least_step: float) -> list[float]:
    """Round numbers, from at or below `low` to at or above `high`."""
    rough = max((high - low) / _MOST_TICKS, least_step)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * it for it in (1, 2, 5, 10) if power * it >= rough)
    first = math.floor(low / step)
    return [step * it for it in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _number(value: float) -> str:
    return f"{value:,.10g}"


def _intervals(drawing: _Drawing, plot: Intervals) -> float:
    ends = [plot.mark, *(end for _, it in plot.rows for end in (it.low, it.high))]
    ticks = _ticks(100 * min(ends), 100 * max(ends), 0.1)

    def x(percent: float) -> float:
        return _EDGE + (percent - ticks[0]) / (ticks[-1] - ticks[0]) * (_WIDTH - 2 * _EDGE)

    top = 2.0
    for name, it in plot.rows:
        top = drawing.label(drawing.say(name), top) + 5
        colour, y = _COLOURS[it.side_of(plot.mark)], top + 8
        for at, stroke in [*((tick, _GRID) for tick in ticks), (100 * plot.mark, _INK)]:
            drawing.add("line", x1=x(at), x2=x(at), y1=top, y2=top + 16, stroke=stroke)
        low, high = x(100 * it.low), x(100 * it.high)
        drawing.add("line", x1=low, x2=high, y1=y, y2=y, stroke=colour, stroke_width=3)
        drawing.add("circle", cx=x(100 * it.mean), cy=y, r=4.5, fill=colour)
        top += 16
    for tick in ticks:
        drawing.text(_number(tick), x(tick), top + _LINE)
    drawing.text(drawing.say(plot.axis), _WIDTH / 2, top + 2 * _LINE)
    return top + 2.6 * _LINE


def _heatmap(drawing: _Drawing, plot: Heatmap) -> float:
    """Rows and columns bear numbers, and a list below gives their names."""
    cell = min((_WIDTH - 2 * _EDGE) / (len(plot.names) + 1), _LARGEST_CELL)
    size, head, tall = min(_LETTER, cell * 0.55), 26, min(cell, 32)
    left = (_WIDTH - cell * len(plot.names)) / 2

    def figure(value: float, x: float, y: float, ink: str = _INK) -> None:
        at = {"x": x, "y": y + size * 0.35, "font_size": size}
        drawing.add("text", f"{value:.0f}", text_anchor="middle", fill=ink, **at)

    for row, scores in enumerate(plot.scores):
        y = head + row * tall
        figure(row + 1, left - 12, y + tall / 2)
        figure(row + 1, left + (row + 0.5) * cell, head - 10)
        for column, score in enumerate(scores):
            if score is not None:
                x, strength = left + column * cell, 0.06 + 1.88 * abs(score - 0.5)
                box = {"x": x + 0.5, "y": y + 0.5, "width": cell - 1, "height": tall - 1}
                colour = _COLOURS[(score > 0.5) - (score < 0.5)]
                drawing.add("rect", "", fill=colour, fill_opacity=strength, **box)
                figure(100 * score, x + cell / 2, y + tall / 2, "#fff" if strength > 0.8 else _INK)
    top = head + tall * len(plot.names) + 6
    for number, name in enumerate(plot.names, 1):
        top = drawing.label(f"{number}. {drawing.say(name)}", top)
    return top + 12


def _histogram(drawing: _Drawing, plot: Histogram) -> float:
    least, most = min(plot.counts), max(plot.counts)
    step = (most - least) // _MOST_BARS + 1
    bars: Counter[int] = Counter()
    for value, games in plot.counts.items():
        bars[value - (value - least) % step] += games
    across, up = _ticks(max(least - 1, 0), max(bars) + step, 1), _ticks(0, max(bars.values()), 1)
    left, base = _EDGE + 8 * len(_number(up[-1])), 2 * _LINE + _BARS_HEIGHT
    unit = (_WIDTH - _EDGE - left) / (across[-1] - across[0])
    drawing.text(drawing.say(_GAMES), _EDGE / 2, _LINE, "start")
    for tick in up:
        y = base - tick / up[-1] * _BARS_HEIGHT
        drawing.add("line", x1=left, x2=_WIDTH - _EDGE, y1=y, y2=y, stroke=_GRID)
        drawing.text(_number(tick), left - 6, y + 4, "end")
    for start, games in sorted(bars.items()):
        x, height = left + (start - 0.5 - across[0]) * unit, games / up[-1] * _BARS_HEIGHT
        box = {"x": x, "y": base - height, "width": step * unit * 0.92, "height": height}
        drawing.add("rect", "", fill=_COLOURS[1], **box)
    for tick in across:
        drawing.text(_number(tick), left + (tick - across[0]) * unit, base + _LINE)
    drawing.text(drawing.say(plot.axis), _WIDTH / 2, base + 2 * _LINE)
    return base + 2.6 * _LINE
