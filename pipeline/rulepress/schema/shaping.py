"""Turn what was typed into what a schema asks for: keys into ids, text into numbers, short forms into long ones.

What cannot be turned is left as it is, for validation to report.
"""

import re
from dataclasses import dataclass
from typing import Any

from ..ids import NAME_PART, old_spellings, to_boolean, to_dotted_id, to_id, to_key, to_number
from ..problems import Place, Problem, Problems, nearest
from ..reading import Map, Seq
from .fields import ID, Field, GroupField, HoldingField, ListField, MapField, SelectorField
from .measures import amount_in, less_unit
from .misplaced import homes_of
from .near_misses import fails_to_hide

_NAMING_TYPES = ("id", "entry", "holding")
_PLAIN_NAME = re.compile(rf"[^\W\d](?:{NAME_PART}|[\s'’.!-])*")
_SELECTOR_WORDS = re.compile(r"^(every|held|if)\s|\s(except|where|otherwise|for)\s", re.IGNORECASE)
_ANY_MAP, _ANY_LIST, _SELECTED = MapField(), ListField(), Field("selector item")
_TIMES = re.compile(r"(?<=[0-9]) ?×(?![^(]*\))|×(?= ?[0-9]+$)")
_BY = re.compile(r"(?<=[0-9)] )[xX](?= ?[0-9]| \()")  # with no space before it, it may be meant to explode the dice
_WITH_NOTE = re.compile(r"([^(]+?) *\((.+)\)")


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


def unknown_field(key: str, place: Place | None, near: str | None = None, advice: str = "") -> Problem:
    message = f"There is no field called '{key}' here." + (f" Did you mean '{near}'?" if near else advice)
    return Problem(message, place, code="unknown_field", about=key)


def format_of(data: Any) -> int:
    """The format that a file says it is in."""
    said = (data[key] for key in data if to_id(key) == "format") if isinstance(data, dict) else iter(())
    return int(to_number(str(next(said, 1))) or 1)


