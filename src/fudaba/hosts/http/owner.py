"""The owner is whoever holds the token. An address proves nothing: a tunnel makes all local."""

import contextlib
import re
import secrets
from pathlib import Path

from fastapi import Request
from starlette.datastructures import Headers

from fudaba.core.text.messages import Text
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.disk import write_bytes

_TOKEN_BYTES = 16
_OWNER_ONLY = Text(
    "Only the owner starts games and sees the cards, decks and games kept here. "
    "To get in, open the whole address that Fudaba's window shows, with its #owner= part",
    "対戦の開始と、保存されたカード・デッキ・対戦の閲覧は持ち主専用です。"
    "Fudaba のウィンドウに表示されたアドレスを、#owner= の部分も含めて開いてください",
)


class NotOwner(InputError):  # noqa: N818 - reads as its cause
    def __init__(self) -> None:
        super().__init__([Problem(_OWNER_ONLY)])


def owner_token(data: Path) -> str:
    """Made at the first start. In a data folder that cannot be written, it lasts one run."""
    path = data / "owner-token"
    with contextlib.suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{32}", kept := path.read_text("ascii").strip()):
            return kept
    token = secrets.token_hex(_TOKEN_BYTES)
    with contextlib.suppress(InputError):
        write_bytes(path, token.encode(), make_folder=True, private=True)
    return token


def holds_token(headers: Headers, token: str) -> bool:
    sent = headers.get("authorization", "")
    return secrets.compare_digest(sent.encode(), f"Bearer {token}".encode())


def is_owner(request: Request) -> bool:
    return holds_token(request.headers, request.app.state.token)


def require_owner(request: Request) -> None:
    """A dependency for routes. Anyone else gets status 401, and is told how to get in."""
    if not is_owner(request):
        raise NotOwner
