"""An unfinished run's progress, kept in the data folder until the run is finished."""

import contextlib
import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Any

from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text, join
from fudaba.files.disk import read_text, write_bytes
from fudaba.lab.batches import version
from fudaba.lab.runner import Stage
from fudaba.lab.study import Study
from fudaba.lab.sums import Sums

FORMAT = "fudaba-lab-progress"
FORMAT_VERSION = 1
_MOST_MEGABYTES = 200
_MOST_KEPT = 50

_PARTS = {
    "version": Text("Fudaba's version", "Fudaba のバージョン"),
    "game": Text("the game", "ゲーム"),
    "cards": Text("the cards", "カード"),
    "rules": Text("the rule options", "ルールオプション"),
    "decks": Text("the decks", "デッキ"),
    "bots": Text("the bots", "コンピューター"),
    "games": Text("the number of games", "対戦数"),
    "seed": Text("the seed", "シード"),
    "particulars": Text("the command's own options", "コマンド固有のオプション"),
}
_DIFFERS = Text(
    "No stopped run is this same job. The nearest differs in: {parts}. "
    "Repeat its command exactly, or leave out --resume",
    "同じ内容の中断した実験がありません。いちばん近いものとの違い: {parts}。"
    "中断したときと同じコマンドにするか、--resume を外してください",
)


class Progress:
    """Each job has a file of its own, so that one run never replaces another's work."""

    def __init__(self, study: Study, data: Path) -> None:
        referee = study.setup.referee
        parts = {
            "version": version(),
            "game": study.setup.game.name,
            "cards": [card.row for card in referee.cards],
            "rules": referee.settings,
            "decks": [deck.sections for deck in study.decks],
            "bots": study.bots,
            "games": study.games,
            "seed": study.seed,
            "particulars": study.particulars(),
        }
        self._job = {name: _digest(part) for name, part in parts.items()}
        self._pattern = f"{study.name}-*.json"
        self.path = data / "lab" / f"{study.name}-{_digest(self._job)}.json"

    def load(self) -> list[Stage]:
        """Raises InputError."""
        if not self.path.exists():
            raise self._not_found()
        stored = _read(self.path)
        if stored["job"] != self._job or stored.get("check") != _digest(stored.get("stages")):
            raise _damaged(self.path)
        return [
            Stage(
                [(start, stop) for start, stop in stage["done"]],
                stage["games"],
                Sums(Counter(stage["counts"]), stage["firsts"]),
            )
            for stage in stored["stages"]
        ]

    def games_kept(self) -> int:
        with contextlib.suppress(InputError, OSError):
            return sum(stage.games for stage in self.load())
        return 0

    def keep(self, stages: list[Stage]) -> None:
        """Raises InputError."""
        listed = [
            {"done": it.done, "games": it.games, "counts": it.sums.counts, "firsts": it.sums.firsts}
            for it in stages
        ]
        stored = {"format": FORMAT, "format_version": FORMAT_VERSION, "job": self._job}
        content = json.dumps(stored | {"stages": listed, "check": _digest(listed)})
        write_bytes(self.path, content.encode(), make_folder=True)
        with contextlib.suppress(OSError):
            others = self.path.parent.glob(self._pattern)
            for old in sorted(others, key=lambda path: path.stat().st_mtime)[:-_MOST_KEPT]:
                old.unlink()

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()

    def _not_found(self) -> InputError:
        differences = []
        for path in self.path.parent.glob(self._pattern):
            with contextlib.suppress(InputError):
                job = _read(path)["job"]
                differences.append([_PARTS[it] for it in _PARTS if job.get(it) != self._job[it]])
        if any(differences):
            nearest = min(filter(None, differences), key=len)
            return InputError([Problem(_DIFFERS.fill(parts=join(nearest)))])
        return bad_input(
            "There is no stopped run to go on from. Leave out --resume to start one",
            "再開できる実験がありません。最初から行うには --resume を外してください",
        )


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(read_text(path, _MOST_MEGABYTES))
    except (json.JSONDecodeError, RecursionError):
        stored = None
    match stored:
        case {"format_version": int(number)} if number > FORMAT_VERSION:
            raise bad_input(
                f"{path} was saved by a newer Fudaba. Update Fudaba to go on from it",
                f"{path} は新しい Fudaba で保存されています。Fudaba を更新してください",
            )
        case {"format": str(kind), "job": dict()} if kind == FORMAT:
            return dict(stored)
    raise _damaged(path)


def _damaged(path: Path) -> InputError:
    return bad_input(
        f"{path} is damaged. Leave out --resume to start again",
        f"{path} は壊れています。--resume を外して最初からやり直してください",
    )
