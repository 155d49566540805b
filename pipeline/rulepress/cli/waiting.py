"""The bar that shows how far long work has come. It appears only on a terminal, and only once there is a wait."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ..progress import Progress
from .output import console, text

PATIENCE = 0.7  # seconds


class _Bar:
    def __init__(self) -> None:
        self.latest: tuple[int, int | None, str] = (0, None, "Working")
        self.finished = threading.Event()

    def note(self, done: int, total: int, title: str) -> None:
        self.latest = done, total, title

    def show(self) -> None:
        if self.finished.wait(PATIENCE):
            return
        from rich import progress

        columns = (
            progress.SpinnerColumn("line"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TextColumn("{task.description}", markup=False),
        )
        with progress.Progress(*columns, console=console(errors=True), transient=True) as bar:
            task = bar.add_task("", total=None)
            while True:
                done, total, title = self.latest
                bar.update(task, completed=done, total=total or None, description=text(title).plain)
                if self.finished.wait(0.1):
                    return


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    """For one of several pieces of work of the same size."""
    progress(number, parts, "Working")
    return lambda done, total, title: progress(number * total + done, parts * total, title)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    bar = _Bar()
    (thread := threading.Thread(target=bar.show, daemon=True)).start()
    try:
        yield bar.note
    finally:
        bar.finished.set()
        thread.join()
