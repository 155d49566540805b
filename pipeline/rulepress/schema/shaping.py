"""Turn what was typed into what a schema asks for: keys into ids, text into numbers, short forms into long ones.

What cannot be turned is left as it is, for validation to report.
"""

import re
from dataclasses import dataclass
from typing import Any

from ..ids import to_boolean, to_dotted_id, to_id, to_number
from ..problems import Place, Problems, nearest
from ..reading import Map, Seq

Rules = dict[str, Any]

_NAMING_TYPES = ("id", "entry", "holding")
_PLAIN_NAME = re.compile(r"[^\W\d][\w\s'’.!-]*")
_SELECTOR_WORDS = re.compile(r"^(every|held|if)\s|\s(except|where|otherwise|for)\s", re.IGNORECASE)
_WITH_NOTE = re.compile(r"([^(]+?) *\((.+)\)")
_ANY: Rules = {"type": "any"}


@dataclass(frozen=True)
class ListEdit:
    """In a patch, `{add: [...], remove: [...]}` in place of a list."""

    add: Seq
    remove: Seq


@dataclass(frozen=True)
class Replacement:
    """In a patch, `{replace: ...}` in place of a dict that would otherwise be merged."""

    value: Any


REMOVE: Any = Replacement(None)  # in a patch, `{remove: true}`


def unknown_field(key: str, near: str | None) -> str:
    return f"There is no field called '{key}' here." + (f" Did you mean '{near}'?" if near else "")


