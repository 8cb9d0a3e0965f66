"""The one door to all features, which checks each call against what its method declares."""

import asyncio
import contextlib
import functools
import inspect
from collections.abc import Mapping

import msgspec

from fudaba.app.access import LARGEST_MESSAGE, Caller
from fudaba.app.errors import NO_SUCH_TABLE, NotOwner, Refused
from fudaba.app.games.lessons import Lessons
from fudaba.app.methods import LINK, Method, methods_of
from fudaba.app.ports import Ports
from fudaba.app.tables.limits import Allowance
from fudaba.app.tables.links import Link
from fudaba.app.tables.registry import Tables
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import tr

FEATURES: dict[str, type] = {"lessons": Lessons}


class App:
    """`more` are a host's own features, which are called in the same way."""

    def __init__(self, ports: Ports, tables: Tables, more: Mapping[str, object]) -> None:
        self.lessons = Lessons()
        self.methods = methods_of({name: getattr(self, name) for name in FEATURES} | dict(more))
        self._ports, self._tables = ports, tables
        self._for_anyone = Allowance()
        self._writing = asyncio.Lock()

    def largest_request(self, name: str, caller: Caller) -> int:
        """In bytes, so that a host can refuse a larger one before reading it."""
        known = caller.is_owner and name in self.methods
        return self.methods[name].access.limits.owner_bytes if known else LARGEST_MESSAGE

    async def call(self, name: str, caller: Caller, request: bytes) -> object:
        """`request` is JSON. Raises InputError."""
        if (method := self.methods.get(name)) is None:
            raise Refused(tr("Fudaba has no method “{name}”", name=excerpt(ascii(name))), 404)
        if len(request) > (most := self.largest_request(name, caller)):
            raise Refused(tr("A request holds at most {most:,} bytes", most=most), 413)
        link = await self._admit(method, caller)
        arguments = _read_request(method, request) | ({LINK: link} if method.takes_link else {})
        run = functools.partial(method.function, **arguments)
        async with self._writing if method.access.writes else contextlib.nullcontext():
            if inspect.iscoroutinefunction(method.function):
                return await run()
            return await self._ports.work.blocking(run)

    async def _admit(self, method: Method, caller: Caller) -> Link | None:
        who, cost = method.access.who, method.access.limits.cost
        if caller.link and who - {"owner", "anyone"}:
            table, role = await self._tables.find(caller.link)
            if role not in who:
                raise Refused(NO_SUCH_TABLE, 404)
            table.allowances[role].spend(cost)
            return Link(caller.link, role, table)
        if caller.is_owner and who & {"owner", "anyone"}:
            return None
        if "anyone" not in who:
            raise NotOwner if "owner" in who else Refused(NO_SUCH_TABLE, 404)
        self._for_anyone.spend(cost)
        return None


def _read_request(method: Method, request: bytes) -> dict[str, object]:
    try:
        return msgspec.structs.asdict(msgspec.json.decode(request, type=method.request))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        why = excerpt(ascii(str(error))[1:-1], 200)
        raise Refused(tr("Fudaba cannot use this request: {why}", why=why), 422) from None
