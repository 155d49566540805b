"""The answer to a question of odds, and the ways to write it out."""

import io
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from .chart import chart
from .outcomes import OddsTable, Outcome, is_number, mean_of, outcome_words


class Odds(OddsTable):
    """How likely each outcome is, as JSON, CSV or a chart too."""

    def as_json(self) -> dict[str, Any]:
        whole: dict[str, Any] = {"exact": self.samples is None}
        if self.samples is not None:
            whole |= {"samples": self.samples, "seed": self.seed}
        if self.explosion_depth is not None:
            whole["explosion_depth"] = self.explosion_depth
        if self.remarks:
            whole["notes"] = list(self.remarks)
        if not self.ranges:
            return whole | self._cell_json(self.outcomes)
        cells = [{"inputs": _plain(cell.inputs), **self._cell_json(cell.outcomes)} for cell in self.cells]
        return whole | {"ranges": _plain(self.ranges), "cells": cells}

    def _cell_json(self, outcomes: Sequence[Outcome]) -> dict[str, Any]:
        listed_outcomes = [
            {"values": _plain(values), "probability": _ratio(chance)}
            | ({"margin": self.margin(chance)} if self.samples else {})
            for values, chance in outcomes
        ]
        means = {name: _ratio(mean) for name in self.outputs if (mean := mean_of(outcomes, name)) is not None}
        margins = {"mean_margins": {name: self.mean_margin(outcomes, name) for name in means}} if self.samples else {}
        return {"outcomes": listed_outcomes, "means": means} | margins

    def as_csv(self) -> str:
        """One row for each outcome of each cell. A spreadsheet would read `1/20` as a date, so fractions are split."""
        import csv

        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        figures = ["estimate", "margin", "samples"] if self.samples else ["probability", "numerator", "denominator"]
        depth = {} if self.explosion_depth is None else {"explosion_depth": self.explosion_depth}
        writer.writerow(map(_for_a_spreadsheet, (*self.ranges, *self.outputs, *figures, *depth)))
        for cell in self.cells:
            for values, chance in cell.outcomes:
                more = (self.margin(chance), self.samples) if self.samples else map(Decimal, chance.as_integer_ratio())
                start = map(_for_a_spreadsheet, (*cell.inputs.values(), *values.values()))
                writer.writerow([*start, float(chance), *more, *depth.values()])
        return text.getvalue()

    def as_svg(
        self, width: float = 120, font: str = "sans-serif", *, title: bool = True, beside: "Sequence[Odds]" = ()
    ) -> str:
        """A black and white chart, `width` millimetres across, to the same scale as those `beside` it."""
        return chart(self, width, font, title=title, beside=beside)


def _ratio(number: Fraction) -> str:
    """`3/8`. Python will not write an integer of thousands of digits, but Decimal will."""
    top, bottom = map(Decimal, number.as_integer_ratio())
    return str(top) if bottom == 1 else f"{top}/{bottom}"


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _plain(part) for name, part in value.items()}
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    return str(value) if isinstance(value, Fraction) else value


def _for_a_spreadsheet(value: Any) -> Any:
    if is_number(value):
        return value if isinstance(value, int) else float(value)
    text = value if isinstance(value, str) else outcome_words(value)
    return f"'{text}" if text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@")) else text
