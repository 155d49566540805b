"""Where the faces come from: typed in from real dice, or drawn by chance."""

import random
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from .. import limits
from ..formula import Checker, Names, Pool, parse, types
from ..ids import to_id, to_number
from ..problems import Problem, RulepressError, suggest

_chance = random.Random()


@lru_cache(maxsize=1_000)
def checked_dice_formula(text: str) -> str:
    """A formula that stands alone, such as `3d6 + 2`. Raises if it is not one."""
    checker = Checker(rolls=True)
    checker.expect(parse(text.strip()), Names(), types.NUMBER)
    if checker.faults:
        raise RulepressError(Problem(f"In '{text}': {fault.message}") for fault in checker.faults)
    return text.strip()


class Tray:
    """Hands out faces by the pool's name, and remembers them.

    Typed faces have to be just as many as are needed, unless they are an earlier roll's, to be `reused`.
    """

    __slots__ = ("chance", "fallen", "reused", "typed")

    def __init__(
        self, typed: dict[str, list[int]] | None = None, seed: int | None = None, *, reused: bool = False
    ) -> None:
        self.typed = typed or {}
        self.chance = _chance if seed is None else random.Random(seed)
        self.reused = reused
        self.fallen: dict[str, list[int]] = {}

    def roll(self, name: str, count: int, sides: int, explodes: bool) -> Pool:
        if not explodes:
            return Pool(self._faces(name, count, sides))
        totals = []
        for _ in range(count):
            faces = self._faces(name, 1, sides)
            while faces[-1] == sides and len(faces) <= limits.EXPLOSIONS:
                faces += self._faces(name, 1, sides)
            totals.append(sum(faces))
        return Pool(totals)

    def _faces(self, name: str, count: int, sides: int) -> list[int]:
        fallen = self.fallen.setdefault(name, [])
        faces = []
        if (typed := self.typed.get(name)) is not None:
            # Percentile dice show 00 for a hundred, and a ten-sided die 0 for ten.
            faces = [face or sides * (sides in (10, 100)) for face in typed[len(fallen) : len(fallen) + count]]
            for face in faces:
                if not 1 <= face <= sides:
                    raise RulepressError(f"A d{sides} in '{name}' cannot show {face}.")
            if len(faces) < count and not self.reused:
                raise RulepressError(f"'{name}' needs {_dice(len(fallen) + count)}, but has {len(typed)} typed in.")
        draw = self.chance.random
        faces += [int(draw() * sides) + 1 for _ in range(count - len(faces))]
        fallen += faces
        return faces

    def check_all_used(self) -> None:
        for name, typed in self.typed.items():
            if not self.reused and name in self.fallen and len(typed) > len(self.fallen[name]):
                raise RulepressError(f"'{name}' needs {_dice(len(self.fallen[name]))}, but has {len(typed)} typed in.")


def _dice(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def typed_faces(given: Mapping[str, Any] | None, pools: Iterable[str]) -> dict[str, list[int]]:
    """Faces by pool, from lists of numbers or from text such as `2,5,5`."""
    typed: dict[str, list[int]] = {}
    for word, faces in (given or {}).items():
        if (name := to_id(word)) not in pools:
            raise RulepressError(f"There are no dice called '{word}' in this roll.{suggest(name, pools)}")
        listed = (
            faces.replace(",", " ").split()
            if isinstance(faces, str)
            else faces
            if isinstance(faces, Iterable)
            else [faces]
        )
        for face in listed:
            if not isinstance(number := to_number(str(face)), int):
                raise RulepressError(f"A die in '{name}' cannot show '{face}'. Type whole numbers, as in {name}=2,5,5.")
            typed.setdefault(name, []).append(number)
        typed.setdefault(name, [])
    return typed
