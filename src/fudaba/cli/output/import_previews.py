"""What an import would do, for a terminal and as JSON."""

from fudaba.cli.output.terminal import language
from fudaba.core.cards.card import Json
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, count_cards, join, same, tr
from fudaba.core.text.problems import Problem
from fudaba.formats.sheets.cells import Cells, as_typed, label_of, phrase_columns, read_cells
from fudaba.storage.sets.cardsets import SetTally
from fudaba.storage.sets.changes import CardDifference
from fudaba.storage.sets.consequences import outline_of, title_of
from fudaba.storage.sets.imports import Plan

_NEEDS = tr(" (draft; needs {columns})")
_EMPTY = tr("(empty)")
_COUNTS = tr("New: {added}. Changed: {changed}. Removed: {removed}. Unchanged: {unchanged}.")
_RESULT = tr("“{name}” will have {tally}.")
_KEEP = tr("To keep a card's printed wording as text, with no effect, add --keep-as-text.")
_MATCH = tr(
    "To say which card is which, import in the page, or at a terminal without --yes and "
    "--json. Or add --match-by number or --match-by name."
)
_TALLY = tr("{cards} (drafts: {drafts}; text only: {text_only})")


def advice_on(game: Game, problems: list[Problem]) -> list[Text]:
    return [_KEEP] if any(it.column in phrase_columns(game) for it in problems) else []


def advice_on_plan(plan: Plan) -> list[Text]:
    keeping = advice_on(plan.after.game, plan.problems)
    return keeping + ([_MATCH] if any(it.answer is None for it in plan.questions) else [])


def tally_line(tally: SetTally) -> Text:
    return _TALLY.fill(**{**tally, "cards": count_cards(tally["cards"])})


def plan_lines(plan: Plan) -> list[Text]:
    lines = [_card_line("+", change.after, plan) for change in plan.added]
    for change in plan.changed:
        lines += [_card_line("~", change.after, plan), *_differences(change, plan)]
    lines += [_card_line("-", change.before, plan) for change in plan.removed]
    counts = {name: len(changes) for name, changes in _by_kind(plan).items()}
    return [
        *lines,
        *plan.consequences,
        _COUNTS.fill(**counts, unchanged=plan.unchanged),
        _RESULT.fill(name=plan.after.name, tally=tally_line(plan.after.tally())),
    ]


def _card_line(sign: str, cells: Cells, plan: Plan) -> Text:
    game = plan.after.game
    parts = [same(f"{sign} "), outline_of(game, cells) if sign == "+" else title_of(cells)]
    if gaps := read_cells(game, cells).gaps:
        parts.append(_NEEDS.fill(columns=join([label_of(game, gap.column) for gap in gaps])))
    return join(parts, "", "")


def _differences(change: CardDifference, plan: Plan) -> list[Text]:
    game = plan.after.game
    old, new = (as_typed(game, cells, language()) for cells in (change.before, change.after))
    return [
        same("    {column}: {old} → {new}").fill(
            column=label_of(game, name), old=old.get(name, _EMPTY), new=new.get(name, _EMPTY)
        )
        for name in change.columns()
    ]


def _by_kind(plan: Plan) -> dict[str, list[CardDifference]]:
    return {"added": plan.added, "changed": plan.changed, "removed": plan.removed}


def plan_json(plan: Plan) -> Json:
    game = plan.after.game
    return {
        "set": {"name": plan.after.name, **plan.after.tally()},
        "unchanged": plan.unchanged,
        "consequences": [line.say(language()) for line in plan.consequences],
        **{
            kind: [
                {
                    "before": it.before,
                    "after": it.after,
                    "needs": [gap.column for gap in read_cells(game, it.after).gaps if it.after],
                }
                for it in changes
            ]
            for kind, changes in _by_kind(plan).items()
        },
    }
