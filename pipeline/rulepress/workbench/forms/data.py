"""What a form holds. It is plain data in the long forms, slips and all, and it travels with the page."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ...problems import Place, Problem, Problems, RulepressError
from ...reading import DELETE, FieldPath, Map, Seq, located, parse, plain

STAYS = ", even empty"
ADDING = "adding"  # in place of a reading, for the box that names a new key
PICKING = "picking"  # the same, for a list of offers
NAMED = {"name": ""}  # what is added to a map whose items have names
AFTER = "after "  # before the start of a formula, of which only the end is typed


def entered(old: Any, reading: str, texts: list[str]) -> Any:
    """What a control now says, or DELETE. `reading` is how its text is read."""
    text = texts[-1].replace("\r\n", "\n").strip() if texts else ""
    value: Any = text
    stays, reading = reading.endswith(STAYS), reading.removesuffix(STAYS)
    if reading.startswith(AFTER):
        value = f"{reading.removeprefix(AFTER)} {text}"
    elif reading == "lines":
        value = [line.strip() for line in text.splitlines() if line.strip()]
    elif reading == "yaml":
        with suppress(RulepressError):  # what cannot be read stays text, for the schema to report
            value = plain(parse(text, "", Problems()))
    elif reading == "several":
        value = _chosen(old, [each for each in texts if each])
    return value or ("" if stays else DELETE)


def _chosen(old: Any, wanted: list[str]) -> list[Any]:
    """Items that stay keep their order, their notes and their answers."""
    kept = []
    for item in old if isinstance(old, list) else ():
        if (name := item_id(item)) in wanted:
            wanted.remove(name)
            kept.append(item)
    return kept + wanted


def item_id(item: Any) -> str:
    return str(item.get("id", "") if isinstance(item, dict) else item)


class Placed:
    """Form data as the reader would give it. Each place stands for a control, so problems find their way back."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._paths: list[FieldPath] = []
        self.data: Map = self._located(data, ())[0]

    def _located(self, value: Any, path: FieldPath) -> tuple[Any, Place]:
        place = Place("", len(self._paths))
        self._paths.append(path)
        if isinstance(value, dict):
            mapping = Map(place)
            for key, item in value.items():
                inner, spot = self._located(item, (*path, key))
                mapping.put(key, inner, spot, spot)
            return mapping, place
        if isinstance(value, list):
            return Seq(place, [self._located(item, (*path, index)) for index, item in enumerate(value)]), place
        return located(value), place

    def path_of(self, place: Place | None) -> FieldPath:
        return self._paths[place.line] if place and not place.file else ()

    def by_path(self, problems: Iterable[Problem]) -> list[tuple[FieldPath, Problem]]:
        return [(self.path_of(problem.place), problem) for problem in problems]
