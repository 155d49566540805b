"""The bar that shows how far long work has come. It appears only on a terminal, and only once there is a wait."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ..progress import Progress
from .output import console, say, text

PATIENCE = 0.7  # seconds


class Bar:
    def __init__(self, steady: bool) -> None:
        self.steady = steady
        self.latest: tuple[int, int, str] = (0, 0, "Starting")
        self.finished = threading.Event()

    def __call__(self, done: int, total: int, title: str) -> None:
        self.latest = done, total, title or self.latest[2]

    def underway(self, words: str) -> None:
        self(*self.latest[:2], words)

    def show(self) -> None:
        if self.finished.wait(PATIENCE):
            return
        from rich import progress

        columns = (
            progress.SpinnerColumn("line"),
            progress.BarColumn(15),
            progress.TextColumn("{task.fields[count]}"),
            progress.TimeRemainingColumn(compact=True) if self.steady else progress.TimeElapsedColumn(),
            progress.TextColumn(f"{'left  ' * self.steady}{{task.description}}", markup=False),
        )
        with progress.Progress(*columns, console=console(errors=True), transient=True) as bar:
            task = bar.add_task("", total=None, count="")
            while True:
                done, total, title = self.latest
                count, words = f"{done:,}/{total:,}" if total else "", text(title).plain
                whole = max(total, done + 1) if total else None  # a full bar would stop its spinner and its clock
                bar.update(task, completed=done, total=whole, description=words, count=count)
                if self.finished.wait(0.1):
                    return


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    """For one of several pieces of work of the same size."""
    progress(number, parts, "Working")
    return lambda done, total, title: progress(number * total + done, parts * total, title)


@contextmanager
def progress_bar(*, steady: bool = False) -> Iterator[Bar | None]:
    """Work that is `steady` shows the time that is left, and other work the time so far."""
    if not sys.stderr.isatty():
        yield None
        return
    bar = Bar(steady)
    (thread := threading.Thread(target=bar.show, daemon=True)).start()
    try:
        yield bar
    finally:
        bar.finished.set()
        thread.join()
        if isinstance(sys.exception(), KeyboardInterrupt):
            say(("Stopped.", "dim"), errors=True)
