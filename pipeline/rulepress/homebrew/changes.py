"""How one ruleset's entries and options differ from another's, in players' terms."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from ..formula import Formula, Reader as FormulaReader, in_words, shown, signed
from ..ids import to_number
from ..problems import RulepressError
from ..record import (
    Record,
    choice_words,
    describe,
    describe_effect,
    entry_reader,
    procedure_reader,
    record_reader,
    value_name,
)
from ..ruleset import BUILT_IN, GAME, LOOKS, Ruleset, feature_effects, is_secret, plan_of
from ..schema import EMPTY, Difference, Field, GroupField, differences, label_of, meaning
from ..words import all_of, is_on_paper, say

Reader = Literal["players", "gm", "editors"]

_FOR_EDITORS = (
    "examples",
    "source",
    "second_hand",
    "former_ids",
    "also_called",
    "order",
    "hidden",
    "description",
    "labels",
)
_UNSAID = ("bonuses", "effects", "abilities", "choices", "steps", "outputs", "formula", "schema", "rows", "values")


class Detail(NamedTuple):
    """One thing about a change, such as `Sneak +10 to +15`."""

    text: str
    reader: Reader = "players"


class RuleChange(NamedTuple):
    """What became of one entry or option. The details of an added entry say what it does."""

    kind: str  # a kind's id, or `option`
    heading: str  # the kind's plural, as it prints
    id: str
    name: str
    action: Literal["added", "removed", "changed"]
    details: tuple[Detail, ...]
    reader: Reader = "players"

    def __str__(self) -> str:
        if self.action == "changed":
            return f"{self.name}: {'; '.join(each.text for each in self.details)}"
        return f"{self.name}: {'new' if self.action == 'added' else 'removed'}"


class FieldChange(NamedTuple):
    """One field of an entry before and after, in words. The side that lacks it is empty."""

    label: str
    old: str
    new: str
    is_loss: bool  # it is cleared, or an item has gone from its list

    def __str__(self) -> str:
        if not self.new:
            return f"{self.label}: removed (was {self.old})"
        return f"{self.label}: now {self.new} (was {self.old or 'empty'})"


def field_changes(before: Ruleset, after: Ruleset, kind: str, name: str) -> list[FieldChange]:
    """Of an entry that both have. What it loses comes first."""
    then, now, found = _Wording(before, kind, name), _Wording(after, kind, name), []
    for path, old, new, rules in differences(then.data, now.data, after.schema_of(kind, name)):
        was, becomes = (
            "" if value in EMPTY else side.said(path, value, rules) for side, value in ((then, old), (now, new))
        )
        kept = meaning(new, rules) if isinstance(new, list) else []
        is_loss = not becomes or (isinstance(old, list) and any(each not in kept for each in meaning(old, rules)))
        label = (now if becomes else then).label(path) or label_of(path[-1])
        found.append(FieldChange(label, was, becomes, is_loss))
    return sorted(found, key=lambda each: not each.is_loss)


def from_to(name: str, old: str, new: str) -> str:
    """`Sneak +10 to +15`, for a terminal. Words would run together that way, and on paper it reads as a range."""
    if is_on_paper() or " " in old + new:
        return _about(name, say("now {new} (was {old})", old=old, new=new))
    return f"{name} {old} to {new}".lstrip()


def _about(name: str, words: str) -> str:
    """No verb joins them, since a name may be a plural."""
    return say("{label}: {text}", label=name.removesuffix(","), text=words) if name else words


def _field_name(key: str) -> str | None:
    """For the fields that any entry has."""
    return {
        "name": say("Name"),
        "summary": say("Summary"),
        "text": say("Text"),
        "gm_text": say("For the GM"),
        "grants": say("Comes with"),
        "excludes": say("Not with"),
        "requires": say("Needs"),
    }.get(key)


def changes_between(before: Ruleset, after: Ruleset) -> Iterator[RuleChange]:
    for name, setting in after.options.items():
        if (old := before.options.get(before.find("ruling", name) or name, setting)) != setting:
            detail = Detail(from_to("", shown(old), shown(setting)))
            reader = _reader(after, "ruling", name)
            yield RuleChange(
                "option", say("Options"), name, after.name_of("ruling", name), "changed", (detail,), reader
            )
    for kind in dict.fromkeys((*after.kinds, *before.kinds, *BUILT_IN)):
        yield from _changes_in(before, after, kind)


def _changes_in(before: Ruleset, after: Ruleset, kind: str) -> Iterator[RuleChange]:
    old, new = before.entries.get(kind, {}), after.entries.get(kind, {})
    heading = say("Fields") if kind == "schema" else (after if kind in after.entries else before).plural_name(kind)
    matched = set()
    for name in after.in_reading_order(kind) if new and is_on_paper() else new:
        entry = new[name]
        former = () if kind == "schema" else entry.get("former_ids", ())
        was = next((each for each in (name, *former) if each in old and (each == name or each not in new)), None)
        now, reader = _Wording(after, kind, name), _reader(after, kind, name)
        if was is None:
            yield RuleChange(
                kind, heading, name, now.name, "added", now.whole(), "editors" if kind == "schema" else reader
            )
            continue
        matched.add(was)
        then = _Wording(before, kind, was)
        details = [_detail(each, then, now) for each in differences(old[was], entry, after.schema_of(kind, name))]
        if kind == "value" and not details and then.number() != now.number():
            details = [Detail(from_to("", then.number(), now.number()))]  # it follows from something else that changed
        if was != name:
            details.append(Detail(from_to("its id", was, name), "editors"))
        if details:
            yield RuleChange(kind, heading, name, now.name, "changed", tuple(dict.fromkeys(details)), reader)
    for name in (each for each in old if each not in matched):
        reader = "editors" if kind == "schema" else _reader(before, kind, name)
        yield RuleChange(kind, heading, name, before.name_of(kind, name), "removed", (), reader)


def _reader(ruleset: Ruleset, kind: str, name: str) -> Reader:
    if kind == "document":
        return "editors"
    return "gm" if is_secret(ruleset, kind, name) else "players"


def _detail(difference: Difference, then: "_Wording", now: "_Wording") -> Detail:
    path, old, new, rules = difference
    fixed = now.field_names(path)
    is_a_look = path[0] in LOOKS and now.kind != "schema" and path[0] not in now.own_fields
    reader: Reader = "gm" if "gm_text" in fixed else "editors" if is_a_look or fixed & set(_FOR_EDITORS) else "players"
    if path[0] == "examples" and now.kind != "schema":
        return Detail(f"the example '{path[1]}' is {'removed' if new is None else 'changed' if old else 'new'}", reader)
    if path[-2:-1] == ("bonuses",) and None in (old, new):
        side = then if new is None else now
        bonus = f"{side.said(path, new or old, rules)} {side.label(path)}"
        return Detail(say("loses {what}", what=bonus) if new is None else say("gains {what}", what=bonus))
    old, new = (
        (rules.default or False if rules.type == "boolean" else rules.default) if each is None else each
        for each in (old, new)
    )
    label = now.label(path) if new is not None else then.label(path)
    if rules.type in ("list", "selector") and path[0] != "rows" and (words := _edit(difference, then, now)):
        return Detail(_about(label, words), reader)
    if new is None and (isinstance(old, dict) or rules.type == "text"):
        said = _about(label, say("removed"))
    elif new is None:
        said = _about(label, say("removed (was {old})", old=then.said(path, old, rules)))
    elif rules.type == "text":
        said = _about(label, say("now reads “{text}”", text=now.said(path, new, rules)))
    elif old is None and isinstance(new, dict):
        name, words = say("{name} (new)", name=label).strip(), now.said(path, new, rules)
        said = _about(name, words) if words else name
    elif old is None:
        said = _about(label, say("now {new}", new=now.said(path, new, rules)))
    else:
        said = from_to(label, then.said(path, old, then.rules_at(path)), now.said(path, new, rules))
    return Detail(said, reader)


def _edit(difference: Difference, then: "_Wording", now: "_Wording") -> str:
    """What a list gains and loses, if that is all that happens to it."""
    path, old, new, rules = difference
    olds, news = meaning(old or [], rules), meaning(new or [], rules)
    gained = [now.said(path, item, rules.each) for item in new or () if meaning(item, rules.each) not in olds]
    lost = [then.said(path, item, rules.each) for item in old or () if meaning(item, rules.each) not in news]
    if olds and news and len(lost) == len(olds):
        return ""
    gains, loses = say("gains {what}", what=all_of(gained)), say("loses {what}", what=all_of(lost))
    return ", ".join([gains] * bool(gained) + [loses] * bool(lost))


class _Wording:
    """One entry's fields in words, by the names and numbers of its own ruleset."""

    def __init__(self, ruleset: Ruleset, kind: str, name: str) -> None:
        self.ruleset, self.kind, self.id = ruleset, kind, name
        is_a_type = kind == "schema" and name in ruleset.record_types
        self.name = ruleset.type_name(name) if is_a_type else ruleset.name_of(kind, name)
        self.own_fields = ruleset.kind_fields(kind) if kind in ruleset.kinds else {}
        self.data = ruleset.entries[kind][name]

    @property
    def entry(self) -> Any:
        return Record.subject_of(self.ruleset, self.kind, self.id).entry(self.kind, self.id)

    def number(self) -> str:
        """A value that is a number of the rules themselves, worked out."""
        with suppress(RulepressError):
            if self.data.get("of") == GAME:
                return shown(Record.blank(self.ruleset).explain(self.id).value)
        return ""

    def whole(self) -> tuple[Detail, ...]:
        if self.kind == "schema":
            return (Detail(f"Fields: {shown(list(self.data))}"),)
        texts = [self.text(self.data[key]) for key in ("summary", "text", "message") if key in self.data]
        if self.kind == "value" and "formula" in self.data:
            texts.append(self.number() or self.said(("formula",), self.data["formula"], Field("formula")))
        if self.kind in self.ruleset.kinds:
            with suppress(RulepressError):
                texts += [_about(each.label, each.text) for each in describe(self.entry)]
        secret = [Detail(self.text(self.data["gm_text"]), "gm")] if "gm_text" in self.data else []
        return (*map(Detail, texts), *secret)

    def text(self, text: str) -> str:
        with suppress(RulepressError):
            text = Formula(text).filled(self.entry.scope)
        return " ".join(text.split())

    def _steps(self, path: tuple[str, ...]) -> Iterator[tuple[str, bool, Field, Any]]:
        """Each key on a path, whether the schema fixes it (or the writer chose it), its rules and its data."""
        rules = self.ruleset.schema_of(self.kind, self.id)
        data: Any = self.data
        for depth, key in enumerate(path):
            is_fixed = isinstance(rules, GroupField) or (self.kind == "schema" and depth > 0)
            rules, data = rules.inside(key), data.get(key) if isinstance(data, dict) else None
            yield key, is_fixed, rules, data

    def field_names(self, path: tuple[str, ...]) -> set[str]:
        return {key for key, is_fixed, _, _ in self._steps(path) if is_fixed}

    def rules_at(self, path: tuple[str, ...]) -> Field:
        return list(self._steps(path))[-1][2]

    def label(self, path: tuple[str, ...]) -> str:
        words: list[str] = []
        for (key, is_fixed, rules, data), above in zip(self._steps(path), ("", *path), strict=False):
            if not is_fixed and above == "bonuses":
                target, _, part = key.partition(".")
                words.append(value_name(Record.blank(self.ruleset), target, part or None))
            elif not is_fixed:
                words.append(label_of(key, data if isinstance(data, dict) and isinstance(rules, GroupField) else None))
            elif key not in _UNSAID and not (self.kind == "schema" and key == "valuesrules"):
                own = rules.name or (_field_name(key) if len(words) == 0 else None)
                words.append(own or (shown(key) if words else label_of(key)))
        return ", ".join(words)

    def said(self, path: tuple[str, ...], value: Any, rules: Field) -> str:
        sort = rules.type
        if isinstance(value, list):
            return all_of(self.said(path, item, rules.each) for item in value) or say("none")
        if isinstance(value, dict):
            return self._group(path, value, rules)
        if not isinstance(value, str):
            return shown(value)
        if (number := to_number(value)) is not None and sort != "string":
            return signed(number) if path[-1] in ("add", "bonus") or path[-2:-1] == ("bonuses",) else shown(number)
        with suppress(RulepressError):
            if sort in ("formula", "dice"):
                return in_words(value, self._reader)
            if sort in ("entry", "holding"):
                return self.ruleset.name_of(*self.ruleset.locate(value, rules.kind))
        return self.text(value) if sort == "text" else shown(value) if sort == "id" else " ".join(value.split())

    @property
    def _reader(self) -> FormulaReader:
        """It is told no numbers and no options, so that two formulas differ as they are written."""
        if self.kind == "procedure":
            return procedure_reader(self.ruleset, plan_of(self.ruleset, self.id), None)
        if self.kind in (*self.ruleset.kinds, "kind"):
            kind, name = (self.id, None) if self.kind == "kind" else (self.kind, self.id)
            return entry_reader(self.ruleset, kind, name, None)
        return record_reader(self.ruleset, Record.subject_of(self.ruleset, self.kind, self.id).type, None)

    def _group(self, path: tuple[str, ...], value: dict[str, Any], rules: Field) -> str:
        if self.kind == "schema" and isinstance(value.get("description"), str):
            return str(value["description"])
        if len(path) == 2 and path[0] == "effects" and self.kind != "schema":
            with suppress(RulepressError, StopIteration):
                return describe_effect(
                    next(each for each in feature_effects(self.data) if each.id == path[1]), self.entry
                )
        if len(path) == 2 and path[0] == "choices" and self.kind in self.ruleset.kinds:
            with suppress(RulepressError, KeyError):
                return choice_words(self.entry, path[1]).removesuffix(".")
        parts = []
        for key, part in value.items():
            if key != "name" or not isinstance(rules, GroupField):
                words = self.said((*path, key), part, rules.inside(key))
                parts.append(
                    words if key == rules.short else f"{shown(key)} {f'({words})' if isinstance(part, dict) else words}"
                )
        return ", ".join(parts)
