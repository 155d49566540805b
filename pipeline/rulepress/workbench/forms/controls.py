"""A schema and its data, as the tree of controls that templates/controls.html draws."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...files import digest_of
from ...formula import shown
from ...ids import to_id
from ...problems import Problem
from ...reading import FieldPath, dump
from ...ruleset import Ruleset
from ...schema import ANYTHING, Field, GroupField, HoldingField, label_of
from .data import ADDING, PICKING, STAYS, item_id
from .keys import Keys, address_of

_FEW_FIELDS = 4
FEW_KEYS = 50  # of a map of numbers. With more, only those in use are drawn.
_DEEPEST = 7
_SHORT_TEXT, _LONG_TEXT = 22, 70
_READINGS = {"checks": "several", "slots": "several", "lines": "lines", "yaml": "yaml"}
_PROSE = ("text", "notes", "gm_text")


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""
    obstacle: str = ""
    details: str = ""
    group: str = ""


@dataclass
class Control:
    """`widget` is the name of the macro that draws it."""

    widget: str
    path: FieldPath
    label: str
    help: str = ""
    value: Any = None
    placeholder: str = ""
    rules: Field = field(default_factory=lambda: ANYTHING)
    options: Sequence[Option] = ()
    children: list["Control"] = field(default_factory=list)
    folded: list["Control"] = field(default_factory=list)
    note: "Control | None" = None  # of a held entry
    unlisted: int = 0  # how many options a picker has that are not drawn until they are asked for
    problems: list[Problem] = field(default_factory=list)
    badge: str = ""
    blank: Any = None  # what its button for adding adds
    removable: bool = False
    shelves: Sequence[str] = ()  # the lists that its offers come from. `value` is the one that it is turned to.
    shelf_help: str = ""  # what the list that it is turned to is
    takes_own: bool = False  # beside its offers, one of her own can be added by name
    words: str = ""  # how its formula reads. They lie over the formula until she goes into it.
    meanings: Sequence[tuple[str, str, bool]] = ()  # each setting, what it comes to, and whether it is the one in force
    reading: str = ""  # how its text is read, if not as its widget's is
    is_bare: bool = False  # the sentence that it stands in is its label
    address: FieldPath = ()  # its path by the keys of items, which is how the page knows it

    @property
    def name(self) -> str:
        """How its text is read, and where it goes. What has a button for removing it stays while it is empty."""
        return json.dumps(
            [(self.reading or _READINGS.get(self.widget, "text")) + STAYS * self.removable, *self.address]
        )

    @property
    def adding(self) -> str:
        """The name of its box for a new key."""
        return json.dumps([ADDING, self.blank, *self.address])

    @property
    def picking(self) -> str:
        """The name of its list of offers."""
        return json.dumps([PICKING, *self.address])

    @property
    def turning(self) -> str:
        """The name of what narrows its offers."""
        return ".".join(map(str, ("among", *self.path)))

    @property
    def takes_formula(self) -> bool:
        return self.rules.type in ("formula", "selector")

    @property
    def id(self) -> str:
        return "c" + digest_of(self.widget == "held", self.address)[:10]

    def walk(self) -> Iterator["Control"]:
        yield self
        for child in (*self.children, *self.folded, *filter(None, [self.note])):
            yield from child.walk()


def give_addresses(controls: Iterable[Control], keys: Keys) -> None:
    for each in (each for control in controls for each in control.walk()):
        each.address = address_of(keys, each.path)


def attach(problems: Iterable[tuple[FieldPath, Problem]], controls: Iterable[Control]) -> None:
    """Put each problem beside the innermost control that it is about."""
    by_path = {each.path: each for control in controls for each in control.walk()}
    for path, problem in problems:
        if found := next((by_path[path[:end]] for end in range(len(path), 0, -1) if path[:end] in by_path), None):
            found.problems.append(problem)


def with_strays(options: Sequence[Option], values: Iterable[str]) -> list[Option]:
    """What is picked stays in sight even if it cannot be, so that it can be unpicked."""
    known = {option.value for option in options}
    return [*options, *(Option(value, shown(value)) for value in dict.fromkeys(values) if value and value not in known)]


def as_text(value: Any) -> str:
    if isinstance(value, dict | list):
        return dump(value, inline=True)
    return "" if value is None else shown(value) if isinstance(value, bool) else str(value)


def item_label(item: Any, index: int) -> str:
    name = isinstance(item, dict) and as_text(item.get("name", item.get("id")))
    return shown(name or f"Number {index + 1}")


def only_printed(group: Field, key: str) -> str:
    """What to say of a field that the rules do not read, if another is preferred to it."""
    other = group.preferred_to(key)
    return other and f"It is only printed. The rules read {group.inside(other).label(other)}."


class Controls:
    """Makes the controls for any schema. A record's form knows more, and overrides parts of this."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset

    def options(self, rules: Field) -> list[Option] | None:
        """All that a field can be, if that is a list."""
        if rules.allowed:
            return [Option(str(each), label_of(str(each))) for each in rules.allowed]
        if kind := rules.kind:
            return [Option(name, self.ruleset.name_of(kind, name)) for name in self.ruleset.entries.get(kind, ())]
        return None

    def usual(self, rules: Field, path: FieldPath) -> str:
        """What a field comes to when it is left empty."""
        return as_text(rules.default)

    def few_fields(self, path: FieldPath) -> int:
        """A group with more than this folds its empty ones away."""
        return _FEW_FIELDS

    def field(self, rules: Field, path: FieldPath, value: Any, label: str | None = None) -> Control:
        key = str(path[-1])
        control = Control("text", path, label or rules.label(key), rules.description, rules=rules)
        if len(set(to_id(control.help).split("_")) - set(to_id(control.label).split("_"))) <= 1:
            control.help = ""  # it would only say the label again
        sort = rules.type
        wanted = dict if sort in ("dict", "holding") else list if sort in ("list", "selector") else None
        is_nested = isinstance(value, dict | list)
        if sort == "any" or (value is not None and not (isinstance(value, wanted) if wanted else not is_nested)):
            control.widget = "yaml"  # and so a value of the wrong shape can be seen and mended
            control.value = dump(value).strip() if is_nested else as_text(value)
        elif wanted is list:
            self.fill_list(control, value or [])
        elif sort == "holding":
            self.fill_holding(control, value or {})
        elif isinstance(rules, GroupField):
            self.fill_group(control, value or {}, self.few_fields(path))
        elif sort == "dict":
            self.fill_map(control, value or {})
        else:
            self.fill_scalar(control, value)
        return control

    def fill_scalar(self, control: Control, value: Any) -> None:
        rules, sort = control.rules, control.rules.type
        control.value, control.placeholder = as_text(value), self.usual(rules, control.path)
        if (options := self.options(rules)) is not None:
            control.widget, control.options = "select", with_strays(options, [control.value])
        elif sort == "boolean" and (rules.default is not None or rules.starts or rules.required):
            control.widget, control.options = "select", [Option("yes", "Yes"), Option("no", "No")]
        elif sort == "boolean":
            control.widget = "flag"
        elif sort == "integer":
            control.widget = "stepper"
        elif control.path[-1] in _PROSE or "\n" in control.value or len(control.value) > _LONG_TEXT:
            control.widget = "prose"
        elif sort == "text" or len(control.value) > _SHORT_TEXT or rules.suggestions:
            control.widget = "wide"

    def fill_holding(self, control: Control, value: dict[str, Any]) -> None:
        self.fill_group(control, value)

    def fill_group(self, control: Control, value: dict[str, Any], few: int = 0) -> None:
        fields = {key: control.rules.inside(key) for key in (*control.rules.named, *value)}
        control.widget = "group"
        is_written_out = isinstance(control.rules, HoldingField) and control.rules.overrides and "id" not in value
        wanted = (
            control.rules.wanted
            if isinstance(control.rules, HoldingField) and is_written_out
            else [control.rules.short]
        )
        for key, rules in fields.items():
            in_use = key in value or rules.required or key in wanted
            # A schema may be like itself, so only so much of what is empty can be drawn.
            if key in value or not isinstance(rules, GroupField) or len(control.path) < _DEEPEST:
                child = self.field(rules, (*control.path, key), value.get(key))
                child.help = f"{child.help} {only_printed(control.rules, key)}".strip()
                (control.children if in_use or len(fields) <= few else control.folded).append(child)

    def fill_map(self, control: Control, value: dict[str, Any]) -> None:
        each, keys = control.rules.inside("*"), self.options(control.rules.key)
        if keys is not None and len(keys) <= FEW_KEYS and each.type in ("integer", "number"):
            control.widget = "grid"
            control.children = [
                self.field(each, (*control.path, key.value), value.get(key.value), key.label)
                for key in with_strays(keys, value)
            ]
            return
        control.widget = "map"
        control.options = [key for key in keys or () if key.value not in value]
        control.blank = {"dict": {}, "holding": {}, "list": [], "integer": 0, "number": 0}.get(each.type, "")
        control.children = [self.field(each, (*control.path, key), item) for key, item in value.items()]
        for child in control.children:
            child.removable, child.help = True, ""

    def fill_list(self, control: Control, value: list[Any]) -> None:
        each = control.rules.each
        options = self.options(each)
        is_set = control.rules.unique or len(set(map(item_id, value))) == len(value)
        if each.type in ("dict", "holding", "list"):
            control.widget, control.blank = "list", [] if each.type == "list" else {}
            for index, item in enumerate(value):
                child = self.field(each, (*control.path, index), item, item_label(item, index))
                child.removable = True
                control.children.append(child)
        elif options is not None and is_set:
            control.widget, control.value = "checks", [*map(item_id, value)]
            control.options = with_strays(options, control.value)
        else:
            control.widget, control.value = "lines", "\n".join(map(as_text, value))
