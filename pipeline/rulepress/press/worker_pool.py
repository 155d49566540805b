"""Runs a function in a process that can be killed: the only real bound on a template.

These are plain subprocesses, because `multiprocessing` would run the caller's script again in each of them.
"""

import atexit
import io
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from typing import IO, Any, TypeVar, cast

from ..problems import Problem, RulepressError
from .libraries import search_variables

T = TypeVar("T")
STARTING_SECONDS = 120
_LONG_SECONDS = 20  # after such a job a worker is replaced, since it would not give its memory back
_STALE_SECONDS = 3_600
_LENT, _MOST_LENT = "Ruleset", 2  # by name, since a worker is started before that is imported


def how_many() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 6)


class Worker:
    def __init__(self, *modules: str) -> None:
        """While it waits for its first call, it imports these, and calls the `prepare` of any that has one."""
        # Its own temporary folder, so that nothing is left behind when it is killed.
        self._scratch = tempfile.mkdtemp(prefix="rulepress-")
        own = {"PYTHONPATH": _import_path(), "TMPDIR": self._scratch, "SOURCE_DATE_EPOCH": "0"}
        self._process = subprocess.Popen(
            # -P keeps the working folder, which may be a stranger's, out of the import path.
            [sys.executable, "-P", "-m", f"{__package__}.worker_main", *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | search_variables() | own,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self.doing, self._started = "", time.time()
        self._timer: threading.Timer | None = None
        self._overdue: Problem | None = None
        self._lent: dict[int, object] = {}  # what it keeps between calls, by id

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @property
    def is_stale(self) -> bool:
        """It keeps its fonts among temporary files, which a system clears in time."""
        return not self.alive or time.time() - self._started > _STALE_SECONDS

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        request = self._request(function, arguments)
        try:
            self._allow(STARTING_SECONDS, Problem("The printing process did not start."))
            pickle.dump(request, self._requests)
            self._requests.flush()
            while (reply := pickle.load(self._replies))[0] in ("allow", "doing"):
                if reply[0] == "allow":
                    self._allow(*reply[1:])
                else:
                    self.doing = reply[1]
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.close()
            stopped = Problem("The printing process stopped unexpectedly. It may have run out of memory.")
            raise RulepressError([self._overdue or stopped]) from None
        finally:
            self._stop_timer()
            self.doing = ""
        if reply[0] == "done":
            return cast(T, reply[1])
        if reply[0] == "spent":
            self.close()
        raise RulepressError(reply[1])

    def _request(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
        """A ruleset is sent once. The worker then keeps it, with all that it has worked out from it."""
        named: dict[int, object] = {}

        class Lender(pickle.Pickler):
            def persistent_id(self, value: Any) -> int | None:
                return id(named.setdefault(id(value), value)) if type(value).__name__ == _LENT else None

        Lender(call := io.BytesIO()).dump((function, arguments))
        new = {name: value for name, value in named.items() if name not in self._lent}
        older = [each for each in self._lent.items() if each[0] not in named]
        lent = dict(older[-_MOST_LENT:]) | named
        request = pickle.dumps((os.getcwd(), new, list(lent), call.getvalue()))  # noqa: PTH109
        self._lent = lent
        return request

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _allow(self, seconds: float, overdue: Problem) -> None:
        def expire() -> None:
            self._overdue = overdue
            self.kill()

        self._stop_timer()
        self._timer = threading.Timer(seconds, expire)
        self._timer.daemon = True
        self._timer.start()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def _import_path() -> str:
    """Where this process imports from, less the folder of its script and the working folder."""
    here = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))  # noqa: PTH100, PTH120
    others = sys.path if sys.flags.safe_path else sys.path[1:]
    return os.pathsep.join([*(entry for entry in others if entry not in ("", ".")), here])


_idle: list[Worker] = []
_lock = threading.Lock()


def warm_up(*, for_pdf: bool = True) -> None:
    """Starts a worker now, so that its imports run beside the caller's own work."""
    modules = [f"{__package__}.{each}" for each in ("documents", "pdf.output" if for_pdf else "filling_in")]
    with _lock, suppress(OSError):
        if not _idle and how_many() > 1:
            _idle.append(Worker(*modules))


class Crew:
    """The workers of one build. They are kept afterwards, so that a preview need not wait for WeasyPrint to load."""

    def __init__(self) -> None:
        self._busy: list[Worker] = []
        self._stopped = False

    @property
    def doing(self) -> str:
        """What has been under way the longest."""
        return next((each.doing for each in list(self._busy) if each.doing), "")

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Any thread may call this. The function, its arguments and its result must pickle."""
        with self.hired() as worker:
            return worker.call(function, *arguments)

    @contextmanager
    def hired(self) -> Iterator[Worker]:
        """One worker, for several calls."""
        worker, start = self._hire(), time.monotonic()
        try:
            yield worker
        finally:
            is_fit = worker.alive and time.monotonic() - start < _LONG_SECONDS
            with _lock:
                self._busy.remove(worker)
                if is_fit and not self._stopped and len(_idle) < how_many():
                    _idle.append(worker)
                else:
                    worker.close()

    def close(self) -> None:
        """Ends the calls that are under way."""
        with _lock:
            self._stopped = True
            for worker in self._busy:
                worker.kill()

    def _hire(self) -> Worker:
        with _lock:
            if self._stopped:
                raise RulepressError("The build was stopped.")
            while _idle and _idle[-1].is_stale:
                _idle.pop().close()
            try:
                worker = _idle.pop() if _idle else Worker()
            except OSError as error:
                raise RulepressError(f"A printing process could not be started: {error.strerror}.") from None
            self._busy.append(worker)
            return worker


def as_they_finish(futures: Iterable[Future[T]], meanwhile: Callable[[], object] = str) -> Iterator[Future[T]]:
    """On Windows, a wait with no time limit does not see Ctrl-C."""
    waiting = set(futures)
    while waiting:
        done, waiting = wait(waiting, timeout=0.2, return_when=FIRST_COMPLETED)
        yield from done
        meanwhile()


@atexit.register
def dismiss() -> None:
    """Ends the workers that are waiting for work."""
    with _lock:
        while _idle:
            _idle.pop().close()
