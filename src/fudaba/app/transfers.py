"""Files too large for one request. They travel in pieces, and wait here in temporary files."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from typing import IO, Annotated, Any, TypedDict, TypeVar

from msgspec import Meta

from fudaba.app.access import LIGHT, UPLOAD, allow
from fudaba.app.ports import Work
from fudaba.core.text.problems import bad_input
from fudaba.formats.archives import require_room
from fudaba.formats.disk import MEGABYTE, writing

T = TypeVar("T")
Position = Annotated[int, Meta(ge=0)]

PIECE = 2 * MEGABYTE
MOST_HELD = 3


class Download(TypedDict):
    """A file for the player to keep, which `transfers.piece` gives."""

    transfer: str
    name: str
    size: int


class HeldFile:
    """The system deletes it even if the process is killed."""

    def __init__(self) -> None:
        self.key, self.turn = secrets.token_hex(16), asyncio.Lock()
        self.read: dict[object, Any] = {}
        with _writing():
            self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115 - HeldFiles closes it

    def read_by(self, reader: Callable[[IO[bytes]], T]) -> T:
        """Once only, however many previews are asked for."""
        if reader not in self.read:
            self.read[reader] = reader(self.file)
        found: T = self.read[reader]
        return found

    def as_download(self, name: str) -> Download:
        return {"transfer": self.key, "name": name, "size": self.file.seek(0, 2)}


def _writing() -> contextlib.AbstractContextManager[None]:
    return writing(Path(tempfile.gettempdir(), "fudaba"))


@contextlib.contextmanager
def rewriting(file: IO[bytes]) -> Iterator[None]:
    """From its start, since a host may run a piece of work again. Raises InputError."""
    with _writing():
        file.seek(0)
        file.truncate()
        yield


class HeldFiles:
    """The latest few, since a page that was closed never says that it has finished."""

    def __init__(self) -> None:
        self._held: dict[str, HeldFile] = {}

    @contextlib.asynccontextmanager
    async def new(self) -> AsyncIterator[HeldFile]:
        while len(self._held) >= MOST_HELD:
            await self.close(next(iter(self._held)))
        held = HeldFile()
        try:
            yield held
        except BaseException:
            held.file.close()
            raise
        self._held[held.key] = held

    @contextlib.asynccontextmanager
    async def using(self, transfer: str) -> AsyncIterator[HeldFile]:
        """One call at a time, since they would move each other's place in it."""
        held = self._held.get(transfer)
        async with held.turn if held else contextlib.nullcontext():
            if held is None or held.file.closed:
                raise bad_input("Fudaba no longer has that file open. Please start again")
            yield held

    async def close(self, transfer: str) -> None:
        if held := self._held.pop(transfer, None):
            async with held.turn:
                held.file.close()

    def close_all(self) -> None:
        while self._held:
            self._held.popitem()[1].file.close()


class Transfers:
    def __init__(self, work: Work) -> None:
        self._work, self.files = work, HeldFiles()

    def __enter__(self) -> None: ...

    def __exit__(self, *_: object) -> None:
        self.files.close_all()

    @allow("owner", limits=LIGHT)
    async def begin(self, size: Position) -> str:
        """Gives the name of an upload."""
        require_room(size)
        async with self.files.new() as held:
            return held.key

    @allow("owner", limits=UPLOAD)
    async def send(self, transfer: str, at: Position, content: bytes) -> None:
        require_room(at + len(content))
        async with self.files.using(transfer) as held:
            held.read.clear()
            await self._work.blocking(_write, held.file, at, content)

    @allow("owner", limits=LIGHT)
    async def piece(self, transfer: str, at: Position) -> bytes:
        require_room(at)
        async with self.files.using(transfer) as held:
            return await self._work.blocking(_read, held.file, at)

    @allow("owner", limits=LIGHT)
    async def end(self, transfer: str) -> None:
        await self.files.close(transfer)


def _write(file: IO[bytes], at: int, content: bytes) -> None:
    with _writing():
        file.seek(at)
        file.write(content)
        file.flush()


def _read(file: IO[bytes], at: int) -> bytes:
    file.seek(at)
    return file.read(PIECE)
