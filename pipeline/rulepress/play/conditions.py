"""The conditions that a record is in, and the GM's setting and clearing of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..formula import Formula, as_whole, filled, identity, selected, selector_of, shown, worked_out
from ..ids import to_id
from ..problems import RulepressError, listed, suggest
from ..procedure import Change, Participants, Roll, by_hand, change_to, conditions_in, in_the_encounter, participants_of
from ..reading import Map
from ..record import Encounter, Lasting, Record, field_named
from .written import if_it_still_holds, written_for

CLEARED = "Cleared by hand"  # the heading of `cleared_of`


@dataclass(frozen=True)
class Condition:
    name: str
    rounds: int | None = None  # that are left of it, if it is timed
    thing: Any = field(default=None, compare=False)
    sort: Map | None = field(default=None, compare=False, repr=False)  # none for the GM's own words

    def __str__(self) -> str:
        return self.name if self.rounds is None else f"{self.name} ({rounds_in_words(self.rounds)})"


def rounds_in_words(rounds: int) -> str:
    return f"{rounds} {'round' if rounds == 1 else 'rounds'}"


def conditions_of(record: Record) -> list[Condition]:
    """Those that the rules give her or the GM has set, and whatever lasts on her in an encounter."""
    lasting = record.encounter.lasting_on(record.draft.key) if record.encounter else []
    timed = {to_id(each.name): each for each in lasting}
    found = []
    for sort in written_for(record, "conditions").values():
        with if_it_still_holds(record, sort):
            if rounds := worked_out(Formula.at(sort, "counted_in"), record.scope, as_whole, absent=0):
                found.append(Condition(str(sort.get("name")), rounds, None, sort))
            for each in _named(record, sort, conditions_in(record, sort, "now")):
                timer = timed.pop(to_id(each.name), None)
                found.append(Condition(each.name, timer.rounds if timer else None, each.thing, sort))
    known = {to_id(each.name) for each in conditions_open_to(record)} if timed else set()
    return found + [Condition(each.name, each.rounds) for key, each in timed.items() if key not in known]


def is_counted(condition: Condition) -> bool:
    """Whether her own file counts its rounds, which the game's procedures then run down."""
    return condition.sort is not None and "counted_in" in condition.sort


def ending_with_the_encounter(record: Record) -> Iterator[Condition]:
    """Those that her file counts in rounds, and those that the rules say do not outlast a fight."""
    for each in conditions_of(record):
        passing = conditions_in(record, each.sort, "ends_with_encounter") if each.sort else ()
        if is_counted(each) or identity(each.thing) in map(identity, passing):
            yield each


def conditions_open_to(record: Record) -> list[Condition]:
    """All that the GM can set."""
    found: list[Condition] = []
    for sort in written_for(record, "conditions").values():
        with if_it_still_holds(record, sort):
            found += [Condition(str(sort.get("name")), sort=sort)] * ("counted_in" in sort)
            if "set_in" in sort and (named := field_named(Formula(sort["set_in"]), record.scope)):
                words = named[0].schema.inside(named[1]).each.allowed or ()
                things = selected(selector_of(sort["one_of"]), record.scope) if "one_of" in sort else tuple(words)
                found += _named(record, sort, things)
    return list({each.name: each for each in found}.values())  # several sorts may share one list


def cleared_of(record: Record) -> list[Condition]:
    """Those that the GM has cleared though the rules give them."""
    found: dict[str, Condition] = {}
    for sort in written_for(record, "conditions").values():
        with if_it_still_holds(record, sort):
            for each in _named(record, sort, conditions_in(record, sort, "cleared_in")):
                found.setdefault(each.name, each)
    return list(found.values())


def _named(record: Record, sort: Map, things: tuple[Any, ...]) -> Iterator[Condition]:
    for thing in {identity(each): each for each in things}.values():
        name = filled(sort, "name", record.scope.inner({"this": thing})) or shown(thing)
        yield Condition(name, None, thing, sort)


def _fits(typed: str, word: str) -> bool:
    """`leg` is in `foreleg`."""
    return word.startswith(typed) or (len(typed) > 2 and word.endswith(typed))


def _meant(words: str, known: list[Condition]) -> Condition | None:
    """Its words may come in any order, and be cut short."""
    typed, names = to_id(words).split("_"), {each: to_id(each.name).split("_") for each in known}
    exact = [each for each, name in names.items() if sorted(name) == sorted(typed)]
    near = [each for each, name in names.items() if all(any(_fits(word, own) for own in name) for word in typed)]
    if len(fits := exact[:1] or near) > 1:
        raise RulepressError(f"'{words}' could be {listed((each.name for each in fits), 'or')}.", code="wrong_choice")
    return fits[0] if fits else None


