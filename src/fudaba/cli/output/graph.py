"""A graph of chances in plain ASCII, which every terminal draws at one width."""

_ROWS = 11  # one for each ten per cent
_WIDEST = 70  # columns, so that it fits in 80 with its scale
_MOST_APART = 3


def graph(chances: list[float], marked: set[int]) -> list[str]:
    """Each chance is a `*`, or a `!` if its place is marked. A long game is thinned to fit."""
    apart = min((_WIDEST - 1) / max(len(chances) - 1, 1), _MOST_APART)
    # Later ones take a shared column, so a mistake is never thinned out.
    places = sorted(range(len(chances)), key=lambda place: place in marked)
    columns = {round(place * apart): place for place in places}
    rows = [[" "] * (max(columns) + 1) for _ in range(_ROWS)]
    rows[_ROWS // 2] = ["."] * len(rows[0])
    for column, place in columns.items():
        rows[round((1 - chances[place]) * (_ROWS - 1))][column] = "!" if place in marked else "*"
    scale = {0: "100%", _ROWS // 2: "50%", _ROWS - 1: "0%"}
    lines = [f"{scale.get(at, ''):>4} |{''.join(row)}".rstrip() for at, row in enumerate(rows)]
    return [*lines, "     +" + "-" * len(rows[0])]
