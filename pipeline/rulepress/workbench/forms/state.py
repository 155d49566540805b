"""A form at one moment: what it was opened with, what it holds, and where that clashes with its file."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ...actions import Data
from ...reading import DELETE, Clash, FieldPath, Merger, at_path, both_texts
from ...record import with_value
from .keys import Gone, Keys, address_of, carried, fitted, keys_at, path_of, with_keys


@dataclass(frozen=True)
class FormState:
    """Plain data throughout, since it travels with the page."""

    base: Data
    data: Data
    digest: str  # of what was on disk when `base` was read
    base_keys: Keys = field(default_factory=dict)
    keys: Keys = field(default_factory=dict)
    unsettled: list[Data] = field(default_factory=list)  # a clash's `address`, and the sides that have a value

    @property
    def is_dirty(self) -> bool:
        return self.data != self.base or bool(self.clashes)

    def holding(self, data: Data) -> "FormState":
        """With data in which no item has moved."""
        return replace(self, data=data, keys=fitted(self.keys, data))

    def refilled(self, data: Data) -> "FormState":
        return replace(self, data=data, keys=carried(data, (self.data, self.keys)))

    def with_value(self, address: FieldPath, value: Any) -> "FormState":
        path = path_of(self.keys, address)
        address = address_of(self.keys, path)
        inner = None if value is DELETE else carried(value, (at_path(self.data, path), keys_at(self.keys, address)))
        return replace(self, keys=with_keys(self.keys, address, inner)).holding(with_value(self.data, path, value))

    def with_item(self, address: FieldPath, item: Any) -> "FormState":
        old = at_path(self.data, path := path_of(self.keys, address))
        return self.holding(with_value(self.data, path, [*(old if isinstance(old, list) else ()), item]))

    def origins(self, path: FieldPath) -> list[int | None] | None:
        """Where each item of a list stood in the base. Lines of text are typed all together, so there is no telling."""
        items, address = at_path(self.data, path), address_of(self.keys, path)
        if not isinstance(items, list) or not all(isinstance(item, dict | list) for item in items):
            return None
        old, now = list(keys_at(self.base_keys, address)), keys_at(self.keys, address)
        return [old.index(key) if key in old else None for key in now] if old else None

    def following(self, saved: Data, digest: str) -> "FormState":
        """With what the disk has, and nothing else."""
        keys = carried(saved, (self.data, self.keys), (self.base, self.base_keys))
        return FormState(saved, saved, digest, keys, keys)

    def merged(self, saved: Data, digest: str) -> "FormState":
        """With its own changes made to what the disk has."""
        data = (merger := Merger(self.origins)).merged(self.base, self.data, saved)
        base_keys = carried(saved, (self.base, self.base_keys), (self.data, self.keys))
        keys = carried(data, (self.data, self.keys), (saved, base_keys))
        fresh = [
            {side: value for side, value in clash._asdict().items() if side != "path" and value is not DELETE}
            | {"address": list(address_of(keys, clash.path))}
            for clash in merger.clashes
        ]
        unsettled = {str(each["address"]): each for each in (*self.unsettled, *fresh)}
        return FormState(saved, data, digest, base_keys, keys, list(unsettled.values()))

    @property
    def clashes(self) -> dict[FieldPath, Clash]:
        """By their addresses. The field can still be typed into, and what it then holds is mine."""
        found = {}
        for each in self.unsettled:
            with suppress(Gone):
                path = path_of(self.keys, address := tuple(each["address"]))
                held, theirs = at_path(self.data, path), each.get("theirs", DELETE)
                mine = DELETE if held is None or ("mine" not in each and held == theirs) else held
                if mine != theirs:
                    found[address] = Clash(path, each.get("base", DELETE), mine, theirs)
        return found

    def settled(self, address: FieldPath, side: str) -> "FormState":
        if (clash := self.clashes.get(address)) is None:
            return self
        value = combined(clash) if side == "both" else clash.theirs if side == "theirs" else clash.mine
        rest = [each for each in self.unsettled if tuple(each["address"]) != address]
        return self if value is None else replace(self.with_value(address, value), unsettled=rest)


def combined(clash: Clash) -> str | None:
    """Both sides of a clash in one, if they are prose."""
    if isinstance(clash.mine, str) and isinstance(clash.theirs, str) and " " in clash.mine + clash.theirs:
        return both_texts(clash.base if isinstance(clash.base, str) else "", clash.mine, clash.theirs)
    return None
