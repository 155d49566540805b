"""A record under its ruleset: a character, a party, or the game itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any, Literal

from ..formula import (
    MISSING,
    Bound,
    Die,
    Formula,
    FormulaError,
    ForNobody,
    Members,
    RandomTable,
    Rows,
    Scope,
    exported,
    identity,
)
from ..ids import to_dotted_id
from ..memo import cached_property
from ..problems import Problem, Problems, RulepressError, suggest
from ..reading import Map
from ..ruleset import GAME, Ruleset, die_of, lot_called, lots_in, per_ruleset, random_table, record_members, table_rows
from ..schema import GroupField
from .choosing import obstacles
from .drafts import Draft
from .encounters import Encounter
from .entry import Doubt, Entry, Holder
from .fields import Fields
from .granting import settle_grants
from .holdings import Gatherer, Holding, holdings_in
from .legality import breaches
from .values import Breakdown, Situational, ValueSolver

_NOBODY_ELSE = {"characters": (), "opponents": (), "allies": (), "party": None}


class Record(Holder):
    """A user's file, worked out. It never changes: values are computed when first asked for, and kept."""

    ruleset: Ruleset

    def __init__(
        self,
        ruleset: Ruleset,
        draft: Draft,
        party: "Record | None" = None,
        switches: frozenset[str] = frozenset(),
        roll_labels: frozenset[str] = frozenset(),
        wary: bool = False,
    ) -> None:
        super().__init__(ruleset, draft, switches, roll_labels, wary)
        self.party = party
        self.solver = ValueSolver(self)
        self._so_far: Mapping[str, list[Holding]] | None = None  # only while her holdings are being gathered
        self._switched: dict[tuple[frozenset[str], frozenset[str]], Record] = {(switches, roll_labels): self}

    @staticmethod
    def blank(ruleset: Ruleset, record_type: str = GAME) -> "Record":
        """A record with nothing filled in. The default is the game itself, which has the rules' own numbers."""
        return _blank(ruleset, record_type)

    @staticmethod
    def subject_of(ruleset: Ruleset, kind: str, entry: str) -> "Record":
        """The blank record for which an entry's text is printed."""
        declared = ruleset.entries[kind][entry] if kind in ("value", "check") else ruleset.kinds.get(kind, {"of": GAME})
        return Record.blank(ruleset, declared.get("of", "character"))

    def __repr__(self) -> str:
        return f"<Record {self.type} {self.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.ruleset, self.draft, self.party, self.switches, self.roll_labels)

    # The party

    @cached_property
    def characters(self) -> tuple["Record", ...]:
        return tuple(Record(self.ruleset, draft, self, wary=self.wary) for draft in self.draft.characters)

    @cached_property
    def opponents(self) -> tuple["Record", ...]:
        return tuple(Record(self.ruleset, draft, self, wary=self.wary) for draft in self.draft.opponents)

    @property
    def allies(self) -> tuple["Record", ...]:
        members = self.party.characters if self.party else ()
        others = tuple(each for each in members if each.draft.key != self.draft.key)
        return others if len(others) < len(members) else ()

    @property
    def encounter(self) -> Encounter | None:
        """The one that she, or her party, was opened in."""
        return (self.party or self).draft.encounter

    def switched(self, switches: Iterable[str] = (), roll_labels: Iterable[str] = ()) -> "Record":
        """The same record for one roll, with situational effects switched on and the roll's labels known."""
        on = self.switches.union(switches)
        labels = self.roll_labels.union(on, roll_labels)
        is_somebody = not (self.wary or self.is_nobody)
        if labels and is_somebody:  # most mean nothing to her, and then what she has worked out still holds
            labels &= self.roll_labels | self.solver.roll_labels
        if (on, labels) not in self._switched:
            twin = self._switched[on, labels] = Record(self.ruleset, self.draft, self.party, on, labels)
            twin._switched = self._switched if is_somebody else twin._switched
        return self._switched[on, labels]

    @property
    def is_plain(self) -> bool:
        """Whether she is just as her file has her."""
        return not (self.switches or self.roll_labels or self.wary or self.is_nobody)

    def under(self, ruleset: Ruleset) -> "Record":
        """The same file under other rules, with its party."""
        draft = self.draft if ruleset.digest == self.ruleset.digest else self.draft.under(ruleset)
        return Record(ruleset, draft, self.party and self.party.under(ruleset), self.switches, self.roll_labels)

    # Entries

    @cached_property
    def holdings(self) -> list[Holding]:
        if (so_far := (self.party or self)._so_far) is not None:
            return so_far[self.draft.key]
        gatherer = Gatherer(self.ruleset, self.draft)
        if not gatherer.conditional:
            return gatherer.held
        party = self.party or self
        is_listed = any(draft is self.draft for draft in party.draft.everyone)
        settled = (
            party._granted
            if is_listed
            else settle_grants(self.ruleset, (*party.draft.everyone, self.draft), partial(party._probe, self.draft))
        )
        if isinstance(held := settled[self.draft.key], RulepressError):
            raise RulepressError(held.problems)
        return held

    @cached_property
    def _granted(self) -> dict[str, list[Holding] | RulepressError]:
        return settle_grants(self.ruleset, self.draft.everyone, partial(self._probe, self.draft))

    def _probe(self, guest: Draft, held: Mapping[str, list[Holding]]) -> Callable[[str], Holder]:
        party, drafts = Record(self.ruleset, self.draft), {each.key: each for each in (*self.draft.everyone, guest)}
        party._so_far = held
        return cache(lambda key: party if key == self.draft.key else Record(self.ruleset, drafts[key], party))

    @property
    def written_out(self) -> list[Entry]:
        """What her file lists with no entry behind it."""
        listed = holdings_in(self.ruleset, self.whole, self.ruleset.own_schema(self.type))
        return [Entry(self, each.kind, each.id, each) for each in listed if each.is_written_out]

    # Names

    @cached_property
    def declared(self) -> Members:
        return record_members(self.ruleset, self.type)

    @cached_property
    def fields(self) -> Fields:
        return Fields.of_record(self)

    def field(self, name: str) -> Any:
        if self.wary and name in self.draft.doubts:
            raise Doubt
        return self.fields.field(name)

    def left_out(self, schema: GroupField, name: str) -> Any:
        return Fields(self, Map(), schema, None, lambda: self.scope).field(name)

    def value(self, name: str) -> Any:
        return self.solver.of_value(name).value

    def part_of(self, entry: Entry, part: str) -> Any:
        return self.solver.of_entry(entry, part).value

    def obstacles_to(self, entry: Entry) -> Iterator[str]:
        is_full = entry.level >= entry.data.get("levels", 1) and not any(each.is_a_thing_apart for each in entry.held)
        return iter([f"{self.label} has {entry.label} already."]) if is_full else obstacles(entry)

    def scope_for(self, kind: str) -> Scope:
        """An entry that was written for another type of record finds that type's other names blank."""
        owner = self.ruleset.kinds.get(kind, Map()).get("of", "character")
        if self.type == GAME or kind not in self.ruleset.kinds or owner in self.ruleset.lineage(self.type):
            return self.scope
        return self.scope.inner(Bound(_lacking(self.ruleset, self.type, owner), Record.blank(self.ruleset, owner)))

    def rows(self, table: str) -> Rows:
        game = Record.blank(self.ruleset)
        tables = self.ruleset.entries["table"]

        def made() -> Rows:
            return table_rows(
                table, tables[table], game.scope, {each: self.ruleset.name_of("table", each) for each in tables}
            )

        return game.once(("table", table), table, made)

    def lot(self, word: str) -> Die | RandomTable | None:
        if (name := lot_called(self.ruleset, word)) is None:
            return None
        is_table = lots_in(self.ruleset)[name] == "random"
        return (
            random_table(self.ruleset, name, Record.blank(self.ruleset).scope)
            if is_table
            else die_of(self.ruleset, name)
        )

    def listed(self, side: Literal["characters", "opponents"]) -> tuple["Record", ...]:
        if self.wary and self.draft.doubts & {"characters", "opponents"}:
            raise Doubt
        return self.characters if side == "characters" else self.opponents

    def member(self, name: str) -> Any:
        """A template may ask any record for its members or its party."""
        if (value := self.named(name)) is not MISSING or self.type == GAME:
            return value
        return self.abilities() if name == "abilities" else _NOBODY_ELSE.get(name, MISSING)

    def ask(self, formula: str) -> Any:
        """Work out any formula for her."""
        return Formula(formula).value(self.scope)

    # Results

    @property
    def value_ids(self) -> list[str]:
        """`sneak` for an entry's main value, `sneak.modifier` for its others, then the record's own values."""
        ids = [
            f"{entry.id}.{part}" if position else entry.id
            for kind in self.valued_kinds
            for entry in self.every(kind)
            for position, part in enumerate(self.ruleset.values_of(kind))
        ]
        own = self.ruleset.belonging_to(self.type, "value")
        listed = (name for name, value in own.items() if not value.get("working"))
        return ids + [name for name in listed if own[name].get("of") != GAME or self.type == GAME]

    def explain(self, value: str) -> Breakdown:
        """A value, with the lines that lead to it."""
        name, _, part = to_dotted_id(value).partition(".")
        try:
            meant = self._meant_by(name, part)
            own = None if part or self.ruleset.valued_kind_of(name) else meant.get("value")
            if own and own in self.ruleset.belonging_to(self.type, "value"):
                return self.solver.of_value(own).settled
            for kind in (*self.valued_kinds, *self.ruleset.kinds):
                if (found := meant.get(kind)) and (entry := self.entry(kind, found)).in_play:
                    asked = part or entry.main_value or ""
                    if asked in self.ruleset.values_of(kind) or asked in self.ruleset.kind_fields(kind):
                        return self.solver.of_entry(entry, asked).settled
        except FormulaError as error:
            raise RulepressError(error.problems) from None
        hint = suggest(to_dotted_id(value), self.value_ids)
        raise RulepressError(f"{self.label} has no value called '{value}'.{hint}", code="unknown_name")

    def _meant_by(self, name: str, part: str) -> dict[str, str]:
        """What a word names in each kind. The id of one of her own numbers needs no search of the long lists."""
        ruleset = self.ruleset
        own = {kind: name for kind in self.valued_kinds if name in ruleset.entries[kind]}
        own |= {"value": name} if not part and name in ruleset.belonging_to(self.type, "value") else {}
        return own if own and not ruleset.overlaps else dict(ruleset.find_among(("value", *ruleset.kinds), name))

    @cached_property
    def _computed(self) -> tuple[dict[str, Any], list[Situational], Problems]:
        values: dict[str, Any] = {}
        situational: list[Situational] = []
        problems = Problems()
        with problems.noting(self.data.place):
            for name in self.value_ids:
                with problems.noting(self.data.place):
                    if (value := self.explain(name).value) is not None:
                        values[name] = value
            situational = self.solver.situational()
        return values, situational, problems

    @property
    def values(self) -> dict[str, Any]:
        """Each value that she has, by id. Numbers are ints and Fractions; an entry is its id."""
        return {name: identity(value) for name, value in self._computed[0].items()}

    @property
    def situational(self) -> list[Situational]:
        """The effects that stay out of her numbers until the table switches them on."""
        return self._computed[1]

    @cached_property
    def breaches(self) -> list[Problem]:
        """The slips in her own file, and the rules that she breaks."""
        return [*self.draft.problems, *breaches(Record(self.ruleset, self.draft, self.party, wary=True))]

    @cached_property
    def problems(self) -> list[Problem]:
        """Everything that is wrong or ill-advised; for a party, in its members' files too."""
        found = Problems(self.breaches)
        if not found.errors and not self.draft.sketch:  # a slip is the likeliest cause of a value that fails
            found += self._computed[2]
        for member in (*self.characters, *self.opponents):
            found += member.problems
        return found.in_order()

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "record": self.type,
            "ruleset": self.ruleset.id,
            "values": {name: exported(value) for name, value in self._computed[0].items()},
            "situational": [each._asdict() | {"amount": exported(each.amount)} for each in self.situational],
            "held": [
                {"kind": each.kind, "id": each.id, "origin": each.origin, "level": each.level, "note": each.note}
                for each in self.holdings
            ],
            "problems": [problem.as_json() for problem in self.problems],
        }


@per_ruleset
def _lacking(ruleset: Ruleset, record_type: str, other: str) -> Members:
    """The values and fields that another type of record has, and this one has not."""
    ours, theirs = ({*ruleset.belonging_to(each, "value"), *ruleset.own_fields(each)} for each in (record_type, other))
    return {name: record_members(ruleset, other)[name] for name in theirs - ours}


@per_ruleset
def _blank(ruleset: Ruleset, record_type: str) -> Record:
    record = Record(ruleset, Draft(record_type))
    record.is_nobody = True
    if record_type != GAME:
        record.scope = ForNobody(record.scope, lambda: record.reader)
    return record
