"""The work left for the outermost formula, which the values that it calls on share."""

import threading
from dataclasses import dataclass

from .. import limits
from ..problems import Place
from .errors import FormulaError


@dataclass(slots=True)
class _Meter:
    depth: int = 0
    work: int = 0
    place: Place | None = None  # of the innermost


class _Thread(threading.local):
    def __init__(self) -> None:
        self.meter = _Meter()


this_thread = _Thread()


def spend(work: int) -> None:
    meter = this_thread.meter
    meter.work -= work
    if meter.work < 0 and meter.depth:
        raise FormulaError(
            f"This formula needs more than the limit of {limits.FORMULA_WORK:,} steps of work.", code="limit"
        )


def work_done() -> int:
    """The work that the last outermost formula took."""
    return limits.FORMULA_WORK - this_thread.meter.work


def place_of_formula() -> Place | None:
    """Where the formula that is being worked out was written."""
    return this_thread.meter.place
