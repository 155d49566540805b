"""Cerberus judges shaped data; its findings are said again in an editor's words, each with its place."""

import threading
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, cast

from ..problems import Place, Problems, listed, nearest, suggest
from ..reading import FieldPath, Map, Seq, at_path, place_at, plain
from .shaping import Rules, Shaper, unknown_field

T = TypeVar("T")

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
_CERBERUS_RULES = ("required", "allowed", "min", "max", "minlength", "maxlength", "excludes", "dependencies")
_BOUNDS = frozenset(("allowed", "min", "max", "minlength", "maxlength", "unique"))
_NO_RULES: Rules = {}
_OUTLINES = 10_000
_translating = threading.Lock()
_TEXT_TYPES = ("text", "id", "formula", "dice", "entry")


def conform(value: Any, rules: Rules, problems: Problems, place: Place | None, what: str) -> Map:
    """Shape and validate a whole dict. What comes back holds only the parts that passed."""
    shaped = Shaper(problems).shape(value, rules, place, what)
    if not isinstance(shaped, Map):
        problems.error(f"'{what}' should be {_WANTED['dict']}, but it is {_found(shaped)}.", place)
        return Map(place)
    validate(shaped, rules, problems)
    return shaped


def validate(data: Map, rules: Rules, problems: Problems) -> list[FieldPath]:
    """Report what does not fit and take it out, so that later stages see only sound data. Gives the paths of both."""
    if "schema" not in rules:  # a schema itself, which is judged field by field as it is compiled
        return []
    # Entries of a kind are much alike, and Cerberus need see each outline only once.
    outline, passed = _outline(data, rules), _memo(rules, "passed", set[object])
    if outline in passed:
        return []
    validator = _validator_class()(_cerberus_schema(rules))
    validator.validate(data, normalize=False)
    faults = [fault for error in _leaves(validator._errors) if (fault := _explain(error, data, rules))]
    faults += _repeats(data, rules, ())
    if not faults and len(passed) < _OUTLINES:
        passed.add(outline)
    for _, message, place in faults:
        problems.error(message, place)
    paths = list(dict.fromkeys(path for path, _, _ in faults))
    for path in sorted(paths, key=lambda path: [(isinstance(step, str), step) for step in path], reverse=True):
        _take_out(data, path)
    return paths


def _memo(rules: Rules, name: str, make: Callable[[], T]) -> T:
    """Something kept with a set of rules. A copy of the rules, which may differ, does not inherit it."""
    owner, kept = rules.get(name, (None, None))
    if owner is not rules:
        rules[name] = (rules, kept := make())
    return cast(T, kept)


def _outline(value: Any, rules: Rules) -> object:
    """All that validation looks at: the keys, each value's type, and the values that a rule bounds."""
    if not _BOUNDS.isdisjoint(rules):
        return repr(value)
    if not isinstance(value, Map | Seq) or rules.get("type") not in ("dict", "holding", "list", "selector"):
        return type(value)
    if isinstance(value, Seq):
        each = rules.get("schema", _NO_RULES) if rules["type"] == "list" else _NO_RULES
        return Seq, frozenset([_outline(item, each) for item in value])
    if "valuesrules" in rules and "allowed" not in rules.get("keysrules", _NO_RULES):
        return Map, frozenset([_outline(item, rules["valuesrules"]) for item in value.values()])
    fields = rules.get("schema", _NO_RULES) if rules["type"] != "list" else _NO_RULES
    return tuple(
        [(key, _outline(item, rules.get("valuesrules") or fields.get(key, _NO_RULES))) for key, item in value.items()]
    )


@cache
def _validator_class() -> Any:
    from cerberus import TypeDefinition, Validator

    class ShapedValidator(Validator):  # type: ignore[misc]
        types_mapping = Validator.types_mapping | {
            "integer": TypeDefinition("integer", (int,), (bool,)),
            "number": TypeDefinition("number", (int, Fraction), (bool,)),
        }

    return ShapedValidator


def _cerberus_schema(rules: Rules) -> Any:
    # Cerberus would check the schema itself at every use. Ours have been, with places, and they may be circular.
    from cerberus.schema import UnvalidatedSchema

    with _translating:
        return UnvalidatedSchema(_for_cerberus(rules)["schema"])


def _for_cerberus(rules: Rules) -> Rules:
    """The part of our rules that Cerberus judges. Keeping it also ends the walk of a circular schema."""
    if made := _memo(rules, "cerberus", dict[str, Any]):
        return made
    sort = rules["type"]
    made |= {name: rules[name] for name in _CERBERUS_RULES if name in rules}
    if sort == "any":
        made["nullable"] = True
    else:
        made["type"] = "string" if sort in _TEXT_TYPES else {"holding": "dict", "selector": "list"}.get(sort, sort)
    if sort in ("list", "selector"):
        made["schema"] = _for_cerberus(rules.get("schema") or {"type": "formula"})
    elif "schema" in rules:
        made["schema"] = {key: _for_cerberus(field) for key, field in rules["schema"].items()}
    elif "valuesrules" in rules:
        made["valuesrules"] = _for_cerberus(rules["valuesrules"])
        if "allowed" in rules.get("keysrules", {}):
            made["keysrules"] = {"allowed": rules["keysrules"]["allowed"]}
    return made


