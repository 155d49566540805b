"""Where the faces come from: typed in from real dice, or drawn by chance."""

import random
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ..formula import Checker, Die, Names, Pool, Total, parse, types
from ..ids import to_id, to_number
from ..problems import Problem, RulepressError, suggest

Seed = int | random.Random | None

_chance = random.Random()


def chance_from(seed: Seed) -> random.Random:
    return seed if isinstance(seed, random.Random) else _chance if seed is None else random.Random(seed)


@lru_cache(maxsize=1_000)
def checked_dice_formula(text: str) -> str:
    """A formula that stands alone, such as `3d6 + 2`. Raises if it is not one."""
    checker = Checker(rolls=True)
    checker.expect(parse(text.strip()), Names(), types.NUMBER)
    if checker.faults:
        raise RulepressError(Problem(f"In '{text}': {fault.message}", code=fault.code) for fault in checker.faults)
    return text.strip()


class Throw(NamedTuple):
    """The dice that a pool was first asked for."""

    size: int
    die: str
    is_total: bool = False  # only their sum was typed in

    def __str__(self) -> str:
        return f"{self.size if self.size > 1 else ''}{self.die}"


class Tray:
    """Hands out faces by the pool's name, and remembers them.

    Typed faces have to be just as many as are needed, unless they are an earlier roll's, to be `reused`. One number
    for several dice is their total. `kept` has the pools that an earlier roll threw.
    """

    __slots__ = ("chance", "fallen", "kept", "reused", "throws", "typed")

    def __init__(
        self,
        typed: dict[str, list[int]] | None = None,
        seed: Seed = None,
        *,
        reused: bool = False,
        kept: Mapping[str, Throw | None] | None = None,
    ) -> None:
        self.typed = typed or {}
        self.chance = chance_from(seed)
        self.reused = reused
        self.kept = kept or {}
        self.fallen: dict[str, list[int]] = {}
        self.throws: dict[str, Throw] = {}

    def roll(self, name: str, count: int, die: Die) -> Pool:
        if count and name not in self.throws:
            self.throws[name] = Throw(count, str(die))
            if name in self.typed and (total := self._total(name, count, die)):
                return total
        elif count and self.throws[name].is_total:
            raise RulepressError(f"'{name}' is rolled in parts, so type each die and no total.", code="out_of_bounds")
        return Pool(die.throw(count, partial(self._faces, name, die)))

    def _total(self, name: str, count: int, die: Die) -> Pool | None:
        old = self.kept.get(name)
        if old and (old.die != str(die) or (old.is_total and old.size != count)):
            del self.typed[name]  # other dice say nothing of these
            return None
        if count == 1 or len(self.typed[name]) != 1 or (name in self.kept and not (old and old.is_total)):
            return None
        lacking = f"'{name}' needs {_dice(count)}, but has 1 typed in."
        least, most = count * min(results := die.results()), count * max(results)
        if not least <= (total := self.typed[name][0]) <= most:
            message = f"{lacking} The total of {count}{die}, with nothing added, is from {least} to {most}."
            raise RulepressError(message, code="out_of_bounds")
        self.fallen[name], self.throws[name] = [total], Throw(count, str(die), is_total=True)
        message = f"{lacking} A total will not do, since each die counts."
        return Total(total, count, RulepressError(message, code="out_of_bounds"))

    def _faces(self, name: str, die: Die, count: int) -> list[int]:
        fallen = self.fallen.setdefault(name, [])
        faces = []
        if (typed := self.typed.get(name)) is not None:
            faces = [die.typed(face) for face in typed[len(fallen) : len(fallen) + count]]
            for face in faces:
                if face not in die.faces:
                    raise RulepressError(f"A {die} in '{name}' cannot show {face}.", code="out_of_bounds")
            if len(faces) < count and not self.reused:
                raise RulepressError(
                    f"'{name}' needs {_dice(len(fallen) + count)}, but has {len(typed)} typed in.", code="out_of_bounds"
                )
        draw, sides = self.chance.random, die.faces
        faces += [sides[int(draw() * len(sides))] for _ in range(count - len(faces))]
        fallen += faces
        return faces

    def check_all_used(self) -> None:
        for name, typed in self.typed.items():
            if not self.reused and name in self.fallen and len(typed) > len(self.fallen[name]):
                raise RulepressError(
                    f"'{name}' needs {_dice(len(self.fallen[name]))}, but has {len(typed)} typed in.",
                    code="out_of_bounds",
                )


def _dice(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def typed_faces(given: Mapping[str, Any] | None, pools: Iterable[str]) -> dict[str, list[int]]:
    """Faces by pool, from lists of numbers or from text such as `2,5,5`."""
    typed: dict[str, list[int]] = {}
    for word, faces in (given or {}).items():
        if (name := to_id(word)) not in pools:
            raise RulepressError(
                f"There are no dice called '{word}' in this roll.{suggest(name, pools)}", code="unknown_name"
            )
        listed = (
            faces.replace(",", " ").split()
            if isinstance(faces, str)
            else faces
            if isinstance(faces, Iterable)
            else [faces]
        )
        for face in listed:
            if not isinstance(number := to_number(str(face)), int):
                raise RulepressError(
                    f"A die in '{name}' cannot show '{face}'. Type whole numbers, as in {name}=2,5,5.",
                    code="out_of_bounds",
                )
            typed.setdefault(name, []).append(number)
        typed.setdefault(name, [])
    return typed


def no_dice_yet(name: str, *_: Any) -> Pool:
    """The dealer of a run that is asked only what comes before the dice."""
    raise RulepressError(
        f"The dice '{name}' are read by an input or a requirement, which have to be settled before any die falls."
    )
