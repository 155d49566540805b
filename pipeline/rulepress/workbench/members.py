"""A party and her members, while the file of one of them cannot be read."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..problems import Problem, Problems, RulepressError
from ..reading import Map, read
from ..record import Record, members_listed


def with_lost_members(party: Record, last: Record | None) -> tuple[Record, list[Problem]]:
    """A party does not lose a member because her file is halfway through an edit. Gives that file's problems too."""
    broken = {each.place.file for each in party.draft.slips if each.place}
    sides: dict[str, Any] = {}
    for side in ("characters", "opponents") if last else ():
        now, before = getattr(party.draft, side), getattr(last and last.draft, side)
        lost = [each for each in before if each.key in broken - {member.key for member in now}]
        order = [each.key for each in (*before, *now)]
        sides |= {side: tuple(sorted([*now, *lost], key=lambda each: order.index(each.key)))} if lost else {}
    kept = {each.key for members in sides.values() for each in members}
    theirs = [each for each in party.draft.slips if each.place and each.place.file in kept]
    own = tuple(each for each in party.draft.slips if each not in theirs)
    if (encounter := party.draft.encounter) and last and last.draft.encounter:
        handles = {key: handle for key, handle in last.draft.encounter.handles.items() if key in kept}
        sides["encounter"] = replace(encounter, handles={**encounter.handles, **handles})
    return Record(party.ruleset, replace(party.draft, slips=own, **sides)), theirs


def members_named(party: Path) -> list[Path]:
    with suppress(RulepressError):
        if isinstance(data := read(party, Problems()), Map):
            return members_listed(party, data)
    return []
