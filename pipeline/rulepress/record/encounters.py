"""An encounter: who is in it, and how it stands. Each opponent in it is a copy, whose changes its file keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..problems import Place, Problems
from ..reading import DELETE, FieldPath, Map, Seq, located, plain, typed_at
from ..schema import conform, core_schemas

ENCOUNTER = "encounter"


class Lasting(NamedTuple):
    name: str
    rounds: int
    who: str | None = None  # her handle


@dataclass(frozen=True, eq=False)
class Encounter:
    """`handles` has those who are in it, by their keys. A handle is what the file calls her, such as `raider_2`."""

    file: Path
    data: Map
    handles: Mapping[str, str]

    @property
    def key(self) -> str:
        return str(self.file)

    @property
    def name(self) -> str:
        return str(self.data.get("name") or self.file.stem)

    @property
    def state(self) -> Map:
        return self.data.get("state") or Map()

    @property
    def round(self) -> int:
        """0 until it begins."""
        return int(self.state.get("round", 0))

    @property
    def is_over(self) -> bool:
        return bool(self.state.get("over"))

    @property
    def is_open(self) -> bool:
        return self.round > 0 and not self.is_over

    @property
    def turn(self) -> str | None:
        """The key of the one whose turn it is."""
        return next((key for key, handle in self.handles.items() if handle == self.state.get("turn")), None)

    @property
    def lasting(self) -> list[Lasting]:
        return [Lasting(each["name"], each["rounds"], each.get("who")) for each in self.state.get("lasting", ())]

    def initiative_of(self, key: str) -> Any:
        return self.state.get("initiative", {}).get(self.handles.get(key))

    def lasting_on(self, key: str) -> list[Lasting]:
        return [each for each in self.lasting if each.who and each.who == self.handles.get(key)]

    def changed(self, path: FieldPath, value: Any) -> "Encounter":
        """With one part of its state set, or taken out if that is DELETE. Its copies stay as they are."""
        data = owner = plain(self.data)
        for step in path[:-1]:
            owner = owner.setdefault(step, {})
        if value is DELETE:
            owner.pop(path[-1], None)
        else:
            owner[path[-1]] = value
        shaped = encounter_data(located(data, self.data.place), problems := Problems())
        problems.raise_errors()
        return replace(self, data=shaped)


def says_encounter(data: Map) -> bool:
    named, _ = typed_at(data, "record")
    return isinstance(named, str) and named.strip().lower() == ENCOUNTER


def encounter_data(data: Map, problems: Problems) -> Map:
    """What a file says, held against the schema."""
    data = data.copy()
    for key in [key for key in data if key.strip().lower() == "opponents" and data[key]]:
        data[key] = _spelt_out(data[key], data.place_of(key))
    return conform(data, core_schemas().group("encounter_file"), problems, data.place, ENCOUNTER)


def _spelt_out(listed: Any, place: Place | None) -> Seq:
    """`raider: 3`, with a dash before it or none, is `{from: raider, count: 3}`."""
    items = Seq(place)
    for item, spot in listed.placed() if isinstance(listed, Seq) else [(listed, place)]:
        if not isinstance(item, Map) or any(key.strip().lower() in ("from", "count", "names") for key in item):
            items.put(item, spot)
            continue
        for source, count in item.items():
            counted = Map.of("from", source, item.key_place(source))
            if count is not None:
                counted.put("count", count, *item.spots[source])
            items.put(counted, item.key_place(source))
    return items
