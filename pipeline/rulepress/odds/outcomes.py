"""Outcomes with their chances, and the ways to read them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from ..formula import shown
from ..ids import to_id
from ..problems import RulepressError, listed, suggest
from ..words import is_on_paper, say

_Z = 1.96  # margins hold 95 times in 100
MOST_COLUMNS = 8  # outcomes that can stand side by side in a table or a chart


class Outcome(NamedTuple):
    values: Mapping[str, Any]  # by output
    probability: Fraction


class Cell(NamedTuple):
    """The odds for one setting of the inputs that were given as ranges."""

    inputs: Mapping[str, Any]
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, repr=False)
class OddsTable:
    """How likely each outcome is. With `samples` it is an estimate; without, it is exact."""

    title: str
    outputs: tuple[str, ...]
    cells: tuple[Cell, ...]
    ranges: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # of inputs and outputs, as they print
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the order of each output's words
    samples: int | None = None
    seed: int | None = None
    explosion_depth: int | None = None
    remarks: tuple[str, ...] = ()  # on notation that other tools read otherwise

    def __repr__(self) -> str:
        return f"<Odds of {self.title}: {', '.join(self.outputs)}>"

    # Parts

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        if len(self.cells) > 1:
            raise RulepressError(f"These odds are a table. Say which {listed(self.ranges)} you mean.")
        return self.cells[0].outcomes

    def at(self, **inputs: Any) -> Self:
        """The part of a table where some inputs are settled."""
        self._check(inputs, self.ranges, "range")
        cells = tuple(
            Cell({name: value for name, value in cell.inputs.items() if name not in inputs}, cell.outcomes)
            for cell in self.cells
            if all(_same(cell.inputs[name], value) for name, value in inputs.items())
        )
        if not cells:
            raise RulepressError(f"This table has no odds for {self.setting(inputs)}.")
        return replace(self, cells=cells, ranges={name: self.ranges[name] for name in cells[0].inputs})

    def only(self, *outputs: str) -> Self:
        """The odds of some of the outputs, whatever the others are."""
        self._check(outputs, self.outputs, "output")
        cells = []
        for cell in self.cells:
            found = (({name: values[name] for name in outputs}, chance) for values, chance in cell.outcomes)
            cells.append(Cell(cell.inputs, in_order(found, self.words)))
        return replace(self, outputs=outputs, cells=tuple(cells))

    def chance(self, **values: Any) -> Fraction:
        """The chance that outputs have these values, or any in a list or range. In a table, name the inputs too."""
        self._check(values, (*self.outputs, *self.ranges), "output")
        inputs = {name: values.pop(name) for name in self.ranges if name in values}
        return chance_of(
            outcome
            for outcome in self.at(**inputs).outcomes
            if all(_matches(outcome.values[name], wanted) for name, wanted in values.items())
        )

    def mean(self, output: str | None = None, **inputs: Any) -> Fraction | None:
        """The average of an output, if it is always a number."""
        self._check([output := output or self.outputs[0]], self.outputs, "output")
        return mean_of(self.at(**inputs).outcomes, output)

    def likeliest(self, most: int) -> tuple[list[Outcome], Fraction]:
        """So many of the likeliest outcomes, in their order, and the chance of all the others."""
        outcomes = self.outcomes
        ranked = sorted(range(len(outcomes)), key=lambda at: -float(outcomes[at].probability))
        kept = [outcomes[at] for at in sorted(ranked[:most])]
        return kept, 1 - chance_of(kept)

    def margin(self, probability: Fraction) -> float | None:
        """How far the true chance may be from an estimated one: the far end of its 95% Wilson interval."""
        if self.samples is None:
            return None
        chance, weight = float(probability), _Z**2 / self.samples
        spread = math.sqrt(weight * chance * (1 - chance) + weight**2 / 4)
        return (spread + weight * abs(0.5 - chance)) / (1 + weight)

    def mean_margin(self, outcomes: Sequence[Outcome], output: str) -> float | None:
        if self.samples is None or (mean := mean_of(outcomes, output)) is None:
            return None
        variance = sum(float(chance) * float(values[output] - mean) ** 2 for values, chance in outcomes)
        return _Z * math.sqrt(variance / max(self.samples - 1, 1))

    @staticmethod
    def _check(asked: Iterable[str], known: Iterable[str], what: str) -> None:
        for name in asked:
            if name not in known:
                raise RulepressError(f"These odds have no {what} called '{name}'.{suggest(name, known)}")

    # In words

    @property
    def heading(self) -> str:
        """Its title, and what it counts."""
        subject = ", ".join(map(self.name_of, self.outputs))
        return self.title if subject == self.title else f"{self.title}: {subject}"

    def name_of(self, name: str) -> str:
        return self.names.get(name, name)

    def setting(self, inputs: Mapping[str, Any]) -> str:
        return ", ".join(f"{self.name_of(name)} {outcome_words(value)}" for name, value in inputs.items())

    def said(self, probability: Fraction) -> str:
        """`65.6%`, or for an estimate `65.6% ± 0.9`."""
        margin = self.margin(probability)
        return percent(probability) if margin is None else f"{float(probability):.1%} ± {max(100 * margin, 0.1):.1f}"

    def said_mean(self, outcomes: Sequence[Outcome], output: str) -> str | None:
        if (mean := mean_of(outcomes, output)) is None:
            return None
        margin = self.mean_margin(outcomes, output)
        return f"{float(mean):.2f}" + ("" if margin is None else f" ± {margin:.2f}")

    @property
    def notes(self) -> list[str]:
        """What has to be said wherever these odds are shown."""
        notes = list(self.remarks)
        if self.samples is not None:
            rolls, seed = f"{self.samples:,}", self.seed
            estimate = (
                say("An estimate from {rolls} rolls each (seed {seed}).", rolls=rolls, seed=seed)
                if len(self.cells) > 1
                else say("An estimate from {rolls} rolls (seed {seed}).", rolls=rolls, seed=seed)
            )
            notes.append(f"{estimate} {say('The margins hold 95 times in 100.')}")
        if self.explosion_depth is not None:
            notes.append(
                say(
                    "An exploding die is rolled again at most {number} times, here as in play.",
                    number=self.explosion_depth,
                )
            )
        return notes

    def side_by_side(self) -> list[tuple[str, list[Fraction]]]:
        """Each outcome that any cell has, in words, with its chance in every cell."""
        every = in_order(((values, 1) for cell in self.cells for values, _ in cell.outcomes), self.words)
        columns = {_key(values): (self.outcome(values), [Fraction(0)] * len(self.cells)) for values, _ in every}
        for index, cell in enumerate(self.cells):
            for values, chance in cell.outcomes:
                columns[_key(values)][1][index] = chance
        return list(columns.values())

    @staticmethod
    def outcome(values: Mapping[str, Any]) -> str:
        words = ", ".join(map(outcome_words, values.values()))
        return words[:1].upper() + words[1:] if is_on_paper() else words

    # Formats

    def as_table(self) -> list[list[str]]:
        """Headings, then rows of text: one for each cell where the outcomes fit side by side, else for each outcome."""
        heads = [*map(self.name_of, self.ranges)]
        starts = [[*map(outcome_words, cell.inputs.values())] for cell in self.cells]
        if self.ranges:
            columns = self.side_by_side()
            means = {name: [self.said_mean(cell.outcomes, name) for cell in self.cells] for name in self.outputs}
            means = {name: each for name, each in means.items() if all(each)}
            if len(columns) <= MOST_COLUMNS or len(means) == len(self.outputs):
                shown_columns = columns if len(columns) <= MOST_COLUMNS else []
                texts = [[words, *map(self.said, chances)] for words, chances in shown_columns]
                texts += [
                    [say("{name}, mean", name=self.name_of(name)), *map(str, each)] for name, each in means.items()
                ]
                return [[*start, *rest] for start, *rest in zip([heads, *starts], *texts, strict=True)]
        rows = (
            [*start, *map(outcome_words, values.values()), self.said(chance)]
            for start, cell in zip(starts, self.cells, strict=True)
            for values, chance in cell.outcomes
        )
        return [[*heads, *map(self.name_of, self.outputs), say("Chance")], *rows]


def percent(probability: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is so. On paper all have one decimal, so that a column lines up."""
    if probability in (0, 1):
        return f"{100 * probability}%"
    places = 1 if is_on_paper() or 1 <= probability * 100 <= 99 else 2
    least = Fraction(1, 10**places)
    if 100 * probability < least:
        return f"<{float(least)}%"
    if 100 * probability > 100 - least:
        return f">{float(100 - least)}%"
    return f"{float(round(100 * probability, places)):.{places}f}%"


