"""What every question put to the lab has in common."""

from dataclasses import dataclass

from fudaba.core.cards import Deck, Json
from fudaba.core.chance import derive
from fudaba.core.game import Game
from fudaba.core.options import setting_text
from fudaba.core.text import Text, count_cards, join, same
from fudaba.files.library import count_text_only
from fudaba.lab.report import Report
from fudaba.lab.runner import Runner
from fudaba.play.record import Setup

OPEN_LISTS = "open_lists"

_OPEN = Text(
    "Each player knew the other's deck list (open_lists), as is usual in the lab.",
    "研究室の標準どおり、おたがいのデッキリストを公開して対戦しました（open_lists）。",
)
_CLOSED = Text(
    "The deck lists were hidden (open_lists=false).",
    "デッキリストは非公開で対戦しました（open_lists=false）。",
)
_RULES = Text("Rule options: {rules}.", "ルールオプション: {rules}。")
_RUN = Text(
    "{count}, played by {bots}, seed {seed}. A draw counts as half a win.",
    "全{games:,}戦、担当は {bots}、シード {seed}。引き分けは0.5勝と数えます。",
)
_TEXT_ONLY = Text(
    "The decks hold {count} marked “text only”. The rules and the computer ignore their text.",
    "デッキに「テキストのみ」のカードが計{count}あります。"
    "その文章は対戦に反映されず、コンピューターも考慮しません。",
)
_STOPPED = Text(
    "Stopped after {played:,} of {planned:,} games. This is what the finished games show.",
    "{planned:,}戦のうち{played:,}戦で中断しました。終わった分の結果です。",
)


def lab_rules(game: Game) -> dict[str, object]:
    """Where the lab's defaults differ from the table's. Guessing a list only adds noise."""
    return {OPEN_LISTS: True} if any(it.name == OPEN_LISTS for it in game.options) else {}


def deal_seed(seed: int, purpose: str, deal: int) -> bytes:
    return derive(seed, f"{purpose} {deal}")


def rounded_up(games: int, games_per_unit: int, turn: int) -> int:
    """Units enough for so many games, in whole turns of so many units."""
    return -(-games // (games_per_unit * turn)) * turn


@dataclass
class Study:
    """The decks are legal. `games` means what each study says."""

    setup: Setup
    decks: list[Deck]
    bots: list[str]
    games: int
    seed: int

    name = ""
    title = same("")

    def investigate(self, runner: Runner, report: Report) -> None:
        """Play, and fill in the report, even if the runner stops."""
        raise NotImplementedError

    def particulars(self) -> Json:
        """Whatever else decides the numbers."""
        return {}

    def run(self, runner: Runner) -> Report:
        """Raises InputError."""
        report = Report(join([self.title, self.setup.game.title], ": ", "："))
        self.investigate(runner, report)
        if runner.stopped:
            report.findings.insert(0, _STOPPED.fill(played=runner.played, planned=runner.planned))
        settings, ignored = self.setup.referee.settings, count_text_only(self.setup, self.decks)
        report.notes += self._conditions(runner.played)
        report.notes += [_TEXT_ONLY.fill(count=count_cards(ignored))] if ignored else []
        run = {"game": self.setup.game.name, "games": runner.played, "seed": self.seed}
        conditions = {"bots": self.bots, "rules": settings, "text_only": ignored}
        report.data = {**run, **report.data, **conditions, "finished": not runner.stopped}
        return report

    def _conditions(self, games: int) -> list[Text]:
        settings = self.setup.referee.settings
        bots = join([same(bot) for bot in dict.fromkeys(self.bots)])
        count = "1 game" if games == 1 else f"{games:,} games"
        notes = [_RUN.fill(count=count, games=games, bots=bots, seed=self.seed)]
        if OPEN_LISTS in settings:
            notes.append(_OPEN if settings[OPEN_LISTS] else _CLOSED)
        changed = [
            f"{option.name}={setting_text(settings[option.name])}"
            for option in self.setup.game.options
            if settings[option.name] != option.default and option.name != OPEN_LISTS
        ]
        return notes + ([_RULES.fill(rules=", ".join(changed))] if changed else [])


def distinct(names: list[Text]) -> list[Text]:
    """Names that occur more than once get their place in the list."""
    return [
        join([name, same(f"#{place}")], " ", " ") if names.count(name) > 1 else name
        for place, name in enumerate(names, 1)
    ]
