"""How one ruleset's entries and options differ from another's, in players' terms."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from ..formula import Formula, in_words, shown, signed
from ..ids import to_number
from ..problems import RulepressError, listed
from ..record import Record, choice_words, describe, describe_effect, labeller, value_name
from ..ruleset import BUILT_IN, GAME, Ruleset, feature_effects, is_secret
from ..schema import Difference, Field, GroupField, differences, label_of, meaning

Reader = Literal["players", "gm", "editors"]

_FOR_EDITORS = ("examples", "source", "second_hand", "former_ids", "order", "hidden", "description", "labels")
_UNSAID = ("bonuses", "effects", "abilities", "choices", "steps", "outputs", "formula", "schema", "rows", "values")
_LABELS = {"grants": "Comes with", "excludes": "Not with", "requires": "Needs", "gm_text": "For the GM"}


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


def from_to(old: str, new: str) -> str:
    """`+10 to +15`. Words would run together that way, so they are set apart."""
    return f"is now {new} (was {old})" if " " in old + new else f"{old} to {new}"


def changes_between(before: Ruleset, after: Ruleset) -> Iterator[RuleChange]:
    for name, setting in after.options.items():
        if (old := before.options.get(before.find("ruling", name) or name, setting)) != setting:
            detail = Detail(from_to(shown(old), shown(setting)))
            reader = _reader(after, "ruling", name)
            yield RuleChange("option", "Options", name, after.name_of("ruling", name), "changed", (detail,), reader)
    for kind in dict.fromkeys((*after.kinds, *before.kinds, *BUILT_IN)):
        yield from _changes_in(before, after, kind)


def _changes_in(before: Ruleset, after: Ruleset, kind: str) -> Iterator[RuleChange]:
    old, new = before.entries.get(kind, {}), after.entries.get(kind, {})
    heading = "Fields" if kind == "schema" else (after if kind in after.entries else before).plural_name(kind)
    matched = set()
    for name, entry in new.items():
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
            details = [Detail(from_to(then.number(), now.number()))]  # it follows from something else that changed
        if was != name:
            details.append(Detail(f"its id {from_to(was, name)}", "editors"))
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
    reader: Reader = "gm" if "gm_text" in fixed else "editors" if fixed & set(_FOR_EDITORS) else "players"
    if path[0] == "examples" and now.kind != "schema":
        return Detail(f"the example '{path[1]}' is {'removed' if new is None else 'changed' if old else 'new'}", reader)
    if path[-2:-1] == ("bonuses",) and None in (old, new):
        side = then if new is None else now
        return Detail(f"{'loses' if new is None else 'gains'} {side.said(path, new or old, rules)} {side.label(path)}")
    old, new = (
        (rules.default or False if rules.type == "boolean" else rules.default) if each is None else each
        for each in (old, new)
    )
    label = now.label(path) if new is not None else then.label(path)
    if rules.type in ("list", "selector") and path[0] != "rows" and (words := _edit(difference, then, now)):
        return Detail(f"{label}: {words}", reader)
    if new is None:
        said = (
            "is removed"
            if isinstance(old, dict) or rules.type == "text"
            else f"is removed (was {then.said(path, old, rules)})"
        )
    elif rules.type == "text":
        said = f"{'is new:' if old is None else 'now reads'} “{now.said(path, new, rules)}”"
    elif old is None:
        said = f"is {'new:' if isinstance(new, dict) else 'now'} {now.said(path, new, rules)}".removesuffix(": ")
    else:
        said = from_to(then.said(path, old, then.rules_at(path)), now.said(path, new, rules))
    return Detail(f"{label} {said}" if label else said.removeprefix("is "), reader)


def _edit(difference: Difference, then: "_Wording", now: "_Wording") -> str:
    """What a list gains and loses, if that is all that happens to it."""
    path, old, new, rules = difference
    olds, news = meaning(old or [], rules), meaning(new or [], rules)
    gained = [now.said(path, item, rules.each) for item in new or () if meaning(item, rules.each) not in olds]
    lost = [then.said(path, item, rules.each) for item in old or () if meaning(item, rules.each) not in news]
    if olds and news and len(lost) == len(olds):
        return ""
    return ", ".join(f"{verb} {listed(items)}" for verb, items in (("gains", gained), ("loses", lost)) if items)


class _Wording:
    """One entry's fields in words, by the names and numbers of its own ruleset."""

    def __init__(self, ruleset: Ruleset, kind: str, name: str) -> None:
        self.ruleset, self.kind, self.id = ruleset, kind, name
        self.name = ruleset.name_of(kind, name)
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
                texts += [f"{each.label}: {each.text}" if each.label else each.text for each in describe(self.entry)]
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
                own = rules.name or (_LABELS.get(key) if len(words) == 0 else None)
                words.append(own or (shown(key) if words else label_of(key)))
        return ", ".join(words)

    def said(self, path: tuple[str, ...], value: Any, rules: Field) -> str:
        sort = rules.type
        if isinstance(value, list):
            return listed(self.said(path, item, rules.each) for item in value) or "none"
        if isinstance(value, dict):
            return self._group(path, value, rules)
        if not isinstance(value, str):
            return shown(value)
        if (number := to_number(value)) is not None and sort != "string":
            return signed(number) if path[-1] in ("add", "bonus") or path[-2:-1] == ("bonuses",) else shown(number)
        with suppress(RulepressError):
            if sort in ("formula", "dice"):
                return in_words(value, labeller(self.ruleset))
            if sort in ("entry", "holding"):
                return self.ruleset.name_of(*self.ruleset.locate(value, rules.kind))
        return self.text(value) if sort == "text" else shown(value) if sort == "id" else " ".join(value.split())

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
