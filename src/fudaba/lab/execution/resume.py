"""A command's games, kept in the data folder so that `--resume` can go on from them."""

import contextlib
import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fudaba.core.text.messages import join, tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import read_text, write_bytes
from fudaba.lab.execution.batches import version
from fudaba.lab.execution.runner import Stage
from fudaba.lab.studies.study import Study

FORMAT = "fudaba-lab-progress"
FORMAT_VERSION = 2
_MOST_MEGABYTES = 200
_MOST_KEPT = 50

_PARTS = {
    "version": tr("Fudaba's version"),
    "game": tr("the game"),
    "cards": tr("the cards"),
    "rules": tr("the rule options"),
    "decks": tr("the decks"),
    "bots": tr("the bots"),
    "seed": tr("the seed"),
    "particulars": tr("the command's own options"),
}
_DIFFERS = tr(
    "No earlier run is this same job. The nearest differs in: {parts}. Repeat its command "
    "exactly, or leave out --resume"
)
_LARGER = tr(
    "The earlier run was of --games {games}. Give at least that many, or leave out --resume"
)


class _Kept(NamedTuple):
    path: Path
    finished: bool
    size: dict[str, Any]
    stages: list[Stage]

    @property
    def games(self) -> int:
        return sum(stage.games for stage in self.stages)


class KeptRuns:
    """Each size of each job has a file of its own, so that one run never replaces another's."""

    def __init__(self, study: Study, data: Path) -> None:
        referee = study.setup.referee
        parts = {
            "version": version(),
            "game": study.setup.game.name,
            "cards": [card.row for card in referee.cards],
            "rules": referee.settings,
            "decks": [deck.sections for deck in study.decks],
            "bots": study.bots,
            "seed": study.seed,
            "particulars": study.particulars(),
        }
        self.study = study
        self._job = {name: digest(part) for name, part in parts.items()}
        # Apart, so that finished runs never take the room of stopped ones.
        self._folders = {False: data / "lab", True: data / "lab" / "finished"}
        self._source: Path | None = None

    def path(self, *, finished: bool = False) -> Path:
        name = f"{self.study.name}-{digest(self._job)}-{digest(self.study.size())}.json"
        return self._folders[finished] / name

    def resume(self, *, exact: bool) -> list[Stage]:
        """Gives the games kept, and makes `study` the run that goes on. Raises InputError.

        Unless its number of games is `exact`, a stopped run is finished, and a finished one grows.
        """
        kept = self._best(exact=exact)
        earlier = replace(self.study, **kept.size)
        if exact and self.study.games > earlier.games:
            self.study = replace(earlier, games=self.study.games, whole_rounds=True)
        else:
            self.study = earlier.played_on() if kept.finished and not exact else earlier
        self._source = kept.path
        return kept.stages if self.study == earlier else self.study.carried_on(kept.stages)

    def latest(self, *, exact: bool) -> list[Stage]:
        """Like `resume`, but no run grows."""
        kept = self._best(exact=exact)
        self.study = replace(self.study, **kept.size)
        return kept.stages

    def games_kept(self) -> int:
        """Of a stopped run of this size."""
        with contextlib.suppress(InputError, OSError):
            return self._load(self.path(), finished=False).games
        return 0

    def keep(self, stages: list[Stage], *, finished: bool = False) -> None:
        """Raises InputError."""
        run = {"size": self.study.size(), "stages": [stage.to_json() for stage in stages]}
        stored = {"format": FORMAT, "format_version": FORMAT_VERSION, "job": self._job}
        path, content = self.path(finished=finished), {**stored, **run, "check": digest(run)}
        write_bytes(path, json.dumps(content).encode(), make_folder=True)
        with contextlib.suppress(OSError):
            for outgrown in {self.path(), self._source or path} - {path}:
                outgrown.unlink(missing_ok=True)
            others = path.parent.glob(f"{self.study.name}-*.json")
            for old in sorted(others, key=lambda it: it.stat().st_mtime)[:-_MOST_KEPT]:
                old.unlink()

    def _best(self, *, exact: bool) -> _Kept:
        """The same command's own run, or else a stopped one, or else the largest."""
        runs = [
            self._load(path, finished=finished)
            for finished, folder in self._folders.items()
            for path in sorted(folder.glob(f"{self.study.name}-{digest(self._job)}-*.json"))
        ]
        if not runs:
            raise self._not_found()
        if not exact:
            return max(runs, key=lambda it: (not it.finished, it.games))
        if fitting := [it for it in runs if it.size["games"] <= self.study.games]:
            own = [it for it in fitting if it.size == self.study.size()]
            return own[0] if own else max(fitting, key=lambda it: it.games)
        least = min(it.size["games"] for it in runs)
        raise InputError([Problem(_LARGER.fill(games=least))])

    def _load(self, path: Path, *, finished: bool) -> _Kept:
        stored = _read(path)
        run = {key: stored.get(key) for key in ("size", "stages")}
        if stored["job"] != self._job or stored.get("check") != digest(run):
            raise _damaged(path)
        return _Kept(path, finished, stored["size"], list(map(Stage.from_json, stored["stages"])))

    def _not_found(self) -> InputError:
        differences = []
        for folder in self._folders.values():
            for path in folder.glob(f"{self.study.name}-*.json"):
                with contextlib.suppress(InputError):
                    job = _read(path)["job"]
                    differing = [it for it in _PARTS if job.get(it) != self._job[it]]
                    differences.append([_PARTS[it] for it in differing])
        if any(differences):
            nearest = min(filter(None, differences), key=len)
            return InputError([Problem(_DIFFERS.fill(parts=join(nearest)))])
        return bad_input("There is no earlier run to go on from. Leave out --resume to start one")


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(read_text(path, _MOST_MEGABYTES))
    except (json.JSONDecodeError, RecursionError):
        stored = None
    match stored:
        case {"format_version": int(number)} if number > FORMAT_VERSION:
            raise bad_input(
                "{path} was saved by a newer Fudaba. Update Fudaba to go on from it", path=path
            )
        case {"format": str(kind), "job": dict()} if kind == FORMAT:
            return dict(stored)
    raise _damaged(path)


def _damaged(path: Path) -> InputError:
    return bad_input(
        "{path} is damaged. Delete it, or leave out --resume to start again", path=path
    )
