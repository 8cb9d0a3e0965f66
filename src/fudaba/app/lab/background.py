"""A job's long work, which the work port runs in the background: its study, and its replays."""

import json
import math
from collections.abc import Callable
from typing import NamedTuple, get_args

from fudaba.app.lab.inputs import inputs_in, keyed_deck, study_of
from fudaba.app.lab.messages import LabDeck, LabReport
from fudaba.app.messages import Language
from fudaba.core.text.messages import Text, Translated
from fudaba.lab.execution.runner import GameCount, GameLocator, Runner, Stage
from fudaba.lab.execution.workers import Workers
from fudaba.lab.reports.html import document
from fudaba.lab.reports.plots import draw
from fudaba.lab.reports.report import Report
from fudaba.lab.studies import defaults
from fudaba.storage.lab_jobs import REPORT, STAGES, Files, JobInputs, JobSummary


class Progress(NamedTuple):
    games: GameCount
    stages: bytes


class Finished(NamedTuple):
    files: Files
    stopped: bool


Tell = Callable[[Progress], bool]  # it gives whether to stop


def stages_in(files: Files) -> list[Stage]:
    return [Stage.from_json(it) for it in json.loads(files[STAGES])]


def stages_to_bytes(stages: list[Stage]) -> bytes:
    return json.dumps([stage.to_json() for stage in stages]).encode()


async def replay_game(_: Workers, __: Tell, summary: JobSummary, files: Files, number: int) -> str:
    """As a saved game. Raises InputError."""
    study = study_of(summary, files)
    return await study.saved_game(number, GameLocator(study.setup, Workers(), stages_in(files)))


async def run_job(workers: Workers, tell: Tell, summary: JobSummary, files: Files) -> Finished:
    """Raises InputError."""

    def watch(runner: Runner) -> None:
        if tell(Progress(runner.count(), stages_to_bytes(runner.stages))):
            runner.stop()

    study, seconds = study_of(summary, files), defaults.SECONDS if summary.timed else math.inf
    runner = Runner(study.setup, workers, stages_in(files), watch, seconds)
    report = await study.run(runner)
    watch(runner)
    texts = {REPORT: json.dumps(_for_the_page(report, inputs_in(files), runner))}
    for language in get_args(Language):
        for place, plot in enumerate(report.plots):
            texts[f"{language}/{place}.svg"] = draw(plot, language)
        texts[f"{language}/report.html"] = document(report, language)
        texts[f"{language}/report.json"] = json.dumps(report.to_json(language), ensure_ascii=False)
    made = {name: text.encode(errors="replace") for name, text in texts.items()}
    return Finished(made, runner.stopped)


def _for_the_page(report: Report, inputs: JobInputs, runner: Runner) -> LabReport:
    def each(texts: list[Text]) -> list[Translated]:
        return [text.to_json() for text in texts]

    deck: LabDeck | None = None
    if report.deck and report.data.get("swaps"):
        name, keyed = report.deck.name.to_json(), keyed_deck(inputs, report.deck.sections)
        deck = {"name": name, "sections": keyed.sections, "labels": keyed.labels}
    return {
        "findings": each(report.findings),
        "plots": each([plot.title for plot in report.plots]),
        "tables": [
            {
                "title": table.title.to_json(),
                "header": each(table.header),
                "rows": [each(row) for row in table.rows],
                "words": table.words,
            }
            for table in report.tables
        ],
        "notes": each(report.notes),
        "deck": deck,
        "games": runner.played,
        "screened": runner.screened,
    }
