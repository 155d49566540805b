"""JSON Schema made from a ruleset's Cerberus schemas, so that an editor such as VS Code completes and explains fields.

It accepts the short forms and patches that the reader does. It is stricter in one way: keys are spelt as ids.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..filenames import YAML_SUFFIXES
from ..reading import plain
from ..ruleset import Ruleset
from ..schema import Field, GroupField, MapField, core_schemas

FOLDER = ".schemas"

Json = dict[str, Any]

_SCALAR = ["string", "number", "boolean", "null"]
_SPELT = {
    "integer": r"^\s*[-+−–]?\s?[0-9]+(\.0*)?\s*$",
    "number": r"^\s*[-+−–]?[0-9 ./⁄¼½¾⅓⅔⅕⅛⅒]+\s*$",
    "boolean": r"^([Yy](es|ES)|[Nn][Oo]|[Oo]([Nn]|ff|FF)|[Tt](rue|RUE)|[Ff](alse|ALSE))$",
}
_MEASURED = r"^\s*[-+−–]?\s?[0-9.¼½¾⅓⅔⅕⅛⅒]"  # `check` is the judge of units
_YES = {"enum": [True, *(spelt(word) for word in ("yes", "on", "true") for spelt in (str.lower, str.title, str.upper))]}
_REMOVE = {**_YES, "description": "Takes it away."}


def json_schema(ruleset: Ruleset, kind: str) -> Json:
    """The schema of a file that holds one entry of a kind, one record of a type, or for `ruleset`, a ruleset.yaml."""
    maker = _Maker(ruleset)
    if kind == "ruleset":
        top = maker.field(core_schemas().group("manifest"))
    elif kind in ruleset.record_types and kind not in ruleset.entries:
        top = maker.field(ruleset.record_schema(kind))
    else:
        top = maker.entry(ruleset.kind_called(kind))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": kind,
        **top,
        "definitions": maker.definitions,
    }


def schema_files(ruleset: Ruleset) -> dict[str, bytes]:
    """By file name: `race.json` is for a file of one race, and `race.list.json` for a file of several."""
    schemas = {
        f"{name}.json": json_schema(ruleset, name) for name in ("ruleset", *ruleset.record_types, *ruleset.entries)
    }
    for kind in ruleset.entries:
        schemas[f"{kind}.list.json"] = {"type": ["object", "null"], "additionalProperties": {"$ref": f"{kind}.json"}}
    return {name: json.dumps(schema).encode() for name, schema in schemas.items()}


def editor_settings(ruleset: Ruleset) -> bytes:
    """A .vscode/settings.json that gives each file its schema, for Red Hat's YAML extension."""
    files = {f"./{FOLDER}/ruleset.json": [f"/ruleset{ending}" for ending in YAML_SUFFIXES]}
    for kind in ruleset.entries:
        plural = ruleset.plural(kind)
        files[f"./{FOLDER}/{kind}.json"] = [f"/{plural}/*{ending}" for ending in YAML_SUFFIXES]
        files[f"./{FOLDER}/{kind}.list.json"] = [
            f"/{plural}{more}{ending}" for ending in YAML_SUFFIXES for more in ("", ".*")
        ]
    return json.dumps({"yaml.schemas": files}, indent=2).encode() + b"\n"


def _object(properties: Json, **more: Any) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False, "minProperties": 1, **more}


def _offering(words: Iterable[Any]) -> Json:
    """Completes these, and lets other spellings by: `check` is the judge of names."""
    offered = list(dict.fromkeys(words))
    return {"anyOf": [{"enum": offered}, {"type": _SCALAR}]} if offered else {"type": _SCALAR}


