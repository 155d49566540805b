"""Shaped data with an id in place of each other name, so that nothing later need know of them."""

from collections.abc import Container
from typing import Any

from ..ids import to_dotted_id, to_id
from ..problems import Problems
from ..reading import FieldPath, Key, Map, Seq
from ..schema import Field, GroupField, HoldingField, ListField, MapField, SelectorField, core_schemas
from .growth import NAMING_PARTS
from .merging import patched
from .other_names import counts_in
from .ruleset import Ruleset, per_ruleset
from .vocabulary import ENTRY_PARTS, RESERVED


class Respeller:
    """What it does not understand it leaves, for the checks to report. What it does not change it does not copy."""

    def __init__(self, ruleset: Ruleset, problems: Problems, own: Container[str] = ()) -> None:
        """`own` are the words that have a meaning in this one entry, such as the ids of its choices."""
        self.ruleset, self.problems, self.own = ruleset, problems, own

    @staticmethod
    def own_words(entry: Any) -> set[str]:
        parts = [entry.get(part) for part in ("choices", "effects", "columns")] if isinstance(entry, dict) else []
        return {key for part in parts for key in _keys(part)}

    @staticmethod
    def entry(ruleset: Ruleset, kind: str, name: str, problems: Problems) -> Any:
        entry = ruleset.entries[kind][name]
        return Respeller(ruleset, problems, Respeller.own_words(entry)).value(entry, ruleset.schema_of(kind, name))

    def value(self, value: Any, field: Field) -> Any:
        if isinstance(value, str):
            return self._reference(value, field.kind) if field.type == "entry" else value
        if isinstance(value, Seq) and isinstance(field, ListField | SelectorField):
            return self._list(value, field)
        if isinstance(value, Map) and isinstance(field, GroupField | MapField):
            return self._dict(self._counted(value, field) if isinstance(field, HoldingField) else value, field)
        return value

    def _reference(self, word: str, kind: str | None) -> str:
        if kind is None or kind not in self.ruleset.kinds or word in (entries := self.ruleset.entries[kind]):
            return word
        name = self.ruleset.understood(kind, word)
        # A former id stays, for its notice.
        return name if name and to_id(word) not in entries[name].get("former_ids", ()) else word

    def _bare(self, text: str) -> str:
        """A plain name that stands where a formula could, with any part of it: `str`, `stealth.modifier`."""
        word, dot, part = text.partition(".")
        if word in self.ruleset.names or word in self.own or text != to_dotted_id(text):
            return text
        return name + dot + part if (name := _bare_meaning(self.ruleset, word)) else text

    def _list(self, value: Seq, field: Field) -> Seq:
        items = []
        for item, place in value.placed():
            if isinstance(item, str) and (isinstance(field, SelectorField) or field is _core("choice", "cancels")):
                items.append((self._bare(item), place))
            else:
                items += [(self.value(each, field.each), place) for each in self._bundled(item, field)]
        is_same = len(items) == len(value) and all(new is old for (new, _), old in zip(items, value, strict=True))
        return value if is_same else Seq(value.place, items)

    def _bundled(self, item: Any, field: Field) -> list[Any]:
        kind = field.each.kind or ""
        is_bundle = isinstance(item, str) and item in field.bundles and not self.ruleset.find(kind, item)
        return [name for name in field.bundles[item] if self.ruleset.find(kind, name)] if is_bundle else [item]

    def _counted(self, value: Map, field: HoldingField) -> Map:
        word, key = value.get("id"), "count" if field.is_counted else "level"
        if not isinstance(word, str) or key in value or (key == "level" and key in field.parts_given):
            return value
        if field.kind in self.ruleset.kinds and (found := counted(self.ruleset, field.kind or "", word)):
            value = value.copy()
            value["id"] = found[1]
            value.put(key, found[0], *value.spots["id"])
        return value

    def _dict(self, value: Map, field: Field) -> Map:
        parts = [(key, self._key(key, field), self.value(part, inner)) for key, part, inner in field.parts(value)]
        if all(key is name and part is value[key] for key, name, part in parts):
            return value
        result = value.copy()
        result.clear()
        for key, name, part in parts:
            first, place = result.key_place(name), value.key_place(key)
            if name in result and self.ruleset.layer_at(first) == self.ruleset.layer_at(place):
                self.problems.error(f"'{name}' is given twice, once by another name. Keep one.", place, "given_twice")
                continue
            # A patch spelt the key in another way than its parent did.
            is_patch = isinstance(result.get(name), Map) and isinstance(part, Map)
            result.spots.pop(key, None)
            result.put(name, patched(result[name], part, self.problems) if is_patch else part, *value.spots[key])
        return result

    def _key(self, key: str, field: Field) -> str:
        if _is_bonuses(field):
            return self._bare(key)
        return self._reference(key, field.key.kind) if field.key.type == "entry" else key


