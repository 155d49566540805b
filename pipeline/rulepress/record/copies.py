"""The copies in an encounter, each made from an opponent's file or from an entry."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..ids import to_id
from ..problems import Place, Problems, RulepressError
from ..reading import Map, located
from ..ruleset import Ruleset
from ..version import FORMAT
from .basis import laid_over, with_basis
from .drafts import Draft, draft_of


class Squad(NamedTuple):
    """One line of an encounter's `opponents`."""

    stem: str  # what their handles start with
    original: Draft
    size: int
    names: Sequence[str]


def bases(ruleset: Ruleset) -> Iterator[tuple[str, str, str]]:
    """Each type of record that can start from an entry, with the field that names that and its kind."""
    for record_type in (each for each in ruleset.concrete_types if each not in ("character", "party")):
        fields = ruleset.own_fields(record_type).items()
        yield from ((record_type, key, field.kind) for key, field in fields if field.basis and field.kind)


def from_an_entry(ruleset: Ruleset, word: str, place: Place | None) -> tuple[str, Draft] | None:
    for record_type, key, kind in bases(ruleset):
        if name := ruleset.find(kind, word):
            return name, draft_of(ruleset, located({"record": record_type, "format": FORMAT, key: name}, place))
    return None


def copies_of(
    ruleset: Ruleset, squads: Sequence[Squad], file: Path, kept: Map, taken: Iterable[str], problems: Problems
) -> dict[str, Draft]:
    """By handle. One that is alone of its sort has no number, unless a character has `taken` its handle."""
    sizes, seen, copies = Counter(taken), Counter[str](), {}
    for squad in squads:
        sizes[squad.stem] += squad.size
    for stem, original, count, names in squads:
        title = str(with_basis(ruleset, original).get("name") or stem.replace("_", " ").capitalize())
        for place in range(count):
            seen[stem] += 1
            is_alone = sizes[stem] == 1
            # The first keeps its wounds when others join it, or leave.
            spellings = [f"{stem}_{seen[stem]}", *[stem] * (seen[stem] == 1 and stem not in taken)]
            handle = next((each for each in spellings if each in kept), spellings[-is_alone])
            name = names[place] if place < len(names) else title if is_alone else f"{title} {seen[stem]}"
            with problems.noting(Place(str(file))):
                copies[handle] = _copy(ruleset, original, name, file, handle, kept)
    return copies


def _copy(ruleset: Ruleset, original: Draft, name: str, file: Path, handle: str, kept: Map) -> Draft:
    data = original.data.copy()
    data.put("name", name, data.place, data.place)
    data.pop("count", None)
    if (own := kept.get(handle)) is not None:
        if not isinstance(own, Map):
            raise RulepressError("This should be a group of 'field: value' lines.", kept.place_of(handle))
        data = laid_over(data, own, ruleset.record_schema(original.type))
    draft = draft_of(ruleset, data)
    return replace(
        draft,
        file=file,
        key=f"{file}#{handle}",
        inside=("state", "opponents", handle),
        slips=(*original.slips, *draft.slips),
        doubts=original.doubts | draft.doubts,
    )


def handle_for(file: Path | None, taken: Iterable[str]) -> str:
    stem, used = to_id(file.stem if file else "") or "someone", set(taken)
    return next(
        each for number in range(1, len(used) + 2) if (each := f"{stem}_{number}" if number > 1 else stem) not in used
    )
