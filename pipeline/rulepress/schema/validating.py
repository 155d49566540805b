"""Cerberus judges shaped data; its findings are said again in an editor's words, each with its place."""

from collections.abc import Container, Iterator
from fractions import Fraction
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from ..ids import as_decimal
from ..problems import Code, Place, Problem, Problems, listed, nearest, suggest
from ..reading import FieldPath, Map, Seq, at_path, place_at, plain
from .fields import Field, GroupField, HoldingField, MapField
from .misplaced import homes_of, it_goes, strays_in
from .shaping import Shaper, unknown_field

_WANTED = {
    "string": "text",
    "text": "text",
    "id": "one word",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "list": "a list",
    "dict": "a group of 'key: value' lines",
    "formula": "a number or a formula",
    "selector": "a list of names, or a formula",
    "dice": "dice, such as 2d6 + 1",
    "entry": "the name of an entry",
    "holding": "the name of an entry",
}
_passed: WeakKeyDictionary[Field, set[object]] = WeakKeyDictionary()  # outlines
_rules: WeakKeyDictionary[Field, dict[str, Any]] = WeakKeyDictionary()  # as Cerberus takes them
_AMONG_FIELDS = ("required", "excludes", "dependencies")

Fault = tuple[FieldPath, Problem]
_OUTLINES = 10_000
_TEXT_TYPES = ("text", "id", "formula", "dice", "entry")


def conform(value: Any, field: Field, problems: Problems, place: Place | None, what: str) -> Map:
    """Shape and validate a whole dict. What comes back holds only the parts that passed."""
    shaped = Shaper(problems).shape(value, field, place, what)
    if not isinstance(shaped, Map):
        problems.error(f"'{what}' should be {_WANTED['dict']}, but it is {_found(shaped)}.", place, "wrong_type")
        return Map(place)
    problems.extend(problem for _, problem in validate(shaped, field))
    return shaped


def validate(data: Map, group: Field, sound: Container[str] = ()) -> list[Fault]:
    """Find what does not fit and take it out, so that later stages see only sound data."""
    if not isinstance(group, GroupField):  # a schema itself, which is judged field by field as it is compiled
        return []
    # Entries of a kind are much alike, and Cerberus need see each set of keys and each field's outline only once.
    outlines = {(key, _outline(part, group.inside(key))) for key, part in data.items() if key not in sound}
    passed, keys = _passed.setdefault(group, set()), frozenset(data)
    if keys in passed and outlines <= passed:
        return []
    # Cerberus would check the schema itself at every use. Ours have been, with places, and they may be circular.
    from cerberus.schema import UnvalidatedSchema

    if group not in _rules:
        _rules[group] = _for_cerberus(group, {})["schema"]
    rules, new = _rules[group], {key for key, _ in outlines - passed}
    rules = rules | {key: _among_fields(rules[key]) for key in data.keys() & rules.keys() - new}
    validator = _validator_class()(UnvalidatedSchema(rules))
    validator.validate(data, normalize=False)
    faults = [
        *(_explain(error, data, group) for error in _leaves(validator._errors)),
        *_beyond_cerberus(data, group, ()),
    ]
    if not faults and len(passed) < _OUTLINES:
        passed |= {keys, *outlines}
    paths = {path for path, _ in faults}
    for path in sorted(paths, key=lambda path: [(isinstance(step, str), step) for step in path], reverse=True):
        _take_out(data, path)
    return list(dict.fromkeys(faults))


def _among_fields(rules: dict[str, Any]) -> dict[str, Any]:
    """The rules that say which other fields may stand beside one."""
    return {"nullable": True} | {name: rules[name] for name in _AMONG_FIELDS if name in rules}


def _outline(value: Any, field: Field) -> object:
    """All that validation looks at: the keys, each value's type, and the values that a rule bounds."""
    if type(value) is int and field.bounds and field.allowed is None:
        return int, field.min is not None and value < field.min, field.max is not None and value > field.max
    if field.bounds or field.unique:
        return repr(value)
    if type(field) is Field or not isinstance(value, Map | Seq):
        return type(value)
    if isinstance(value, Seq):
        return Seq, frozenset([_outline(item, field.each) for item in value])
    if isinstance(field, MapField) and field.keys.allowed is None:
        return Map, frozenset([_outline(item, field.values) for item in value.values()])
    return tuple([(key, _outline(item, field.inside(key))) for key, item in value.items()])


@cache
def _validator_class() -> Any:
    from cerberus import TypeDefinition, Validator

    class ShapedValidator(Validator):  # type: ignore[misc]
        types_mapping = Validator.types_mapping | {
            "integer": TypeDefinition("integer", (int,), (bool,)),
            "number": TypeDefinition("number", (int, Fraction), (bool,)),
        }

    return ShapedValidator


