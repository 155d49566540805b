"""The inside of a worker process: it answers the calls of `worker_pool.py` until its input closes."""

import faulthandler
import gc
import io
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

from .. import limits
from ..problems import Place, Problem, RulepressError

_replies: IO[bytes] | None = None
_lent: dict[int, object] = {}
ORPHAN_SECONDS = 5


def allow_for(seconds: float, what: str, place: Place) -> None:
    """From now on, the call has this long. Past that, its process is killed and the problem is reported."""
    if _replies:
        message = f"{what} longer than the limit of {seconds:g} seconds, so it was stopped."
        _reply("allow", seconds, Problem(f"{message} If the computer was busy, try again.", place))
        # Should the parent be killed first, this ends the process even in the middle of one huge multiplication.
        faulthandler.dump_traceback_later(seconds + ORPHAN_SECONDS, exit=True)


def tell(doing: str) -> None:
    """For a progress bar."""
    if _replies:
        _reply("doing", doing)


def _reply(*message: Any) -> None:
    assert _replies
    _replies.write(pickle.dumps(message))
    _replies.flush()


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):  # a lower cap is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))


class _Borrower(pickle.Unpickler):
    def persistent_load(self, name: Any) -> object:
        return _lent[name]


def _answer(request: bytes) -> tuple[str, Any]:
    try:
        folder, new, kept, call = pickle.loads(request)
        os.chdir(folder)  # messages give paths from where the user stands
        _lent.update(new)
        for name in _lent.keys() - kept:
            del _lent[name]
        function, arguments = _Borrower(io.BytesIO(call)).load()
        return "done", function(*arguments)
    except RulepressError as error:
        return "failed", error.problems
    except MemoryError:
        return "spent", [
            Problem(f"Printing needs more than the limit of {limits.WORKER_BYTES / 10**9:g} GB of memory.")
        ]
    except Exception as error:  # a template can lead a library anywhere
        return "spent", [Problem(f"The page could not be laid out ({type(error).__name__}: {str(error)[:200]}).")]


def serve() -> None:
    global _replies
    # Libraries print banners, so replies get a channel of their own.
    _replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _cap_memory()
    # Layout makes millions of objects that all stay alive; looking through them for garbage takes a third of its time.
    gc.set_threshold(200_000, 20, 100)
    for module in sys.argv[1:]:
        with suppress(Exception):  # the call that needs it says what is wrong
            getattr(import_module(module), "prepare", str)()
    gc.freeze()
    with suppress(EOFError, OSError):
        while True:
            _reply(*_answer(pickle.load(sys.stdin.buffer)))
            faulthandler.cancel_dump_traceback_later()
            gc.collect()


if __name__ == "__main__":
    from . import worker_main

    worker_main.serve()
