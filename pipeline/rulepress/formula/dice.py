"""The sorts of die. Rolls, odds and wording ask a die, and know no sort by name."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import gcd, perm
from typing import ClassVar, Literal

from .. import limits
from .errors import FormulaError
from .faces import Side, face_typed, sign_typed, value_of

Draw = Callable[[int, Sequence[Side]], list[Side]]  # gives so many throws. By chance, each is one of these faces.
Keep = Literal["kh", "kl", "dh", "dl"]


@dataclass(frozen=True)
class Die:
    """Numbered from 1, unless it has its `own` faces. It is rerolled, then it explodes, and last some are kept."""

    sides: int
    own: tuple[Side, ...] | None = None
    name: str = ""
    rerolled: frozenset[Side] = frozenset()
    rerolls_once: bool = False
    explodes_on: frozenset[Side] = frozenset()
    adds_dice: bool = False  # whether an explosion is one more die, and not more of the same one
    keep: tuple[Keep, int] | None = None

    is_drawn: ClassVar[bool] = False

    def __hash__(self) -> int:
        """The odds hash a die very often, so its faces are left out."""
        return hash((self.sides, self.name, self.rerolled, self.explodes_on))

    def __str__(self) -> str:
        return self.name or f"d{self.sides}"

    @property
    def explodes(self) -> bool:
        return bool(self.explodes_on)

    @property
    def faces(self) -> Sequence[Side]:
        """What is on each of its sides."""
        return range(1, self.sides + 1) if self.own is None else self.own

    @property
    def has_names(self) -> bool:
        return not isinstance(self.faces[0], int) if self.faces else True

    @property
    def has_only_symbols(self) -> bool:
        """No number that is typed could be one of its faces, so an ordinary die can stand in for it."""
        return self.has_names and not self.is_drawn and not any(map(value_of, self.faces))

    def typed(self, word: int | str) -> Side | None:
        """The face that a real die reads as: percentile dice show 00 for a hundred, and a d10 shows 0 for ten."""
        if self.has_only_symbols and isinstance(word, int) and (word or self.sides in (10, 100)):
            return self.faces[word - 1] if 1 <= word <= self.sides else None  # a 0 might be a ten or a blank
        if self.has_names:
            return face_typed(str(word), self.faces)
        if word == 0 and self.own is None and self.sides in (10, 100):
            return self.sides
        number = word if isinstance(word, int) else sign_typed(word) if self.own else None
        return number if number in self.faces else None

    def throw(self, count: int, draw: Draw) -> list[Side]:
        """What so many dice come to. Each round of rerolls, and of dice that are added, falls after the one before."""
        if self.explodes and not self.adds_dice:
            return [self._compounded(draw) for _ in range(count)]
        pool = last = self._settled(count, draw)
        for _ in range(limits.EXPLOSIONS if self.explodes else 0):
            if not (more := sum(face in self.explodes_on for face in last)):
                break
            pool = pool + (last := self._settled(more, draw))
        return pool

    def _settled(self, count: int, draw: Draw) -> list[Side]:
        faces, rounds = draw(count, self.faces), 0
        while self.rerolled and (again := sum(face in self.rerolled for face in faces)):
            # To throw until it is gone is to pick among the others, which puts an end to a long run.
            is_long = (rounds := rounds + 1) > limits.EXPLOSIONS
            among = [face for face in self.faces if face not in self.rerolled] if is_long else self.faces
            faces = [face for face in faces if face not in self.rerolled] + draw(again, among)
            if self.rerolls_once:
                break
        return faces

    def _compounded(self, draw: Draw) -> int:
        faces = self._settled(1, draw)
        while faces[-1] in self.explodes_on and len(faces) <= limits.EXPLOSIONS:
            faces += self._settled(1, draw)
        return sum(map(value_of, faces))

    def kept(self, size: int) -> tuple[bool, int] | None:
        """Of so many dice: whether it is the highest that are kept, and how many."""
        if self.keep is None:
            return None
        how, number = self.keep
        return how in ("kh", "dl"), number if how[0] == "k" else max(size - number, 0)

    def one_throw(self) -> dict[Side, int]:
        """The ways to each face, once any rerolls are made."""
        ways: dict[Side, int] = dict.fromkeys(self.faces, 1) if isinstance(self.faces, range) else Counter(self.faces)
        if not self.rerolled:
            return ways
        if not self.rerolls_once:
            return {face: each for face, each in ways.items() if face not in self.rerolled}
        again, sides = sum(ways.get(face, 0) for face in self.rerolled), len(self.faces)
        ways = {face: each * (again + sides * (face not in self.rerolled)) for face, each in ways.items()}
        return {face: each // gcd(*ways.values()) for face, each in ways.items()}

    def results(self) -> Mapping[Side, int]:
        """All that one die can come to, each with the ways to it. A die that is added is a die of its own."""
        one = self.one_throw()
        if not self.explodes or self.adds_dice:
            return one
        results, going = Counter[Side](), {0: 1}
        for left in reversed(range(limits.EXPLOSIONS + 1)):
            further, unthrown = Counter[int](), sum(one.values()) ** left
            for (total, before), (face, ways) in ((so_far, each) for so_far in going.items() for each in one.items()):
                if left and face in self.explodes_on:
                    further[total + value_of(face)] += before * ways
                else:
                    results[total + value_of(face)] += before * ways * unthrown
            going = further
        return results

    def ways(self, count: int) -> int:
        """All the ways that so many can fall. Dice that might have been added count as thrown."""
        return int(ways_of(self) ** (count * self.most_dice))

    @property
    def most_dice(self) -> int:
        """That one can become."""
        return 1 + limits.EXPLOSIONS * self.adds_dice


class Showing(Die):
    """A die that is put down with one face up, and not thrown."""

    @staticmethod
    def of(face: Side) -> "Showing":
        return Showing(1, (face,), str(face))


@dataclass(frozen=True, eq=False)
class Cards(Die):
    """Cards, which are not put back. `own` has those that are left, and `dealt` those that this roll has had."""

    dealt: tuple[Side, ...] = ()

    is_drawn = True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and (self.name, self.own, self.dealt) == (other.name, other.own, other.dealt)

    def __hash__(self) -> int:
        return hash((self.name, self.sides, self.dealt))

    def one_throw(self) -> dict[Side, int]:
        return Counter(self.faces) - Counter(self.dealt)

    def ways(self, count: int) -> int:
        return perm(self.sides - len(self.dealt), count)


@lru_cache(maxsize=256)
def results_of(die: Die) -> dict[Side, int]:
    """A die's results, from the highest down."""
    return dict(sorted(die.results().items(), reverse=True))


@lru_cache(maxsize=256)
def ways_of(die: Die) -> int:
    return sum(results_of(die).values())


def numbered(sides: int, at: int = 0) -> Die:
    if not 1 <= sides <= limits.SIDES:
        raise FormulaError(f"A die has from 1 to {limits.SIDES:,} sides (the limit).", at, "no_answer")
    return Die(sides)


def with_faces(faces: Sequence[Side], name: str = "", at: int = 0) -> Die:
    return Die(numbered(len(faces), at).sides, tuple(faces), name or f"d{{{', '.join(map(str, faces))}}}")


def check_count(count: int) -> int:
    if count < 0:
        raise FormulaError(f"There is no rolling {count} dice.", code="no_answer")
    if count > limits.DICE:
        raise FormulaError(f"{count:,} dice is over the limit of {limits.DICE:,} in one pool.", code="limit")
    return count
