"""Check what a validated ruleset means: its references, its formulas and the targets of its effects."""

from collections.abc import Mapping
from typing import Any

from ...formula import ANY, NUMBER, TRUTH, WORD, Formula, Names, Type, selector_of
from ...ids import to_dotted_id, to_number
from ...memo import cached_property
from ...problems import Problem, listed, no_such, suggest
from ...reading import Map, Seq
from ...schema import Field, GroupField, HoldingField, ListField, core_schemas
from ..effects import OPERATIONS, Effect, effects_of, feature_effects
from ..lots import sort_of
from ..ruleset import BUILT_IN, GAME, HOLDERS_OWN, YIELDING
from ..tables import rows_type, written_columns
from ..vocabulary import ENTRY_PARTS, RESERVED, cycles_in, entry_members, names_in_entry, quietly
from .cards import check_card, check_sheet
from .formulas import Inspector
from .lots import check_lot
from .other_names import check_entry_names, check_field_names
from .play import check_play
from .procedures import ProcedureChecker

_PAGE_TEXTS = ("summary", "text", "incomplete", "gm_text")


class _Watched(Names):
    """Notes which names the formulas read."""

    def __init__(self, names: Names) -> None:
        super().__init__(None, names)
        self.read: set[str] = set()

    def find(self, name: str) -> Type | None:
        self.read.add(name)
        return super().find(name)


