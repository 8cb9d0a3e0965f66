"""Brings the Japanese catalogue up to date with the messages in the source."""

import ast
import json
import re
from collections.abc import Iterator

import polib

from tools.sources import ROOT

CATALOGUE = ROOT / "src/fudaba/locales/ja.po"

Key = tuple[str, str]  # context and English wording

_PYTHON_CALLS = ("tr", "bad_input")
_PAGE_CALL = re.compile(
    r"""\b(?:t|tr)\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')(?:,\s*\{\s*context: "([^"]*)")?"""
)


def in_python(source: str) -> Iterator[Key]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(english)), *_]) if (
                name in _PYTHON_CALLS
            ):
                contexts = [
                    ast.literal_eval(it.value) for it in node.keywords if it.arg == "context"
                ]
                yield "".join(contexts), english


def in_page(source: str) -> Iterator[Key]:
    for quoted, context in _PAGE_CALL.findall(source):
        yield context, json.loads(quoted) if quoted[0] == '"' else ast.literal_eval(quoted)


def messages() -> dict[Key, list[str]]:
    """Each with the files that use it, in the order of the source."""
    found: dict[Key, list[str]] = {}
    for pattern, read in [("src/fudaba/**/*.py", in_python), ("web/src/**/*.ts*", in_page)]:
        for path in sorted(ROOT.glob(pattern)):
            for key in dict.fromkeys(read(path.read_text("utf-8"))):
                found.setdefault(key, []).append(path.relative_to(ROOT).as_posix())
    return found


def updated(old: polib.POFile) -> polib.POFile:
    """A new message gets an empty entry, and an unused one loses its own."""
    new, known = polib.POFile(wrapwidth=0), {(it.msgctxt or "", it.msgid): it for it in old}
    new.header, new.metadata = old.header, old.metadata
    for (context, english), files in messages().items():
        entry = known.get((context, english)) or polib.POEntry(
            msgctxt=context or None, msgid=english
        )
        entry.occurrences = [(file, "") for file in files]
        new.append(entry)
    return new


def main() -> None:
    catalogue = updated(polib.pofile(str(CATALOGUE), encoding="utf-8"))
    CATALOGUE.write_text(str(catalogue), "utf-8", newline="\n")
    for entry in catalogue.untranslated_entries():
        print(f"Needs Japanese: {entry.msgid}")


if __name__ == "__main__":
    main()
