"""Where the faces come from: typed in from real dice, or drawn by chance."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ..formula import (
    NOTATION,
    Checker,
    Die,
    Names,
    Pool,
    Side,
    Total,
    faces_fitting,
    parse,
    too_few_cards,
    types,
    value_of,
)
from ..ids import to_id, to_number
from ..problems import Problem, RulepressError, listed, nearest, suggest

Seed = int | random.Random | None
Typed = int | str  # a face, as it reads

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
        is_notation = NOTATION.fullmatch(self.die)
        return self.die if self.size == 1 else f"{self.size}{'' if is_notation else ' × '}{self.die}"

    def reading(self, face: "Typed") -> str:
        """As the real die shows it."""
        return {1: "+", 0: " ", -1: "−"}[int(face)] if self.die == "dF" and not self.is_total else str(face)


class Tray:
    """Hands out faces by the pool's name, and remembers them.

    Typed faces have to be just as many as are needed, unless they are an earlier roll's, to be `reused`. One number
    for several dice is their total. `kept` has the pools that an earlier roll threw.
    """

    __slots__ = ("chance", "drawn", "fallen", "kept", "left", "notes", "reused", "throws", "typed")

    def __init__(
        self,
        typed: dict[str, list[Typed]] | None = None,
        seed: Seed = None,
        *,
        reused: bool = False,
        kept: Mapping[str, Throw | None] | None = None,
    ) -> None:
        self.typed = typed or {}
        self.chance = chance_from(seed)
        self.reused = reused
        self.kept = kept or {}
        self.fallen: dict[str, list[Side]] = {}
        self.left: dict[str, list[Side]] = {}  # less those that were rerolled or dropped
        self.drawn: dict[str, list[Side]] = {}  # from each deck
        self.throws: dict[str, Throw] = {}
        self.notes: list[str] = []

    def clear(self) -> None:
        for each in (self.fallen, self.left, self.drawn, self.throws, self.notes):
            each.clear()

    def told(self) -> dict[str, list[Typed]]:
        return {name: as_typed(faces) for name, faces in self.fallen.items()}

    def dice_left(self) -> dict[str, list[Typed]]:
        return {name: as_typed(faces) for name, faces in self.left.items() if len(faces) < len(self.fallen[name])}

    def roll(self, name: str, count: int, die: Die) -> Pool:
        if count and name not in self.throws:
            self.throws[name] = Throw(count, str(die))
            if name in self.typed and (total := self._total(name, count, die)):
                return total
        elif count and self.throws[name].is_total:
            raise RulepressError(f"'{name}' is rolled in parts, so type each die and no total.", code="out_of_bounds")
        fallen = self.fallen.setdefault(name, [])
        before, pool = len(fallen), Pool(die.throw(count, partial(self._faces, name, die)))
        if die.explodes and not die.adds_dice:  # its throws cannot be told apart from what they add up to
            staying = fallen[before:]
        else:
            is_high, size = die.kept(pool.size()) or (True, pool.size())
            staying = (pool.highest(size) if is_high else pool.lowest(size)).faces if die.keep else pool.faces
        self.left.setdefault(name, []).extend(staying)
        return pool

    def _total(self, name: str, count: int, die: Die) -> Pool | None:
        old = self.kept.get(name)
        if old and (old.die != str(die) or (old.is_total and old.size != count)):
            del self.typed[name]  # other dice say nothing of these
            if old.is_total:
                self.notes.append(
                    f"Only the total of the {old} is known, so {Throw(count, str(die))} are rolled afresh."
                )
            return None
        if count == 1 or len(self.typed[name]) != 1 or (name in self.kept and not (old and old.is_total)):
            return None
        if not isinstance(total := self.typed[name][0], int) or die.has_names or die.adds_dice:
            return None
        lacking = f"'{name}' needs {_dice(count)}, but has 1 typed in."
        least, most = (count * value_of(end(die.results())) for end in (min, max))
        if not least <= total <= most:
            message = f"{lacking} The total of {count}{die}, with nothing added, is from {least} to {most}."
            raise RulepressError(message, code="out_of_bounds")
        self.fallen[name], self.throws[name] = [total], Throw(count, str(die), is_total=True)
        message = f"{lacking} A total will not do, since each die counts."
        return Total(total, count, RulepressError(message, code="out_of_bounds"))

    def _faces(self, name: str, die: Die, count: int, among: Sequence[Side]) -> list[Side]:
        fallen, faces = self.fallen[name], list[Side]()
        if (typed := self.typed.get(name)) is not None:
            while len(faces) < count and len(fallen) + len(faces) < len(typed):
                faces.append(_read(name, die, typed, len(fallen) + len(faces)))
            if len(faces) < count and not self.reused:
                message = f"'{name}' needs {_dice(len(fallen) + count)}, but has {len(typed)} typed in."
                raise RulepressError(message + _why_more(die, fallen), code="out_of_bounds")
        if die.is_drawn:
            faces = self._cards(die, faces, count)
        else:
            draw = self.chance.random
            faces += [among[int(draw() * len(among))] for _ in range(count - len(faces))]
        fallen += faces
        return faces

    def _cards(self, deck: Die, typed: list[Side], count: int) -> list[Side]:
        drawn = self.drawn.setdefault(str(deck), [])
        left = list((Counter(deck.faces) - Counter(drawn)).elements())
        if count > len(left):
            raise too_few_cards(deck, len(left))
        for card in typed:
            if card not in left:
                raise RulepressError(f"{card} has been drawn already.", code="out_of_bounds")
            left.remove(card)
        cards = typed + [left.pop(int(self.chance.random() * len(left))) for _ in range(count - len(typed))]
        drawn += cards
        return cards

    def check_all_used(self, *, forgiving: bool = True) -> None:
        for name, typed in self.typed.items():
            if not (self.reused and forgiving) and name in self.fallen and len(typed) > len(self.fallen[name]):
                raise RulepressError(
                    f"'{name}' needs {_dice(len(self.fallen[name]))}, but has {len(typed)} typed in.",
                    code="out_of_bounds",
                )


def as_typed(faces: Iterable[Side]) -> list[Typed]:
    return [face if isinstance(face, int) else str(face) for face in faces]


def _read(name: str, die: Die, typed: list[Typed], at: int) -> Side:
    """Words that are no one face may be several, with only spaces between."""
    if (face := die.typed(word := typed[at])) is None and isinstance(word, str) and len(words := word.split()) > 1:
        # Beside a symbol, a number says how many, and is never the side of an ordinary die.
        pieces = words if die.has_only_symbols else [*map(_token, words)]
        face = die.typed(pieces[0])
        typed[at : at + 1] = pieces if face is not None else [word]
    if face is not None:
        return face
    if "/" in str(word):
        message = f"'/' divides dice among several people, but '{name}' is rolled for one. Put commas between dice."
    elif die.is_drawn and (fits := faces_fitting(str(word), die.faces)):
        message = f"'{word}' could be {listed(map(str, fits[:8]), 'or')}."
    elif die.is_drawn:
        near = nearest(str(word).title(), list(map(str, die.faces)), 0.8)
        message = f"No card that is left in '{die}' is called '{word}'." + f" Did you mean {near}?" * bool(near)
    elif die.own is not None:
        message = f"'{word}' is not on this {die} in '{name}'. It has {listed(dict.fromkeys(map(str, die.faces)))}."
        if die.has_only_symbols:
            message += f" Type one of those, or what an ordinary d{die.sides} shows, from 1 to {die.sides}."
        elif isinstance(word, int):
            message += " Its faces have numbers of their own, so type the face, and not the number of its row."
    elif isinstance(word, int):
        message = f"A {die} in '{name}' cannot show {word}."
    else:
        message = f"A die in '{name}' cannot show '{word}'. Type whole numbers, as in {name}=2,5,5."
    raise RulepressError(message, code="out_of_bounds")


def _why_more(die: Die, fallen: Sequence[Side]) -> str:
    reasons = [
        f"a die that shows {listed(map(str, faces), 'or')} {what}"
        for some, what in ((die.rerolled, "is rerolled"), (die.explodes_on, "explodes"))
        if (faces := [face for face in dict.fromkeys(fallen) if face in some])
    ]
    where = "straight after its die" if die.explodes and not die.adds_dice else "after the others"
    return f" That is because {listed(reasons)}. Type each further throw {where}." if reasons else ""


def _token(text: str) -> Typed:
    """`20/5` is no 4."""
    return number if "/" not in text and isinstance(number := to_number(text), int) else text.strip()


def _dice(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def typed_faces(given: Mapping[str, Any] | None, pools: Iterable[str]) -> dict[str, list[Typed]]:
    """Faces by pool, from lists or from text such as `2,5,5`."""
    typed: dict[str, list[Typed]] = {}
    for word, faces in (given or {}).items():
        if (name := to_id(word)) not in pools:
            raise RulepressError(
                f"There are no dice called '{word}' in this roll.{suggest(name, pools)}", code="unknown_name"
            )
        pieces = faces.split(",") if isinstance(faces, str) else faces if isinstance(faces, Iterable) else [faces]
        typed[name] = []
        for piece in filter(str.strip, map(str, pieces)):
            words = [*map(_token, piece.split())]
            typed[name] += words if all(isinstance(each, int) for each in words) else [piece.strip()]
    return typed


def shares_of(faces: Any) -> list[Any]:
    """`/` divides a pool's dice among several people."""
    return list(faces.split("/")) if isinstance(faces, str) else [faces]


def no_dice_yet(name: str, *_: Any) -> Pool:
    """The dealer of a run that is asked only what comes before the dice."""
    raise RulepressError(
        f"The dice '{name}' are read by an input or a requirement, which have to be settled before any die falls."
    )
