import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from .output import say


def serve(
    folder: Annotated[str, typer.Argument(help="Where the characters, parties and forks are. It may be empty.")] = ".",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="By default 8421, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and do not open it.")] = False,
    share: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Let phones and tablets in too, at this computer's address on your network."
        ),
    ] = None,
) -> None:
    """Open the workbench: build characters, play, see odds, change rules and print, in a browser.

    Example: rulepress serve my-campaign
    """
    from ..workbench.server import Server

    server = Server(Path(folder), port, share)
    say("The workbench is at ", (server.url, "cyan"), " (Ctrl-C stops it).")
    if server.guests_url:
        say("On a phone or a tablet, type ", (server.guests_url, "cyan"))
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