def set_condition(
    table: Record, people: list[Record], words: str, *, clear: bool = False, rounds: int | None = None
) -> Roll:
    """A roll to apply. With `rounds` it ends by itself, any words will do, and with no people it is on the scene."""
    encounter, now = table.encounter, participants_of(table)
    if not to_id(words):
        raise RulepressError("Name the condition.", code="missing_field")
    if rounds is not None and rounds < 1:
        raise RulepressError(f"It has to last at least 1 round, not {rounds}.", code="out_of_bounds")
    if not people and rounds is None and not clear:
        raise RulepressError("Say whom it is on, or for how many rounds it is on the scene.", code="missing_field")
    changes: list[Change] = []
    told, lasting = [], encounter.lasting if encounter else []
    for record in (*people, *[None] * (not people)):
        condition = _condition(record, words, clear=clear, is_timed=rounds is not None)
        if record and is_counted(condition):
            condition = replace(condition, rounds=rounds)
            changes += changes_for(now, record.draft.key, condition, clear=clear)
            told.append(in_words(record.label, condition, clear=clear))
            continue
        if (rounds is not None or not people) and not encounter:
            raise RulepressError("Only an encounter counts rounds. Start one first.", code="unmet")
        who = encounter.handles.get(record.draft.key) if encounter and record else None
        if record and rounds and not who:
            raise RulepressError(f"{record.label} is not in this encounter.", code="unmet")
        others = [each for each in lasting if (each.who, to_id(each.name)) != (who, to_id(condition.name))]
        if not record and clear and others == lasting:
            raise RulepressError(f"Nothing called '{words}' is on the scene.", code="unknown_name")
        lasting = [*others, Lasting(condition.name, rounds, who)] if rounds and not clear else others
        changes += changes_for(now, record.draft.key, condition, clear=clear) if record else ()
        told.append(in_words(record.label if record else "The scene", replace(condition, rounds=rounds), clear=clear))
    if encounter and lasting != encounter.lasting:
        changes.append(lasting_change(encounter, lasting))
    return by_hand(now, changes, "Condition", told)


def in_words(who: str, condition: Condition, *, clear: bool) -> str:
    """A condition's name may be a noun or an adjective, so no sentence is built on it."""
    return f"{who}: cleared '{condition.name}'." if clear else f"{who}: {condition}."


def _condition(record: Record | None, words: str, *, clear: bool, is_timed: bool) -> Condition:
    if record is None:
        return Condition(words.strip())
    known = conditions_of(record) if clear else conditions_open_to(record)
    if found := _meant(words, known):
        return found
    if is_timed and not clear:
        return Condition(words.strip())
    names = [each.name for each in known]
    if clear:
        rest = f"Now: {listed(names)}." if names else "Nothing is set."
        raise RulepressError(f"{record.label} has no condition called '{words}'. {rest}", code="unknown_name")
    hint = suggest(words.lower(), names) or (f" It can be {listed(names, 'or')}." if names else "")
    raise RulepressError(
        f"The rules have no condition '{words}' to set.{hint} One that lasts some rounds may have any name.",
        code="unknown_name",
    )


def changes_for(
    now: Participants, key: str, condition: Condition, *, clear: bool, overrule: bool = True
) -> list[Change]:
    """Undo the GM's earlier word on it, if that is enough. Otherwise overrule the rules."""
    if (sort := condition.sort) is None:
        return []
    record, (undone, done) = now.records[key], ("set_in", "cleared_in") if clear else ("cleared_in", "set_in")
    if is_counted(condition):
        if not clear and not condition.rounds:
            raise RulepressError(f"Say for how many rounds {record.label} is {condition.name}.", code="missing_field")
        change = change_to(Formula(sort["counted_in"]), record.scope, "set", 0 if clear else condition.rounds)
        return [change] if change else []
    changes = []
    if identity(condition.thing) in map(identity, conditions_in(record, sort, undone)):
        changes.append(change_to(Formula(sort[undone]), record.scope, "remove", identity(condition.thing)))
    left = now.after(filter(None, changes)).records[key]
    if overrule and any(each.name == condition.name for each in conditions_of(left)) == clear:
        if done not in sort:
            cause = filled(sort, "ends", record.scope.inner({"this": condition.thing})) or "Change what causes it."
            raise RulepressError(f"The rules give {record.label} '{condition.name}'. {cause}", code="unmet")
        changes.append(change_to(Formula(sort[done]), record.scope, "add", condition.thing))
    return list(filter(None, changes))


def lasting_change(encounter: Encounter, lasting: list[Lasting]) -> Change:
    kept = [{key: part for key, part in each._asdict().items() if part} for each in lasting]
    words = ", ".join(f"{each.name} ({rounds_in_words(each.rounds)})" for each in lasting)
    return in_the_encounter(encounter, ("lasting",), kept or None, "lasting effects", words)
