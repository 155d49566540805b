"""A loaded ruleset: plain data, and the ways to look things up in it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..files import digest_of
from ..formula import Veiled, identity
from ..ids import old_spellings, to_id, to_number
from ..memo import cached_property
from ..problems import Place, Problem, Problems, RulepressError, did_you_mean, nearest, no_such, suggest
from ..reading import Map, located
from ..schema import (
    INHERITED,
    Field,
    GroupField,
    HoldingField,
    MapField,
    Schemas,
    allowed_values,
    conform,
    core_schemas,
    label_of,
)
from ..words import Language, say, spoken
from .growth import KEPT_APART, Overlap, kept_as
from .layers import Layer
from .lazy_entries import having
from .other_names import by_loose_names, by_other_names, by_own_names, with_the_words_of
from .own_names import built_in_names, built_in_type_name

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

LOOKS = ("icon", "picture", "colour", "portrait", "pronouns")  # a schema's own field of such a name comes first
YIELDING = (*LOOKS, "also_called")  # and so does one of this
HOLDERS_OWN = ("name", "note")  # every entry has these. A kind's schema may list them, for dicts that are like it.


def plural_of(kind: str, declared: Mapping[str, Any]) -> str:
    return BUILT_IN.get(kind) or to_id(str(declared.get("plural") or f"{kind}s"))


def entry_schema(kind: str, schemas: Schemas | None, *, inherited: bool = False) -> Field:
    core = core_schemas()
    if kind == "schema":
        return MapField()
    if kind in BUILT_IN:
        return replace(core.group("page", kind), short="formula" if kind == "value" else None)
    assert schemas
    shared = core.group("page", "entry", "feature").fields
    own = schemas.fields(kind)
    if inherited:
        own = {key: replace(field, required=False) for key, field in own.items()} | schemas.fields(
            INHERITED.format(kind)
        )
    return GroupField(fields=shared | {key: field for key, field in own.items() if key != "note"} | _fixed(shared))


def _fixed(shared: dict[str, Field]) -> dict[str, Field]:
    return {key: field for key, field in shared.items() if key not in YIELDING}


def is_inherited(layer: Layer | None, kind: str, overlaps: Iterable[Overlap]) -> bool:
    """Whether a layer's entries of a kind go by its own schemas, since a fork has others in their place."""
    return kind not in BUILT_IN and any(
        layer and gained.kind in ("schema", "field") and own.layer.extends(layer) for own, gained in overlaps
    )


P = ParamSpec("P")
T = TypeVar("T")


