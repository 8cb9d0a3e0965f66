"""What can be wrong with a move. `presentation/texts.py` has the words for each."""

from typing import Final

NONE: Final = 0
WRONG_PHASE: Final = 1
NOT_IN_HAND: Final = 2
NOT_IN_SORTIE: Final = 3
SLOTS_FULL: Final = 4
LAST_CARD: Final = 5
NO_SPECIAL_EFFECT: Final = 6
NOT_TURN_PLAYER: Final = 7
SPECIAL_USED: Final = 8
TOO_MANY: Final = 9
CONDITION_UNMET: Final = 10
BANNED: Final = 11
