"""One form's life between requests: what it was opened with, what it holds now, and which file that came from."""

from dataclasses import dataclass, replace
from typing import Any

from flask import abort, request

from ...actions import Data
from ...reading import DELETE
from ..bench import action, decoded
from .data import entered, pressed


@dataclass(frozen=True)
class FormState:
    base: Data
    data: Data
    digest: str  # of what was on disk when `base` was read

    @property
    def is_dirty(self) -> bool:
        return self.data != self.base

    @staticmethod
    def sent() -> "FormState":
        """The form as the page had it, before this request's edit."""
        form = request.form
        return FormState(decoded(form["base"], dict), decoded(form["data"], dict), form["digest"])

    @staticmethod
    def resumed(saved: Data, digest: str) -> "FormState":
        """The form as this request leaves it. One with nothing unsaved follows the disk."""
        state, form = FormState(saved, saved, digest), request.form
        if "data" not in form or action()[0] == "discard":
            return state
        sent = FormState.sent()
        if action()[0] == "merge":
            return replace(state, data=merged(sent.base, sent.data, saved))
        if sent.is_dirty:
            state = sent
        try:
            if (name := form.get("changed", "")).startswith("["):
                reading, *path = decoded(name, list)
                edited = entered(sent.data, reading, tuple(path), form.getlist(name))
            else:
                edited = pressed(sent.data, *action(), form)
        except (LookupError, TypeError, ValueError, AttributeError):
            abort(400, "That part of the form is no longer there.")
        # The edit was made to what the page showed, which may be a moment older than the disk.
        return replace(state, data=merged(sent.data, edited, state.data))


def merged(base: Any, mine: Any, theirs: Any) -> Any:
    """Both sets of changes. A list gains and loses the items of both; where anything else clashes, mine stands."""
    if mine == base or theirs == base:
        return theirs if mine == base else mine
    if isinstance(mine, list) and isinstance(theirs, list):
        old = base if isinstance(base, list) else []
        gone = [item for item in old if item not in theirs]
        return [item for item in mine if item not in gone] + [item for item in theirs if item not in (*old, *mine)]
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        return mine
    sides = (base if isinstance(base, dict) else {}, mine, theirs)
    both = {key: merged(*(side.get(key, DELETE) for side in sides)) for key in (*theirs, *mine)}
    return {key: value for key, value in both.items() if value is not DELETE}
