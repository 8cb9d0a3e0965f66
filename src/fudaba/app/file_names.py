"""Names for the files that a player downloads, which say what each holds."""

import hashlib
import re
import time
from collections.abc import Iterable, Sequence

from fudaba.app.messages import File
from fudaba.play.saved import Player

_LONGEST_PART = 20  # letters, so that a name in Japanese stays within 255 bytes
_NOT_A_WORD = re.compile(r"[\W_]+")


def file_name(parts: Iterable[str], ending: str) -> str:
    """The parts may be anything that a player typed."""
    words = (_NOT_A_WORD.sub("-", part)[:_LONGEST_PART].strip("-") for part in parts)
    return f"{'-'.join(['fudaba', *filter(None, words)])}.{ending}"


def game_file(game: str, players: Sequence[Player], text: str) -> File:
    """Named by its players and today's date. A short digest tells their games of one day apart."""
    content = text.encode(errors="backslashreplace")
    names = [player.name or player.bot or "player" for player in players]
    match = [names[0], "vs", names[1]] if names else []
    digest = hashlib.sha256(content).hexdigest()[:6]
    name = file_name([game, *match, time.strftime("%Y%m%d"), digest], "json")
    return {"name": name, "content": content}
