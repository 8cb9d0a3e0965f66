"""Private. The `fudaba` command: parse, call, print."""

import contextlib
import os
import sys
from pathlib import Path

import typer

from fudaba.cli.command_list import LazyGroup, add_commands
from fudaba.cli.commands.serve import serve_by_default
from fudaba.cli.output.terminal import HAS_PROBLEMS, localised, prepare_streams, remark
from fudaba.core.text.messages import Text, tr

_STOPPED = tr("Fudaba had to stop: {cause}")
_BUG = tr("This is a fault in Fudaba. Please report it: {cause} at {place}")

app = typer.Typer(
    cls=LazyGroup,
    help=localised(
        tr("Fudaba: play two out-of-print card games. Alone, it opens the table."),
    ),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve_by_default)
add_commands(app)


def main() -> None:
    prepare_streams()
    try:
        if sys.platform == "win32" and not os.environ.get("FUDABA_DATA"):
            from fudaba.storage.data_folder import find_data_folder

            for line in find_data_folder()[1]:
                remark(line)
        app(prog_name="fudaba")
    except OSError as error:  # a full disk, or a closed pipe on Windows
        _stop(_STOPPED.fill(cause=error))
    except Exception as error:  # noqa: BLE001 - one line to report is kinder than a traceback
        import traceback

        frame = traceback.extract_tb(error.__traceback__)[-1]
        _stop(_BUG.fill(cause=repr(error), place=f"{Path(frame.filename).name}:{frame.lineno}"))


def _stop(message: Text) -> None:
    with contextlib.suppress(OSError, ValueError, AttributeError):
        remark(message)
        # What is still buffered would fail again, noisily, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    raise SystemExit(HAS_PROBLEMS)
