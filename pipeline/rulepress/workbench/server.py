"""The workbench on a port of this computer."""

import errno
import logging
import os
import socket
from pathlib import Path

from waitress import wasyncore
from waitress.server import create_server

from ..problems import RulepressError
from .app import create_app
from .guests import LOOPBACK, Guests

USUAL_PORT = 8421
_THREADS = 16  # odds and card previews each hold one for some seconds


def _listening(port: int, address: str = LOOPBACK) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise RulepressError(f"{address} is not one of this computer's addresses.") from None
        why = "another program is using it" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise RulepressError(
            f"Port {port} cannot be opened: {why.lower()}. Choose another with --port, or leave --port out."
        ) from None


def _any_port() -> socket.socket:
    try:
        return _listening(USUAL_PORT)
    except RulepressError:
        return _listening(0)


class Server:
    """It listens from the moment that it is made. Without a port it takes the usual one, or else any that is free."""

    def __init__(self, folder: Path, port: int | None = None, share: str | None = None) -> None:
        guests = Guests(share) if share else None
        app = create_app(folder, guests)
        listening = _any_port() if port is None else _listening(port)
        port = int(listening.getsockname()[1])
        try:
            sockets = [listening, *([_listening(port, guests.address)] if guests else ())]
        except RulepressError:
            listening.close()
            raise
        self.url = f"http://{LOOPBACK}:{port}/"
        self.guests_url = guests and f"http://{guests.address}:{port}/{guests.key}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._channels: dict[int, socket.socket] = {}
        self._server = create_server(app, self._channels, sockets=sockets, threads=_THREADS, ident="Rulepress")
        self._stopped = False

    def run(self) -> None:
        """Serve until Ctrl-C, or until another thread calls `stop`."""
        try:
            while not self._stopped:
                wasyncore.loop(0.2, map=self._channels, count=1)
        finally:
            self._server.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._channels)

    def stop(self) -> None:
        self._stopped = True
