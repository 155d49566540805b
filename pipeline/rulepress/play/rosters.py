"""Write a new encounter, or bring more opponents into one."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from .. import limits
from ..filenames import checked_name, slug
from ..files import refuse_to_overwrite
from ..problems import Problems, RulepressError, listed
from ..procedure import Roll, by_hand, in_the_encounter, participants_of
from ..reading import dump, located, plain
from ..record import (
    ENCOUNTER,
    Record,
    bases,
    encounter_data,
    handle_for,
    meant_by,
    open_records,
    original_for,
    reference_to,
)
from ..transactions import commit, locked
from ..version import FORMAT
from .campaign import ENCOUNTERS
from .conditions import lasting_change
from .order import in_turn_order
from .rounds import encounter_of


def party_of(table: Record) -> Record:
    """With its own opponents, and not an encounter's."""
    return open_records([table.file], ruleset=table.ruleset)[2][0] if table.encounter and table.file else table


def opponents_on_offer(party: Record) -> dict[str, str]:
    """What an encounter can be made of, each with its name: the party's own opponents, and then the ruleset's."""
    ruleset = party.ruleset
    own = {handle_for(each.file, ()): each.label for each in party.opponents if not each.draft.inside}
    known = {name: ruleset.name_of(kind, name) for *_, kind in bases(ruleset) for name in ruleset.entries[kind]}
    return own | {name: label for name, label in sorted(known.items(), key=lambda each: each[1]) if name not in own}


def _lines(party: Record, file: Path, opponents: Mapping[str, int | None]) -> list[Any]:
    lines: list[Any] = []
    for typed, count in opponents.items():
        word = _opponent(party, typed, file)
        if count is not None and count < 1:
            raise RulepressError(f"There has to be at least 1 of '{word}', not {count}.", code="out_of_bounds")
        lines.append(word if count is None else {word: count})
    encounter_data(located({"opponents": lines}), problems := Problems())
    problems.raise_errors()
    return lines


def _opponent(party: Record, word: str, file: Path) -> str:
    """As the file will name it. A part of a name will do, if only one has it."""
    try:
        original_for(party, word, file)
    except RulepressError:
        offered = {name: (name, label) for name, label in opponents_on_offer(party).items()}
        turned = {name: (name, each.name) for each in party.characters for name in [handle_for(each.file, ())]}
        if not (found := meant_by(word, offered) or meant_by(word, turned)):
            raise
        if len(found) > 1:
            raise RulepressError(f"'{word}' could be {listed(found, 'or')}.", code="wrong_choice") from None
        return found[0]
    return word


def new_encounter(party: Record, name: str, opponents: Mapping[str, int | None] | None = None) -> Path:
    """Write one into `encounters/`. A count of None is its file's own. By default it has the party's opponents."""
    if party.type != "party" or party.file is None:
        raise RulepressError("An encounter needs a party that is saved.", code="wrong_type")
    file = checked_name(party.file.parent / ENCOUNTERS / f"{slug(name)}.yaml")
    own = {
        os.path.relpath(each.file, party.file.parent).replace(os.sep, "/"): None
        for each in party.opponents
        if each.file
    }
    data = {"ruleset": reference_to(party.ruleset, file), "format": FORMAT, "record": ENCOUNTER, "name": name}
    data |= {} if party.file.name == "party.yaml" else {"party": f"../{party.file.name}"}
    lines = _lines(party, file, own if opponents is None else opponents)
    listing = "".join(f"  - {dump(each, inline=True).strip('{}')}\n" for each in lines)
    with locked([file]):
        refuse_to_overwrite([file])
        commit({file: (dump(data) + (f"opponents:\n{listing}" if lines else "opponents: []\n")).encode()})
    return file


def reinforce(table: Record, opponents: Mapping[str, int | None]) -> Roll:
    """A roll to apply. The newcomers roll their initiative when the turn next passes."""
    encounter = encounter_of(table)
    more = _lines(party_of(table), encounter.file, opponents)
    if len(table.opponents) + sum(count or 1 for count in opponents.values()) > limits.PARTY:
        raise RulepressError(f"This encounter would pass the limit of {limits.PARTY} opponents.", code="limit")
    lines = [_short(each) for each in plain(encounter.data.get("opponents", []))] + more
    names = opponents_on_offer(party_of(table))
    words = ", ".join(f"{count} × " * bool(count) + names.get(word, word) for word, count in opponents.items())
    change = replace(in_the_encounter(encounter, (), lines, "opponents", f"with {words}"), path=("opponents",))
    return by_hand(participants_of(table), [change], "More opponents")


def remove_opponents(table: Record, opponents: Sequence[Record]) -> Roll:
    """A roll to apply. The others keep their numbers, and so their wounds."""
    encounter = encounter_of(table)
    for record in (each for each in opponents if not each.draft.inside):
        raise RulepressError(f"{record.label} is not one of this encounter's opponents.", code="unmet")
    handles, names = [encounter.handles[each.draft.key] for each in opponents], listed(each.label for each in opponents)
    without = in_the_encounter(
        encounter, (), [*encounter.data.get("without", ()), *handles], "opponents", f"without {names}"
    )
    changes = [replace(without, path=("without",))]
    for part, handle in product(("opponents", "initiative"), handles):
        if handle in encounter.state.get(part, ()):
            changes.append(in_the_encounter(encounter, (part, handle), None, part))
    if (lasting := [each for each in encounter.lasting if each.who not in handles]) != encounter.lasting:
        changes.append(lasting_change(encounter, lasting))
    if encounter.state.get("turn") in handles:
        order = [encounter.handles[each.draft.key] for each in in_turn_order(table)]
        at = order.index(encounter.state["turn"])
        nearest = next((each for each in (*order[at:], *reversed(order[:at])) if each not in handles), None)
        changes.append(in_the_encounter(encounter, ("turn",), nearest, "turn"))
    told = [changes[0], *(replace(each, is_quiet=True) for each in changes[1:])]
    return by_hand(participants_of(table), told, f"Take out {names}")


def _short(line: dict[str, Any]) -> Any:
    return line if "names" in line else {line["from"]: line["count"]} if "count" in line else line["from"]
