"""The last roll made in each working folder, which `roll --then` and `roll --apply` take up."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

import rulepress

from ..files import write_atomically
from ..problems import RulepressError


def _last_roll_file() -> Path:
    """One for each working folder. It is the user's state and no cache, since a lost roll cannot be made again."""
    import platformdirs

    state = os.environ.get("RULEPRESS_STATE") or platformdirs.user_state_path("rulepress", appauthor=False)
    return Path(state, "last-rolls", hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:32] + ".json")


def remember(outcome: "rulepress.Roll") -> None:
    if outcome.procedure:
        with suppress(RulepressError):
            write_atomically(_last_roll_file(), json.dumps(outcome.as_json()).encode())


def last_roll() -> "rulepress.Roll":
    try:
        return rulepress.resume(json.loads(_last_roll_file().read_bytes()))
    except (OSError, ValueError, KeyError, TypeError):
        raise RulepressError(
            "There is no earlier roll in this folder to take up. Name a ruleset and a procedure."
        ) from None
