"""Where the user's games, card sets and decks are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("FUDABA_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("fudaba", appauthor=False)