def _leaves(errors: Any) -> Iterator[Any]:
    for error in errors:
        yield from _leaves(error.child_errors) if error.is_group_error else (error,)


def _rules_at(rules: Rules, path: FieldPath) -> Rules:
    for step in path:
        if isinstance(step, int):
            rules = rules.get("schema") or {"type": "formula"}
        else:
            rules = rules.get("valuesrules") or rules.get("schema", {}).get(step, {})
    return rules


def _found(value: Any) -> str:
    if isinstance(value, Map):
        return _WANTED["dict"]
    if value is None or isinstance(value, list):
        return "empty" if value is None else "a list"
    text = f"{float(value):g}" if isinstance(value, Fraction) and 1000 % value.denominator == 0 else str(value)
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"


def _explain(error: Any, data: Map, rules: Rules) -> tuple[FieldPath, str, Place | None] | None:
    path: FieldPath = error.document_path
    key = next(step for step in reversed(path) if isinstance(step, str))
    subject = f"An item of '{key}'" if isinstance(path[-1], int) else f"'{key}'"
    parent, field, value, limit = at_path(data, path[:-1]), _rules_at(rules, path), error.value, error.constraint
    place = place_at(data, path)
    match error.rule:
        case None:
            return path, _unknown(key, _rules_at(rules, path[:-1])["schema"]), parent.key_place(key)
        case "required":
            return path, missing_field(key, field), place
        case "type" | "nullable":
            hint = ""
            if field["type"] in ("string", "text", "formula") and isinstance(value, Map | Seq):
                hint = " If it is one piece of text, put quotes around it."
            elif field["type"] in ("integer", "number") and isinstance(value, str) and "," in value:
                hint = " Write numbers with no comma: 1500, or 1.5."
            return path, f"{subject} should be {_WANTED[field['type']]}, but it is {_found(value)}.{hint}", place
        case "allowed":
            return path, f"{subject} cannot be {_found(value)}.{suggest(str(value), map(str, limit))}", place
        case "min" | "max":
            return (
                path,
                f"{subject} can be at {'least' if error.rule == 'min' else 'most'} {limit}, not {value}.",
                place,
            )
        case "minlength" | "maxlength":
            bound = "needs at least" if error.rule == "minlength" else "can have at most"
            things = "characters" if isinstance(value, str) else "items"
            return path, f"{subject} {bound} {limit} {things}, but has {len(value)}.", place
        case "excludes":
            clash = [name for name in parent if name == key or name in limit]
            return (
                (*path[:-1], clash[-1]),
                f"Give '{clash[0]}' or '{clash[-1]}', not both.",
                parent.key_place(clash[-1]),
            )
    missing = listed(f"'{name}'" for name in limit if name not in parent)
    return path, f"'{key}' needs {missing} beside it.", parent.key_place(key)


def missing_field(key: str, rules: Rules) -> str:
    return f"'{key}' is missing. {rules.get('description', '')}".strip()


def _unknown(key: str, fields: Rules) -> str:
    groups = {name: each.get("schema", {}) for name, each in fields.items() if each["type"] == "dict"}
    if group := next((name for name, inner in groups.items() if key in inner), None):
        return f"{unknown_field(key, None)} It goes under '{group}'."
    if near := nearest(key, fields):
        return unknown_field(key, near)
    return f"{unknown_field(key, None)} The fields are {listed(fields)}." if fields else unknown_field(key, None)


def _repeats(value: Any, rules: Rules, path: FieldPath) -> Iterator[tuple[FieldPath, str, Place | None]]:
    if isinstance(value, Seq) and rules.get("unique"):
        seen = set()
        for index, item in enumerate(value):
            if (text := str(plain(item))) in seen:
                yield (*path, index), f"{_found(item)} is listed twice.", value.place_of(index)
            seen.add(text)
    if isinstance(value, Seq if rules.get("type") == "list" else Map) and rules.get("type") != "any":
        for step, part in value.items() if isinstance(value, Map) else enumerate(value):
            if isinstance(part, Map | Seq):
                yield from _repeats(part, _rules_at(rules, (step,)), (*path, step))


def _take_out(data: Map, path: FieldPath) -> None:
    parent, step = at_path(data, path[:-1]), path[-1]
    if isinstance(parent, Seq) and isinstance(step, int):
        del parent[step], parent.spots[step]
    elif isinstance(parent, Map):
        parent.pop(str(step), None)
