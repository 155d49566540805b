"""An entry's form for the length of one request: the ruleset that it goes into, trying it out, and saving it."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import abort, request

from ..actions import shaped, start_fork
from ..filenames import file_id
from ..files import digest_of
from ..ids import to_id
from ..press import is_own_icon
from ..problems import Problem, RulepressError
from ..reading import Map
from ..ruleset import SHELF, Ruleset, ruleset_id
from ..schema import GroupField, label_of
from .bench import action, bench, view
from .entry_files import Written, entry_data, entry_digest, refuse_namesake, save_entry, tried_entry
from .folder import OpenedRuleset
from .forms.controls import Control, give_addresses
from .forms.editing import Editing, as_opened, is_sent
from .forms.entries import EntryControls
from .forms.slips import in_form_words, with_names
from .pictures import keep_upload, kept_files, uploaded

# Shown even while they are empty
_FIRST = ("name", "summary", "text", "icon", "picture")
_USUAL = ("formula", "bonuses", "effects", "choices", "grants", "requires", "abilities")
_NOT_COPIED = ("examples", "former_ids", "also_called", "source", "second_hand", "incomplete", "picture", "order")


class EntryEditor:
    """An installed ruleset is changed in a fork, so the form shows the entry as the chosen fork has it."""

    def __init__(self, rules: OpenedRuleset, kind: str, name: str) -> None:
        self.rules, self.kind = rules, kind
        if name and name not in (entries := rules.usable().entries[kind]):  # its file may have been renamed
            digests = ((each, entry_digest(entry_data(rules.usable(), kind, each))) for each in entries)
            name = next((each for each, digest in digests if digest == as_opened()[1]), name)
        self.lost = name if name not in rules.usable().entries[kind] else ""  # it has gone since the form was opened
        self.name = "" if self.lost else name
        self.forks = {key: each for key, each in view().rulesets.items() if self._can_go_into(each)}
        self.fork = self._chosen_fork()
        self.source = self.fork or rules
        self.ruleset = self.source.usable()
        self.schema = self.ruleset.schema_of(kind)
        saved = entry_data(self.ruleset, kind, self.name)
        on_disk = as_opened() if self.lost else (saved, entry_digest(saved))
        self.editing = Editing(*on_disk, lambda data: shaped(data, self.schema, self.ruleset), self.source.key)
        original = (
            request.form.get("original") if action()[0] == "copy" else None if is_sent() else request.args.get("copy")
        )
        if not name and original:
            self._copy(self.ruleset.find(kind, original) or abort(404))

    def _copy(self, original: str) -> None:
        data = entry_data(self.ruleset, self.kind, original)
        if isinstance(self.schema, GroupField):
            left_out = {*_NOT_COPIED, *["icon"] * is_own_icon(str(data.get("icon", "")))}
            left_out -= self.ruleset.kind_fields(self.kind).keys()
            name = self.editing.state.data.get("name") or f"Copy of {self.ruleset.name_of(self.kind, original)}"
            files = kept_files(self.ruleset, self.ruleset.entries[self.kind][original], data)
            called = str(data.get("picture"))
            data = {"name": name} | {key: part for key, part in data.items() if key not in (*left_out, "name")}
            data |= {"picture": keep_upload(bench().scratch, called, files[called])} if called in files else {}
        self.editing.step(self.editing.state.refilled(data))

    def _can_go_into(self, fork: OpenedRuleset) -> bool:
        if self.rules.is_own or not (fork.is_own and fork.ruleset and fork.ruleset.includes(self.rules.folder)):
            return False
        entries = fork.ruleset.entries.get(self.kind)
        return entries is not None and (not self.name or self.name in entries)

    def _chosen_fork(self) -> OpenedRuleset | None:
        usual = request.form.get("source", "") if is_sent() else next(iter(self.forks), "")
        if (key := request.form.get("fork", usual)) in self.forks or action()[0] != "save":
            return self.forks.get(key)
        return next((each for each in self.forks.values() if each.folder == _place_for(_fork_name())), None)

    @property
    def id(self) -> str:
        """A new entry's id is made from its name."""
        return self.name or self.lost or to_id(request.form.get("id") or str(self.editing.state.data.get("name", "")))

    def tried(self) -> tuple[Ruleset | None, list[tuple[Any, Problem]]]:
        """Call it while `trying`. The scratch folder stays the same, so only what has changed is checked again."""
        folder = bench().scratch / "trial" / digest_of(self.ruleset.folder)[:12]
        data, saved = self.editing.state.data, self.ruleset.entries[self.kind].get(self.name, Map())
        pictures = kept_files(self.ruleset, saved, data) | uploaded(bench().scratch, data)
        ruleset, problems = tried_entry(folder, self.ruleset, self.kind, self.id or "new_entry", data, pictures)
        own = {self.id or "new_entry": label_of(self.id or "new_entry", data if self.kind != "schema" else None)}
        return ruleset, [
            (path, with_names(in_form_words(self.schema, path, each), self.ruleset, self.schema.at(path), own))
            for path, each in problems
        ]

    def controls(self) -> Control:
        maker = EntryControls(self.ruleset, self.kind, self.editing.state.data, request.form)
        form = Control("group", (), "Fields", rules=self.schema)
        if not isinstance(self.schema, GroupField):
            maker.fill_map(form, self.editing.state.data)
        else:
            maker.fill_group(form, self.editing.state.data)
            self._put_in_order(form)
        give_addresses([form], self.editing.state.keys)
        return form

    def _put_in_order(self, form: Control) -> None:
        own = self.ruleset.kind_fields(self.kind)
        shown = (
            key for key, each in own.items() if each.required or not (each.hidden or self.schema.preferred_to(key))
        )
        first = [*_FIRST, *shown, *_USUAL]
        form.children += [each for each in form.folded if each.path[0] in first]
        form.folded = [each for each in form.folded if each.path[0] not in first]
        form.folded += [each for each in form.children if each.path == ("examples",)]
        form.children = [each for each in form.children if each.path != ("examples",)]
        form.children.sort(key=lambda each: [*first, each.path[0]].index(each.path[0]))

    def check_ready(self) -> None:
        """Whatever can be refused is refused before a fork is made."""
        self.editing.check_ready()
        if not self.id:
            raise RulepressError("Give it a name first.")
        if not self.name:
            refuse_namesake(self.ruleset, self.kind, self.id)
        elif not self.editing.state.is_dirty:
            raise RulepressError(f"There is nothing to save: {self.source.name} has it like this already.")
        if not self.source.is_own and request.form.get("fork"):
            raise RulepressError("Nothing was saved, since that fork can no longer take it. Choose where it is to go.")

    def save(self) -> Written:
        state = self.editing.state
        pictures = uploaded(bench().scratch, state.data)
        changes = self.kind, self.id, state.data, state.digest if self.name else None, state.origins, pictures
        if self.source.is_own:
            return save_entry(self.ruleset, *changes)
        fork = new_fork(self.ruleset)
        try:
            return save_entry(fork, *changes)
        except RulepressError:
            shutil.rmtree(fork.folder, ignore_errors=True)  # it is empty, and would only block the next try
            with suppress(OSError):
                fork.folder.parent.rmdir()
            raise


def new_fork(parent: Ruleset) -> Ruleset:
    """By the name that the form gives."""
    folder = _place_for(name := _fork_name())
    if not ruleset_id(name):
        raise RulepressError(f"{parent.name} is never written to. Name a fork to keep your changes in.")
    if not folder.parent.resolve().is_relative_to(view().root):
        raise RulepressError(f"'{SHELF}' is a link out of this folder, so nothing is written there.")
    if folder.exists() and any(folder.iterdir()):
        raise RulepressError(f"There is a folder {SHELF}/{folder.name} already. Give the fork another name.")
    return start_fork(folder.with_name(name), parent)


def _fork_name() -> str:
    return re.sub(r"[\\/:.]", " ", request.form.get("fork_name", "")).strip()  # it must not be read as a path


def _place_for(fork_name: str) -> Path:
    return view().root / SHELF / (ruleset_id(fork_name) and ruleset_id(file_id(fork_name)))
