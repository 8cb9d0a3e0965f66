"""`fudaba serve`, which is also what `fudaba` does alone."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba.cli.output.terminal import localised, mention_plain_build, reporting_problems, say
from fudaba.core.text.messages import tr

if TYPE_CHECKING:
    from fudaba.hosts.http.network.openings import Openings

LOOPBACK = "127.0.0.1"

Host = Annotated[
    str,
    typer.Option(metavar="H", help=localised(tr("The address to listen on."))),
]
Port = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=65535,
        metavar="P",
        help=localised(
            tr("Default: 8620, or a free one if that is taken."),
        ),
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help=localised(tr("The data folder."))),
]
NoBrowser = Annotated[
    bool,
    typer.Option("--no-browser", help=localised(tr("Do not open the page."))),
]
Lan = Annotated[
    bool,
    typer.Option(
        "--lan",
        help=localised(
            tr("Let devices on your home network in."),
        ),
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help=localised(
            tr("The page's address behind a tunnel or proxy."),
        ),
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="MODULE:CLASS",
        help=localised(
            tr("Offer a bot of your own; repeatable."),
        ),
    ),
]

_READY = tr("Fudaba is open at {address} (keep this window open; Ctrl-C stops it)")
_OPEN_ALREADY = tr("Fudaba is running in another window, at {address}")
_NETWORK = tr("Devices on the same network can open {address}")
_PUBLIC = tr("Invitations lead to {address}")


def serve(
    host: Host = LOOPBACK,
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = None,
    bots: Bots = None,
) -> None:
    """Start the table and open it in the browser."""
    import threading
    import webbrowser

    from fudaba.hosts.http.owner import owner_token
    from fudaba.hosts.http.server import Serving, run_server
    from fudaba.storage.data_folder import data_folder
    from fudaba.storage.games.database import AlreadyRunning

    def ready(address: str, openings: "Openings") -> None:
        say(_READY.fill(address=address))
        for other in openings.network:
            say(_NETWORK.fill(address=other))
        if openings.public:
            say(_PUBLIC.fill(address=openings.public))
        if not no_browser:  # some browsers' launchers do not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    if data is not None:
        os.environ["FUDABA_DATA"] = str(data)
    mention_plain_build()
    asked = Serving(host, port, data_folder(), lan, public_url, tuple(bots or []))
    with reporting_problems(as_json=False):
        try:
            run_server(asked, ready)
        except AlreadyRunning as running:
            if no_browser or not running.address or asked != Serving(LOOPBACK, None, asked.data):
                raise
            # A second double-click is how people get their page back.
            address = f"{running.address}#owner={owner_token(asked.data)}"
            say(_OPEN_ALREADY.fill(address=address))
            webbrowser.open(address)


def serve_by_default(
    context: typer.Context,
    host: Host = LOOPBACK,
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = None,
    bots: Bots = None,
) -> None:
    if context.invoked_subcommand is None:
        serve(host, port, data, no_browser, lan, public_url, bots)
    elif host != LOOPBACK or port is not None or data or no_browser or lan or public_url or bots:
        raise typer.BadParameter("options go after the command's name")