class EntryChecker(Inspector):
    def entry(self, kind: str, name: str) -> None:
        if (entry := self.ruleset.entries[kind].get(name)) is None:
            return
        if kind == "schema":
            self._schema(name, entry)
            return
        check_entry_names(self.ruleset, kind, name, self.problems)
        built_in = {
            "kind": self._kind,
            "record": self._record,
            "value": self._value,
            "check": self._check,
            "table": self._table,
            "procedure": ProcedureChecker(self).check,
        }
        if kind not in BUILT_IN:
            self._content(kind, name, entry)
        elif kind in built_in:
            self._page(entry, built_in[kind](name, entry))
        else:
            self.fields(entry, core_schemas().fields(kind), self.in_record())
            self._page(entry, self.in_record())
        for example in entry.get("examples", {}).values():
            self._example(example, kind)
        if kind in ("kind", "value", "procedure"):
            for message, place in cycles_in(self.ruleset).found.values():
                self.error(message, place, "cycle")

    def _page(self, entry: Map, names: Names) -> None:
        self.texts(entry, _PAGE_TEXTS, names)
        self.at(entry, "if", names, TRUTH)

    def _owner(self, entry: Map) -> str:
        """The record type that `of` names."""
        if self.one_of(entry, "of", (GAME, *self.ruleset.record_types), "type of record"):
            return str(entry.get("of", "character"))
        return "character"

    def _example(self, example: Map, kind: str) -> None:
        if "procedure" in example:
            self.reference(example["procedure"], "procedure", example.place_of("procedure"))
        if not (example.get("expect") or "problems" in example or "follow_ups" in example):
            self.error(
                "This example expects nothing, so it could never fail. Give it 'expect'.",
                example.place,
                code="does_nothing",
            )
        if kind != "procedure" and "procedure" not in example:
            for key in example.keys() & {"inputs", "dice", "roles", "follow_ups"}:
                self.error(f"'{key}' needs 'procedure' beside it.", example.key_place(key), code="missing_field")

    # The built-in collections

    def _schema(self, name: str, written: Map) -> None:
        ruleset = self.ruleset
        is_record = name in ruleset.record_types
        shared = [each.like for other in ruleset.entries["schema"] for each in ruleset.schemas.group(other).nested()]
        if not is_record and name not in ruleset.kinds and name not in shared and not self.lenient:
            hint = suggest(name, [*ruleset.kinds, *ruleset.record_types])
            self.problems.warn(
                f"No kind or record is called '{name}', so this schema is not used.{hint}",
                written.place,
                code="does_nothing",
            )
        taken: set[str] = set()
        if is_record:
            taken = {*core_schemas().group("record_file", "party_file").fields, *RESERVED}
        elif name in ruleset.kinds:
            shared_parts = {*core_schemas().group("page", "entry", "feature").fields, *ENTRY_PARTS}
            taken = {*(shared_parts - {*HOLDERS_OWN, "level"}), *ruleset.values_of(name)}
        for key in written.keys() & taken - set(YIELDING):
            self.error(
                f"'{key}' already has a meaning here. Call this field something else.",
                written.key_place(key),
                code="clash",
            )
        group = ruleset.schemas.group(name)
        if is_record or name in ruleset.kinds:
            self._neighbours(group, ruleset.record_schema(name) if is_record else ruleset.schema_of(name))
        # What a holding gives is read among the names of its entry.
        held_as = {
            each: holding.kind
            for holding in group.nested()
            if isinstance(holding, HoldingField) and holding.kind in ruleset.kinds
            for key in holding.parts_given
            for each in holding.fields[key].nested()
        }
        for field in group.nested():
            if isinstance(field, GroupField) and field is not group:
                self._neighbours(field, field)
            if not (source := field.written):
                continue
            own = self._names_for(held_as.get(field) or name)
            if self.one_of(source, "kind", ruleset.entries, "kind") and field.default is not None:
                self.field(field.default, field, source.place_of("default"), own)
            self._bundles(field)
            if type(field) is GroupField:
                self.one_of(source, "short", field.fields, "field")
            if field.basis and not (is_record and field in group.fields.values()):
                self.error("Only a field at the top of a record can be its 'basis'.", source.key_place("basis"))
            if is_record:
                self.at(source, "starts", own)
                self._random(field, self.at(source, "random", own, rolls=True))
                self.at(source, "spend", own, NUMBER)
                self.at(source, "out_of", own, NUMBER)
                self.selector(selector_of(field.random_from), own)

    def _random(self, field: Field, given: Type) -> None:
        """`true` will do only where there is one entry to pick."""
        if isinstance(field, ListField) and field.each.kind:
            wanted = "how many to pick, as in 'random: 1'"
        elif field.is_number:
            wanted = "its number, as in 'random: 3d6'"
        else:
            return
        if given.sort == "truth" or (given.sort == "word" and not field.is_number):
            message = f"For this field, 'random' gives {wanted}. This is {given}."
            self.problems.foresee(message, field.written.place_of("random"), "wrong_type")

    def _bundles(self, field: Field) -> None:
        if field.bundles and not (field.each.type == "entry" and field.each.kind):
            self.error("Only a list of entries of one kind can have 'bundles'.", field.written.key_place("bundles"))
            return
        for word, place in (each for names in field.written.get("bundles", {}).values() for each in names.placed()):
            if not self.ruleset.inherits(place):  # a fork may have removed one
                self.reference(word, field.each.kind, place)

    def _neighbours(self, own: GroupField, whole: Field) -> None:
        """The fields that a field names have to be there beside it."""
        check_field_names(self.ruleset, own, whole, self.problems)
        for field in own.fields.values():
            for word, place in (
                each for key in ("dependencies", "excludes") for each in field.written.get(key, Seq()).placed()
            ):
                if word not in whole.named:
                    self.problems.foresee(no_such("field", word, whole.named).message, place, "unknown_name")

    @property
    def _bonus_names(self) -> Names:
        return self.in_record().plus(amount=WORD, size=NUMBER, target=WORD, rolls=WORD)

    def _names_for(self, schema: str) -> Names:
        return names_in_entry(self.ruleset, schema) if schema in self.ruleset.kinds else self.in_record(schema)

    def _kind(self, name: str, kind: Map) -> Names:
        self._owner(kind)
        names = names_in_entry(self.ruleset, name)
        for position, (part, value) in enumerate(kind.get("values", {}).items()):
            if part in ENTRY_PARTS:
                self.error(
                    f"Every entry has a '{part}' already. Call this value something else.",
                    kind["values"].key_place(part),
                    code="clash",
                )
            self.at(value, "finally", names.plus(it=self.at(value, "formula", names, ANY if position else NUMBER)))
            self.texts(value, ["as_bonus"], self._bonus_names)
            quietly(part, names)  # finds a cycle that starts here
        self.at(kind, "present", names, TRUTH)
        self.at(kind, "active", names, TRUTH)
        if "card" in kind:
            check_card(self, name, kind["card"], names, self.in_record("character"))
        if "sheet" in kind:
            check_sheet(self, name, kind["sheet"], names, self.in_record("character"))
        self.fields(kind, {"requires": self._plain_entry_fields["requires"]}, names)
        return self.in_record()

    def _record(self, name: str, record: Map) -> Names:
        self.one_of(record, "like", self.ruleset.record_types, "type of record")
        if "like" in record and name in self.ruleset.lineage(record["like"]):
            self.error(f"'{name}' cannot be like itself, even by way of others.", record.place_of("like"), code="cycle")
        names = self.in_record(name)
        self._feature(record, names)
        check_play(self, record.get("play", Map()), names)
        for effect in feature_effects(record):
            self._effect(effect, names, name, {})
        return self.in_record()

    def _value(self, name: str, value: Map) -> Names:
        owner = self._owner(value)
        names = self.in_record(owner)
        valued = self.ruleset.valued_kind_of(name)
        is_shared = any(own.word == name and own.kind != gained.kind for own, gained in self.ruleset.overlaps)
        if not is_shared and (valued or name in RESERVED or name in self.ruleset.own_fields(owner)):
            other = f"a {valued}" if valued else "a field"
            self.error(
                f"'{name}' is the name of {other} already. Call this value something else.", value.place, code="clash"
            )
        self.at(value, "finally", names.plus(it=self.at(value, "formula", names)))
        self.texts(value, ["as_bonus"], self._bonus_names)
        quietly(name, names)
        return names

    def _check(self, name: str, check: Map) -> Names:
        around = self.in_record(self._owner(check))
        names = (
            around.plus(this=self.selector(selector_of(check["for_each"]), around).each)
            if "for_each" in check
            else around
        )
        self.at(check, "that", names, TRUTH)
        self.at(check, "at", names)
        self.at(check, "unless_written", around)
        self.at(check, "left", names, NUMBER)
        self.texts(check, ["message", "mend", "in_a_file"], names)
        return around

    def _table(self, name: str, table: Map) -> Names:
        around = self.in_record()
        if sort_of(table):
            check_lot(self, table, around)
        elif "columns" not in table and not table.lost_a_field:
            self.error(
                "'columns' is missing. For a table to roll on, give its 'results'.", table.place, "missing_field"
            )
        cells, written = rows_type(table).each.members or {}, written_columns(table)
        this = self.selector(selector_of(table.get("for_each")), around).each
        # A column that is not worked out yet hides no other name.
        ready = {key: cell for key, cell in cells.items() if key in ("id", *written) or not around.knows(key)}
        for key, column in table.get("columns", {}).items():
            self.at(column, "formula", around.inner(ready).plus(this=this))
            ready[key] = cells[key]
        if "for_each" in table and written:
            self.error(
                f"With 'for_each', every column needs a formula; '{written[0]}' has none.",
                table["columns"].key_place(written[0]),
                code="missing_field",
            )
        for key, row in table.get("rows", {}).items():
            if len(row) != len(written) and "columns" in table:
                self.error(
                    f"This row has {len(row)} cells, for the {len(written)} columns {listed(written)}.",
                    table["rows"].key_place(key),
                )
            for cell in row.placed():
                self.text(Formula(*cell), around)
        return around

    # Entries of the ruleset's own kinds

    def _content(self, kind: str, name: str, entry: Map) -> None:
        owner = self.ruleset.kinds[kind].get("of", "character")
        choices = entry.get("choices", {})
        names = _Watched(names_in_entry(self.ruleset, kind, name if choices else None))
        self.fields(entry, self.ruleset.fields_of(kind, name), names)
        self.fields(entry, self._plain_entry_fields, names)
        self._feature(entry, names)
        for key, choice in choices.items():
            self._choice(key, choice, entry, names)
        for effect in effects_of(self.ruleset, kind, name):
            self._effect(effect, names, owner, choices)
        self._page(entry, names)
        parts = entry_members(self.ruleset, kind, owner)  # an answer stands in for a part of the same name
        for key in choices.keys() - names.read - parts.keys():
            choice = choices[key]
            if (
                "from" in choice
                and not choice.keys() & {"bonus", "sets", "cancels", "grant", "text"}
                and not choice.lost_a_field
            ):
                message = f"Nothing follows from '{key}'. Give it a 'bonus', or a 'text' that says what it means."
                self.problems.warn(message, choices.key_place(key), "does_nothing")

    @cached_property
    def _plain_entry_fields(self) -> dict[str, Any]:
        return {key: core_schemas().fields("entry")[key] for key in ("requires", "excludes")}

    def _choice(self, key: str, choice: Map, entry: Map, names: Names) -> None:
        if "from" not in choice and "options" not in choice and not choice.lost_a_field:
            message = f"The choice '{key}' needs 'from' or 'options', to say what can be picked."
            self.report(Problem(message, entry["choices"].key_place(key), code="missing_field", about="from"))
        picked = self.selector(selector_of(choice.get("from")), names).each if "from" in choice else WORD
        self.at(choice, "pick", names, NUMBER)
        self.at(choice, "if", names, TRUTH)
        self.texts(choice, ["text"], names)
        self._choice_is_usable(key, choice, entry)
        if choice.get("grant") and picked.sort != "any" and not picked.kind:
            self.error(f"Only entries can be granted, but this choice picks {picked}.", choice.key_place("grant"))
        own = [effect.id for effect in feature_effects(entry)]
        for word, place in choice["cancels"].placed() if "cancels" in choice else ():
            if to_dotted_id(word) not in own:
                self.error(
                    f"This entry has no bonus or effect called '{word}'.{suggest(word, own)}", place, "unknown_name"
                )
        for option in choice.get("options", {}).values():
            self.texts(option, ["text"], names)
            self._feature(option, names)

    def _choice_is_usable(self, key: str, choice: Map, entry: Map) -> None:
        offered = choice.get("options") or choice.get("from", ())
        is_counted = "options" in choice or all(word in self.ruleset.names for word in offered)
        pick = to_number(choice.get("pick", "1")) or 0
        if is_counted and 0 < len(offered) < pick and not choice.get("repeat"):
            self.error(
                f"'{key}' picks {pick}, but there are only {len(offered)} to pick from.", choice.place_of("pick")
            )

    def _feature(self, feature: Map, names: Names) -> None:
        shared = core_schemas().fields("feature")
        self.fields(feature, {key: shared[key] for key in ("grants", "abilities")}, names)
        for key, effect in feature.get("effects", {}).items():
            operations = [each for each in effect if each in OPERATIONS]
            if len(operations) > 1:
                self.error(
                    f"An effect does one thing. Give '{operations[1]}' an effect of its own.",
                    effect.key_place(operations[1]),
                )
            elif not operations and not effect.lost_a_field:
                self.error(
                    f"This effect does nothing. Give it {listed(OPERATIONS, 'or')}.",
                    feature["effects"].key_place(key),
                    code="does_nothing",
                )
            self.one_of(effect, "stage", self.ruleset.stages, "stage")
            self.texts(effect, ["when"], names)
            self.texts(effect, ["text"], names.plus(amount=WORD))

    def _effect(self, effect: Effect, names: Names, owner: str, choices: Mapping[str, Map]) -> None:
        is_arithmetic = OPERATIONS[effect.operation].combine is not None
        names = names.plus(target=self.targets(effect.targets, names, owner, choices, numeric=is_arithmetic))
        self.formula(effect.condition, names, TRUTH)
        if effect.operation == "amend":
            names = names.plus(amount=NUMBER)
        self.formula(effect.amount, names, ANY if effect.operation == "set" else NUMBER)
