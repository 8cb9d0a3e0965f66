"""Rule options: the open points that players agree on before a game."""

from collections.abc import Mapping

from mypy_extensions import mypyc_attr

from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.numerals import read_whole
from fudaba.core.text.problems import InputError, Problem, bad_input

Setting = str | int | bool | None
Settings = dict[str, Setting]


def setting_text(setting: Setting) -> str:
    """A setting as `--rule` takes it."""
    return str(setting).lower()


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class RuleOption:
    """An option with named values, of which the first is the default."""

    def __init__(self, name: str, values: list[Setting]) -> None:
        self.name = name
        self.values = values
        self.default = values[0]

    def read(self, typed: str) -> Setting:
        for value in self.values:
            if fold(typed).replace("_", "-") == setting_text(value):
                return value
        known = ", ".join([setting_text(value) for value in self.values])
        raise bad_input("“{typed}” is not one of: {known}", typed=excerpt(typed), known=known)


class NumberOption(RuleOption):
    """Any number in a range. A default of None means no limit."""

    def __init__(self, name: str, default: int | None, low: int, high: int) -> None:
        super().__init__(name, [default])
        self.low = low
        self.high = high

    def read(self, typed: str) -> Setting:
        if self.default is None and fold(typed) in ("none", "nolimit", "no-limit", "unlimited"):
            return None
        return read_whole(typed, self.low, self.high)


def settle(options: list[RuleOption], chosen: Mapping[str, object]) -> Settings:
    """Every option's value: the chosen one, or else its default. Raises InputError."""
    by_name = {option.name: option for option in options}
    settings = {option.name: option.default for option in options}
    problems: list[Problem] = []
    for name, value in chosen.items():
        try:
            option = by_name.get(fold(name).replace("-", "_"))
            if option is None:
                known = ", ".join(by_name)
                raise bad_input(
                    "There is no such rule option. The options are: {known}", known=known
                )
            settings[option.name] = option.read(str(value))
        except InputError as error:
            problems += [problem.within(excerpt(name)) for problem in error.problems]
    if problems:
        raise InputError(problems)
    return settings
