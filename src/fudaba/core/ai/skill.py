"""How well a rival plays."""

from typing import Final, NamedTuple


class Skill(NamedTuple):
    """`foresight` and `lapses` count decisions in a hundred."""

    foresight: int  # at which it thinks of the reply; otherwise it plays what looks best now
    iterations: int  # of search when it does, and the fewer the more it misjudges
    lapses: int  # at which it overlooks the card or the optional effect that it would have used


# For a game that has measured none of its own. The last rival is `hard`, and so has no entry.
USUAL_SKILLS: Final = [
    Skill(0, 30, 40),
    Skill(0, 30, 15),
    Skill(25, 40, 10),
    Skill(50, 60, 6),
    Skill(75, 80, 3),
    Skill(100, 120, 1),
    Skill(100, 300, 0),
]
