"""Saying no, and reporting a fault without giving a card away."""

import json
import logging
import traceback

from fastapi import Response

from fudaba.core.text.messages import Text, join
from fudaba.core.text.problems import InputError, Problem

NO_SUCH_TABLE = Text(
    "There is no such table. The link may be cut short, or the host may have deleted the game",
    "この卓は見つかりません。リンクが途中で切れているか、ホストが対戦を削除した可能性があります",
)
REPLACED = Text(
    "This link no longer works: the host has freed the seat, or its player has come back with "
    "their word and has a new link. Open the latest invitation, or ask the host for it",
    "ホストが席を空けたか、合言葉で席に戻って新しいリンクになったため、このリンクは使えなくなりました。"
    "いちばん新しい招待リンクを開くか、ホストに送ってもらってください",
)
WENT_WRONG = Text(
    "Something went wrong in Fudaba, and nothing has changed. The host's window has the details",
    "Fudaba の内部でエラーが起きました。何も変更されていません。"
    "詳しくはホストのウィンドウに表示されています",
)

_log = logging.getLogger("fudaba.app")


class Refused(InputError):  # noqa: N818 - reads as what happened
    """An InputError with the HTTP status that fits it."""

    def __init__(self, text: Text, status: int = 409) -> None:
        super().__init__([Problem(text)])
        self.status = status


def in_words(error: InputError) -> Text:
    return join([problem.in_full() for problem in error.problems], "\n", "\n")


def as_response(error: InputError, status: int) -> Response:
    """In ASCII, since a problem may quote half a character, as from an undecodable file name."""
    problems = [problem.in_full().to_json() for problem in error.problems]
    return Response(json.dumps({"problems": problems}), status, media_type="application/json")


def log_fault(what: str, error: BaseException) -> None:
    """Where it happened, but not its message, which may name a card: the host is a player too."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s: %s\n%s", what, type(error).__name__, frames.rstrip())
