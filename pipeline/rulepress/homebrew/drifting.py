"""A fork notes what it inherited when it was written, so that `check` can tell when a parent moves under a patch."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..filenames import RECORD
from ..files import digest
from ..problems import Place, Problem, Problems, RulepressError, listed, nearest
from ..reading import Map, at_path, plain
from ..ruleset import Contribution, Layer, Ruleset, accepting, load_folder, merge_settings, record_of
from ..schema import ANYTHING, REMOVE, Field, ListEdit, Replacement, meaning
from ..transactions import commit, locked
from .authorship import Authorship, keep_inside, parents_of

_OPTIONS = "ruleset.yaml/options"
_LONGEST = 40  # a longer value is noted by its hash, so that the record is no copy of the parent


def drift(ruleset: Ruleset) -> list[Problem]:
    """Warn of each patch that does nothing, and by the fork's record, that hides a change or has lost its target."""
    problems = Problems()
    for layer in ruleset.layers:
        if not layer.is_bundled and "extends" in layer.manifest:
            _Drift(ruleset, layer, problems).find()
    return problems.in_order()


def record_parents(folder: Path) -> Path:
    """Note the parents as they stand now. It answers every warning of a hidden change, a lost target or a gained id."""
    if not parents_of(ruleset := load_folder(folder, vouched=True)):
        raise RulepressError(f"{ruleset.name} extends nothing, so there is no parent to record.")
    with locked([folder / RECORD]):
        commit(contents := parents_noted(load_folder(folder, vouched=True)), folder)
    return next(iter(contents))


def parents_noted(ruleset: Ruleset) -> dict[Path, bytes]:
    authorship = Authorship(ruleset)
    entries = {_OPTIONS: _inherited_options(authorship)}
    for kind in ruleset.entries:
        entries |= _notes(ruleset, kind, authorship.inherited(kind).entries)
    versions = {layer.id: layer.manifest.get("version", "") for layer in parents_of(ruleset)}
    own = sorted({gained.key for claim, gained in ruleset.overlaps if claim.layer == ruleset.layers[-1]})
    keep_inside(ruleset, [file := ruleset.folder / RECORD])
    return {file: _encoded(versions, entries, own)}


def noted_afresh(ruleset: Ruleset, kind: str, inherited: Mapping[str, Map]) -> dict[Path, bytes]:
    """The record's new contents, if there is one, now that these entries are first patched as they stand today."""
    if not inherited or (record := _read(ruleset.layers[-1], Problems())) is None:
        return {}
    entries = record["entries"] | _notes(ruleset, kind, inherited)
    return {ruleset.folder / RECORD: _encoded(record["parents"], entries, record.get("own", []))}


def _notes(ruleset: Ruleset, kind: str, entries: Mapping[str, Map]) -> dict[str, Any]:
    return {f"{kind}/{name}": _note(entry, ruleset.schema_of(kind)) for name, entry in entries.items()}


def _note(value: Any, rules: Field) -> Any:
    def shortened(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: shortened(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(shortened, part))
        is_long = isinstance(part, str) and len(part) > _LONGEST
        return "#" + digest(part.encode(errors="replace"))[:10] if is_long else part

    return shortened(meaning(value, rules))


def _inherited_options(authorship: Authorship) -> dict[str, Any]:
    rulings = authorship.inherited("ruling").entries
    defaults = {name: each["option"].get("default") for name, each in rulings.items() if "option" in each}
    return _note(defaults | merge_settings(authorship.ancestors, Problems()).get("options", {}), ANYTHING)  # type: ignore[no-any-return]


def _encoded(parents: Any, entries: Mapping[str, Any], own: list[str]) -> bytes:
    """A line to an entry, so that version control shows which ones moved. `own` are the ids that the fork had first."""
    lines = (f"{json.dumps(key)}: {json.dumps(entries[key], separators=(',', ':'))}" for key in sorted(entries))
    about = "What this fork inherited when it was written. Refresh it with: rulepress diff FOLDER --accept"
    first = f'"own": {json.dumps(own)},\n' if own else ""
    head = f'{{"about": "{about}",\n"parents": {json.dumps(parents)},\n{first}"entries": {{\n'
    return (head + ",\n".join(lines) + "\n}}\n").encode()


def _read(layer: Layer, problems: Problems) -> dict[str, Any] | None:
    if (record := record_of(layer)) is None and (file := layer.folder / RECORD).exists():
        message = f"This record of the parent cannot be read. Make it afresh with: {accepting(layer)}"
        problems.warn(message, Place(str(file)), "unreadable")
    return record


def _edits(
    patch: Map, rules: Field, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any, Field, Place | None]]:
    for key, change in patch.items():
        if isinstance(change, Map):
            yield from _edits(change, rules.inside(key), (*path, key))
        else:
            yield (*path, key), change, rules.inside(key), patch.key_place(key)