def _keys(value: Any) -> list[str]:
    return list(value) if isinstance(value, dict) else []


def _core(schema: str, key: str) -> Field | None:
    return core_schemas().fields(schema).get(key)


def _is_bonuses(field: Field) -> bool:
    return field is _core("feature", "bonuses")


def counted(ruleset: Ruleset, kind: str, word: str) -> tuple[int, str] | None:
    """The count and the entry in `3 healing potions`. A name that starts with a number, as `12 gauge` does, is none."""
    if ruleset.understood(kind, word):
        return None
    return next(((count, name) for count, rest in counts_in(word) if (name := ruleset.understood(kind, rest))), None)


@per_ruleset
def _bare_meaning(ruleset: Ruleset, word: str) -> str | None:
    """What has a number comes first, as it does in a formula."""
    if word in ruleset.entries["value"] or word in _taken(ruleset):
        return None
    valued = ["value", *filter(ruleset.values_of, ruleset.kinds)]
    found = ruleset.find_among(valued, word) or ruleset.find_among(ruleset.kinds, word)
    if len(found) != 1:
        return None
    [(kind, name)] = found
    return name if kind == "value" or ruleset.names.get(name) == found else None


@per_ruleset
def _taken(ruleset: Ruleset) -> set[str]:
    """Beside the ids of entries, every word that has a meaning of its own in some formula."""
    words = {*RESERVED, *ENTRY_PARTS}
    words.update(key for record in ruleset.record_types for key in ruleset.own_fields(record))
    words.update(key for kind in ruleset.kinds for key in (*ruleset.held_fields(kind), *ruleset.values_of(kind)))
    procedures = ruleset.entries["procedure"].values()
    return words | {key for each in procedures for part in NAMING_PARTS for key in _keys(each.get(part))}


def key_in(ruleset: Ruleset, field: Field, key: str) -> str:
    """One of a field's keys, knowing the other ways in which a file may have typed it."""
    if isinstance(field, GroupField):
        others = [word for word, name in field.other_names.items() if name == key]
    elif _is_bonuses(field):
        name, dot, part = key.partition(".")
        kinds = ["value", *(kind for kind, _ in ruleset.names.get(name, ()))]
        words = (word for kind in kinds for word in ruleset.words_for(kind, name))
        others = [word + dot + part for word in words if Respeller(ruleset, Problems())._bare(word) == name]
    else:
        others = ruleset.words_for(field.key.kind, key) if field.key.kind in ruleset.kinds and field.key.kind else []
    return Key.of(key, map(to_id, others)) if others else key


def path_in(ruleset: Ruleset, field: Field, path: FieldPath) -> FieldPath:
    steps = enumerate(path)
    return tuple(key_in(ruleset, field.at(path[:at]), step) if isinstance(step, str) else step for at, step in steps)


def with_keys(ruleset: Ruleset, field: Field, value: Any) -> Any:
    """Plain data, in which each key knows its other names."""
    if isinstance(value, dict):
        return {key_in(ruleset, field, key): with_keys(ruleset, inner, part) for key, part, inner in field.parts(value)}
    return [with_keys(ruleset, field.each, item) for item in value] if isinstance(value, list) else value
