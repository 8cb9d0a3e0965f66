"""What many games come to, as whole numbers, so that any split of the work adds up the same."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Sums:
    """`firsts` has, for some counted things, the lowest number of a game that showed one."""

    counts: Counter[str] = field(default_factory=Counter)
    firsts: dict[str, int] = field(default_factory=dict)

    def note(self, key: str, game: int) -> None:
        self.counts[key] += 1
        self.firsts[key] = min(self.firsts.get(key, game), game)

    def observe(self, key: str, value: int) -> None:
        """One observation, independent of all others under this key."""
        self.counts[f"n {key}"] += 1
        self.counts[f"sum {key}"] += value
        self.counts[f"squares {key}"] += value * value

    def moments(self, key: str) -> tuple[int, int, int]:
        """How many observations, their sum, and the sum of their squares."""
        return self.counts[f"n {key}"], self.counts[f"sum {key}"], self.counts[f"squares {key}"]

    def under(self, kind: str) -> dict[str, int]:
        """The counts whose keys start with this word, by the rest of the key."""
        start = f"{kind} "
        return {key[len(start) :]: n for key, n in self.counts.items() if key.startswith(start)}

    def add(self, other: "Sums") -> None:
        self.counts.update(other.counts)
        for key, game in other.firsts.items():
            self.firsts[key] = min(self.firsts.get(key, game), game)
