"""Dice that have fallen, and every question that a formula can ask of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NoReturn

from .faces import Face, Side, part_of, value_of

Weights = tuple[tuple[str, int], ...]  # symbols, each with what one counts for


class Pool:
    """Faces, from the highest down. Formulas use only these methods, so the odds can put a stand-in here."""

    __slots__ = ("faces",)

    def __init__(self, faces: Iterable[Side]) -> None:
        self.faces = sorted(faces, reverse=True)

    def __repr__(self) -> str:
        return f"Pool({self.faces})"

    def __iter__(self) -> Iterator[Side]:
        return iter(self.faces)

    def total(self) -> int:
        return sum(self.faces)  # type: ignore[arg-type]  # a face adds itself to a number

    def possible(self) -> Iterable[Side]:
        """Its faces, or where they are not known, all that it might have."""
        return self.faces

    def tally(self, weights: Weights) -> int:
        return sum(worth(face, weights) for face in self.faces)

    def counts(self, name: str) -> bool:
        return all(isinstance(part_of(face, name), int) for face in self.possible())

    def part(self, name: str) -> Any:
        """How many of a symbol it shows. Of words, such as suits, it gives a list, or for one face that face's."""
        if self.counts(name):
            return self.tally(((name, 1),))
        parts = tuple(part_of(face, name) for face in self)
        return parts[0] if len(parts) == 1 else parts

    def told(self) -> Any:
        """Its total, unless its faces have names."""
        if not any(isinstance(face, Face) for face in self.possible()):
            return self.total()
        names = tuple(map(str, self))
        return names[0] if len(names) == 1 else names or 0

    def size(self) -> int:
        return len(self.faces)

    def top(self) -> int | None:
        return value_of(self.faces[0]) if self.faces else None

    def bottom(self) -> int | None:
        return value_of(self.faces[-1]) if self.faces else None

    def highest(self, count: int) -> "Pool":
        return Pool(self.faces[:count])

    def lowest(self, count: int) -> "Pool":
        return Pool(self.faces[max(len(self.faces) - count, 0) :])

    def only(self, keeps: Callable[[Side], bool]) -> "Pool":
        return Pool(filter(keeps, self.faces))

    def discard(self, count: int, face: int) -> "Pool":
        """Without up to `count` of the dice that show `face`."""
        showing = self.faces.count(face)
        return Pool([other for other in self.faces if other != face] + [face] * max(showing - count, 0))

    # Questions about several pools are put to one of them, so that a stand-in among them can answer.

    def join(self, pools: Sequence["Pool"]) -> "Pool":
        return Pool(face for pool in pools for face in pool.faces)

    def highest_of(self, pools: Sequence["Pool"]) -> int | None:
        best = max((pool.faces for pool in pools), default=[])
        return [pool.faces for pool in pools].index(best) + 1 if best else None

    def leading_of(self, pools: Sequence["Pool"]) -> int | None:
        leaders: list[int] = []
        for look in range(max((pool.size() for pool in pools), default=0)):
            tops = [pool.faces[look] if look < pool.size() else None for pool in pools]
            best = max(top for top in tops if top is not None)
            leaders = [position for position, top in enumerate(tops, 1) if top == best]
            if len(leaders) == 1:
                break
        return leaders[0] if leaders else None


class Total(Pool):
    """Dice of which only the sum was typed in. To ask about their faces is a `mistake`."""

    __slots__ = ("_size", "_total", "mistake")

    def __init__(self, total: int, size: int, mistake: Exception) -> None:
        self._total, self._size, self.mistake = total, size, mistake

    def __getattr__(self, name: str) -> NoReturn:
        raise self.mistake if name == "faces" else AttributeError(name)

    def total(self) -> int:
        return self._total

    def size(self) -> int:
        return self._size

    def possible(self) -> Iterable[Side]:
        return ()

    def tally(self, weights: Weights) -> int:
        raise self.mistake


def worth(face: Side, weights: Weights) -> int:
    return sum(weight * part_of(face, name) for name, weight in weights)


def _judge(pools: Sequence[Pool]) -> Pool:
    return next((pool for pool in pools if type(pool) is not Pool), Pool(()))


def join(pools: Sequence[Pool]) -> Pool:
    return _judge(pools).join(pools)


def highest_pool(pools: Sequence[Pool]) -> int | None:
    """The position of the pool with the highest die. Only tied pools go on to their next dice."""
    return _judge(pools).highest_of(pools)


def leading_pool(pools: Sequence[Pool]) -> int | None:
    """The position of the pool with the highest die. On a tie every pool goes on to its next die."""
    return _judge(pools).leading_of(pools)
