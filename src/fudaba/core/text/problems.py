"""What can be wrong with a user's input, and the error that carries it."""

from fudaba.core.text.messages import Text, join, same, tr


class Problem:
    """One thing wrong, with its place. `row` counts from 1, as a spreadsheet or editor does.

    `column` is a column's English name, and `heading` is what the user's own sheet calls it.
    """

    def __init__(
        self, text: Text, *, row: int = 0, column: str = "", heading: str = "", rule: str = ""
    ) -> None:
        self.text = text
        self.row = row
        self.column = column
        self.heading = heading
        self.rule = rule

    def at(self, row: int = 0, column: str = "", heading: str = "") -> "Problem":
        return Problem(
            self.text,
            row=row or self.row,
            column=column or self.column,
            heading=heading or self.heading,
            rule=self.rule,
        )

    def within(self, source: str | Text) -> "Problem":
        """This problem, named as one of another file or part."""
        name = same(source) if isinstance(source, str) else source
        return Problem(join([name, self.in_full()], ": ", ": "))

    def in_full(self) -> Text:
        place = []
        if self.row:
            place.append(tr("row {row}", row=self.row))
        if self.column:
            name = self.heading or self.column
            place.append(tr("column {name}", name=name))
        text = join([join(place, ", ", ""), self.text], ": ", "：") if place else self.text
        return with_rule(text, self.rule)

    def to_json(self, language: str) -> dict[str, object]:
        place: dict[str, object] = {"row": self.row, "column": self.column, "rule": self.rule}
        message = with_rule(self.text, self.rule).say(language)
        return {"message": message, **{key: value for key, value in place.items() if value}}


def with_rule(text: Text, rule: str) -> Text:
    return tr("{text} (rule {rule})", text=text, rule=rule) if rule else text


class InputError(ValueError):
    """A file, name or value cannot be used. The message lists every cause."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join([problem.in_full().en for problem in self.problems])


def bad_input(english: str, /, *, context: str = "", **values: object) -> InputError:
    return InputError([Problem(tr(english, context=context, **values))])
