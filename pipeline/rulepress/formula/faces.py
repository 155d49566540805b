"""A side of a die that shows more than a number, and a card of a deck."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from functools import total_ordering
from typing import Any

from ..ids import to_id, to_number
from .errors import FormulaError
from .things import MISSING, Thing

BLANK = "blank"
SIGNS = {"+": 1, "plus": 1, "-": -1, "−": -1, "minus": -1}  # as on Fate dice
_MOST_OF_A_SYMBOL = 99
_MOST_SPELT_OUT = 20
_NO_SYMBOL = re.compile(r"name|value|blank|[0-9].*|x[0-9]*|d[0-9].*|")
_A_WORD = re.compile(r"(?![-−–])(?!.*[^\w][0-9]).*")  # and not `-hit`, `hit:2` or `hit*2`
_LOOKS_WORKED_OUT = re.compile(
    r"[0-9]\s+(?:to|or)\s+(?:[-−]?[0-9]|more|less)|\+\s*$|[0-9]\s*d%|[0-9]df\b", re.IGNORECASE
)
_A_SPAN = re.compile(r"(-?[0-9]{1,9})\s*(?:\.\.+|[-–—…]|to)\s*(-?[0-9]{1,9})")
_PIECES = re.compile(r"[-−]?[0-9]+|[^\s+&,]+")


@total_ordering
class Face(Thing):
    """It counts as its `value`. Faces of one value rank by their `place`."""

    __slots__ = ("_hash", "_key", "name", "parts", "value")

    def __init__(self, name: str, value: int, parts: Mapping[str, Any], place: int = 0) -> None:
        self.name, self.value = name, value
        self.parts = {"name": name, "value": value, **parts}
        self._key = value, place, repr(sorted(parts.items()))
        self._hash = hash(self._key)

    def __repr__(self) -> str:
        return f"Face({self.name!r})"

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Face) and self._key == other._key

    def __lt__(self, other: "Side") -> bool:
        return self._key < other._key if isinstance(other, Face) else self.value < other

    def __radd__(self, total: int) -> int:
        return total + self.value

    def named(self, name: str) -> Any:
        return self.parts.get(name, MISSING)

    def member(self, name: str) -> Any:
        """It has none of a symbol that it does not show."""
        return self.parts.get(name, 0)

    def number(self) -> int:
        return self.value

    @property
    def identity(self) -> str:
        return to_id(self.name)

    @property
    def label(self) -> str:
        return self.name

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        return self._key, ()


Side = int | Face


def value_of(side: Side) -> int:
    return side.value if isinstance(side, Face) else side


def part_of(side: Side, name: str) -> Any:
    return side.member(name) if isinstance(side, Face) else side if name == "value" else 0


def symbols_in(text: str) -> tuple[int | None, Counter[str]]:
    """`3`, `success advantage`, `2 hits`, or `4 surge` and a number: one that stands last, or before a `+`."""
    numbers, symbols = list[int](), Counter[str]()
    if text.strip() in SIGNS:
        return SIGNS[text.strip()], symbols
    if _LOOKS_WORKED_OUT.search(text):
        raise _no_face(text)
    for group in re.split(r"(?<=\S)\s*[+&,]\s*", text.strip()):
        count = None
        for piece in _PIECES.findall(group):
            if isinstance(found := to_number(piece), int):
                numbers, count = numbers if count is None else [*numbers, count], found
            elif (symbol := to_id(piece)) != BLANK or count is not None:
                times = 1 if count is None else count
                if _NO_SYMBOL.fullmatch(symbol) or not _A_WORD.fullmatch(piece) or not 0 < times <= _MOST_OF_A_SYMBOL:
                    raise _no_face(text)
                symbols[symbol], count = symbols[symbol] + times, None
        numbers += [] if count is None else [count]
    if len(numbers) > 1:
        raise _no_face(text)
    return next(iter(numbers), None), symbols


def _no_face(text: str) -> FormulaError:
    hint = "Write one whole number, or symbols such as '2 hit surge'."
    if (span := _A_SPAN.fullmatch(text.strip())) and 0 < int(span[2]) - int(span[1]) < _MOST_SPELT_OUT:
        hint = f"For each of those numbers, write {', '.join(map(str, range(int(span[1]), int(span[2]) + 1)))}."
    elif span or ":" in text or BLANK in text.lower():
        hint = "List each side of the die, as in 1, 1, 2, blank."
    return FormulaError(f"'{text.strip()}' cannot be a face. {hint}", code="syntax")


def sides_from(texts: Iterable[str], known: Iterable[str] = ()) -> tuple[Side, ...]:
    """Plain numbers, unless one of them has a symbol. Each face then answers for all the `known` symbols too."""
    read = [(text.strip(), *symbols_in(text)) for text in texts]
    if not (own := {symbol for *_, symbols in read for symbol in symbols}):
        return tuple(number or 0 for _, number, _ in read)
    singulars = _singulars({*known, *own})

    def parts(symbols: Counter[str]) -> dict[str, int]:
        counts = _merged(symbols, singulars)
        return {name: counts[singulars[name]] for name in sorted(singulars)}

    return tuple(Face(text or BLANK, number or 0, parts(symbols)) for text, number, symbols in read)


def _singulars(names: set[str]) -> dict[str, str]:
    """`hit` and `2 hits` are one symbol."""
    return {
        name: next((one for end in ("s", "es") if (one := name.removesuffix(end)) != name and one in names), name)
        for name in names
    }


def _merged(symbols: Counter[str], singulars: Mapping[str, str]) -> Counter[str]:
    return Counter(singulars[name] for name in symbols.elements())


def sign_typed(text: str) -> int | None:
    """`+`, `minus` or `blank`, which may be cut short."""
    fits = (number for word, number in (SIGNS | {BLANK: 0}).items() if text and word.startswith(text.lower()))
    return next(fits, None)


def face_typed(text: str, faces: Iterable[Side]) -> Side | None:
    """As it reads, or cut short: `success+advantage` or `s+a`; `king of spades` or `ks`."""
    return fits[0] if len(fits := faces_fitting(text, faces)) == 1 else None


def faces_fitting(text: str, faces: Iterable[Side]) -> list[Face]:
    named = [each for each in dict.fromkeys(faces) if isinstance(each, Face)]
    words = [each for each in to_id(text).split("_") if each != "of"]
    spelt = {each: [word for word in each.identity.split("_") if word != "of"] for each in named}
    if exact := [each for each in named if sorted(spelt[each]) == sorted(words)]:
        return exact[:1]
    if named and not any("rank" in each.parts for each in named):
        return list(filter(None, [_with_those_symbols(text, named)]))
    for typed in (words, [words[0][:-1], words[0][-1:]] if len(words) == 1 else []):
        fits = [each for each, own in spelt.items() if len(own) == len(typed) and all(map(str.startswith, own, typed))]
        if fits and all(typed):
            return fits
    return [each for each, own in spelt.items() if any(words) and set(words) <= set(own)]


def _with_those_symbols(text: str, faces: list[Face]) -> Face | None:
    try:
        number, typed = symbols_in(text)
    except FormulaError:
        return None
    written = {each: symbols_in(each.name)[1] for each in faces}
    singulars, meant = (
        _singulars(set[str]().union(*written.values(), (each for each in typed if each.endswith("s")))),
        Counter[str](),
    )
    shown = {each: _merged(symbols, singulars) for each, symbols in written.items()}
    names = set[str]().union(*shown.values())
    for word, count in typed.items():
        fits = (
            [one] if (one := singulars.get(word, word)) in names else [each for each in names if each.startswith(word)]
        )
        if not fits and BLANK.startswith(word) and typed.total() == 1:
            continue
        if len(fits) != 1:
            return None
        meant[fits[0]] += count
    return next((each for each in faces if shown[each] == meant and each.value == (number or 0)), None)
