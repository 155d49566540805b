"""The bound on the work of one question. Work is paid for before it is done, so a refusal comes quickly."""

from typing import NoReturn

from .. import limits
from ..problems import RulepressError

_BITS_A_STEP = 2_500
_BITS_A_CASE = 2_000


class OverBudgetError(RulepressError):
    """The exact answer would take too long. An estimate from samples is still to be had."""


class Budget:
    """One step is about one addition of two counts."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps

    def refuse(self) -> NoReturn:
        raise OverBudgetError(
            f"The exact odds of this are past the limit of {self.steps:,} steps of work or {limits.ODDS_STATES:,} "
            "cases at a time. Use fewer dice, ask for fewer outputs together, or get an estimate with --samples 10000."
        )

    def expect(self, steps: int) -> None:
        """Give up now if this much is still to come."""
        if steps > self.left:
            self.refuse()

    def spend(self, steps: int, bits: int = 0) -> None:
        """`bits` is the length of the numbers in each step, since long ones take longer."""
        steps += steps * bits // _BITS_A_STEP
        self.expect(steps)
        self.left -= steps

    def hold(self, cases: int, bits: int) -> None:
        if cases > self.room(bits):
            self.refuse()

    @staticmethod
    def room(bits: int) -> int:
        """How many cases fit in memory, if their numbers are this long."""
        return limits.ODDS_STATES * _BITS_A_CASE // max(bits + _BITS_A_CASE // 2, _BITS_A_CASE)
