"""From the words of `roll` or `odds` to a procedure, the records in its roles, and its inputs."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .. import play
from ..ids import to_id, to_number
from ..problems import Problem, Problems, RulepressError, did_you_mean, listed, nearest, short_path, suggest
from ..record import Record, meant_by, open_records
from ..ruleset import Plan, Ruleset, dice_names, load_ruleset, plan_of
from .arguments import pairs
from .bare import Bare, bare_in, is_a_ruleset
from .output import report
from .tables import AtTable, Finder, is_file


@dataclass
class Cast:
    ruleset: Ruleset
    plan: Plan
    inputs: dict[str, Any]
    people: dict[str, list[Record]]
    party: Record | None
    found: AtTable | None = None  # if the table was looked for
    dice: dict[str, str] = field(default_factory=dict)

    @property
    def roles(self) -> dict[str, Any]:
        own = {role: each[0] if len(each) == 1 else each for role, each in self.people.items()}
        return own | ({"party": self.party} if self.party else {})

    @property
    def firsts(self) -> dict[str, Record]:
        return {role: each[0] for role, each in self.people.items()} | ({"party": self.party} if self.party else {})


def cast(words: Sequence[str], characters: Iterable[str] | None, finder: Finder, *, alone: bool = False) -> Cast | Bare:
    """The ruleset may be left out, and people may go by name, in a campaign's folder."""
    names = [word for word in words[1:] if "=" not in word]
    table = None
    if is_a_ruleset(words[0]) or not (table := finder.table(names)):
        finder.ruleset = _ruleset(words[0])
        if words[1:] and (bare := bare_in(finder.ruleset, words[1:])):
            table = finder.table() if finder.party or finder.encounter else None
            return bare.at(table) if table else bare._replace(rules=finder.ruleset.with_options(finder.options or {}))
        if len(words) < 2 or "=" in words[1]:
            raise RulepressError(
                f"Name a procedure after the ruleset: {', '.join(finder.ruleset.entries['procedure'])}."
            )
        words, names = words[1:], names[1:]
        table = finder.table(names) if finder.encounter or not all(map(is_file, names)) else None
    elif bare := bare_in(table.ruleset, words):
        return bare.at(table)
    inputs, files = pairs([word for word in words[1:] if "=" in word], "INPUT=VALUE"), list(characters or ())
    if table is None:
        pairs([name for name in names if not is_file(name)], "INPUT=VALUE")
        made = _from_files(words[0], inputs, [*files, *names], finder, alone=alone)
    else:
        made = _at_table(table, words[0], inputs, [*files, *names], finder)
    pools = set(dice_names(made.ruleset, made.plan.id)) - made.plan.inputs.keys()
    made.dice = {name: made.inputs.pop(name) for name in list(made.inputs) if to_id(name) in pools}
    records = [*(each for people in made.people.values() for each in people), *filter(None, [made.party])]
    read = [*made.ruleset.warnings, *(each for record in records for each in record.draft.problems)]
    report(dict.fromkeys(each for each in read if each.code == "guessed"))
    report(_squad_warning(each) for each in records if each.type != "party" and each.data.get("count", 1) > 1)
    return made


def _ruleset(word: str) -> Ruleset:
    try:
        return load_ruleset(word)
    except RulepressError as error:
        if is_a_ruleset(word) or not word.isidentifier() or "Did you mean" in error.problems[0].message:
            raise
        hint = " To leave the ruleset out, go to a campaign's folder, or give --party."
        raise RulepressError([replace(error.problems[0], message=error.problems[0].message + hint)]) from None


def _squad_warning(record: Record) -> Problem:
    message = f"{record.label} is {record.data['count']} opponents. Only in an encounter has each a state of its own."
    return Problem(message, severity="warning")


def _from_files(procedure: str, inputs: dict[str, str], files: list[str], finder: Finder, *, alone: bool) -> Cast:
    # The records may be of a fork, and the procedure its own.
    rules = open_records(files, party=finder.party, ruleset=finder.ruleset)[0]
    plan = plan_of(rules, rules.require("procedure", procedure))
    by_role = {to_id(word): inputs.pop(word) for word in list(inputs) if to_id(word) in plan.roles}
    party = finder.party or next((by_role.pop(role) for role in list(by_role) if role not in plan.people), None)
    free = [role for role in plan.people if role not in by_role]
    if len(files) > len(free):
        raise RulepressError(f"'{plan.id}' has {'no more roles' if plan.roles else 'no role'} for {files[len(free)]}.")
    by_role |= dict(zip(free, files, strict=False))
    files = list(by_role.values())
    theirs = None if party or alone else with_their_party(files, rules, finder.options)
    rules, group, records = theirs or open_records(files, party=party, ruleset=rules, options=finder.options)
    people = {role: [record] for role, record in zip(by_role, records, strict=True)}
    return Cast(rules, plan_of(rules, plan.id), inputs, people, group, AtTable(rules, group, []) if theirs else None)


def with_their_party(
    files: list[str], ruleset: Ruleset | None, options: Mapping[str, str] | None
) -> tuple[Ruleset, Record | None, list[Record]] | None:
    """Opened in the party that lists one of them, whose options would otherwise be dropped.

    If it will not do, that is said.
    """
    if not (parties := next(filter(None, (play.parties_listing(each) for each in files if os.path.isfile(each))), [])):  # noqa: PTH113
        return None
    try:
        if len(parties) > 1 and parties[0].name != "party.yaml":
            raise RulepressError(f"It could be {listed(map(short_path, parties), 'or')}. Say which with --party.")
        party = (opened := open_records(files, party=parties[0], ruleset=ruleset))[1]
        Problems(
            problem for draft in (party.draft.everyone if party else ()) for problem in draft.problems
        ).raise_errors()
    except RulepressError as error:
        message = f"No party was taken, so no table's options hold. {error.problems[0].message}"
        report([Problem(message, error.problems[0].place, severity="warning")])
        return None
    return open_records(files, party=parties[0], ruleset=ruleset, options=options) if options else opened