class Shaper:
    def __init__(self, problems: Problems, *, patching: bool = False, file_format: int = 1) -> None:
        self.problems = problems
        self.patching = patching
        self.file_format = file_format

    def _is_own_words(self, field: Field) -> bool:
        return isinstance(field, HoldingField) and field.takes_own_words(self.file_format)

    def shape(self, value: Any, field: Field, place: Place | None, key: str) -> Any:
        """The value in its explicit form. None means that nothing was given."""
        sort = field.type
        if self.patching and isinstance(value, Map) and (edit := self._edit(value, field, key)) is not None:
            return edit
        if sort == "dict":
            return self._dict(value, field, place)
        if sort in ("list", "selector"):
            return self._list(value, field, place, key)
        if isinstance(field, HoldingField) and isinstance(value, str | Map):
            return self._holding(value, field, place)
        if isinstance(value, str):
            if sort == "text" and key != "gm_text" and (slip := fails_to_hide(value)):
                self.problems.foresee(slip, place, "leak")
            if field.is_number and to_number(value) is None:  # with no unit, `caps: 35 caps` names its own
                return value if (amount := amount_in(value, field.unit or key, field.units)) is None else amount
            if sort in ("formula", "dice"):
                value = less_unit(value.strip(), field.unit, field.units) if field.unit else value
                value = value if re.search("['\"‘“]", value) else _BY.sub("*", value)
            return _scalar(value, sort)
        if sort == "any" and isinstance(value, Map | Seq):
            return self.shape(value, _ANY_MAP if isinstance(value, Map) else _ANY_LIST, place, key)
        if sort == "formula" and isinstance(value, Seq) and all(isinstance(item, str) for item in value):
            return f"[{', '.join(value)}]"
        return value

    def _edit(self, value: Map, field: Field, key: str) -> Any:
        parts = {to_id(name): name for name in value}
        whole = Shaper(self.problems)
        if parts.keys() == {"remove"} and to_boolean(str(value[parts["remove"]])):
            return REMOVE
        if parts.keys() == {"replace"}:
            return Replacement(whole.shape(value[parts["replace"]], field, value.place, key))
        if parts and parts.keys() <= {"add", "remove"} and field.type in ("list", "selector", "any"):
            add, remove = (parts.get(name, name) for name in ("add", "remove"))
            return ListEdit(*(whole._list(value.get(name), field, value.place_of(name), key) for name in (add, remove)))
        return None

    def _dict(self, value: Any, field: Field, place: Place | None) -> Any:
        if value is None:
            return Map(place)
        if isinstance(value, Seq) and all(isinstance(item, Map) and len(item) == 1 for item in value):
            value = _pairs(value, self.problems)
        elif not isinstance(value, Map):
            if field.short is None:
                return value
            value = Map.of(field.short, value, place)
        shaped = Map(value.place)
        for written, item in value.items():
            key_place, item_place = value.spots[written]
            key = self._key(written, field, value)
            if key in shaped:
                first = shaped.key_place(key)
                where = f", here and on line {first.line}" if first else ""
                message = f"'{key}' is given twice{where}. Keep one."
                if isinstance(field, GroupField) and (other := _other_name(key, field, value)):
                    message = (
                        f"'{other}' is another name for '{key}', so that is given twice{where}. Put it all in one."
                    )
                self.problems.error(message, key_place, "given_twice")
            elif isinstance(field, GroupField) and key not in field.fields:
                shaped.put(key, item, key_place, item_place)
            else:
                item = self.shape(item, inner := field.inside(key), item_place, key)
                if item is None and key == "gm_only" and inner.type == "boolean":
                    self.problems.foresee(
                        "'gm_only' has no value, so it hides nothing. Write true or false.", key_place, "leak"
                    )
                # A field left empty is a field left out, but an empty formula under a key of its own is a slip.
                if item is not None or (isinstance(field, MapField) and not inner.is_number):
                    shaped.put(key, item, key_place, item_place)
        return shaped

    def _key(self, written: str, field: Field, value: Map) -> str:
        if isinstance(field, MapField):
            return written if field.keys.type == "string" else (to_key if field.keys is ID else to_dotted_id)(written)
        assert isinstance(field, GroupField)
        if (key := to_id(written)) in field.fields:
            return key
        return old_spellings(field.fields).get(key) or field.called(key) or self._meant(written, field, value)

    def _meant(self, written: str, group: GroupField, value: Map) -> str:
        """Report a misspelt key, and go on as if it were right, so that nothing else trips over it."""
        key, item = to_id(written), value[written]
        given = set(map(group.called, value))
        names = {
            word: name for word in (*group.fields, *group.other_names) if (name := group.called(word)) not in given
        }
        word = nearest(key, names.keys() & group.fields, 0.75) or nearest(key, names, 0.75)
        if (near := names.get(word or "")) is None or homes_of(key, group):
            return key
        inner = group.fields[near]
        if type(inner) is GroupField and isinstance(item, Map) and inner.fields.keys().isdisjoint(map(to_id, item)):
            return key  # what it holds shows that it is no misspelling of that
        self.problems.append(unknown_field(key, value.key_place(written), near))
        return near

    def _list(self, value: Any, field: Field, place: Place | None, key: str) -> Any:
        each = _SELECTED if isinstance(field, SelectorField) else field.each
        if isinstance(value, str) and each.type in _NAMING_TYPES and not self._is_own_words(each):
            value = Seq(place, ((word.strip(), place) for word in value.split(",") if word.strip()))
        elif isinstance(value, Map) and each.type == "holding" and not {"id", "name"} & set(map(to_id, value)):
            value = Seq(
                place, ((Map.of(name, value[name], value.key_place(name)), value.key_place(name)) for name in value)
            )
        elif not isinstance(value, Seq):
            value = Seq(place, [(value, place)])
        whole = Shaper(self.problems) if self.patching else self
        given = ((item, spot) for item, spot in value.placed() if item is not None)
        if each is _SELECTED:
            given = ((name, spot) for item, spot in given for name in _names_in(item))
        return Seq(value.place, ((whole.shape(item, each, spot, key), spot) for item, spot in given))

    def _holding(self, value: str | Map, field: HoldingField, place: Place | None) -> Any:
        """`ID`, `ID: a note`, `ID (a note)`, `ID: 2`, `ID: {choices: …}`, or the long form."""
        if isinstance(value, str) and self._is_own_words(field):
            value = Map.of("name", value, place)
        elif isinstance(value, str):
            noted = _WITH_NOTE.fullmatch(value := _TIMES.sub(" x ", value))
            value = Map.of("id", noted[1] if noted else value, place)
            if noted:
                value.put("note", noted[2], place, place)
        elif len(value) == 1 and to_id(name := next(iter(value))) not in (*field.fields, "name"):
            detail, (name_place, detail_place) = value[name], value.spots[name]
            if not isinstance(detail, Map):
                meant = "count" if isinstance(detail, str) and to_number(detail) is not None else "note"
                detail = Map.of(meant, detail, detail_place)
            value = detail.copy()
            value.place = place
            value.put("id", name, name_place, name_place)
        long_form = Map(value.place)
        synonyms = {"name": "id", "count": "level"}
        for key in value:
            meant = key if to_id(key) in field.fields else synonyms.get(to_id(key), key)
            long_form.put(meant, value[key], *value.spots[key])
        return self._dict(long_form, field, place)


def _other_name(key: str, group: GroupField, value: Map) -> str | None:
    return next((word for word in value if group.other_names.get(to_id(word)) == key), None)


def _names_in(item: Any) -> list[Any]:
    """`Medicine, Science, Sneak` is three names."""
    names = [each.strip() for each in item.split(",")] if isinstance(item, str) and "," in item else []
    is_plain = names and all(_PLAIN_NAME.fullmatch(each) and not _SELECTOR_WORDS.search(each) for each in names)
    return names if is_plain else [item]


def _pairs(items: Seq, problems: Problems) -> Map:
    """A dict typed with a dash before each line."""
    mapping = Map(items.place)
    for item in items:
        [key] = item
        if key in mapping:
            problems.error(f"'{key}' is given twice. Keep one.", item.key_place(key), code="given_twice")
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
