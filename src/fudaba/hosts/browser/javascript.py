"""What the workers' JavaScript hands to Python."""

from collections.abc import Awaitable, Callable
from typing import Literal, Protocol


class Buffer(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class StoredFolder(Protocol):
    """A folder in memory, whose lasting copy is in IndexedDB."""

    path: str

    def changed(self) -> bool: ...

    def commit(self) -> Awaitable[Literal["stored", "full", "failed", "elsewhere"]]:
        """Every change since the last commit, or none. "elsewhere" if another tab has written."""

    def revert(self) -> Awaitable[bool]:
        """Back to the last commit. False if that is gone, and the application must start anew."""


class Parts(Protocol):
    """The libraries that are fetched when they are first wanted."""

    def lacks(self, module: str) -> bool:
        """Whether it is in a part that has not been loaded."""

    def load(self, module: str) -> Awaitable[bool]:
        """False if its part could not be fetched."""


class OtherWorkers(Protocol):
    """They pass a task to `tasks.py`, and give its outcome. It is empty if the worker died."""

    def keep_ready(self, wanted: bool, at_once: bool) -> None:
        """Whether a search worker should wait for more work, and be started before it has any."""

    def search(self, task: bytes) -> Awaitable[Buffer]: ...

    def background(
        self, number: int, task: bytes, tell: Callable[[Buffer], bool]
    ) -> Awaitable[Buffer]: ...

    def cancel(self, number: int) -> None: ...


class LabRun(Protocol):
    """What a background task has of the page."""

    workers: int

    def play(self, task: bytes) -> Awaitable[Buffer]: ...

    def tell(self, progress: bytes) -> bool:
        """Whether the application has asked it to stop, as last heard."""


class Page(Protocol):
    """Its connections to tables go by numbers."""

    def hear(self, number: int, message: str) -> Awaitable[None]: ...

    def end(self, number: int, reason: str) -> Awaitable[None]: ...
