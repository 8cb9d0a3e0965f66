"""Typed values out of parsed TOML or JSON, with errors that name the key."""

from typing import Any

from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, bad_input

_TEXT = tr("text in quotation marks")
_COUNT = tr("a whole number from 0 to 1,000,000")
_TABLE = tr("a table")
_TEXTS = tr("a list of texts")
_REFERENCES = tr("a list of card numbers")
_TABLES = tr("a list of tables")
_LARGEST_COUNT = 1_000_000


class Fields:
    """A missing list or table is empty."""

    def __init__(self, values: dict[str, Any], path: str = "") -> None:
        self.values = values
        self._path = path

    def name_of(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def allow_only(self, keys: list[str]) -> None:
        for key in self.values:
            if key not in keys:
                name, known = excerpt(self.name_of(key)), ", ".join(keys)
                raise bad_input(
                    "“{name}” is not a key here. The keys are: {known}", name=name, known=known
                )

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            raise self._not(key, _TEXT)
        return value

    def count(self, key: str, default: int | None = None) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or not 0 <= value <= _LARGEST_COUNT:
            raise self._not(key, _COUNT)
        return value

    def table(self, key: str) -> "Fields":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self._not(key, _TABLE)
        return Fields(value, self.name_of(key))

    def texts(self, key: str) -> list[str]:
        return self._list(key, (str,), _TEXTS)

    def references(self, key: str) -> list[str]:
        return [str(item) for item in self._list(key, (str, int), _REFERENCES)]

    def tables(self, key: str) -> list["Fields"]:
        items = self._list(key, (dict,), _TABLES)
        return [Fields(item, f"{self.name_of(key)}[{place}]") for place, item in enumerate(items)]

    def _list(self, key: str, types: tuple[type, ...], wanted: Text) -> list[Any]:
        value = self.values.get(key, [])
        if not isinstance(value, list) or any(type(item) not in types for item in value):
            raise self._not(key, wanted)
        return value

    def _not(self, key: str, wanted: Text) -> InputError:
        name = self.name_of(key)
        if key not in self.values:
            return bad_input("“{name}” is missing", name=name)
        return bad_input("“{name}” must be {wanted}", name=name, wanted=wanted)
