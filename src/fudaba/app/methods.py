"""The application's methods by name, each with the request and answer that its signature gives."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_type_hints

import msgspec

from fudaba.app.access import Access, access_of

FROM_THE_CALLER = ("caller", "link")  # parameters that no request can fill


@dataclass(frozen=True)
class Method:
    name: str
    function: Callable[..., Any]
    access: Access

    @functools.cached_property
    def request(self) -> type[msgspec.Struct]:
        hints, fields = self._hints, list[Any]()
        for name, parameter in inspect.signature(self.function).parameters.items():
            if name not in ("self", *FROM_THE_CALLER):
                default = [] if parameter.default is parameter.empty else [parameter.default]
                fields.append((name, hints[name], *default))
        title = self.name.title().replace(".", "").replace("_", "")
        return msgspec.defstruct(f"{title}Request", fields, kw_only=True)

    @property
    def answer(self) -> Any:
        return self._hints["return"]

    def takes(self, parameter: str) -> bool:
        return parameter in self._hints

    @functools.cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)


def methods_of(features: Mapping[str, object]) -> dict[str, Method]:
    """A feature is an object or its class. Raises TypeError if a method declares no access."""
    methods = {}
    for feature_name, feature in features.items():
        for name, function in inspect.getmembers(feature, inspect.isroutine):
            if not name.startswith("_"):
                path = f"{feature_name}.{name}"
                methods[path] = Method(path, function, access_of(function))
    return methods
