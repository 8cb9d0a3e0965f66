"""The meanings that words carry, and the bag from which a reader takes them one by one."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Atom(NamedTuple):
    """One piece of meaning, such as `zone=deck`. A bare `card` has the value True."""

    kind: str
    value: Any = True


Phrase = tuple[Atom, ...]


class Quantity(NamedTuple):
    """A number with what stood beside it: `+2`, `3枚以上`."""

    number: int
    sign: str = ""
    unit: str = ""
    limit: str = ""


class Misfit(Exception):  # noqa: N818 - it says what happened
    """These words mean nothing that a card can do, at least as they were divided."""


def require(condition: object) -> None:
    if not condition:
        raise Misfit


class Words:
    """A reading must take every atom, so that no word of a card is passed over."""

    def __init__(self, atoms: Iterable[Atom] = ()) -> None:
        self.atoms = list(atoms)

    def __bool__(self) -> bool:
        return bool(self.atoms)

    def find(self, kind: str, *values: object) -> int:
        """The place of the first such atom, or -1."""
        for place, atom in enumerate(self.atoms):
            if atom.kind == kind and (not values or atom.value in values):
                return place
        return -1

    def has(self, kind: str, *values: object) -> bool:
        return self.find(kind, *values) >= 0

    def has_any(self, *kinds: str) -> bool:
        return any(atom.kind in kinds for atom in self.atoms)

    def has_only(self, *kinds: str) -> bool:
        return all(atom.kind in kinds for atom in self.atoms)

    def take(self, kind: str, *values: object) -> Any:
        """The value of the first such atom, or None."""
        place = self.find(kind, *values)
        return self.atoms.pop(place).value if place >= 0 else None

    def take_one(self, kind: str) -> Any:
        """Like `take`, where the same thing may be said twice but two things may not."""
        values = {atom.value for atom in self.take_all(kind)}
        require(len(values) <= 1)
        return values.pop() if values else None

    def take_all(self, *kinds: str) -> list[Atom]:
        taken = [atom for atom in self.atoms if atom.kind in kinds]
        self.atoms = [atom for atom in self.atoms if atom.kind not in kinds]
        return taken

    def add(self, kind: str, value: object = True) -> None:
        self.atoms.append(Atom(kind, value))

    def done(self) -> None:
        require(not self.atoms)
