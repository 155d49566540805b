"""Answer a question for every setting of its ranges: exactly, or from samples."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, Protocol

from .. import limits
from ..formula import Dealer, Die, Pool, too_deep
from ..problems import RulepressError
from ..progress import Progress
from .answer import Odds
from .boxes import Boxes, has_failed, unboxed
from .budget import OverBudgetError
from .cases import Cases, Row, merged
from .outcomes import Cell, Outcome, in_order, percent
from .solving import Solver

_SPAN = re.compile(r"\s*([-+−]?[0-9]{1,9})\s*(?:\.\.\.?|…)\s*([-+−]?[0-9]{1,9})(?:\s*:\s*0*([1-9][0-9]{0,8}))?\s*")

_BETWEEN_REPORTS = 20  # samples


class Question(Protocol):
    """The odds that are wanted, less the settings of the inputs."""

    blank: Odds  # its titles, with no cells yet
    boxes: Boxes

    def check(self, inputs: Mapping[str, Any]) -> Mapping[str, Any]:
        """What these inputs come to, or an error if they will not do."""

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        """The cases, and the column of each output."""

    def sample(self, inputs: Mapping[str, Any], dealer: Dealer) -> tuple[Any, ...]:
        """The outputs of one ordinary roll."""


def range_of(name: str, given: Any) -> Sequence[Any] | None:
    """The settings in `1..12`, `0..100:10`, `1,2,5` or a list, if an input is given more than one."""
    if not isinstance(given, str):
        return given if isinstance(given, range | list | tuple) else None
    if ".." not in given and "…" not in given and "," not in given:
        return None
    spans: list[Sequence[Any]] = []
    for part in filter(str.strip, given.split(",")):
        if found := _SPAN.fullmatch(part):
            first, last, step = (int(number.replace("−", "-")) for number in found.groups("1"))
            spans.append(range(first, last + 1, step) if first <= last else range(first, last - 1, -step))
        elif ".." in part:
            raise RulepressError(
                f"'{part}' is not a range. Write whole numbers, as in {name}=1..12 or {name}=0..100:10."
            )
        else:
            spans.append([part.strip()])
    _check_size(sum(map(len, spans)))
    return list(dict.fromkeys(setting for span in spans for setting in span))


def _check_size(cells: int) -> None:
    if cells > limits.ODDS_CELLS:
        raise RulepressError(f"A table of {cells:,} cells is over the limit of {limits.ODDS_CELLS:,}.", code="limit")


def answer(
    question: Question,
    inputs: Mapping[str, Any],
    ranges: Mapping[str, Sequence[Any]],
    samples: int | None,
    seed: int | None,
    progress: Progress | None = None,
) -> Odds:
    for name, span in ranges.items():
        if not span:
            raise RulepressError(f"The range of '{name}' is empty.")
    _check_size(prod(map(len, ranges.values())))
    settings = [dict(zip(ranges, each, strict=True)) for each in product(*ranges.values())]
    labels = []
    for setting in settings:
        with _within(question.blank, setting):
            known = question.check({**inputs, **setting})
        labels.append({name: known[name] for name in ranges})
    odds, outcomes = (
        _exactly(question, inputs, settings)
        if samples is None
        else _roughly(question, inputs, settings, samples, seed, progress)
    )
    strides = {name: prod(len(ranges[later]) for later in list(ranges)[at + 1 :]) for at, name in enumerate(ranges)}
    spans = {name: tuple(labels[at * strides[name]][name] for at in range(len(ranges[name]))) for name in ranges}
    return replace(odds, cells=tuple(map(Cell, labels, outcomes)), ranges=spans)


@contextmanager
def _within(odds: Odds, setting: Mapping[str, Any]) -> Iterator[None]:
    """Says which cell of a table went wrong."""
    try:
        yield
    except OverBudgetError:
        raise
    except RulepressError as error:
        where = f"With {odds.setting(setting)}: " if setting else ""
        raise RulepressError(replace(each, message=where + each.message) for each in error.problems) from None
    except RecursionError:
        raise too_deep("steps") from None


def _exactly(
    question: Question, inputs: Mapping[str, Any], settings: Sequence[Mapping[str, Any]]
) -> tuple[Odds, list[tuple[Outcome, ...]]]:
    solver, odds = Solver(question.boxes, len(settings)), question.blank
    found: list[tuple[Outcome, ...]] = [()] * len(settings)
    cheapest = limits.ODDS_WORK
    # The last cell and then the first: between them they show the counter all the sizes of roll that are wanted.
    for done, index in enumerate(range(-1, len(settings) - 1), 1):
        before = solver.budget.left
        with _within(odds, settings[index]):
            found[index] = _outcomes(odds, solver, *question.solve({**inputs, **settings[index]}, solver))
        cheapest = min(cheapest, before - solver.budget.left)
        if done > 2:
            solver.budget.expect(cheapest * (len(settings) - done))
    return replace(odds, explosion_depth=limits.EXPLOSIONS if solver.attempt.has_exploded else None), found


def _outcomes(odds: Odds, solver: Solver, groups: Sequence[Cases], columns: Sequence[str]) -> tuple[Outcome, ...]:
    (cases,) = merged(groups, lambda _: columns)
    solver.budget.spend(len(cases.rows) * 20, 4 * cases.ways.bit_length())
    rows = dict(zip(map(cases.getter(columns), cases.rows), cases.rows.values(), strict=True))
    if failure := next((value for row in rows for value in row if has_failed(value)), None):
        chance = Fraction(sum(ways for row, ways in rows.items() if failure in row), cases.ways)
        often = f" That happens in {percent(chance)} of rolls." * (chance < 1)
        raise RulepressError(replace(each, message=each.message + often) for each in failure.value.problems)
    return _in_order(odds, rows, cases.ways)


def _in_order(odds: Odds, rows: Mapping[Row, int], out_of: int) -> tuple[Outcome, ...]:
    found = ((dict(zip(odds.outputs, map(unboxed, row), strict=True)), ways) for row, ways in rows.items())
    return in_order(found, odds.words, out_of)


def _roughly(
    question: Question,
    inputs: Mapping[str, Any],
    settings: Sequence[Mapping[str, Any]],
    samples: int,
    seed: int | None,
    progress: Progress | None,
) -> tuple[Odds, list[tuple[Outcome, ...]]]:
    from random import randrange

    from ..procedure import Tray

    most = limits.SAMPLES // len(settings)
    if not 1 <= samples <= most:
        each = f" for each of {len(settings):,} cells" * (len(settings) > 1)
        raise RulepressError(
            f"An estimate takes from 1 to {most:,} samples{each} (the limit), not {samples:,}.", code="limit"
        )
    odds = replace(question.blank, samples=samples, seed=randrange(1_000_000) if seed is None else seed)
    tray, found = Tray(seed=odds.seed), list[tuple[Outcome, ...]]()

    def dealer(name: str, count: int, die: Die) -> Pool:
        nonlocal odds
        if die.explodes and odds.explosion_depth is None:
            odds = replace(odds, explosion_depth=limits.EXPLOSIONS)
        return tray.roll(name, count, die)

    def sample(given: Mapping[str, Any], number: int) -> Row:
        tray.clear()
        if progress and not number % _BETWEEN_REPORTS:
            progress(len(found) * samples + number, len(settings) * samples, odds.title)
        return tuple(map(question.boxes.keep, question.sample(given, dealer)))

    for setting in settings:
        given = {**inputs, **setting}
        with _within(odds, setting):
            rows = Counter(sample(given, number) for number in range(samples))
        found.append(_in_order(odds, rows, samples))
    return odds, found
