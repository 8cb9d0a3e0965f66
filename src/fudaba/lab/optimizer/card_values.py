"""What the games so far suggest that one copy of each card or sticker is worth.

It is a ridge regression of scores on counts. It only decides which decks get to play.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import Chance
from fudaba.lab.optimizer.deck_changes import number_of, sticker_of

Part = tuple[str, str]  # a section, and a card's number or "@" and a sticker

_NOISE = 0.08  # about the variance of one deal's score, beside another deck's on that deal
_SECTION_WORTH = 0.6  # the spread of a copy's worth, times the copies in its section
_MOST_WORTH = 0.08
_FADING = 0.8  # of old evidence, each time the deck changes
_SWEEPS = 25
_GRAIN = 1 << 20


@dataclass
class _Evidence:
    round_number: int  # scores of one round share their deals, and so a level of their own
    parts: dict[Part, int]
    score: float
    weight: float


def _parts(deck: Deck) -> Counter[Part]:
    listed = [(section, it) for section, cards in deck.sections.items() for it in cards]
    stickers = [(section, f"@{sticker_of(it)}") for section, it in listed if sticker_of(it)]
    return Counter([(section, number_of(it)) for section, it in listed] + stickers)


class CardValues:
    def __init__(self, deck: Deck) -> None:
        self._priors = {
            section: min(_SECTION_WORTH / max(len(listed), 1), _MOST_WORTH) ** -2
            for section, listed in deck.sections.items()
        }
        self._evidence: list[_Evidence] = []
        self._rounds = 0
        self._worth: dict[Part, float] = {}
        self._precision: dict[Part, float] = {}

    def learn(self, base: Deck, decks: list[Deck], scores: list[float], deals: int) -> None:
        """From decks near `base` that played the same deals."""
        for deck, score in zip(decks, scores, strict=True):
            parts = _parts(deck)
            parts.subtract(_parts(base))
            changed = {part: count for part, count in parts.items() if count}
            self._evidence.append(_Evidence(self._rounds, changed, score, deals / _NOISE))
        self._rounds += 1

    def fade(self) -> None:
        for evidence in self._evidence:
            evidence.weight *= _FADING

    def fit(self) -> None:
        """Coordinate descent in plain floats, which unlike BLAS round alike on every machine."""
        rounds: dict[int, list[int]] = defaultdict(list)
        columns: dict[Part, list[tuple[int, int, float]]] = defaultdict(list)
        for row, evidence in enumerate(self._evidence):
            rounds[evidence.round_number].append(row)
            for part, count in evidence.parts.items():
                columns[part].append((row, count, count * evidence.weight))
        self._precision = {
            part: self._priors[part[0]] + math.fsum(count * weight for _, count, weight in column)
            for part, column in columns.items()
        }
        self._worth = dict.fromkeys(columns, 0.0)
        left = [evidence.score for evidence in self._evidence]
        for _ in range(_SWEEPS):
            for rows in rounds.values():
                level = math.fsum(left[row] for row in rows) / len(rows)
                for row in rows:
                    left[row] -= level
            for part, column in columns.items():
                pull = math.fsum(left[row] * weight for row, _, weight in column)
                step = (pull - self._priors[part[0]] * self._worth[part]) / self._precision[part]
                self._worth[part] += step
                for row, count, _ in column:
                    left[row] -= step * count

    def is_untried(self, part: Part) -> bool:
        return part not in self._worth

    def guess(self, part: Part, chance: Chance, exploration: float) -> float:
        """A worth that the evidence allows (Thompson sampling), or with 0 the likeliest."""
        near_normal = sum(chance.below(_GRAIN) for _ in range(3)) * 2 / _GRAIN - 3
        doubt = 1 / math.sqrt(self._precision.get(part, self._priors[part[0]]))
        return self._worth.get(part, 0.0) + exploration * doubt * near_normal
