"""The cases that the dice so far can have led to, each with the number of ways to it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import lcm
from operator import itemgetter
from typing import Any, NamedTuple

Row = tuple[Any, ...]


class Cases(NamedTuple):
    """Cases in which the same things are known. A column is the name of a result, or a reading of some dice."""

    columns: tuple[Hashable, ...]
    rows: dict[Row, int]
    ways: int  # that all the dice so far can fall

    def getter(self, columns: Sequence[Hashable]) -> Callable[[Row], Row]:
        places = [self.columns.index(column) for column in columns]
        if len(places) > 1:
            return itemgetter(*places)
        return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))

    def split(self, columns: Sequence[Hashable]) -> dict[Row, "Cases"]:
        """The cases for each thing that these columns hold."""
        key, parts = self.getter(columns), defaultdict[Row, dict[Row, int]](dict)
        for row, ways in self.rows.items():
            parts[key(row)][row] = ways
        return {values: self._replace(rows=rows) for values, rows in parts.items()}

    def parted(self, column: Hashable, test: Callable[[Any], bool]) -> tuple[list["Cases"], list["Cases"]]:
        """The cases that pass a test, if any do, and those that fail it."""
        place, passing = self.columns.index(column), {}
        failing = dict(self.rows)
        for row in self.rows:
            if test(row[place]):
                passing[row] = failing.pop(row)
        return [self._replace(rows=passing)] * bool(passing), [self._replace(rows=failing)] * bool(failing)

    def renamed(self, old: Hashable, new: Hashable) -> "Cases":
        """With one column under another name. A column that had that name is left to be forgotten."""
        names = {old: new, new: None}
        return self._replace(columns=tuple(names.get(column, column) for column in self.columns))

    def times(self, other: "Cases") -> "Cases":
        """Each of these cases with each of those, which are independent of them."""
        rows = {row + more: ways * others for row, ways in self.rows.items() for more, others in other.rows.items()}
        return Cases(self.columns + other.columns, rows, self.ways * other.ways)


def certain(values: Mapping[Hashable, Any]) -> Cases:
    return Cases(tuple(values), {tuple(values.values()): 1}, 1)


def merged(parts: Iterable[Cases], keep: Callable[[Cases], Sequence[Hashable]]) -> list[Cases]:
    """Forget all but the columns to keep, and add up the cases that are then alike."""
    alike: dict[frozenset[Hashable], list[Cases]] = defaultdict(list)
    for part in parts:
        alike[frozenset(keep(part))].append(part)
    return [_sum(group, tuple(each for each in group[0].columns if each in kept)) for kept, group in alike.items()]


def _sum(parts: list[Cases], columns: tuple[Hashable, ...]) -> Cases:
    if len(parts) == 1 and parts[0].columns == columns:
        return parts[0]
    all_ways = lcm(*(part.ways for part in parts))
    rows: dict[Row, int] = defaultdict(int)
    for part in parts:
        key, scale = part.getter(columns), all_ways // part.ways
        for row, ways in part.rows.items():
            rows[key(row)] += ways * scale
    return Cases(columns, rows, all_ways)
