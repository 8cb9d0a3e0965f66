"""The owner is whoever holds the token. An address proves nothing: a tunnel makes all local."""

import contextlib
import re
import secrets
from pathlib import Path

from starlette.datastructures import Headers

from fudaba.core.text.problems import InputError
from fudaba.formats.disk import write_bytes

_TOKEN_BYTES = 16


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