def _for_cerberus(field: Field, made: dict[Field, dict[str, Any]]) -> dict[str, Any]:
    """The rules that Cerberus judges. Keeping those that are `made` ends the walk of a circular schema."""
    if field in made:
        return made[field]
    sort = (
        "string" if field.type in _TEXT_TYPES else {"holding": "dict", "selector": "list"}.get(field.type, field.type)
    )
    rules: dict[str, Any]
    rules = made[field] = field.bounds | ({"nullable": True} if sort == "any" else {"type": sort})
    rules |= {name: getattr(field, name) for name in _AMONG_FIELDS if getattr(field, name)}
    if isinstance(field, GroupField):
        rules["schema"] = {key: _for_cerberus(each, made) for key, each in field.fields.items()}
        for key, each in field.fields.items():
            if each.required and len(field.alternatives(key)) > 1:  # Cerberus needs both of a pair to say so
                rules["schema"][key]["excludes"] = field.rivals(key)
    elif isinstance(field, MapField):
        rules |= {"valuesrules": _for_cerberus(field.values, made)}
        rules |= {} if field.keys.allowed is None else {"keysrules": {"allowed": field.keys.allowed}}
    elif sort == "list":
        rules["schema"] = _for_cerberus(field.each, made)
    return rules


def _leaves(errors: Any) -> Iterator[Any]:
    for error in errors:
        yield from _leaves(error.child_errors) if error.is_group_error else (error,)


def _found(value: Any) -> str:
    if isinstance(value, Map):
        return _WANTED["dict"]
    if value is None or isinstance(value, list):
        return "empty" if value is None else "a list"
    text = as_decimal(value)
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"


def _explain(error: Any, data: Map, whole: Field) -> Fault:
    path: FieldPath = error.document_path
    key = next(step for step in reversed(path) if isinstance(step, str))
    subject = f"An item of '{key}'" if isinstance(path[-1], int) else f"'{key}'"
    parent, group, value, limit = at_path(data, path[:-1]), whole.at(path[:-1]), error.value, error.constraint
    field, place = whole.at(path), place_at(data, path)
    code: Code = "out_of_bounds"
    match error.rule, group:
        case None, GroupField():
            return path, _unknown(key, parent[key], group, whole, parent.key_place(key))
        case "required", GroupField():
            key, *others = either = group.alternatives(key)
            wanted = listed((f"'{each}'" for each in either), "or")
            code, message = "missing_field", f"{wanted} is missing. {'Give one.' if others else field.description}"
        case (("type" | "nullable"), _):
            code, message = "wrong_type", f"{subject} should be {_WANTED[field.type]}, but it is {_found(value)}."
            if field.type in ("string", "text", "formula") and isinstance(value, Map | Seq):
                message += " If it is one piece of text, put quotes around it."
            elif isinstance(value, Seq) and (lists := [k for k in field.excludes if group.inside(k).type == "list"]):
                message += f" A plain list goes under '{lists[0]}'."
            elif field.is_number and isinstance(value, str) and "," in value:
                message += " Write numbers with no comma: 1500, or 1.5."
            elif field.is_number and field.unit and isinstance(value, str):
                message += f" Give it in {field.unit}."
        case "allowed", _:
            message = f"{subject} cannot be {_found(value)}.{suggest(str(value), map(str, limit))}"
        case (("min" | "max"), _):
            message = f"{subject} can be at {'least' if error.rule == 'min' else 'most'} {limit}, not {value}."
        case (("minlength" | "maxlength"), _):
            bound = "needs at least" if error.rule == "minlength" else "can have at most"
            things = ("character" if isinstance(value, str) else "item") + ("" if limit == 1 else "s")
            message = f"{subject} {bound} {limit} {things}, but has {len(value)}."
        case "excludes", _:
            first, *_, key = [name for name in parent if name == key or name in limit] * (1 + (key in limit))
            code, message = "clash", f"Give '{first}' or '{key}', not both."
            path, place = (*path[:-1], key), parent.key_place(key)
        case _:
            missing = listed(f"'{name}'" for name in limit if name not in parent)
            code, message, place = "missing_field", f"'{key}' needs {missing} beside it.", parent.key_place(key)
    return path, Problem(message.strip(), place, code=code, about=key)


def _unknown(key: str, value: Any, group: GroupField, whole: Field, place: Place | None) -> Problem:
    if homes := homes_of(key, group):
        return unknown_field(key, place, advice=it_goes(homes))
    if not (near := nearest(key, group.fields)) and (homes := homes_of(key, whole)):
        return unknown_field(key, place, advice=it_goes(homes))
    if advice := strays_in(value, group, whole):
        return unknown_field(key, place, advice=advice)
    known = f" The fields are {listed(group.fields)}." if group.fields else ""
    return unknown_field(key, place, near, known)


def _beyond_cerberus(value: Any, field: Field, path: FieldPath) -> Iterator[Fault]:
    """Items that are listed twice, and what a holding with no entry behind it lacks."""
    if isinstance(field, HoldingField) and isinstance(value, Map) and "id" not in value:
        for key in (key for key in field.wanted if key not in value):
            advice = "Give it one, or give an 'id' from the list." if key == "name" else field.inside(key).description
            yield (*path, key), Problem(f"'{key}' is missing. {advice}", value.place, code="missing_field", about=key)
    seen = set()
    for step, part, inner in field.parts(value) if type(field) is not Field else ():
        if field.unique and isinstance(value, Seq):
            if (text := str(plain(part))) in seen:
                yield (
                    (*path, step),
                    Problem(f"{_found(part)} is listed twice.", value.place_of(step), code="given_twice"),
                )
            seen.add(text)
        yield from _beyond_cerberus(part, inner, (*path, step))


def _take_out(data: Map, path: FieldPath) -> None:
    parent, step = at_path(data, path[:-1]), path[-1]
    if isinstance(parent, Seq) and isinstance(step, int):
        del parent[step], parent.spots[step]
    elif isinstance(parent, Map):
        parent.pop(str(step), None)
