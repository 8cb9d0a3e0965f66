"""Runs in the browser. Importing it lets Python find the modules inside the engine's library."""

import importlib
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType

_library = importlib.import_module("fudaba._engine__mypyc")
_loader = ExtensionFileLoader("_start_module", str(_library.__file__))
_start = _loader.create_module(ModuleSpec(_loader.name, _loader, origin=_loader.path)).start


def _entry(module: str) -> object:
    return getattr(_library, f"init_{module.replace('.', '___')}", None)


class CompiledModules:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _entry(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module: ModuleType = _start(_entry(spec.name))
        return module

    def exec_module(self, module: ModuleType) -> None:
        """mypyc has run it already."""


sys.meta_path.insert(0, CompiledModules())