class Shaper:
    def __init__(self, problems: Problems, *, patching: bool = False) -> None:
        self.problems = problems
        self.patching = patching

    def shape(self, value: Any, rules: Rules, place: Place | None, key: str) -> Any:
        """The value in its explicit form. None means that nothing was given."""
        sort = rules["type"]
        if self.patching and isinstance(value, Map) and (edit := self._edit(value, rules, key)) is not None:
            return edit
        if sort == "dict":
            return self._dict(value, rules, place)
        if sort in ("list", "selector"):
            return self._list(value, rules, place, key)
        if isinstance(value, str):
            return self._holding(value, rules, place) if sort == "holding" else _scalar(value, sort)
        if sort == "holding" and isinstance(value, Map):
            return self._holding(value, rules, place)
        if sort == "any" and isinstance(value, Map | Seq):
            whole = (
                {"type": "dict", "valuesrules": _ANY} if isinstance(value, Map) else {"type": "list", "schema": _ANY}
            )
            return self.shape(value, whole, place, key)
        if sort == "formula" and isinstance(value, Seq) and all(isinstance(item, str) for item in value):
            return f"[{', '.join(value)}]"
        return value

    def _edit(self, value: Map, rules: Rules, key: str) -> Any:
        parts = {to_id(name): name for name in value}
        whole = Shaper(self.problems)
        if parts.keys() == {"remove"} and to_boolean(str(value[parts["remove"]])):
            return REMOVE
        if parts.keys() == {"replace"}:
            return Replacement(whole.shape(value[parts["replace"]], rules, value.place, key))
        if parts and parts.keys() <= {"add", "remove"} and rules["type"] in ("list", "selector", "any"):
            if rules["type"] == "any":
                rules = {"type": "list", "schema": _ANY}
            add, remove = (parts.get(name, name) for name in ("add", "remove"))
            return ListEdit(*(whole._list(value.get(name), rules, value.place_of(name), key) for name in (add, remove)))
        return None

    def _dict(self, value: Any, rules: Rules, place: Place | None) -> Any:
        if value is None:
            return Map(place)
        if isinstance(value, Seq) and all(isinstance(item, Map) and len(item) == 1 for item in value):
            value = _pairs(value, self.problems)
        elif not isinstance(value, Map):
            if "short" not in rules:
                return value
            value = _one_field(rules["short"], value, place)
        fields, each = rules.get("schema"), rules.get("valuesrules")
        key_type = rules.get("keysrules", {}).get("type")
        shaped = Map(value.place)
        for written, item in value.items():
            key_place, item_place = value.spots[written]
            key = written if key_type == "string" else to_id(written) if fields else to_dotted_id(written)
            if fields is not None and key not in fields:
                key = self._meant(key, fields, value, key_place)
            if key in shaped:
                first = shaped.key_place(key)
                where = f", here and on line {first.line}" if first else ""
                self.problems.error(f"'{key}' is given twice{where}. Keep one.", key_place)
            elif (item_rules := each or (fields or {}).get(key)) is None:
                shaped.put(key, item, key_place, item_place)
            else:
                item = self.shape(item, item_rules, item_place, key)
                # A field left empty is a field left out, but an empty formula under a key of its own is a slip.
                if item is not None or (each and each["type"] not in ("integer", "number")):
                    shaped.put(key, item, key_place, item_place)
        return shaped

    def _meant(self, key: str, fields: Rules, written: Map, place: Place | None) -> str:
        """Report a misspelt key, and go on as if it were right, so that nothing else trips over it."""
        near = nearest(key, fields.keys() - set(map(to_id, written)), 0.75)
        inner, value = fields.get(near or "", {}), written[next(each for each in written if to_id(each) == key)]
        if (
            inner.get("type") == "dict"
            and "schema" in inner
            and isinstance(value, Map)
            and inner["schema"].keys().isdisjoint(map(to_id, value))
        ):
            return key  # what it holds shows that it is no misspelling of that
        if near:
            self.problems.error(unknown_field(key, near), place)
        return near or key

    def _list(self, value: Any, rules: Rules, place: Place | None, key: str) -> Any:
        each = rules.get("schema") or {"type": "selector item"}
        if isinstance(value, str) and each["type"] in _NAMING_TYPES:
            value = Seq(place, ((word.strip(), place) for word in value.split(",") if word.strip()))
        elif isinstance(value, Map) and each["type"] == "holding" and not {"id", "name"} & set(map(to_id, value)):
            value = Seq(
                place, ((_one_field(name, value[name], value.key_place(name)), value.key_place(name)) for name in value)
            )
        elif not isinstance(value, Seq):
            value = Seq(place, [(value, place)])
        whole = Shaper(self.problems) if self.patching else self
        given = ((item, spot) for item, spot in value.placed() if item is not None)
        return Seq(value.place, ((whole.shape(item, each, spot, key), spot) for item, spot in given))

    def _holding(self, value: str | Map, rules: Rules, place: Place | None) -> Any:
        """`ID`, `ID: a note`, `ID (a note)`, `ID: 2`, `ID: {choices: …}`, or the long form."""
        if isinstance(value, str):
            noted = _WITH_NOTE.fullmatch(value)
            value = _one_field("id", noted[1] if noted else value, place)
            if noted:
                value.put("note", noted[2], place, place)
        elif len(value) == 1 and to_id(name := next(iter(value))) not in (*rules["schema"], "name"):
            detail, (name_place, detail_place) = value[name], value.spots[name]
            if not isinstance(detail, Map):
                field = "level" if isinstance(detail, str) and to_number(detail) is not None else "note"
                detail = _one_field(field, detail, detail_place)
            value = detail.copy()
            value.place = place
            value.put("id", name, name_place, name_place)
        long_form = Map(value.place)
        for key in value:
            long_form.put({"name": "id", "count": "level"}.get(to_id(key), key), value[key], *value.spots[key])
        return self._dict(long_form, rules, place)


def _one_field(key: str, value: Any, place: Place | None) -> Map:
    mapping = Map(place)
    mapping.put(key, value, place, place)
    return mapping


def _pairs(items: Seq, problems: Problems) -> Map:
    """A dict typed with a dash before each line."""
    mapping = Map(items.place)
    for item in items:
        [key] = item
        if key in mapping:
            problems.error(f"'{key}' is given twice. Keep one.", item.key_place(key))
        mapping.put(key, item[key], *item.spots[key])
    return mapping


def _scalar(text: str, sort: str) -> Any:
    if sort in ("integer", "number"):
        return text if (number := to_number(text)) is None else number
    if sort == "boolean":
        return text if (truth := to_boolean(text)) is None else truth
    if sort == "id":
        return to_id(text)
    if sort == "entry" or (
        sort == "selector item" and _PLAIN_NAME.fullmatch(text) and not _SELECTOR_WORDS.search(text)
    ):
        return text.strip() if to_number(text) is not None else to_dotted_id(text)
    return text.strip()
