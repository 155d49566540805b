"""The records that take part in a roll, and how they stand after its changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..memo import cached_property
from ..problems import Problems, RulepressError
from ..reading import DELETE
from ..record import Draft, Encounter, Record, redrafted
from ..ruleset import Plan, Ruleset, lots_in
from .changes import Change
from .new_values import new_value, owned, refuse_misfit


@dataclass(frozen=True)
class Participants:
    """The records of one roll, by key. A change gives new ones, among whom the party sees it too."""

    ruleset: Ruleset
    drafts: Mapping[str, Draft]
    party_key: str | None = None
    known: tuple[Record, ...] = field(default=(), compare=False, repr=False)  # with values worked out

    @cached_property
    def records(self) -> dict[str, Record]:
        party = None
        if self.party_key:
            draft = self.drafts[self.party_key]
            characters, opponents = (
                tuple(self.drafts[each.key] for each in side) for side in (draft.characters, draft.opponents)
            )
            if (characters, opponents) != (draft.characters, draft.opponents):
                draft = replace(draft, characters=characters, opponents=opponents)
            party = self._record(draft, None)
        members = {each.draft.key: each for each in ((party, *party.characters, *party.opponents) if party else ())}
        return {key: members.get(key) or self._record(draft, party) for key, draft in self.drafts.items()}

    def _record(self, draft: Draft, party: Record | None) -> Record:
        for each in self.known:
            if each.draft is draft and each.party is party and each.is_plain and each.ruleset.is_like(self.ruleset):
                return each
        return Record(self.ruleset, draft, party)

    @property
    def party(self) -> Record | None:
        return self.records[self.party_key] if self.party_key else None

    @property
    def encounter(self) -> Encounter | None:
        return self.drafts[self.party_key].encounter if self.party_key else None

    @property
    def table_key(self) -> str | None:
        """The file that opens them all together."""
        return self.encounter.key if self.encounter else self.party_key

    @property
    def files(self) -> list[Path]:
        saved = (each.file for each in (*self.drafts.values(), self.encounter) if each)
        return list(dict.fromkeys(filter(None, saved)))

    def party_roles(self, plan: Plan) -> dict[str, str]:
        """The party takes each role of its type by itself."""
        return {name: self.party_key for name, role in plan.roles.items() if role.record == "party" and self.party_key}

    def after(self, changes: Iterable[Change]) -> "Participants":
        """Raises if a change spends what is not there, or leaves a field that its schema does not allow."""
        participants = self
        for change in changes:
            if participants.party_key and (encounter := participants.encounter) and change.record == encounter.key:
                changed = encounter.changed(change.path, DELETE if change.operation == "reset" else change.value)
                party = replace(participants.drafts[participants.party_key], encounter=changed)
                participants = replace(participants, drafts={**participants.drafts, party.key: party})
            elif change.record is not None:
                if change.record not in participants.records:
                    raise RulepressError(f"{change.owner} is no longer at this table.")
                record = participants.records[change.record]
                refuse_misfit(record, change, value := new_value(record, change))
                checked = redrafted(self.ruleset, record.draft, owned(record, change.path) | {change.path: value})
                if faults := [each.message for each in checked.slips if each.is_error]:
                    raise RulepressError(f"{change}, which cannot be: {faults[0]}", code="out_of_bounds")
                participants = replace(
                    participants,
                    drafts={**participants.drafts, change.record: replace(record.draft, data=checked.data)},
                    known=tuple(participants.records.values()),
                )
        return participants


def seat(ruleset: Ruleset, records: Iterable[Record]) -> Participants:
    """Bring records together under the ruleset that extends all the others, with their party and its options."""
    records = list(records)
    parties = {
        each.draft.key: each for record in records if (each := record if record.type == "party" else record.party)
    }
    if len(parties) > 1:
        raise RulepressError("These records are in different parties.")
    party = next(iter(parties.values()), None)
    everyone = [*((party, *party.characters, *party.opponents) if party else ()), *records]
    rulesets = [*(each.ruleset for each in everyone), ruleset]
    common = max(rulesets, key=lambda each: len(each.layers))
    for record in everyone:
        if not common.includes(record.ruleset.folder) or not common.includes(ruleset.folder):
            raise RulepressError(f"{record.label} is for {record.ruleset.id}, which does not go with {ruleset.id}.")
    options = {name: each.options[name] for each in rulesets for name in each.switched}
    common = common.with_options({name: value for name, value in options.items() if common.options.get(name) != value})
    problems = Problems(party.draft.problems if party else ())
    drafts = {}
    for record in everyone:
        drafts[record.draft.key] = (
            record.draft if record.ruleset.folder == common.folder else record.draft.under(common)
        )
    participants = Participants(common, drafts, party.draft.key if party else None, tuple(everyone))
    for record in records:
        if record.type != "party":
            problems += (record if record.ruleset is common else participants.records[record.draft.key]).breaches
    problems.raise_errors()
    return participants


def participants_of(table: Record) -> Participants:
    """A party with all its members, or one record alone."""
    drafts = {each.key: each for each in table.draft.everyone}
    return Participants(table.ruleset, drafts, table.draft.key if table.type == "party" else None, (table,))


def as_far_as_possible(participants: Participants, changes: Iterable[Change]) -> tuple[Participants, tuple[str, ...]]:
    """A roll that cannot be paid for can still be made. It is applying it that is refused."""
    try:
        return participants.after(changes), ()
    except RulepressError as error:
        return participants, tuple(problem.message for problem in error.problems)


def keeper_of(participants: Participants) -> Record | None:
    if "deck" not in lots_in(participants.ruleset).values():
        return None
    return participants.party or next(iter(participants.records.values()), None)
