"""Schemas as they were written, made into the fields that shaping and validation follow."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from ..files import bundled, digest_of, keep, program_stamp, recall
from ..formula import Formula
from ..ids import to_boolean, to_number
from ..problems import Place, Problems, no_such
from ..reading import Map, packed, read, read_bytes, unpacked
from .fields import ANYTHING, ID, Field, GroupField, HoldingField, ListField, MapField, SelectorField
from .measures import Units
from .shaping import Shaper
from .validating import conform, validate

INHERITED = "{} as inherited"  # the name of a parent's version of a schema that its fork has too

_NESTED = ("schema", "keysrules", "valuesrules")
_FORMULAS = ("starts", "out_of", "random", "spend")


def allowed_values(sort: str, words: Iterable[str]) -> list[Any]:
    return [Shaper(Problems()).shape(word, Field(sort), None, "") for word in words]


class Schemas:
    """Named schemas, each a map of fields. A ruleset's own are checked; they can be `like` ours."""

    def __init__(
        self,
        written: Mapping[str, Map],
        problems: Problems,
        core: "Schemas | None" = None,
        units: Units | None = None,
        *,
        is_sound: bool = False,
    ) -> None:
        self._has_passed = is_sound
        self.units = units or {}
        self.written = written
        self.problems = problems
        self.core = core
        self._fields: dict[str, dict[str, Field]] = {name: {} for name in written}
        self._waiting: list[tuple[dict[str, Field], dict[str, Field]]] = []
        self._defaults: list[Field] = []
        self._holdings: list[HoldingField] = []
        as_inherited: list[HoldingField] = []
        self._rules = replace(core.group("field"), short="type") if core else None
        for name, schema in written.items():
            before = len(self._holdings)
            self._fields[name].update(self._group(schema))
            as_inherited += self._holdings[before:] if name.endswith(INHERITED.format("")) else ()
        # A schema may be like itself, so the shared fields go in once all are made.
        for fields, shared in self._waiting:
            own = dict(fields)
            fields.clear()
            fields.update(shared | own)
        for holding in self._holdings:
            self._complete(holding, is_inherited=holding in as_inherited)
        for each in self._defaults:
            self._settle_default(each)

    def fields(self, name: str) -> dict[str, Field]:
        """One schema's fields; none if there is no such schema."""
        return self._fields.get(name, {})

    def group(self, *names: str) -> GroupField:
        """A dict that has the fields of all these schemas."""
        return GroupField(fields={key: each for name in names for key, each in self.fields(name).items()})

    def _group(self, fields: Any) -> dict[str, Field]:
        return {key: self._compile(rules, fields.key_place(key), key) for key, rules in fields.items()}

    def _compile(self, written: Any, place: Place | None, key: str) -> Field:
        """A faulty field accepts anything, so that the fault is reported once."""
        if self._rules is None:
            source = _trusted(written)
        elif self._has_passed:
            source = Shaper(self.problems).shape(written, self._rules, place, key)
        else:
            source = conform(written, self._rules, found := Problems(), place, key)
            self.problems.extend(found)
            if found.errors or not self._is_sound(source):
                return ANYTHING
        rules = {name: rule for name, rule in source.items() if name not in _NESTED}
        rules |= {name: Formula.at(source, name) for name in _FORMULAS if name in source}
        if "allowed" in source:
            rules["allowed"] = allowed_values(source["type"], source["allowed"])
        made = self._with_parts(source, key)(**rules, units=self.units, written=source if self.core else Map())
        if "default" in source:
            self._defaults.append(made)
        if isinstance(made, HoldingField):
            self._holdings.append(made)
        return made

    def _complete(self, holding: HoldingField, *, is_inherited: bool) -> None:
        """Give it the fields of every holding and, if it overrides them, its kind's."""
        shared, given = (self.core or self).fields("holding"), dict(holding.fields)
        holding.holders_own.update(() if holding.overrides else given)
        if holding.overrides:
            parents = self.fields(INHERITED.format(holding.kind))
            of_kind = self.fields(holding.kind or "") | (parents if is_inherited else {})
            own = {key: given[key] for key in holding.written.get("schema", ()) if key in given}
            holding.holders_own.update(own.keys() - of_kind.keys())
            name = {"name": Field("string", description="Her own name for it.")}
            given = name | of_kind | given | of_kind | own | name
            # A fork that had this kind first does not ask more of what is written out than its parent does.
            holding.wanted += dict.fromkeys(("name", *GroupField(fields=parents or of_kind).needed))
        holding.parts_given.update(given.keys() - {"id", "note", "choices"})
        holding.fields.clear()
        holding.fields.update(shared | given)
        for key, each in holding.fields.items() if holding.overrides else ():
            if each.required:
                holding.fields[key] = replace(each, required=False)
                self._defaults += [holding.fields[key]] * (each.default is not None)

    def _with_parts(self, source: Map, key: str) -> Callable[..., Field]:
        inner = {name: partial(self._compile, source.get(name), source.key_place(name), name) for name in _NESTED}
        match source["type"]:
            case "selector":
                return SelectorField
            case "list":
                item = self._compile(source["schema"], source.place, key) if "schema" in source else Field("string")
                return partial(ListField, item=item)
            case "dict" if not source.keys() & {"schema", "like"}:
                keys = inner["keysrules"]() if "keysrules" in source else ID
                if keys.type not in ("id", "string", "entry", "any"):
                    self.problems.error("A key is of type id, string or entry.", source.key_place("keysrules"))
                    keys = ID
                return partial(
                    MapField, keys=keys, values=inner["valuesrules"]() if "valuesrules" in source else ANYTHING
                )
            case "dict" | "holding" as sort:
                fields = self._group(source.get("schema", {}))
                if like := source.get("like"):
                    owner = self.core if self.core and (like not in self.written or like == "holding") else self
                    self._waiting.append((fields, owner.fields(like)))
                return partial(HoldingField if sort == "holding" else GroupField, fields=fields)
        return Field

    def _is_sound(self, source: Map) -> bool:
        """Whether the rules make sense together."""
        assert self.core
        sort, before = source["type"], len(self.problems)
        only_for = {
            "dict": ("short", "keysrules", "valuesrules", "spend"),
            "dict holding": ("like",),
            "holding": ("overrides", "basis"),
            "dict holding list": ("schema",),
            "integer number": ("min", "max", "out_of"),
            "integer number formula": ("signed",),
            "entry holding": ("kind",),
            "string id integer number": ("allowed",),
            "list string text dict": ("minlength", "maxlength"),
            "list": ("unique", "random_from", "bundles"),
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
            self.problems.append(no_such("schema", like, known, source.place_of("like")))
        return len(self.problems) == before

    def _settle_default(self, field: Field) -> None:
        place = field.written.place_of("default")
        field.default = Shaper(self.problems).shape(field.default, field, place, "default")
        if self.core and field.default is not None:
            alone = GroupField(fields={"default": replace(field, excludes=(), dependencies=())})
            if faults := validate(Map.of("default", field.default, place), alone):
                self.problems.extend(problem for _, problem in faults)
                field.default = None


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
    files = sorted((bundled("content") / "schemas").glob("*.yaml"))
    reader = program_stamp(Path(__file__).parents[1] / "reading")
    name = f"schemas/{digest_of(reader, *((str(file), read_bytes(file)) for file in files))}"
    if kept := recall(name):
        return Schemas(unpacked(kept.decode()), problems)
    written = Map()
    for file in files:
        written.put(file.stem, read(file, problems), None, None)
    schemas = Schemas(written, problems)
    problems.raise_errors()
    keep(name, packed(written).encode())
    return schemas
