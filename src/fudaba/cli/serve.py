"""`fudaba serve`, which is also what `fudaba` does alone."""

import os
from pathlib import Path
from typing import Annotated

import typer

from fudaba.cli.output import mention_plain_build, reporting_problems, say
from fudaba.core.text import Text
from fudaba.files.library import data_folder

LOOPBACK = "127.0.0.1"

Host = Annotated[str, typer.Option(metavar="H", help="The address to listen on.")]
Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, metavar="P", help="Default: 8620, or a free one if that is taken."
    ),
]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The data folder.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]

_READY = Text(
    "Fudaba is open at {address} (keep this window open; Ctrl-C stops it)",
    "Fudaba を {address} で開きました（このウィンドウは閉じないでください。Ctrl-C で終了します）",
)


def serve(
    host: Host = LOOPBACK, port: Port = None, data: Data = None, no_browser: NoBrowser = False
) -> None:
    """Start the table and open it in the browser."""
    import threading
    import webbrowser

    from fudaba.server.run import run_server

    def ready(address: str) -> None:
        say(_READY.fill(address=address))
        if not no_browser:  # some browsers' launchers do not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    if data is not None:
        os.environ["FUDABA_DATA"] = str(data)
    mention_plain_build()
    with reporting_problems(as_json=False):
        run_server(host, port, data_folder(), ready)


def serve_by_default(
    context: typer.Context,
    host: Host = LOOPBACK,
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
) -> None:
    if context.invoked_subcommand is None:
        serve(host, port, data, no_browser)
    elif (host, port, data, no_browser) != (LOOPBACK, None, None, False):
        raise typer.BadParameter("options go after the command's name")
