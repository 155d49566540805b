"""Take up a roll that was kept as JSON, as between two commands or two requests."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..record import open_records
from ..ruleset import load_folder
from .changes import Change, Participants, as_far_as_possible, seat
from .follow_ups import FollowUp
from .journal import applied_ids
from .rolling import Roll


def resume(saved: Mapping[str, Any]) -> Roll:
    """A roll from its JSON, over its records' files as they are now."""
    last = _rebuilt(saved)
    if not saved["ruleset"]:
        return last
    files = dict.fromkeys(key for each in last.chain for key in each.roles.values())
    ruleset = load_folder(Path(saved["ruleset"]))
    ruleset, party, records = open_records(files, party=saved["party"], ruleset=ruleset, options=saved["options"])
    return resume_seated(saved, seat(ruleset, [*records, *filter(None, [party])]))


def resume_seated(saved: Mapping[str, Any], participants: Participants) -> Roll:
    """The same, over records that are open already."""
    last, done = _rebuilt(saved), applied_ids(participants)
    before = after = participants
    for each in last.chain:
        before = after
        after = before if each.id in done else as_far_as_possible(before, (*each.costs, *each.changes))[0]
    return replace(last, before=before, after=after)


def _change(fields: Mapping[str, Any]) -> Change:
    return Change(**{**fields, "path": tuple(fields["path"])})


def _follow_up(fields: Mapping[str, Any]) -> FollowUp:
    step = {"kept": tuple(fields["kept"]), "spent": tuple(map(_change, fields["spent"]))} if "kept" in fields else {}
    return FollowUp(**{**fields, **step, "cost": fields["cost"] and _change(fields["cost"])})


def _rebuilt(data: Mapping[str, Any]) -> Roll:
    return Roll(
        **{name: data[name] for name in ("procedure", "name", "dice", "outputs", "id", "inputs", "roles")},
        told=tuple(data["told"]),
        switches=tuple(data["switches"]),
        warnings=tuple(data["warnings"]),
        costs=tuple(map(_change, data["costs"])),
        changes=tuple(map(_change, data["changes"])),
        follow_ups=tuple(map(_follow_up, data["follow_ups"])),
        earlier=data["earlier"] and _rebuilt(data["earlier"]),
    )
