"""Measures the rulings tables of docs/lab.md again: python -m tools.rulings_page"""

import asyncio
import contextlib

from fudaba.games import find_game, game_names
from fudaba.lab.execution.process_workers import Processes
from fudaba.lab.execution.processes import cores
from fudaba.lab.execution.runner import Runner
from fudaba.lab.reports.report import Report, ReportTable
from fudaba.lab.studies.building import build_study
from fudaba.lab.studies.study import lab_rules
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from tools.rulebook_pages import ROOT

PAGE = ROOT / "docs" / "lab.md"
START = "<!-- From here on, tools/rulings_page.py writes this page. -->\n"
BOT, GAMES = "greedy", 7200  # `normal` would take seven hours of processor time


def measure(name: str) -> Report:
    setup = load_setup(name, None, lab_rules(find_game(name)))
    decks = [named_deck(setup, it, None).whole_deck() for it in starter_decks(setup.game)]
    study = build_study("rulings", setup, decks, [BOT], GAMES, 0)
    with contextlib.closing(Processes(cores())) as workers:
        return asyncio.run(study.run(Runner(setup, workers)))


def markdown(tables: list[ReportTable]) -> str:
    """Side by side, since their rows are the same rulings."""
    lines = [[cell.en for cell in row] for row in [tables[0].header, *tables[0].rows]]
    for table in tables[1:]:
        for line, row in zip(lines, [table.header, *table.rows], strict=True):
            line += [cell.en for cell in row[1:]]
    for line in lines[2:]:
        line[0] = f"`{line[0]}`"
    lines.insert(1, ["---"] + ["--:"] * (len(lines[0]) - 1))
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def section(name: str) -> str:
    report = measure(name)
    command = f"fudaba rulings {name} --bots {BOT} --games {GAMES}"
    return f"\n### `{name}`, played by `{BOT}`\n\n`{command}`\n\n{markdown(report.tables)}"


if __name__ == "__main__":
    written = PAGE.read_text(encoding="utf-8").partition(START)[0]
    PAGE.write_text(written + START + "".join(map(section, game_names())), "utf-8", newline="\n")
