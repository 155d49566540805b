"""A loaded ruleset: plain data, and the ways to look things up in it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, suggest
from ..reading import Map, located
from ..schema import Rules, Schemas, allowed_values, conform, core_schemas, label_of
from .layers import Layer

# The collections that every ruleset has, with the name of their folder or file.
BUILT_IN = {
    "kind": "kinds",
    "schema": "schemas",
    "record": "records",
    "value": "values",
    "check": "checks",
    "ruling": "rulings",
    "table": "tables",
    "procedure": "procedures",
    "document": "documents",
}
GAME = "game"  # the record type that every other is like: it has the numbers of the rules themselves


def plural_of(kind: str, declared: Mapping[str, Any]) -> str:
    return BUILT_IN.get(kind) or to_id(str(declared.get("plural") or f"{kind}s"))


def entry_rules(kind: str, schemas: Schemas | None) -> Rules:
    core = core_schemas()
    if kind == "schema":
        return {"type": "dict", "valuesrules": {"type": "any"}}
    if kind in BUILT_IN:
        return core.group("page", kind) | ({"short": "formula"} if kind == "value" else {})
    assert schemas
    shared = core.group("page", "entry", "feature")["schema"]
    return {
        "type": "dict",
        "schema": shared | {key: rules for key, rules in schemas.fields(kind).items() if key not in shared},
    }


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A game's rules, with every layer merged and checked. Treat what it holds as read-only."""

    layers: tuple[Layer, ...]
    entries: Mapping[str, Mapping[str, Map]]  # by kind, then by id; the built-in collections are kinds too
    schemas: Schemas
    settings: Map
    digest: str
    options: Mapping[str, Any]
    patch_files: frozenset[str] = frozenset()  # those that change something inherited
    warnings: tuple[Problem, ...] = ()
    switched: tuple[str, ...] = ()  # the options that a party or a caller has set

    def __repr__(self) -> str:
        return f"<Ruleset {self.id}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, tuple(getattr(self, field.name) for field in fields(self))

    @property
    def id(self) -> str:
        return self.layers[-1].id

    @property
    def folder(self) -> Path:
        return self.layers[-1].folder

    @property
    def manifest(self) -> Map:
        return self.layers[-1].manifest

    @property
    def name(self) -> str:
        return str(self.manifest.get("name", self.id))

    @property
    def version(self) -> str:
        return str(self.manifest.get("version", ""))

    @property
    def language(self) -> str:
        return str(self.settings["language"])

    @property
    def stages(self) -> list[str]:
        return list(self.settings["stages"])

    @property
    def fingerprint(self) -> str:
        """Changes whenever a rule or an option does."""
        return hashlib.sha256(f"{self.digest}{sorted(self.options.items())}".encode()).hexdigest()

    @property
    def kinds(self) -> Mapping[str, Map]:
        """The kinds that the ruleset declares."""
        return self.entries["kind"]

    def includes(self, folder: Path) -> bool:
        """Whether this is the ruleset in that folder, or extends it."""
        return any(layer.folder == folder for layer in self.layers)

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For what other rooms work out from this ruleset once."""
        return {}

    # Kinds and entries

    def plural(self, kind: str) -> str:
        return plural_of(kind, self.kinds.get(kind, {}))

    @cached_property
    def _kind_words(self) -> dict[str, str]:
        return {self.plural(kind): kind for kind in self.entries} | {kind: kind for kind in self.entries}

    def kind_called(self, word: str, place: Place | None = None) -> str:
        """A kind's id, from its singular or its plural."""
        if kind := self._kind_words.get(to_id(word)):
            return kind
        raise RulepressError(f"There is no kind called '{word}'.{suggest(to_id(word), self._kind_words)}", place)

    def rules_of(self, kind: str) -> Rules:
        """The schema of a kind's entries, with the fields that all entries share."""
        if ("rules", kind) not in self.memo:
            self.memo["rules", kind] = entry_rules(kind, self.schemas)
        return self.memo["rules", kind]  # type: ignore[no-any-return]

    def values_of(self, kind: str) -> Mapping[str, Map]:
        """The values that each entry of a kind has, the main one first."""
        return self.kinds.get(kind, Map()).get("values", {})  # type: ignore[no-any-return]

    def name_of(self, kind: str, entry: str) -> str:
        return label_of(entry, None if kind == "schema" else self.entries[kind].get(entry))

    def find(self, kind: str, word: str) -> str | None:
        """An entry's id, from its id, a former id or its name."""
        entries = self.entries.get(kind, {})
        if word in entries:
            return word
        if ("aliases", kind) not in self.memo:
            described = {} if kind == "schema" else entries
            names = {to_id(entry["name"]): name for name, entry in described.items() if "name" in entry}
            former = {old: name for name, entry in described.items() for old in entry.get("former_ids", ())}
            self.memo["aliases", kind] = names | former | {name: name for name in entries}
        return self.memo["aliases", kind].get(to_id(word))  # type: ignore[no-any-return]

    def require(self, kind: str, word: str, place: Place | None = None) -> str:
        if found := self.find(kind, word):
            return found
        hint = suggest(to_id(word), self.entries.get(kind, {}))
        if other := next(
            (each for each in self.kinds if kind in self.kinds and to_id(word) in self.entries[each]), None
        ):
            hint = f" It is among the {self.plural(other).replace('_', ' ')}."
        raise RulepressError(f"There is no {kind.replace('_', ' ')} called '{word}'.{hint}", place)

    @cached_property
    def names(self) -> dict[str, list[tuple[str, str]]]:
        """What each bare id can mean in a formula. Kinds with values come first, then kinds that records hold."""
        held = {rules.get("kind") for record in self.record_types for rules in nested_rules(self.record_rules(record))}
        ranks: dict[str, tuple[int, int]] = {}
        names: dict[str, list[tuple[str, str]]] = {}
        for kind in self.kinds:
            standing = 0 if self.values_of(kind) else 1 if kind in held else 2
            for name, entry in self.entries[kind].items():
                for word in (name, *entry.get("former_ids", ())):
                    rank = (word != name, standing)
                    if word not in ranks or rank < ranks[word]:
                        ranks[word], names[word] = rank, []
                    if rank == ranks[word]:
                        names[word].append((kind, name))
        return names

    def valued_kind_of(self, name: str) -> str | None:
        """The kind of the entry with values that a bare id means, if it means one."""
        return next((kind for kind, _ in self.names.get(name, ()) if self.values_of(kind)), None)

    def locate(self, word: str, kind: str | None = None, place: Place | None = None) -> tuple[str, str]:
        """The kind and id of the entry that a word names. `trait.large` names the kind too."""
        prefix, _, rest = word.partition(".")
        if kind is None and rest and prefix in self._kind_words:
            kind, word = self._kind_words[prefix], rest
        if kind:
            return kind, self.require(kind, word, place)
        found = self.names.get(to_id(word)) or [(each, name) for each in self.kinds if (name := self.find(each, word))]
        if len(found) == 1:
            return found[0]
        if found:
            kinds = " and a ".join(kind for kind, _ in found)
            ways = f"{found[0][0]}.{word}, or in a formula entry('{found[0][0]}', '{word}')"
            raise RulepressError(f"'{word}' is both a {kinds}. Say which: {ways}.", place)
        raise RulepressError(f"There is no entry called '{word}'.{suggest(word, self.names)}", place)

    # Records

    @property
    def record_types(self) -> list[str]:
        return list(dict.fromkeys(("character", "party", *self.entries["record"])))

    def lineage(self, record_type: str) -> list[str]:
        """A record type and those that it is like, the most general first."""
        line = [record_type]
        while (like := self.entries["record"].get(line[0], Map()).get("like")) and like not in line:
            line.insert(0, like)
        return line if GAME in line else [GAME, *line]

    def belonging_to(self, record_type: str, kind: str) -> dict[str, Map]:
        """The values, checks or kinds that a record type has."""
        if (key := ("belonging", record_type, kind)) not in self.memo:
            line = self.lineage(record_type)
            self.memo[key] = {
                name: each for name, each in self.entries[kind].items() if each.get("of", "character") in line
            }
        return self.memo[key]  # type: ignore[no-any-return]

    def own_fields(self, record_type: str) -> dict[str, Rules]:
        """The fields that the ruleset declares for a record type: its own first, then those that it inherits."""
        fields: dict[str, Rules] = {}
        for each in reversed(self.lineage(record_type)):
            fields |= {key: rules for key, rules in self.schemas.fields(each).items() if key not in fields}
        return fields

    def record_rules(self, record_type: str) -> Rules:
        """The schema of a record's file."""
        if (key := ("record rules", record_type)) not in self.memo:
            reserved = core_schemas().group("record_file", *["party_file"] * (record_type == "party"))["schema"]
            self.memo[key] = {"type": "dict", "schema": reserved | self.own_fields(record_type) | reserved}
        return self.memo[key]  # type: ignore[no-any-return]

    # Options

    @cached_property
    def option_rules(self) -> dict[str, Rules]:
        """What each option can be set to."""
        offered = {}
        for name, ruling in self.entries["ruling"].items():
            if (option := ruling.get("option")) is not None:
                rules = {"type": option.get("type", "any"), "required": True, "description": "Give it a setting."}
                if rules["type"] in ("integer", "number"):
                    rules |= {bound: option[bound] for bound in ("min", "max") if bound in option}
                offered[name] = rules | ({"allowed": allowed_values(rules | option)} if "allowed" in option else {})
        return offered

    def with_options(self, settings: Mapping[str, Any] | None) -> "Ruleset":
        """The same rules, with some rulings switched."""
        if not settings:
            return self
        problems = Problems()
        switched = self.read_options(located(settings if isinstance(settings, Map) else dict(settings)), problems)
        problems.raise_errors()
        return replace(self, options={**self.options, **switched}, switched=(*self.switched, *switched))

    def read_options(self, settings: Map, problems: Problems) -> dict[str, Any]:
        offered = self.option_rules
        switched: dict[str, Any] = {}
        for word, setting in settings.items():
            name = self.find("ruling", word)
            if name is None or name not in offered:
                problems.error(
                    f"There is no option called '{word}'.{suggest(to_id(word), offered)}", settings.key_place(word)
                )
                continue
            one = Map(settings.key_place(word))
            one.put(name, setting, *settings.spots[word])
            switched |= conform(one, {"type": "dict", "schema": {name: offered[name]}}, problems, one.place, name)
        return switched


def nested_rules(rules: Rules) -> list[Rules]:
    """A field's rules and those of everything inside it, each once."""
    found = {id(rules): rules}
    waiting = [rules]
    while waiting:
        each = waiting.pop()
        inner = each.get("schema", {})
        for part in (
            *([inner] if each["type"] == "list" else inner.values()),
            each.get("keysrules"),
            each.get("valuesrules"),
        ):
            if part and id(part) not in found:
                found[id(part)] = part
                waiting.append(part)
    return list(found.values())
