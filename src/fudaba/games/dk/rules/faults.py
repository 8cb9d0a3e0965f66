"""What can be wrong with a move. `presentation/texts.py` has the words for each."""

from typing import Final

NONE: Final = 0
NOT_IN_HAND: Final = 1
WRONG_TYPE: Final = 2
MUST_ANSWER: Final = 3
NOTHING_TO_ANSWER: Final = 4
UPSIDE_DOWN: Final = 5
CHAIN_FULL: Final = 6
DOES_NOT_BEAT: Final = 7
DOES_NOT_BLOCK: Final = 8
CONDITION_UNMET: Final = 9
BANNED: Final = 10