class _Maker:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.definitions: Json = {}
        self._made: dict[tuple[Field, bool], str] = {}

    def entry(self, kind: str) -> Json:
        rules = self.ruleset.schema_of(kind)
        if kind == "schema":
            rules = MapField(values=replace(core_schemas().group("field"), short="type"))
        whole, changes = self.field(rules), self.field(rules, patching=True)
        actions = {
            "patch": {"description": "Changes these fields of the inherited entry, and keeps the rest.", **changes},
            "replace": {"description": "A whole new version of the inherited entry.", **whole},
            "remove": _REMOVE,
        }
        # `patch: true` with the fields beside it is read too.
        flags = [{"required": [word], "properties": {word: _YES}} for word in ("patch", "replace")]
        return {"anyOf": [whole, _object(actions, maxProperties=1), *({"type": "object", **each} for each in flags)]}

    def field(self, rules: Field, *, patching: bool = False, key: str = "") -> Json:
        forms = [self._plain(rules, patching, key)]
        if patching and key:
            edits = {"remove": _REMOVE, "replace": self._plain(rules, False, key)}
            forms.append(_object(edits, maxProperties=1))
            if rules.type in ("list", "selector"):
                forms.append(_object(dict.fromkeys(("add", "remove"), edits["replace"])))
        said = {"description": rules.description or None, "default": plain(rules.default)}
        about = {name: each for name, each in said.items() if each is not None}
        # Draft 7 ignores whatever stands beside a $ref.
        return about | ({"anyOf": forms} if len(forms) > 1 or "$ref" in forms[0] else forms[0])

    def _plain(self, rules: Field, patching: bool, key: str) -> Json:
        sort = rules.type
        if sort in ("dict", "holding"):
            return self._defined(rules, patching and sort == "dict", key)
        if sort in ("list", "selector"):
            item = self.field(rules.each) if sort == "list" else self._names(self._targets(), "targets")
            most = {"maxItems": rules.maxlength} if rules.maxlength is not None else {}
            # A list of holdings may be typed as a group: `{phobia: spiders, lucky: 2}`.
            group = [{"type": "object"}] if rules.each.type == "holding" else []
            return {"anyOf": [{"type": "array", "items": item, **most}, item, *group]}
        if sort == "entry":
            return self._entries(rules.kind)
        if rules.allowed:
            allowed = plain(rules.allowed)
            return {
                "anyOf": [
                    {"enum": [*allowed, None]},
                    {"type": "string", "pattern": "[^a-z0-9_]"},
                    {"enum": list(map(str, allowed))},
                ]
            }
        if sort in _SPELT:
            bounds = {
                name: float(bound)
                for name, bound in (("minimum", rules.min), ("maximum", rules.max))
                if bound is not None
            }
            pattern = _MEASURED if rules.unit and rules.is_number else _SPELT[sort]
            return {"type": [sort, "string", "null"], "pattern": pattern, **bounds}
        return {} if sort == "any" else {"type": [*_SCALAR, *["array"] * (sort == "formula")]}

    def _names(self, words: Iterable[str], title: str) -> Json:
        self.definitions.setdefault(title, _offering(words))
        return {"$ref": f"#/definitions/{title}"}

    def _ids(self, kind: str | None) -> list[str]:
        return list(self.ruleset.entries.get(kind, ()) if kind else self.ruleset.names)

    def _entries(self, kind: str | None) -> Json:
        number = list(self.ruleset.entries).index(kind) if kind and kind in self.ruleset.entries else "any"
        return self._names(self._ids(kind), f"entries-{number}")

    def _targets(self) -> list[str]:
        ruleset = self.ruleset
        valued = (name for kind in ruleset.kinds if ruleset.values_of(kind) for name in ruleset.entries[kind])
        return [*valued, *ruleset.entries["value"]]

    def _defined(self, rules: Field, patching: bool, key: str) -> Json:
        """A group is defined once and referred to, since a schema may be like itself."""
        if (rules, patching) not in self._made:
            name = f"group-{len(self._made)}"
            self._made[rules, patching] = name
            self.definitions[name] = self._group(name, rules, patching, key)
        return {"$ref": f"#/definitions/{self._made[rules, patching]}"}

    def _group(self, name: str, rules: Field, patching: bool, key: str) -> Json:
        group: Json = {"type": ["object", "null"]}
        if isinstance(rules, GroupField):
            fields = rules.fields
            properties = {field: self.field(each, patching=patching, key=field) for field, each in fields.items()}
            required = [field for field in rules.needed if not patching and len(rules.alternatives(field)) == 1]
            # As patterns, other names are let by and not offered.
            others = {f"^{re.escape(word)}$": properties[field] for word, field in rules.other_names.items()}
            required = [field for field in required if not fields[field].also_called]
            group |= {"properties": properties, "additionalProperties": False, "required": required}
            group |= {"patternProperties": others} if others else {}
        else:
            each = self.field(rules.inside("*"), patching=patching, key=key or "*")
            group |= {"properties": self._keys(rules, key, each), "additionalProperties": each}
        if rules.type == "holding":
            group["properties"]["id"] = self._entries(rules.kind)
            return {"anyOf": [group, group["properties"]["id"], {"type": "object", "maxProperties": 1}]}
        required = group.pop("required", [])
        self.definitions[f"{name}-fields"] = group
        shared = {"allOf": [{"$ref": f"#/definitions/{name}-fields"}]}
        dashed = {"type": "array", "items": shared | {"maxProperties": 1}}  # typed with a dash before each line
        forms = [shared | {"required": required}, dashed]
        short = rules.named.get(rules.short or "")
        return {"anyOf": [*forms, *([self.field(short)] if short else [])]}

    def _keys(self, rules: Field, key: str, each: Json) -> Json:
        """The keys to offer in a group whose keys are the writer's to choose."""
        if key == "options" and rules.inside("*").type == "string":
            rulings = self.ruleset.entries["ruling"]
            return {
                name: self.field(replace(option, description=rulings[name].get("question", "")))
                for name, option in self.ruleset.option_fields.items()
            }
        keys = rules.key
        names = self._targets() if key == "bonuses" else self._ids(keys.kind) if keys.kind else keys.allowed
        if names:
            self.definitions[title := f"value-{len(self.definitions)}-{len(self._made)}"] = each
            return {str(name): {"$ref": f"#/definitions/{title}"} for name in names}
        return {}
