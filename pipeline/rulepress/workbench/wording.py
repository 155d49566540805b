"""Entries in words, for lists and pickers. They are the same for everyone, so each ruleset's are made once."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..problems import RulepressError
from ..reading import Map, at_path
from ..record import Record, Statement, creation_fields, describe, filled
from ..ruleset import Ruleset
from ..schema import label_of


class Worded(NamedTuple):
    kind: str
    id: str
    name: str
    group: str  # the folder that its file is in, inside its kind's; or else its first label. None has one member.
    summary: str
    text: str
    statements: list[Statement]

    @property
    def gist(self) -> str:
        """All that it does, in one run of text."""
        said = (f"{each.label}: {each.text}" if each.label else each.text for each in self.statements)
        return " ".join(each if each.endswith((".", "!", "?")) else f"{each}." for each in said)


def text_of(ruleset: Ruleset, kind: str, name: str, key: str) -> str:
    """One of an entry's texts, with its formulas worked out as far as they can be for nobody in particular."""
    data = ruleset.entries[kind][name]
    if kind == "schema" or key not in data:
        return ""
    subject = Record.subject_of(ruleset, kind, name)
    try:
        return filled(data, key, subject.entry(kind, name).scope if kind in ruleset.kinds else subject.scope)
    except RulepressError:
        return str(data[key])


def worded(ruleset: Ruleset, kind: str) -> dict[str, Worded]:
    if (key := ("worded", kind)) not in ruleset.memo:
        found = [_worded(ruleset, kind, name) for name in ruleset.entries[kind]]
        sizes = Counter(each.group for each in found)
        ruleset.memo[key] = {each.id: each if sizes[each.group] > 1 else each._replace(group="") for each in found}
    return ruleset.memo[key]  # type: ignore[no-any-return]


def _worded(ruleset: Ruleset, kind: str, name: str) -> Worded:
    try:
        statements = describe(Record.subject_of(ruleset, kind, name).entry(kind, name)) if kind in ruleset.kinds else []
    except RulepressError:
        statements = []
    summary, text = (text_of(ruleset, kind, name, key) for key in ("summary", "text"))
    return Worded(kind, name, ruleset.name_of(kind, name), _group(ruleset, kind, name), summary, text, statements)


def _group(ruleset: Ruleset, kind: str, name: str) -> str:
    data = ruleset.entries[kind][name]
    folder = Path(data.place.file).parent if data.place else Path()
    if folder.parent.name == ruleset.plural(kind):
        return label_of(folder.name)
    return label_of(data["labels"][0]) if kind in ruleset.kinds and data.get("labels") else ""


def plural_name(ruleset: Ruleset, kind: str) -> str:
    return str(ruleset.kinds.get(kind, Map()).get("plural") or label_of(ruleset.plural(kind)))


def singular_name(ruleset: Ruleset, kind: str) -> str:
    return label_of(kind, ruleset.kinds.get(kind))


def type_name(ruleset: Ruleset, record_type: str) -> str:
    return label_of(record_type, ruleset.entries["record"].get(record_type))


def record_types(ruleset: Ruleset) -> dict[str, str]:
    """The types of record that can be made, with their names."""
    declared = ruleset.entries["record"]
    return {
        each: type_name(ruleset, each) for each in ruleset.record_types if not declared.get(each, Map()).get("abstract")
    }


def gist(record: Record) -> str:
    """Who she is in a line: the entries that she holds singly, or else the first words that creation asked for."""
    fields = creation_fields(record.ruleset, record.type)
    held = [
        record.ruleset.name_of(*record.ruleset.locate(value["id"], rules.get("kind")))
        for path, rules in fields
        if rules["type"] == "holding" and (value := at_path(record.data, path))
    ]
    texts = [at_path(record.data, path) for path, rules in fields if rules["type"] == "string"]
    return " · ".join(held or [text for text in texts if text][:2])
