"""Shapes that the messages of several features share, and how any message is written."""

import json
from typing import Literal, TypedDict

import msgspec

Language = Literal["en", "ja"]


class File(TypedDict):
    """A file for the player to keep."""

    name: str
    content: bytes


class NewLink(TypedDict):
    """The caller's own link to a table."""

    token: str


def encode(message: object) -> bytes:
    """As JSON, even if it quotes half a character, as from an undecodable file name."""
    try:
        return msgspec.json.encode(message)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(message)).encode()