def per_ruleset(work: "Callable[Concatenate[Ruleset, P], T]") -> "Callable[Concatenate[Ruleset, P], T]":
    """Like `functools.cache`, but what is kept goes when its ruleset does."""

    def kept(ruleset: "Ruleset", /, *given: P.args, **named: P.kwargs) -> T:
        results: dict[Hashable, T] = ruleset._kept[work]
        key = (given, *named.items()) if named else given
        try:
            return results[key]
        except KeyError:
            pass
        results[key] = work(ruleset, *given, **named)
        return results[key]

    kept.__doc__ = work.__doc__
    return kept


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A game's rules, with every layer merged and checked. Treat what it holds as read-only."""

    layers: tuple[Layer, ...]
    entries: Mapping[str, Mapping[str, Map]]  # by kind, then by id; the built-in collections are kinds too
    schemas: Schemas
    settings: Map
    digest: str
    options: Mapping[str, Any]
    authors: Mapping[str, Mapping[str, tuple[Path, ...]]]  # the folders of the layers that have a say in each entry
    patch_files: frozenset[str] = frozenset()  # those that change something inherited
    warnings: tuple[Problem, ...] = ()
    switched: tuple[str, ...] = ()  # the options that a party or a caller has set
    overlaps: tuple[Overlap, ...] = ()  # ids of a fork that its parent has since gained
    is_for_players: bool = False
    veiled: frozenset[tuple[str, str]] = frozenset()  # in the players' edition, the secret entries
    filed_alone: frozenset[tuple[str, str]] = frozenset()  # the entries that began in a file of their own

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
        return digest_of(self.digest, sorted(self.options.items()))

    @property
    def kinds(self) -> Mapping[str, Map]:
        """The kinds that the ruleset declares."""
        return self.entries["kind"]

    def is_like(self, other: "Ruleset") -> bool:
        """Whether it is the same rules, though they may have been loaded twice."""
        parts = attrgetter("digest", "layers", "options", "switched", "is_for_players")
        return self is other or bool(parts(self) == parts(other))

    def includes(self, folder: Path) -> bool:
        """Whether this is the ruleset in that folder, or extends it."""
        return any(layer.folder == folder for layer in self.layers)

    def layer_at(self, place: Place | None) -> Layer | None:
        """The layer that something was written in. One layer's folder may lie inside another's."""
        around = [layer for layer in self.layers if place and Path(place.file).is_relative_to(layer.folder)]
        return max(around, key=lambda layer: len(layer.folder.parts), default=None)

    def is_above(self, fork: Layer, place: Place | None) -> bool:
        """Whether something was written in a layer that this fork extends."""
        return (layer := self.layer_at(place)) is not None and fork.extends(layer)

    def inherits(self, place: Place | None) -> bool:
        """Whether something was written in a parent, which could not know what this ruleset would change."""
        return self.is_above(self.layers[-1], place)

    @cached_property
    def _kept(self) -> dict[object, dict[Hashable, Any]]:
        return defaultdict(dict)

    # Kinds and entries

    def plural(self, kind: str) -> str:
        return plural_of(kind, self.kinds.get(kind, {}))

    def kind_name(self, kind: str) -> str:
        return built_in_names(kind)[0] if kind in BUILT_IN else label_of(kind, self.kinds.get(kind))

    def type_name(self, record_type: str) -> str:
        declared = self.entries["record"].get(record_type, Map())
        return str(declared.get("name") or built_in_type_name(record_type) or label_of(record_type))

    def plural_name(self, kind: str) -> str:
        if kind in BUILT_IN:
            return built_in_names(kind)[1]
        written = str(self.kinds.get(kind, Map()).get("plural") or self.plural(kind))
        return label_of(self.plural(kind)) if written == written.lower() else written

    def kind_words(self, kind: str) -> set[str]:
        """What someone may type for a kind, as ids: its own, and what it prints as."""
        return {kind, self.plural(kind), to_id(self.kind_name(kind)), to_id(self.plural_name(kind))}

    @cached_property
    def _kind_words(self) -> dict[str, str]:
        return {self.plural(kind): kind for kind in self.entries} | {kind: kind for kind in self.entries}

    def kind_called(self, word: str, place: Place | None = None) -> str:
        """A kind's id, from its singular or its plural."""
        if kind := self._kind_words.get(to_id(word)):
            return kind
        raise RulepressError([no_such("kind", word, self._kind_words, place)])

    def schema_of(self, kind: str, entry: str | None = None) -> Field:
        """The schema of a kind's entries, with the fields that all entries share.

        Where a parent has gained a kind that its fork had, each `entry` goes by the schema of the one that wrote it.
        """
        if not self.overlaps:
            return self._schema_of(kind, False)
        place = self.entries[kind][entry].place if entry and entry in self.entries[kind] else None
        return self._schema_of(kind, is_inherited(self.layer_at(place), kind, self.overlaps))

    @per_ruleset
    def _schema_of(self, kind: str, inherited: bool) -> Field:
        return entry_schema(kind, self.schemas, inherited=inherited)

    def fields_of(self, kind: str, entry: str) -> dict[str, Field]:
        """The fields that an entry has from its kind's own schema."""
        return self._fields_in(kind, self.schema_of(kind, entry))

    @per_ruleset
    def _fields_in(self, kind: str, schema: Field) -> dict[str, Field]:
        return {key: schema.inside(key) for key in self.kind_fields(kind)}

    @per_ruleset
    def kind_fields(self, kind: str) -> dict[str, Field]:
        """The fields that a kind's schema adds to those of every entry."""
        return {key: field for key, field in self.schemas.fields(kind).items() if key not in HOLDERS_OWN}

    @per_ruleset
    def holding_fields(self, kind: str) -> list[HoldingField]:
        """The fields of records that hold a kind."""
        found = (field for record in self.record_types for field in self.own_schema(record).nested())
        return [field for field in dict.fromkeys(found) if isinstance(field, HoldingField) and field.kind == kind]

    @per_ruleset
    def held_fields(self, kind: str) -> dict[str, Field]:
        """A kind's fields, and those that only a holder gives, such as a count."""
        given = {
            key: field
            for holding in self.holding_fields(kind)
            for key, field in holding.fields.items()
            if key in holding.parts_given and key not in HOLDERS_OWN
        }
        return self.kind_fields(kind) | given | self.kind_fields(kind)

    def rules_for_all(self, kind: str, entry: str) -> Map:
        """What a kind says of all its entries. A parent has no say over those of a fork that had the kind first."""
        declared = self.kinds.get(kind, Map())
        for own, gained in self.overlaps:
            is_forks = not self.is_above(own.layer, self.entries[kind].get(entry, Map()).place)
            if own.key == gained.key == f"kind/{kind}" and is_forks:
                declared = declared.copy()
                for key in [key for key in declared if self.is_above(own.layer, declared.key_place(key))]:
                    del declared[key]
        return declared

    @cached_property
    def gained(self) -> set[str]:
        """As `KIND/ID`, what gives way to something of another kind that a fork calls the same."""
        return {gained.key for own, gained in self.overlaps if own.kind != gained.kind}

    @cached_property
    def _values(self) -> dict[str, Mapping[str, Map]]:
        return {kind: each["values"] for kind, each in self.kinds.items() if "values" in each}

    @cached_property
    def main_values(self) -> dict[str, str]:
        """For each kind that has values, the first."""
        return {kind: next(iter(values)) for kind, values in self._values.items() if values}

    def values_of(self, kind: str) -> Mapping[str, Map]:
        """The values that each entry of a kind has, the main one first."""
        return self._values.get(kind, {})

    def name_of(self, kind: str, entry: str) -> str:
        written = None if kind == "schema" else self.entries[kind].get(entry)
        if (kind, entry) in self.veiled:
            return Veiled(identity((written or Map()).get("name")) or label_of(entry))
        if kind == "document" and written and self.layer_at(written.place_of("name")) == self.layers[0]:
            return say(written["name"])  # ours, and so among the phrases
        return label_of(entry, written)

    def in_reading_order(self, kind: str) -> Mapping[str, int]:
        """Each entry's place on paper. Those in files of their own load by id, but are read by name."""
        return self._in_reading_order(kind, spoken().alphabet, spoken().articles)

    @per_ruleset
    def _in_reading_order(self, kind: str, alphabet: str, articles: tuple[str, ...]) -> Mapping[str, int]:
        entries, language = self.entries[kind], Language(alphabet=alphabet, articles=articles)

        def standing(name: str) -> tuple[Any, ...]:
            order = 0 if kind in BUILT_IN else entries[name].get("order", 0)
            is_alone = (kind, name) in self.filed_alone and kind != "schema"
            return order, is_alone, language.sort_key(label_of(name, entries[name])) if is_alone else ()

        return {name: place for place, name in enumerate(sorted(entries, key=standing))}

    def told(self, word: str) -> str:
        """A word that an editor typed, unless it names an entry that is veiled."""
        return Veiled(word) if any(self.find(kind, word) == name for kind, name in self.veiled) else word

    def find(self, kind: str, word: str, place: Place | None = None) -> str | None:
        """An entry's id, from its id, a former id or any name, as whoever wrote the word at `place` meant it."""
        name = self.find_by_own_name(kind, word) or self._other_names(kind).get(to_id(word))
        for own, gained in self.overlaps if kind in KEPT_APART else ():
            if own.key == gained.key == f"{kind}/{name}" and self.is_above(own.layer, place):
                return kept_as(gained.id, gained.layer)
        return name

    def find_by_own_name(self, kind: str, word: str) -> str | None:
        """As `find`, less what entries are `also_called`, which a new entry is free to take as its name."""
        return word if word in self.entries.get(kind, {}) else self._own_names(kind).get(to_id(word))

    def find_among(self, kinds: Iterable[str], word: str) -> list[tuple[str, str]]:
        """What a word names in each of these kinds. Other names count only if it is nothing's own."""
        found = [(kind, name) for kind in dict.fromkeys(kinds) if (name := self.find(kind, word))]
        return [each for each in found if self.find_by_own_name(each[0], word)] or found

    def understood(self, kind: str, word: str) -> str | None:
        """As `find`, and also in the plural or without its accents."""
        return self.find(kind, word) or self._loose_names(kind).get(to_id(word))

    def words_for(self, kind: str, entry: str) -> list[str]:
        """All that is understood as an entry, beside its id."""
        return self._words(kind).get(entry, [])

    def _pages(self, kind: str) -> Mapping[str, Map]:
        entries = self.entries.get(kind, {})
        return dict.fromkeys(entries, Map()) if kind == "schema" else entries

    @per_ruleset
    def _own_names(self, kind: str) -> dict[str, str]:
        return by_own_names(self._pages(kind))

    @per_ruleset
    def _other_names(self, kind: str) -> dict[str, str]:
        return by_other_names(self._pages(kind))

    @per_ruleset
    def _loose_names(self, kind: str) -> dict[str, str]:
        return by_loose_names(self._other_names(kind) | self._own_names(kind))

    @per_ruleset
    def _words(self, kind: str) -> dict[str, list[str]]:
        words: dict[str, list[str]] = defaultdict(list)
        for word, name in (self._loose_names(kind) | self._other_names(kind) | self._own_names(kind)).items():
            words[name] += [word] * (word != name)
        return words

    def _hint(self, kind: str, word: str) -> str:
        """What to say of a word that names no entry of a kind."""
        entries, names = self.entries.get(kind, {}), self._other_names(kind) | self._own_names(kind)
        if kind in self.kinds and (others := self.find_among(self.kinds, word)):
            return f" It is among the {self.plural(others[0][0]).replace('_', ' ')}."
        if to_number(word) is not None:
            start = f"{to_id(word.removeprefix('0'))}_"  # a spreadsheet makes 0.308 of .308
            begun = sorted((each for each in names if each.startswith(start)), key=len)
            hint = did_you_mean(list(dict.fromkeys(names[each] for each in begun))[:3])
            return hint if hint and not word.isdigit() else f" A name goes here, and not a number.{hint}"
        if word in ("all", "everything", "every"):
            return f" List each one that is meant, as in [{', '.join(list(entries)[:3])}]."
        if not nearest(to_id(word), entries, 0.75) and (near := nearest(to_id(word), names, 0.75)):
            return suggest(names[near], [names[near]])
        return suggest(to_id(word), entries) or did_you_mean(with_the_words_of(word, names, self._sort_words(kind)))

    def _sort_words(self, kind: str) -> set[str]:
        """What a kind is called, and what the fields that hold it are also called."""
        found = (field for record in self.record_types for field in self.own_schema(record).nested())
        others = {to_id(word) for field in found if field.each.kind == kind for word in field.also_called}
        return others | self.kind_words(kind) if kind in self.kinds else set()

    def require(self, kind: str, word: str, place: Place | None = None) -> str:
        if found := self.find(kind, word, place):
            return found
        hint = self._hint(kind, word)
        raise RulepressError(f"There is no {kind.replace('_', ' ')} called '{word}'.{hint}", place, "unknown_name")

    @cached_property
    def names(self) -> dict[str, list[tuple[str, str]]]:
        """What each bare id can mean in a formula. Kinds with values come first, then kinds that records hold."""
        held = {field.kind for record in self.record_types for field in self.record_schema(record).nested()}
        ranks: dict[str, tuple[int, ...]] = {}
        names: dict[str, list[tuple[str, str]]] = {}
        for kind in self.kinds:
            standing = 0 if self.values_of(kind) else 1 if kind in held else 2
            entries = self.entries[kind]
            former = {name: entries[name]["former_ids"] for name in having(entries, "former_ids")}
            for name in entries:
                for word in (name, *former.get(name, ()), *(() if name.isascii() else old_spellings([name]))):
                    rank = (word != name, f"{kind}/{name}" in self.gained, standing)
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
        for own, gained in self.overlaps:
            if gained.id == to_id(word) and gained.kind in self.kinds and self.is_above(own.layer, place):
                return gained.kind, gained.id
        found = self.names.get(to_id(word)) or self.find_among(self.kinds, word)
        if len(found) == 1:
            return found[0]
        if found:
            kinds = " and a ".join(kind for kind, _ in found)
            ways = f"{found[0][0]}.{word}, or in a formula entry('{found[0][0]}', '{word}')"
            raise RulepressError(f"'{word}' is both a {kinds}. Say which: {ways}.", place, "clash")
        raise RulepressError([no_such("entry", word, self.names, place)])

    # Records

    @property
    def record_types(self) -> list[str]:
        return list(dict.fromkeys(("character", "party", *self.entries["record"])))

    @property
    def concrete_types(self) -> list[str]:
        """Those that a file can have."""
        return [each for each in self.record_types if not self.entries["record"].get(each, Map()).get("abstract")]

    @per_ruleset
    def lineage(self, record_type: str) -> list[str]:
        """A record type and those that it is like, the most general first."""
        line = [record_type]
        while (like := self.entries["record"].get(line[0], Map()).get("like")) and like not in line:
            line.insert(0, like)
        return line if GAME in line else [GAME, *line]

    @per_ruleset
    def belonging_to(self, record_type: str, kind: str) -> dict[str, Map]:
        """The values, checks or kinds that a record type has."""
        line = self.lineage(record_type)
        return {name: each for name, each in self.entries[kind].items() if each.get("of", "character") in line}

    @per_ruleset
    def own_schema(self, record_type: str) -> GroupField:
        """The fields that the ruleset declares for a record type: its own first, then those that it inherits."""
        fields: dict[str, Field] = {}
        for each in reversed(self.lineage(record_type)):
            fields |= {key: field for key, field in self.schemas.fields(each).items() if key not in fields}
        return GroupField(fields=fields)

    def own_fields(self, record_type: str) -> dict[str, Field]:
        return self.own_schema(record_type).fields

    @per_ruleset
    def record_schema(self, record_type: str) -> GroupField:
        """The schema of a record's file."""
        reserved = core_schemas().group("record_file", *(["party_file"] if record_type == "party" else [])).fields
        return GroupField(fields=reserved | self.own_fields(record_type) | _fixed(reserved))

    # Options

    @cached_property
    def option_fields(self) -> dict[str, Field]:
        """What each option can be set to."""
        offered = {}
        for name, ruling in self.entries["ruling"].items():
            if (option := ruling.get("option")) is not None:
                field = offered[name] = Field(
                    option.get("type", "any"), required=True, description="Give it a setting."
                )
                if field.is_number:
                    field.min, field.max = option.get("min"), option.get("max")
                if "allowed" in option:
                    field.allowed = allowed_values(field.type, option["allowed"])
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
        offered = self.option_fields
        switched: dict[str, Any] = {}
        for word, setting in settings.items():
            name = self.find("ruling", word)
            if name is None or name not in offered:
                problems.append(no_such("option", word, offered, settings.key_place(word)))
                continue
            one = Map(settings.key_place(word))
            one.put(name, setting, *settings.spots[word])
            switched |= conform(one, GroupField(fields={name: offered[name]}), problems, one.place, name)
        return switched