def _was(old: Any, new: Any) -> str:
    """` from 10 to 12`, where the values are short enough to have been noted."""
    if old is None:
        return f" to {new}" if isinstance(new, str | bool) and not str(new).startswith("#") else ""
    if isinstance(old, dict) and isinstance(new, dict):
        return f" ({listed(key for key in dict.fromkeys((*old, *new)) if old.get(key) != new.get(key))})"
    is_plain = all(isinstance(each, str | bool) and not str(each).startswith("#") for each in (old, new))
    return f" from {old} to {new}" if is_plain else ""


class _Drift:
    def __init__(self, ruleset: Ruleset, layer: Layer, problems: Problems) -> None:
        self.ruleset, self.layer, self.problems = ruleset, layer, problems
        self.authorship = Authorship(ruleset, layer)
        self.recorded: dict[str, Any] | None = (_read(layer, problems) or {}).get("entries")
        self.parent = listed(each.id for each in ruleset.layers if each.folder in layer.parents)

    def find(self) -> None:
        for kind in self.ruleset.entries:
            if own := self.authorship.changes(kind):
                inherited, disputed = self.authorship.inherited(kind)
                for name, said in own.items():
                    if name in inherited and said.action != "remove":
                        self.entry(kind, name, said, inherited[name], disputed=disputed)
        options = self.layer.manifest.get("options")
        if options and self.recorded and (then := self.recorded.get(_OPTIONS)):
            now = _inherited_options(self.authorship)
            # To set an option to what it is already pins it, which is worth doing. Only a change is news.
            for edit in _edits(options, ANYTHING):
                if at_path(then, edit[0]) not in (None, at_path(now, edit[0])):
                    self.edit(*edit, then, now, disputed=False)

    def entry(self, kind: str, name: str, said: Contribution, inherited: Map, *, disputed: bool) -> None:
        rules, recorded = self.ruleset.schema_of(kind), self.recorded or {}
        then = next(filter(None, (recorded.get(f"{kind}/{each}") for each in (name, said.id))), None)
        now = _note(inherited, rules)
        edits: Iterable[Any] = (
            _edits(said.data, rules) if said.action == "patch" else [((), said.data, rules, said.place)]
        )
        own = {claim.id for claim, gained in self.ruleset.overlaps if claim.key == gained.key and claim.kind == "field"}
        for path, change, field, place in edits:
            if kind == "schema" and path and f"{name}.{path[0]}" in own:
                continue  # the loader has told of it
            self.edit(path, change, field, place, then or now, now, disputed=disputed)

    def edit(
        self,
        path: tuple[str, ...],
        change: Any,
        rules: Field,
        place: Place | None,
        then: Any,
        now: Any,
        *,
        disputed: bool,
    ) -> None:
        what = f"'{'.'.join(path)}'" if path else "this entry"
        old, new = at_path(then, path), at_path(now, path)
        settle = f"If yours should stand, run: {accepting(self.layer)}"
        prefixes = (path[:depth] for depth in range(1, len(path) + 1))
        lost = next((each for each in prefixes if at_path(then, each) is not None and at_path(now, each) is None), None)
        if change == REMOVE:
            return  # the loader reports one with nothing to remove
        if lost:
            beside = at_path(now, lost[:-1]) or {}
            near = nearest(lost[-1], (key for key in beside if at_path(then, (*lost[:-1], key)) is None))
            hint = f" Did you mean '{near}'?" if near else ""
            message = f"This patch has lost its target: {self.parent} no longer has '{'.'.join(lost)}'."
            self.problems.warn(f"{message}{hint} {settle}", place, code="drift")
        elif isinstance(change, ListEdit):
            for item, spot in change.add.placed():
                if isinstance(new, list) and _note(item, rules.each) in new:
                    name = plain(item.get("id", item) if isinstance(item, Map) else item)
                    self.problems.warn(
                        f"This does nothing: {self.parent} has '{name}' in {what} already.", spot, code="does_nothing"
                    )
        elif new is not None and _note(change.value if isinstance(change, Replacement) else change, rules) == new:
            if not disputed:
                has = "now has" if old != new else "has"
                self.problems.warn(
                    f"This does nothing: {self.parent} {has} the same for {what}. Delete it.",
                    place,
                    code="does_nothing",
                )
        elif old != new:
            self.problems.warn(
                f"This hides a change: {self.parent} has changed {what}{_was(old, new)}. {settle}", place, code="drift"
            )
