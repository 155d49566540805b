"""Take up a roll that was kept as JSON, as between two commands or two requests."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..record import open_records
from ..ruleset import load_folder
from .changing import Change, seat
from .journal import applied_ids
from .rolling import FollowUp, Roll, as_far_as_possible


def resume(saved: Mapping[str, Any]) -> Roll:
    """A roll from its JSON, over its records' files as they are now."""

    def rebuilt(data: Mapping[str, Any]) -> Roll:
        def change(fields: Mapping[str, Any]) -> Change:
            return Change(**{**fields, "path": tuple(fields["path"])})

        offers = (FollowUp(**{**each, "cost": each["cost"] and change(each["cost"])}) for each in data["follow_ups"])
        return Roll(
            **{name: data[name] for name in ("procedure", "name", "dice", "outputs", "id", "inputs", "roles")},
            **{name: tuple(data[name]) for name in ("told", "switches", "warnings")},  # type: ignore[arg-type]
            costs=tuple(map(change, data["costs"])),
            changes=tuple(map(change, data["changes"])),
            follow_ups=tuple(offers),
            earlier=data["earlier"] and rebuilt(data["earlier"]),
        )

    last = rebuilt(saved)
    if not saved["ruleset"]:
        return last
    files = dict.fromkeys(key for each in last.chain for key in each.roles.values())
    ruleset, party, records = open_records(
        files, party=saved["party"], ruleset=load_folder(Path(saved["ruleset"])), options=saved["options"]
    )
    before = after = seat(ruleset, [*records, *filter(None, [party])])
    done = applied_ids(before)
    for each in last.chain:
        before = after
        after = before if each.id in done else as_far_as_possible(before, (*each.costs, *each.changes))[0]
    return replace(last, before=before, after=after)
