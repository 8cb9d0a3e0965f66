"""Small, quick games for the lab's tests."""

import asyncio
import contextlib
from pathlib import Path

from fudaba.formats.decklists.lists import read_deck_list
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.workers import Workers
from fudaba.storage.lookup import load_setup

CARDS = Path(__file__).parents[1] / "examples" / "musha-cards.csv"
STRONG, WEAK = "3 No.1\n3 No.2\n3 No.3", "3 No.5\n3 No.7"
MIXED = "2 No.1\n2 No.2\n2 No.3\n2 No.5\n2 No.7"


def quick_setup(cards=CARDS, **rules):
    return load_setup("musha", cards, {"wins_needed": 1, "open_lists": True} | rules)


def decks_of(setup, *texts):
    return [
        read_deck_list(setup, text, f"deck {n}").whole_deck() for n, text in enumerate(texts, 1)
    ]


def study_of(kind, texts, bots, games, seed=0, setup=None, **more):
    setup = setup or quick_setup()
    return kind(setup, decks_of(setup, *texts), bots.split(","), games, seed, **more)


def report_of(study, workers=None, **more):
    with contextlib.closing(workers or Workers()) as open_workers:
        return asyncio.run(study.run(Runner(study.setup, open_workers, **more)))


def numbers(*arguments, **more):
    return report_of(study_of(*arguments, **more)).to_json("en")
