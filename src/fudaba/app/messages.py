"""Shapes that the messages of several features share."""

from typing import TypedDict


class File(TypedDict):
    """A file for the player to keep."""

    name: str
    content: bytes


class NewLink(TypedDict):
    """The caller's own link to a table."""

    token: str
