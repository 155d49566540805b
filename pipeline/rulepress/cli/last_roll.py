"""The last roll made in each working folder, which `roll --then` and `roll --apply` take up."""

import json
import os
from contextlib import suppress
from pathlib import Path

import rulepress

from ..files import digest, file_digest, write_atomically
from ..problems import Problem, RulepressError, short_path


def _last_roll_file() -> Path:
    """One for each working folder. It is the user's state and no cache, since a lost roll cannot be made again."""
    import platformdirs

    state = os.environ.get("RULEPRESS_STATE") or platformdirs.user_state_path("rulepress", appauthor=False)
    return Path(state, "last-rolls", digest(os.fsencode(Path.cwd()))[:32] + ".json")


def _digests(outcome: "rulepress.Roll") -> dict[str, str]:
    return {str(file): file_digest(file) for file in (outcome.before.files if outcome.before else ())}


def remember(outcome: "rulepress.Roll", *, is_unfinished: bool = False) -> None:
    """Keep a roll, with how its files stand now."""
    if outcome.procedure or outcome.changes:
        with suppress(RulepressError):
            saved = outcome.as_json() | {"unfinished": outcome.people if is_unfinished else []}
            write_atomically(_last_roll_file(), json.dumps([saved, _digests(outcome)]).encode())


def left_unfinished(procedure: str) -> list[Problem]:
    """A warning, if the last roll was applied without a follow-up that is due, and this procedure is not that."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        saved, _ = json.loads(_last_roll_file().read_bytes())
        due = [each["name"] for each in saved["follow_ups"] if each.get("is_due") and each["procedure"] != procedure]
        if due and saved["unfinished"]:
            message = f"The roll before, of {saved['unfinished'][0]}, was left without this: {due[0]}."
            return [Problem(f"{message} Undo it and roll again, or make that roll by itself.", severity="warning")]
    return []


def _comes_out_the_same(roll: "rulepress.Roll") -> bool:
    """In an encounter the files change with every turn that is passed."""
    with suppress(RulepressError):
        again = rulepress.judge_again(roll)
        return [(each.told, each.changes) for each in again.chain] == [(each.told, each.changes) for each in roll.chain]
    return False


def last_roll(*, even_if_stale: bool = False) -> "rulepress.Roll":
    try:
        saved, digests = json.loads(_last_roll_file().read_bytes())
        changed = [] if even_if_stale else [key for key in digests if file_digest(Path(key)) != digests[key]]
        if not changed:
            return rulepress.resume(saved)
        if saved.get("encounter") and _comes_out_the_same(roll := rulepress.resume(saved)):
            return roll
        raise RulepressError(f"{short_path(changed[0])} has changed since the last roll. Roll again.")
    except (OSError, ValueError, KeyError, TypeError):
        raise RulepressError("There is no earlier roll in this folder. Name a ruleset and a procedure.") from None
