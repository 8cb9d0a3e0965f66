"""Python's files as the browser gets them. web/src/site/python/archive.ts reads these."""

import gzip
import importlib.util
import json
import marshal
import struct
import warnings

from tools.sources import Files

_NEVER_STALE = struct.pack("<I8x", 1)  # PEP 552: based on a hash, which is not checked


def as_bytecode(files: Files, *, docstrings: bool = True) -> Files:
    """Compiling a module takes a browser many times longer than running it."""
    compiled = {}
    for name, content in files.items():
        if name.endswith(".py"):
            with warnings.catch_warnings(action="ignore"):
                level = 0 if docstrings else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
            compiled[f"{name}c"] = importlib.util.MAGIC_NUMBER + _NEVER_STALE + marshal.dumps(code)
        else:
            compiled[name] = content
    return compiled


def pack(files: Files) -> bytes:
    """A line of JSON with the names and sizes, then the contents, all in one gzip stream.

    A browser unpacks this by itself, while Python is still loading.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, names)]), mtime=0)