def _at_table(table: AtTable, word: str, inputs: dict[str, Any], names: list[str], finder: Finder) -> Cast:
    plan, usual = _procedure(table, word, names, finder)
    by_role = {to_id(key): inputs.pop(key) for key in list(inputs) if to_id(key) in plan.people}
    table = finder.reaching(table, [*by_role.values(), *names[: len(plan.people)]])
    made = Cast(table.ruleset, plan, usual | inputs, {}, table.party, table)
    made.people = {role: _people(table, name) for role, name in by_role.items()}
    needed = sum(not plan.roles[role].optional for role in plan.people if role not in by_role)
    others = []
    for name in names:
        if is_file(name) or table.knows(name, exactly=True) or (needed > 0 and to_number(name) is None):
            _seat(made, _people(table, name))
            needed -= 1
        else:
            others.append(name)
    for name in others:
        if said := input_meant(name, made.ruleset, plan, made.inputs, made.firsts):
            made.inputs |= said
        elif table.knows(name):
            _seat(made, table.called(name))
        else:
            raise _unknown(name, made, table)
    return made


def _unknown(word: str, made: Cast, table: AtTable) -> RulepressError:
    """Every role that has to be filled is, so it is likelier a slip for an input's option than for a name."""
    from ..actions import asked_input

    known = {to_id(name): value for name, value in made.inputs.items()}
    asked = (asked_input(made.ruleset, made.plan, name, known, made.firsts) for name in made.plan.inputs)
    lists = [each for each in asked if each.id not in known and each.options is not None]
    options, people = (
        [str(key) for each in lists for key in each.options or ()],
        list(map(play.typed_name, table.people)),
    )
    near = nearest(word.lower(), [*options, *people])
    if not lists or near in people:
        nobody = play.nobody_called(word, table.people).problems[0].message
        return RulepressError(f"{nobody} Nor is it anything that {made.plan.name} asks for.", code="unknown_name")
    first = lists[0]
    choices = suggest(word, map(str, first.options)) if first.options else " There is none to choose."
    hint = did_you_mean([near]) if near else f" {first.name}: {first.text}".rstrip(": ").rstrip(".") + f".{choices}"
    return RulepressError(f"'{word}' is nothing that {made.plan.name} can use here.{hint}", code="unknown_name")


def _procedure(table: AtTable, word: str, names: list[str], finder: Finder) -> tuple[Plan, dict[str, Any]]:
    """A word that is no procedure may be a move of the first who is named, such as a skill."""
    ruleset = table.ruleset
    if not ruleset.find("procedure", word) and names and (table := finder.reaching(table, names[:1])).knows(names[0]):
        people = table.called(names[0])
        movers = [people[0], *([table.party] if table.party and len(people) > 1 else [])]
        moves = dict(enumerate(move for mover in movers for move in play.moves_of(mover)))
        if found := meant_by(word, {at: (each.id.rpartition(".")[2], each.name) for at, each in moves.items()}):
            return moves[found[0]].plan, dict(moves[found[0]].inputs)
    return plan_of(ruleset, ruleset.require("procedure", word)), {}


def _people(table: AtTable, name: str) -> list[Record]:
    if not is_file(name):
        return table.called(name)
    key = (table.party.encounter or table.party.draft).key if table.party else None
    return open_records([name], party=key, ruleset=table.ruleset)[2]


def _seat(made: Cast, people: list[Record]) -> None:
    """In the first role that is free, or else with those in the last."""
    if not made.plan.people:
        raise RulepressError(f"'{made.plan.id}' has no role for {people[0].label}.")
    role = next((each for each in made.plan.people if each not in made.people), made.plan.people[-1])
    made.people[role] = list(dict.fromkeys([*made.people.get(role, ()), *people]))


def input_meant(
    word: str,
    ruleset: Ruleset,
    plan: Plan,
    given: Mapping[str, Any],
    roles: Mapping[str, Record],
    only: Sequence[str] = (),
) -> dict[str, Any]:
    """A word with no name before it: a number, one of an input's options, or the name of a yes or no."""
    from ..actions import asked_input

    known = {to_id(name): value for name, value in given.items()}
    asked = [asked_input(ruleset, plan, name, known, roles) for name in only or plan.inputs if name not in known]
    numbers = sorted(
        (each for each in asked if each.type in ("integer", "number")), key=lambda each: not each.is_needed
    )
    if numbers and isinstance(to_number(word), int):
        return {numbers[0].id: word}
    options: dict[tuple[str, Any], Sequence[str]] = {
        (each.id, True): [each.id] for each in asked if each.type == "boolean"
    }
    for each in asked:
        options |= {(each.id, key): (str(key), name) for key, name in (each.options or {}).items()}
    if not (found := [key for key in options if str(key[1]) == word][:1] or meant_by(word, options)):
        return {}
    if len(rivals := [str(value) for name, value in found if name == found[0][0]]) > 1:
        raise RulepressError(f"'{word}' could be {listed(rivals[:8], 'or')}.", code="wrong_choice")
    return dict([found[0]])
