"""Schemas as they were written, made into the rules that shaping and Cerberus follow."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ..files import bundled
from ..ids import to_boolean, to_number
from ..problems import Place, Problems, suggest
from ..reading import Map, read
from .shaping import Rules, Shaper
from .validating import conform, validate

_NESTED = ("schema", "keysrules", "valuesrules")


def label_of(key: str, described: Mapping[str, Any] | None = None) -> str:
    """The name that something prints under: its own, or one made from its id."""
    return str((described or {}).get("name") or key.replace("_", " ").capitalize())


def allowed_values(rules: Mapping[str, Any]) -> list[Any]:
    return [Shaper(Problems()).shape(item, {"type": rules["type"]}, None, "") for item in rules["allowed"]]


class Schemas:
    """Named schemas, each a map from field to rules. A ruleset's own are checked; they can be `like` ours."""

    def __init__(self, written: Mapping[str, Map], problems: Problems, core: "Schemas | None" = None) -> None:
        self.written = written
        self.problems = problems
        self.core = core
        self._fields: dict[str, dict[str, Rules]] = {}
        self._waiting: list[tuple[dict[str, Rules], dict[str, Rules]]] = []
        self._defaults: list[tuple[Rules, Map]] = []
        for name in written:
            self._fields[name] = {}
        for name, schema in written.items():
            self._fields[name].update(self._group(schema))
        # A schema may be like itself, so the shared fields go in once all are made.
        for fields, shared in self._waiting:
            own = dict(fields)
            fields.clear()
            fields.update(shared | own)
        for rules, source in self._defaults:
            self._settle_default(rules, source)

    def fields(self, name: str) -> dict[str, Rules]:
        """One schema's fields; none if there is no such schema."""
        return self._fields.get(name, {})

    def group(self, *names: str) -> Rules:
        """The rules of a dict that has the fields of all these schemas."""
        return {"type": "dict", "schema": {key: rules for name in names for key, rules in self.fields(name).items()}}

    def _group(self, fields: Any) -> dict[str, Rules]:
        return {key: self._compile(rules, fields.key_place(key), key) for key, rules in fields.items()}

    def _compile(self, written: Any, place: Place | None, key: str) -> Rules:
        """One field's rules. Faulty ones accept anything, so that the fault is reported once."""
        if self.core is None:
            source = _trusted(written)
        else:
            found = Problems()
            source = conform(written, self.core.group("field") | {"short": "type"}, found, place, key)
            self.problems.extend(found)
            if found.has_errors or not self._is_sound(source):
                return {"type": "any"}
        rules: Rules = {name: rule for name, rule in source.items() if name not in _NESTED}
        if self.core:
            rules["written"] = source
        if "allowed" in rules:
            rules["allowed"] = allowed_values(rules)
        if "default" in rules:
            self._defaults.append((rules, source))
        for name in ("keysrules", "valuesrules"):
            if name in source:
                rules[name] = self._compile(source[name], source.key_place(name), name)
        if rules.get("keysrules", {"type": "id"})["type"] not in ("id", "string", "entry", "any"):
            self.problems.error("A key is of type id, string or entry.", source.key_place("keysrules"))
            del rules["keysrules"]
        if rules["type"] == "list":
            given = "schema" in source
            rules["schema"] = self._compile(source["schema"], source.place, key) if given else {"type": "string"}
        elif rules["type"] == "holding" or "schema" in source or "like" in source:
            rules["schema"] = self._group(source["schema"]) if "schema" in source else {}
            like = "holding" if rules["type"] == "holding" else source.get("like")
            if like:
                owner = self.core if self.core and (like not in self.written or like == "holding") else self
                self._waiting.append((rules["schema"], owner.fields(like)))
        elif rules["type"] == "dict":
            rules.setdefault("valuesrules", {"type": "any"})
        return rules

    def _is_sound(self, source: Map) -> bool:
        """Whether the rules make sense together."""
        assert self.core
        sort, before = source["type"], len(self.problems)
        only_for = {
            "dict": ("like", "short", "keysrules", "valuesrules", "spend"),
            "dict holding list": ("schema",),
            "integer number": ("min", "max"),
            "entry holding": ("kind",),
            "string id integer number": ("allowed",),
            "list string text dict": ("minlength", "maxlength"),
            "list": ("unique",),
        }
        for sorts, names in only_for.items():
            for name in names:
                if name in source and sort not in sorts.split():
                    self.problems.error(f"'{name}' has no meaning for a field of type {sort}.", source.key_place(name))
        if sort != "list" and not isinstance(source.get("schema", Map()), Map):
            self.problems.error("'schema' should give the rules of each field.", source.key_place("schema"))
        if "valuesrules" in source and ("schema" in source or "like" in source):
            self.problems.error("A dict has either named fields or 'valuesrules'.", source.key_place("valuesrules"))
        known = [*self.written, *self.core.written]
        if (like := source.get("like")) and like not in known:
            self.problems.error(f"There is no schema called '{like}'.{suggest(like, known)}", source.place_of("like"))
        return len(self.problems) == before

    def _settle_default(self, rules: Rules, source: Map) -> None:
        place = source.place_of("default")
        rules["default"] = Shaper(self.problems).shape(rules["default"], rules, place, "default")
        if self.core and rules["default"] is not None:
            holder = Map(place)
            holder.put("default", rules["default"], place, place)
            bare = {name: rule for name, rule in rules.items() if name not in ("excludes", "dependencies")}
            if validate(holder, {"type": "dict", "schema": {"default": bare}}, self.problems):
                del rules["default"]


def _trusted(written: Map) -> Map:
    """Our own schemas describe the rules themselves, so these few are read by hand. A test checks them in full."""
    source = written.copy()
    for name in source.keys() & {"required", "unique"}:
        source[name] = to_boolean(source[name])
    for name in source.keys() & {"min", "max", "minlength", "maxlength"}:
        source[name] = to_number(source[name])
    return source


@cache
def core_schemas() -> Schemas:
    """The schemas of what every ruleset has."""
    problems = Problems()
    written = {file.stem: read(file, problems) for file in sorted((bundled("content") / "schemas").glob("*.yaml"))}
    schemas = Schemas(written, problems)
    problems.raise_errors()
    return schemas
