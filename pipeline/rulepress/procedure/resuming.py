"""Take up a roll that was kept as JSON, as between two commands or two requests."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..problems import RulepressError
from ..record import open_records
from ..ruleset import load_folder
from .changes import Change
from .dice import Throw
from .follow_ups import FollowUp
from .following import judged_again
from .journal import applied_ids
from .participants import Participants, as_far_as_possible, seat
from .rolls import Asked, Roll


def resume(saved: Mapping[str, Any]) -> Roll:
    """A roll from its JSON, over its records' files as they are now."""
    try:
        last, folder, table, options = _rebuilt(saved), saved["ruleset"], saved["party"], saved["options"]
    except (KeyError, TypeError, AttributeError, ValueError):
        raise RulepressError("This is not a roll as `as_json` gives one.", code="wrong_type") from None
    if not folder:
        return last
    files = dict.fromkeys(key for each in last.chain for key in each.roles.values())
    ruleset = load_folder(Path(folder))
    table = saved.get("encounter") or table
    ruleset, party, records = open_records(files, party=table, ruleset=ruleset, options=options)
    return resume_seated(saved, seat(ruleset, [*records, *filter(None, [party])]))


def judge_again(roll: Roll) -> Roll:
    """The same dice, by the numbers as they are now in the files. It raises if the roll could not now be made."""
    now = resume(roll.as_json())
    return judged_again(now, applied_ids(now.before)) if now.before else roll


def resume_seated(saved: Mapping[str, Any], participants: Participants) -> Roll:
    """The same, over records that are open already."""
    return _seated(_rebuilt(saved), participants, applied_ids(participants))


def _seated(roll: Roll, participants: Participants, done: set[str]) -> Roll:
    earlier = roll.earlier and _seated(roll.earlier, participants, done)
    before = (earlier and earlier.after) or participants

    def told(each: Roll) -> Roll:
        after = before if each.id in done else as_far_as_possible(before, (*each.costs, *each.changes))[0]
        return replace(
            each, earlier=earlier, instead_of=each.instead_of and told(each.instead_of), before=before, after=after
        )

    return told(roll)


def _change(fields: Mapping[str, Any]) -> Change:
    return Change(**{**fields, "path": tuple(fields["path"])})


def _follow_up(fields: Mapping[str, Any]) -> FollowUp:
    step = {"kept": tuple(fields["kept"]), "spent": tuple(map(_change, fields["spent"]))} if "kept" in fields else {}
    cost = fields["cost"] and _change(fields["cost"])
    return FollowUp(**{**fields, **step, "cost": cost, "asks": tuple(fields.get("asks", ()))})


def _rebuilt(data: Mapping[str, Any]) -> Roll:
    return Roll(
        **{name: data[name] for name in ("procedure", "name", "dice", "outputs", "id", "inputs", "roles")},
        told=tuple(data["told"]),
        switches=tuple(data["switches"]),
        warnings=tuple(data["warnings"]),
        costs=tuple(map(_change, data["costs"])),
        changes=tuple(map(_change, data["changes"])),
        follow_ups=tuple(map(_follow_up, data["follow_ups"])),
        earlier=_rebuilt(data["earlier"]) if data.get("earlier") else None,
        throws={name: Throw(*each) for name, each in data.get("throws", {}).items()},
        dice_left=data.get("dice_left", {}),
        asked=Asked(**{**asked, "left_out": tuple(asked["left_out"])}) if (asked := data.get("asked")) else None,
        instead_of=_rebuilt(data["instead_of"]) if data.get("instead_of") else None,
    )