def outcome_words(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{shown(name)} {outcome_words(part)}" for name, part in value.items())
    return shown(value)


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is Fraction


def chance_of(outcomes: Iterable[Outcome]) -> Fraction:
    return _sum([(1, chance) for _, chance in outcomes])


def mean_of(outcomes: Sequence[Outcome], output: str) -> Fraction | None:
    if not all(is_number(values[output]) for values, _ in outcomes):
        return None
    return _sum([(values[output], chance) for values, chance in outcomes])


def _sum(terms: Sequence[tuple[int | Fraction, Fraction]]) -> Fraction:
    """A sum of products, over one denominator, since adding long fractions one by one is slow."""
    ways = math.lcm(*{chance.denominator for _, chance in terms})
    return Fraction(sum(factor * chance.numerator * (ways // chance.denominator) for factor, chance in terms), ways)


def in_order(
    found: Iterable[tuple[Mapping[str, Any], int | Fraction]], words: Mapping[str, Sequence[str]], out_of: int = 1
) -> tuple[Outcome, ...]:
    """Like outcomes added up: numbers from the lowest, and words as the ruleset lists them."""
    sums: dict[tuple[Any, ...], list[Any]] = {}
    for values, ways in found:
        sums.setdefault(_key(values, words), [values, 0])[1] += ways
    return tuple(Outcome(sums[key][0], Fraction(sums[key][1], out_of)) for key in sorted(sums))


def _key(values: Mapping[str, Any], words: Mapping[str, Sequence[str]] | None = None) -> tuple[Any, ...]:
    return tuple([_rank(value, words.get(name, ()) if words else ()) for name, value in values.items()])


def _rank(value: Any, words: Sequence[str]) -> tuple[Any, ...]:
    """Puts values of any sort in order, and keeps `yes` apart from 1."""
    if is_number(value):
        return 0, value
    if isinstance(value, bool):
        return 1, not value
    if isinstance(value, str):
        return 2, words.index(value) if value in words else len(words), value
    if isinstance(value, Mapping):
        return 3, tuple(value), _key(value)
    return (5,) if value is None else (4, *(_rank(item, words) for item in value))


def _same(value: Any, wanted: Any) -> bool:
    if isinstance(value, str) and isinstance(wanted, str):
        return to_id(value) == to_id(wanted)
    return bool(value == wanted) and isinstance(value, bool) == isinstance(wanted, bool)


def _matches(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, range):
        return type(value) is int and value in wanted
    if isinstance(wanted, list | tuple | set) and not isinstance(value, tuple):
        return any(_same(value, each) for each in wanted)
    return _same(value, tuple(wanted) if isinstance(wanted, list) else wanted)
