"""Users' own bots: plain Python classes, named `module:Class`.

Loading one runs its code, so a name must come from the command line, never from a page or a file.
"""

import contextlib
import importlib
import inspect
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from fudaba.bots import LEVELS, make_bot, read_bot_name
from fudaba.core.contract.chance import Seed, derive
from fudaba.core.contract.moves import IllegalMove, Move
from fudaba.core.contract.view import View
from fudaba.core.text.folding import excerpt, fold
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.library.game import LoadedGame
from fudaba.play.record import Setup

BotMaker = Callable[..., Any]  # usually a class

_OFFERED = ("game", "seed")  # to a constructor that names them

_RAISED = tr("The bot {bot} raised {error}")
_ILLEGAL = tr("The bot {bot} chose “{move}”, which is illegal: {why}")
_NO_MOVE = tr(
    "The bot {bot} returned {value}. choose() must return one of view.options(), or its text"
)


class Player(Protocol):
    def choose(self, view: View) -> Move: ...


class BotError(InputError):
    """A user's bot raised, or chose no legal move. It survives pickling.

    `move` is the illegal move's text and `trace` the exception's traceback, or else "".
    """

    move = ""
    trace = ""


def is_own_bot(name: str) -> bool:
    module, _, attribute = name.rpartition(":")
    return bool(module) and attribute.isidentifier() and fold(module) not in LEVELS


def check_bot_name(name: str) -> None:
    """A built-in name, or a class that can be loaded. Raises InputError."""
    if is_own_bot(name):
        _find_class(name)
    else:
        read_bot_name(name)


def make_player(
    name: str, setup: Setup, seed: Seed, out_of_time: Callable[[], bool] = lambda: False
) -> Player:
    """A built-in bot or a user's own, whose every move is legal. Either call may raise BotError."""
    if is_own_bot(name):
        return OwnBot(name, _find_class(name), setup, seed)
    return make_bot(name, setup.referee, seed, out_of_time)


class OwnBot:
    def __init__(self, name: str, kind: BotMaker, setup: Setup, seed: Seed) -> None:
        self._name = name
        self._referee = setup.referee
        number = int.from_bytes(derive(seed, "own bot")[:4], "big")  # NumPy takes no more
        offered = {"game": LoadedGame(setup), "seed": number}
        random.seed(number)  # so that a bot that just calls random.choice repeats its games too
        with _running(name):
            self._bot = kind(**{key: offered[key] for key in _parameters(kind) if key in offered})

    def choose(self, view: View) -> Move:
        options = view.options()
        with _running(self._name):
            answer = self._bot.choose(view)
            if not isinstance(answer, Move | str):
                value = excerpt(repr(answer))
                raise BotError([Problem(_NO_MOVE.fill(bot=self._name, value=value))])
        for option in options:
            if option.text == str(answer):
                return option
        # A refusal rests on what the seat knows, so an imagined position gives the true one.
        imagined = view.sample(0)
        try:
            imagined.play(str(answer))
        except IllegalMove as illegal:
            move, why = excerpt(str(answer)), illegal.refusal.in_full()
            error = BotError([Problem(_ILLEGAL.fill(bot=self._name, move=move, why=why))])
            error.move = move
            raise error from None
        return self._referee.read_move(str(answer))  # legal, but spelt another way


@contextlib.contextmanager
def _running(name: str) -> Iterator[None]:
    """Around users' code. What it prints must not get into `--json`."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except BotError:
        raise
    except (Exception, SystemExit) as raised:  # noqa: BLE001 - it may raise anything
        error = BotError([Problem(_RAISED.fill(bot=name, error=_in_short(raised)))])
        error.trace = "".join(traceback.format_exception(raised))
        raise error from None


def _in_short(error: BaseException) -> str:
    """The exception, and the last line of the user's own code that it passed through."""
    words = excerpt(f"{type(error).__name__}: {error}".removesuffix(": "), 300)
    ours = (str(Path(__file__).parents[1]), str(Path(contextlib.__file__).parent), "<")
    frames = traceback.extract_tb(error.__traceback__)
    places = [frame for frame in frames if not frame.filename.startswith(ours)]
    if not places or isinstance(error, SyntaxError):  # which names its own place
        return words
    return f"{words} ({Path(places[-1].filename).name}:{places[-1].lineno})"


def _find_class(name: str) -> Any:
    source, _, attribute = name.rpartition(":")
    module = _import(name, source)
    kind = getattr(module, attribute, None)
    if not inspect.isclass(kind):
        place = getattr(module, "__file__", None) or source
        raise bad_input(
            "There is no class “{attribute}” in {place}", attribute=excerpt(attribute), place=place
        )
    check_class(name, kind)
    return kind


def check_class(name: str, kind: type) -> None:
    """Raises InputError."""
    if not callable(getattr(kind, "choose", None)):
        raise bad_input("The class {name} needs a method choose(self, view)", name=name)
    for key, needed in _parameters(kind).items():
        if needed and key not in _OFFERED:
            raise bad_input(
                "The class {name} asks for “{key}”, but can only be given game and seed",
                name=name,
                key=key,
            )


def _parameters(kind: BotMaker) -> dict[str, bool]:
    """The constructor's named parameters, and whether each must be given."""
    try:
        parameters = inspect.signature(kind).parameters.values()
    except ValueError:  # the constructor of a built-in base class
        return {}
    named = [it for it in parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    return {it.name: it.default is it.empty for it in named}


def _import(name: str, source: str) -> ModuleType:
    """`source` is a module's name, or the path of its file."""
    path = Path(source if source.endswith(".py") else f"{source}.py")
    is_path = source.endswith(".py") or Path(source).name != source
    module = path.stem if is_path else source
    # Last, so that a stray random.py there cannot replace a module that Fudaba imports later.
    if (folder := str(path.absolute().parent)) not in sys.path:
        sys.path.append(folder)
    with _running(name):
        try:
            if not module.startswith("."):
                return importlib.import_module(module)
        except ModuleNotFoundError as error:
            if not f"{module}.".startswith(f"{error.name}."):  # one that the bot imports
                raise
    raise bad_input(
        "There is no module “{module}” in {folder} or among the installed packages",
        module=excerpt(module),
        folder=folder,
    )
