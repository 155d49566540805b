"""The last roll made in each working folder, which `roll --then` and `roll --apply` take up."""

import json
import os
from contextlib import suppress
from pathlib import Path

import rulepress

from ..files import digest, file_digest, write_atomically
from ..problems import RulepressError, short_path


def _last_roll_file() -> Path:
    """One for each working folder. It is the user's state and no cache, since a lost roll cannot be made again."""
    import platformdirs

    state = os.environ.get("RULEPRESS_STATE") or platformdirs.user_state_path("rulepress", appauthor=False)
    return Path(state, "last-rolls", digest(os.fsencode(Path.cwd()))[:32] + ".json")


def _digests(outcome: "rulepress.Roll") -> dict[str, str]:
    return {str(file): file_digest(file) for file in (outcome.before.files if outcome.before else ())}


def remember(outcome: "rulepress.Roll") -> None:
    """Keep a roll, with how its files stand now."""
    if outcome.procedure or outcome.changes:
        with suppress(RulepressError):
            write_atomically(_last_roll_file(), json.dumps([outcome.as_json(), _digests(outcome)]).encode())


def last_roll(*, even_if_stale: bool = False) -> "rulepress.Roll":
    try:
        saved, digests = json.loads(_last_roll_file().read_bytes())
        if not even_if_stale and (changed := [key for key in digests if file_digest(Path(key)) != digests[key]]):
            raise RulepressError(f"{short_path(changed[0])} has changed since the last roll. Roll again.")
        return rulepress.resume(saved)
    except (OSError, ValueError, KeyError, TypeError):
        raise RulepressError("There is no earlier roll in this folder. Name a ruleset and a procedure.") from None
