"""A fork notes what it inherited when it was written, so that `check` can tell when a parent moves under a patch."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..files import write_atomically
from ..problems import Place, Problem, Problems, RulepressError, listed, short_path, suggest
from ..reading import Map, at_path, plain, read_bytes
from ..ruleset import Contribution, Layer, Ruleset, merge_settings
from ..schema import ANYTHING, REMOVE, ListEdit, Replacement, Rules, meaning, rules_inside
from .authorship import Authorship, keep_inside, parents_of

RECORD = "written-against.json"
_OPTIONS = "ruleset.yaml/options"
_LONGEST = 40  # a longer value is noted by its hash, so that the record is no copy of the parent


def drift(ruleset: Ruleset) -> list[Problem]:
    """Warn of each patch that does nothing, and by the fork's record, that hides a change or has lost its target."""
    problems = Problems()
    for layer in ruleset.layers:
        if not layer.is_bundled and "extends" in layer.manifest:
            _Drift(ruleset, layer, problems).find()
    return problems.in_order()


def record_parents(ruleset: Ruleset) -> Path:
    """Note the parents as they stand now. It answers every warning of a hidden change or a lost target."""
    if not parents_of(ruleset):
        raise RulepressError(f"{ruleset.name} extends nothing, so there is no parent to record.")
    authorship = Authorship(ruleset)
    entries = {_OPTIONS: _inherited_options(authorship)}
    for kind in ruleset.entries:
        entries |= _notes(ruleset, kind, authorship.inherited(kind).entries)
    versions = {layer.id: layer.manifest.get("version", "") for layer in parents_of(ruleset)}
    keep_inside(ruleset, [file := ruleset.folder / RECORD])
    write_atomically(file, _encoded(versions, entries))
    return file


def noted_afresh(ruleset: Ruleset, kind: str, inherited: Mapping[str, Map]) -> dict[Path, bytes]:
    """The record's new contents, if there is one, now that these entries are first patched as they stand today."""
    if not inherited or (record := _read(ruleset.layers[-1], Problems())) is None:
        return {}
    return {ruleset.folder / RECORD: _encoded(record["parents"], record["entries"] | _notes(ruleset, kind, inherited))}


def _notes(ruleset: Ruleset, kind: str, entries: Mapping[str, Map]) -> dict[str, Any]:
    return {f"{kind}/{name}": _note(entry, ruleset.rules_of(kind)) for name, entry in entries.items()}


def _note(value: Any, rules: Rules) -> Any:
    def shortened(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: shortened(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(shortened, part))
        is_long = isinstance(part, str) and len(part) > _LONGEST
        return "#" + hashlib.sha256(part.encode(errors="replace")).hexdigest()[:10] if is_long else part

    return shortened(meaning(value, rules))


def _inherited_options(authorship: Authorship) -> dict[str, Any]:
    rulings = authorship.inherited("ruling").entries
    defaults = {name: each["option"].get("default") for name, each in rulings.items() if "option" in each}
    return _note(defaults | merge_settings(authorship.ancestors, Problems()).get("options", {}), ANYTHING)  # type: ignore[no-any-return]


def _encoded(parents: Any, entries: Mapping[str, Any]) -> bytes:
    """A line to an entry, so that version control shows which ones moved."""
    lines = (f"{json.dumps(key)}: {json.dumps(entries[key], separators=(',', ':'))}" for key in sorted(entries))
    about = "What this fork inherited when it was written. Refresh it with: rulepress diff FOLDER --accept"
    head = f'{{"about": "{about}",\n"parents": {json.dumps(parents)},\n"entries": {{\n'
    return (head + ",\n".join(lines) + "\n}}\n").encode()


def _read(layer: Layer, problems: Problems) -> dict[str, Any] | None:
    file = layer.folder / RECORD
    if not file.exists():
        return None
    try:
        record = json.loads(read_bytes(file)) if layer.encloses(file) else None
    except (RulepressError, ValueError, RecursionError):
        record = None
    if isinstance(record, dict) and all(isinstance(record.get(key), dict) for key in ("parents", "entries")):
        return record
    problems.warn(f"This record of the parent cannot be read. Make it afresh with: {_accept(layer)}", Place(str(file)))
    return None


def _accept(layer: Layer) -> str:
    folder = short_path(layer.folder)
    return f"rulepress diff {json.dumps(folder, ensure_ascii=False) if ' ' in folder else folder} --accept"


def _edits(
    patch: Map, rules: Rules, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any, Rules, Place | None]]:
    for key, change in patch.items():
        if isinstance(change, Map):
            yield from _edits(change, rules_inside(rules, key), (*path, key))
        else:
            yield (*path, key), change, rules_inside(rules, key), patch.key_place(key)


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
        rules, recorded = self.ruleset.rules_of(kind), self.recorded or {}
        then = next(filter(None, (recorded.get(f"{kind}/{each}") for each in (name, said.id))), None)
        now = _note(inherited, rules)
        edits: Iterable[Any] = (
            _edits(said.data, rules) if said.action == "patch" else [((), said.data, rules, said.place)]
        )
        for path, change, field, place in edits:
            self.edit(path, change, field, place, then or now, now, disputed=disputed)

    def edit(
        self,
        path: tuple[str, ...],
        change: Any,
        rules: Rules,
        place: Place | None,
        then: Any,
        now: Any,
        *,
        disputed: bool,
    ) -> None:
        what = f"'{'.'.join(path)}'" if path else "this entry"
        old, new = at_path(then, path), at_path(now, path)
        settle = f"If yours should stand, run: {_accept(self.layer)}"
        prefixes = (path[:depth] for depth in range(1, len(path) + 1))
        lost = next((each for each in prefixes if at_path(then, each) is not None and at_path(now, each) is None), None)
        if change == REMOVE:
            return  # the loader reports one with nothing to remove
        if lost:
            beside = at_path(now, lost[:-1]) or {}
            hint = suggest(lost[-1], (key for key in beside if at_path(then, (*lost[:-1], key)) is None))
            message = f"This patch has lost its target: {self.parent} no longer has '{'.'.join(lost)}'."
            self.problems.warn(f"{message}{hint if 'Did you' in hint else ''} {settle}", place)
        elif isinstance(change, ListEdit):
            for item, spot in change.add.placed():
                if isinstance(new, list) and _note(item, rules_inside(rules)) in new:
                    name = plain(item.get("id", item) if isinstance(item, Map) else item)
                    self.problems.warn(f"This does nothing: {self.parent} has '{name}' in {what} already.", spot)
        elif new is not None and _note(change.value if isinstance(change, Replacement) else change, rules) == new:
            if not disputed:
                has = "now has" if old != new else "has"
                self.problems.warn(f"This does nothing: {self.parent} {has} the same for {what}. Delete it.", place)
        elif old != new:
            self.problems.warn(
                f"This hides a change: {self.parent} has changed {what}{_was(old, new)}. {settle}", place
            )
