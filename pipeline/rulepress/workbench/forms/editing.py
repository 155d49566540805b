"""What one request does to a form: the fields that were typed into, and then the button that was pressed."""

import json
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Any

from flask import abort, request

from ...actions import Changed, Data
from ...ids import to_key
from ...problems import Problem, RulepressError
from ...reading import DELETE, FieldPath, at_path
from ...schema import label_of
from ..bench import action, decoded
from .data import ADDING, NAMED, PICKING, entered
from .history import History
from .keys import Gone, fitted, path_of
from .state import FormState

_OTHER_VERSIONS = ("merge", "keep", "undo", "redo")
_A_SLIP = 12  # characters; to delete more than this is a step of its own


class Editing:
    """`saved` is what the disk has now, and `digest` is its own. `source` names the place that it was read from."""

    def __init__(self, saved: Data, digest: str, shape: Callable[[Any], Data], source: str = "") -> None:
        self.saved, self.digest, self.shape, self.source = saved, digest, shape, source
        self.token = request.form.get("token") or secrets.token_hex(8)
        self.refusals: list[Problem] = []
        self.has_followed = False  # the disk, with nobody asking
        try:
            self.history = History.unpacked(request.form.get("history", ""))
            self.state = self.sent = _sent() if is_sent() else FormState({}, {}, "").following(saved, digest)
            if is_sent():
                self._resume()
        except (LookupError, TypeError, ValueError, AttributeError, zlib.error):
            abort(400, "The form cannot be read.")

    @property
    def is_behind(self) -> bool:
        return self.state.digest != self.digest

    @property
    def is_edited(self) -> bool:
        """By this request, and not by going back to some other version."""
        return self.state.data != self.sent.data and self.state.is_dirty and action()[0] not in _OTHER_VERSIONS

    @property
    def hidden(self) -> dict[str, str]:
        """The fields that carry it to the next request."""
        state = self.state
        parts = {"base": state.base, "data": state.data, "items": [state.base_keys, state.keys, state.unsettled]}
        texts = {"digest": state.digest, "history": self.history.packed(), "token": self.token, "source": self.source}
        return {name: json.dumps(part, ensure_ascii=False) for name, part in parts.items()} | texts

    def step(self, state: FormState, typing: str = "") -> None:
        """A change that can be undone."""
        if (state := state.holding(self.shape(state.data))) != self.state:
            self.history.leave(self.state, typing)
            self.state = state

    def check_ready(self) -> None:
        """To be saved."""
        if self.refusals:
            raise RulepressError("Nothing was saved yet. Look the form over, and save again.")
        if self.is_behind:
            raise Changed
        if self.state.clashes:
            raise RulepressError("Nothing was saved yet. First say which version to keep.")

    def was_saved(self, saved: Data, digest: str) -> None:
        before, self.state = self.state, self.state.following(saved, digest)
        self.saved, self.digest = saved, digest
        self.history.saved(before, self.state)

    def _resume(self) -> None:
        form, (verb, arguments) = request.form, action()
        for name in form.getlist("changed"):
            if name.startswith("["):
                self._enter(name, form.getlist(name))
        for name, text in form.items() if verb else ():
            if name.startswith(f'["{ADDING}"') and text.strip():
                self._add(name, text, is_saving=verb == "save")
            elif name.startswith(f'["{PICKING}"') and text:
                self._pick(tuple(decoded(name, list)[1:]), *decoded(text, list))
        with suppress(Gone):  # as after a double click
            self._press(verb, arguments)
        state, is_moved = self.state, form.get("source", self.source) != self.source
        if is_moved and state.is_dirty:
            self.state = state.merged(self.saved, self.digest)
        elif state.data == self.saved and not state.clashes and self.is_behind:  # as when a save's answer was lost
            self.was_saved(self.saved, self.digest)
        elif not state.is_dirty and (state is self.sent or is_moved or verb in ("undo", "redo")):
            self.has_followed = state is self.sent and state.data != self.saved
            self.state = state.following(self.saved, self.digest)

    def _enter(self, name: str, texts: list[str]) -> None:
        reading, *address = decoded(name, list)
        try:
            old = at_path(self.state.data, path_of(self.state.keys, tuple(address)))
        except Gone:
            if typed := " ".join(texts).strip():
                self.refusals.append(Problem(f"You entered “{typed}” in something that has since been removed."))
            return
        new = entered(old, reading, texts)
        is_typing = not reading.startswith("several") and _deleted(old, new) <= _A_SLIP
        self.step(self.state.with_value(tuple(address), new), name * is_typing)

    def _add(self, name: str, text: str, *, is_saving: bool) -> None:
        """What stands in a box for adding is added by any button. `sneak: 5` brings its value along."""
        _, blank, *address = decoded(name, list)
        key, _, value = (part.strip() for part in text.partition(":"))
        with suppress(Gone):
            if to_key(key) and self._add_key(tuple(address), key, value or _named(blank, key), is_wanted=bool(value)):
                if is_saving and not value:
                    self.refusals.append(Problem(f"“{key}” has been added, and has no value yet."))
            elif value or not to_key(key):
                self.refusals.append(Problem(f"“{text}” was not added. Begin it with a name."))

    def _pick(self, address: FieldPath, key: str | None, item: Any) -> None:
        """An offer goes at the end of a list, or under a key that is free."""
        with suppress(Gone):
            there = at_path(self.state.data, path_of(self.state.keys, address)) or ()
            if key is not None:
                free = next(
                    each for each in (key, *(f"{key}_{n}" for n in range(2, len(there) + 3))) if each not in there
                )
                self.step(self.state.with_value((*address, free), item))
            elif item not in there:
                self.step(self.state.with_item(address, item))

    def _add_key(self, address: FieldPath, key: str, value: Any, *, is_wanted: bool = False) -> bool:
        address = (*address, to_key(key))
        if is_added := is_wanted or at_path(self.state.data, path_of(self.state.keys, address)) is None:
            self.step(self.state.with_value(address, value))
        return is_added

    def _press(self, verb: str, arguments: list[Any]) -> None:
        state = self.state
        match verb, arguments:
            case "remove", [list(address)]:
                self.step(state.with_value(tuple(address), DELETE))
            case "set", [list(address), value]:
                self.step(state.with_value(tuple(address), value))
            case "append", [list(address), item]:
                self.step(state.with_item(tuple(address), item))
            case "add_key", [list(address), str(box), blank] if to_key(key := request.form.get(box, "")):
                self._add_key(tuple(address), key.partition(":")[0], _named(blank, key))
            case "keep", [list(address), str(side)]:
                self.step(state.settled(tuple(address), side))
            case "merge", []:
                self.step(state.merged(self.saved, self.digest))
            case "discard", []:
                self.step(state.following(self.saved, self.digest))
            case "undo" | "redo", []:
                self.state = self.history.travel(state, back=verb == "undo")


def _named(blank: Any, words: str) -> Any:
    """Where it can have a name, that keeps what its key would lose."""
    if blank != NAMED:
        return blank
    return {} if label_of(to_key(words)) == words[:1].upper() + words[1:] else {"name": words}


def is_sent() -> bool:
    return "data" in request.form


def as_opened() -> tuple[Data, str]:
    """What the form that was sent had been opened with, and its digest."""
    return decoded(request.form["base"], dict), request.form.get("digest", "")


def _sent() -> FormState:
    (base, digest), data = as_opened(), decoded(request.form["data"], dict)
    base_keys, keys, unsettled = decoded(request.form.get("items", "[{}, {}, []]"), list)
    return FormState(base, data, digest, fitted(base_keys, base), fitted(keys, data), unsettled)


def _deleted(old: Any, new: Any) -> int:
    """How many characters a change took out."""
    before, after = ("" if each in (None, DELETE) else str(each) for each in (old, new))
    start = _in_common(before, after)
    return len(before) - start - _in_common(before[start:][::-1], after[start:][::-1])


def _in_common(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
