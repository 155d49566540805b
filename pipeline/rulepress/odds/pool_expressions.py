"""Pools described by how they are made from rolls, with no face known.

Dice are dealt to a view from the highest face down. `deal` gives how many of them come through, and the view that is
left for the dice to come. So a view is its own state, and equal states are equal tuples.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from ..formula import Die, Side, results_of


class DiceGroup(NamedTuple):
    """Some like dice, thrown together."""

    name: Hashable
    size: int
    die: Die
    throw: Hashable = ()  # tells apart the times that dice of one name are thrown

    @property
    def faces(self) -> dict[Side, int]:
        """The ways that one die can show each face, from the highest down."""
        return results_of(self.die)

    @property
    def ways(self) -> int:
        """All the ways that these dice can fall."""
        return self.die.ways(self.size)

    def deal(self, name: Hashable, face: Side) -> "tuple[PoolExpression, int]":
        return self, int(name == self.name)


class Joined(NamedTuple):
    parts: "tuple[PoolExpression, ...]"

    def deal(self, name: Hashable, face: Side) -> "tuple[PoolExpression, int]":
        parts, through = [], 0
        for part in self.parts:
            left, dice = part.deal(name, face)
            parts.append(left)
            through += dice
        return Joined(tuple(parts)), through


class Only(NamedTuple):
    inner: "PoolExpression"
    faces: frozenset[Side]

    def deal(self, name: Hashable, face: Side) -> "tuple[PoolExpression, int]":
        inner, dice = self.inner.deal(name, face)
        return Only(inner, self.faces), dice if face in self.faces else 0


class Take(NamedTuple):
    """The highest few."""

    inner: "PoolExpression"
    most: int

    def deal(self, name: Hashable, face: Side) -> "tuple[PoolExpression, int]":
        inner, dice = self.inner.deal(name, face)
        return (Take(inner, self.most - dice), dice) if dice < self.most else (NOTHING, self.most)


class Drop(NamedTuple):
    """Without the highest few, or without a few that show one face."""

    inner: "PoolExpression"
    most: int
    face: int | None

    def deal(self, name: Hashable, face: Side) -> "tuple[PoolExpression, int]":
        inner, dice = self.inner.deal(name, face)
        dropped = min(dice, self.most) if self.face in (None, face) else 0
        return Drop(inner, self.most - dropped, self.face) if dropped < self.most else inner, dice - dropped


PoolExpression = DiceGroup | Joined | Only | Take | Drop
NOTHING = Joined(())


def joined(parts: Iterable[PoolExpression]) -> PoolExpression:
    flat = tuple(each for part in parts for each in (part.parts if isinstance(part, Joined) else (part,)))
    return flat[0] if len(flat) == 1 else Joined(flat)


def within(view: PoolExpression) -> Iterator[PoolExpression]:
    """The view, and all that it is made from."""
    yield view
    if not isinstance(view, DiceGroup):
        for part in view.parts if isinstance(view, Joined) else (view.inner,):
            yield from within(part)


def rolls_of(view: PoolExpression) -> list[DiceGroup]:
    return [part for part in within(view) if isinstance(part, DiceGroup)]


def faces_of(view: PoolExpression) -> set[Side]:
    """Every face that can come through."""
    if isinstance(view, DiceGroup):
        return set(view.faces)
    if isinstance(view, Joined):
        return set().union(*map(faces_of, view.parts))
    return set(view.faces) if isinstance(view, Only) else faces_of(view.inner)


def sizes_of(view: PoolExpression) -> tuple[int, int]:
    """The fewest and the most dice that can come through."""
    if isinstance(view, DiceGroup):
        return view.size, view.size * view.die.most_dice
    if isinstance(view, Joined):
        sizes = [sizes_of(part) for part in view.parts]
        return sum(fewest for fewest, _ in sizes), sum(most for _, most in sizes)
    fewest, most = sizes_of(view.inner)
    if isinstance(view, Only):
        return 0, most
    if isinstance(view, Take):
        return min(fewest, view.most), min(most, view.most)
    return max(fewest - view.most, 0), max(most - view.most, 0) if view.face is None else most


def mapped(view: PoolExpression, change: Callable[[PoolExpression], PoolExpression]) -> PoolExpression:
    """The view with `change` made to each of its parts, from the inside out."""
    if isinstance(view, Joined):
        view = Joined(tuple(mapped(part, change) for part in view.parts))
    elif not isinstance(view, DiceGroup):
        view = view._replace(inner=mapped(view.inner, change))
    return change(view)
