"""What can be wrong with a user's input, and the error that carries it."""

from fudaba.core.text import Text, join, same


class Problem:
    """One thing wrong, with its place. `row` counts from 1, as a spreadsheet or editor does."""

    def __init__(self, text: Text, *, row: int = 0, column: str = "", rule: str = "") -> None:
        self.text = text
        self.row = row
        self.column = column
        self.rule = rule

    def at(self, row: int = 0, column: str = "") -> "Problem":
        return Problem(self.text, row=row or self.row, column=column or self.column, rule=self.rule)

    def within(self, source: str) -> "Problem":
        """This problem, named as one of another file or part."""
        return Problem(join([same(source), self.in_full()], ": ", ": "))

    def in_full(self) -> Text:
        place = []
        if self.row:
            place.append(Text(f"row {self.row}", f"{self.row}行目"))
        if self.column:
            place.append(Text(f"column {self.column}", f"{self.column}列"))
        text = join([join(place, ", ", " "), self.text], ": ", ": ") if place else self.text
        return with_rule(text, self.rule)

    def to_json(self, language: str) -> dict[str, object]:
        place: dict[str, object] = {"row": self.row, "column": self.column, "rule": self.rule}
        message = with_rule(self.text, self.rule).say(language)
        return {"message": message, **{key: value for key, value in place.items() if value}}


def with_rule(text: Text, rule: str) -> Text:
    return Text(f"{text.en} (rule {rule})", f"{text.ja}（ルール{rule}）") if rule else text


class InputError(ValueError):
    """A file, name or value cannot be used. The message lists every cause."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join([problem.in_full().en for problem in self.problems])


def bad_input(en: str, ja: str) -> InputError:
    return InputError([Problem(Text(en, ja))])
