"""A merge as it is planned: what to tell the user, and the steps that carry it out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from fudaba.core.text.messages import Text
from fudaba.storage.merging.lineage import Lineage

Step = Callable[[], object]


@dataclass
class Merge:
    """Stopping after any of the `steps` loses nothing, and a new plan then does the rest.

    `older` are lines about what is left out because it has changed here since.
    """

    data: Path
    lineage: Lineage
    take_older: bool = False
    steps: list[Step] = field(default_factory=list)
    changes: list[Text] = field(default_factory=list)
    older: list[Text] = field(default_factory=list)
    unchanged: int = 0

    def add(self, change: Text, step: Step) -> None:
        self.changes.append(change)
        self.steps.append(step)

    def carry_out(self) -> None:
        """Raises InputError."""
        self.lineage.save_origins(self.data)
        for step in self.steps:
            step()
        self.lineage.save(self.data)
