"""An entry's controls. What it does is built from the game's lists, and reads as sentences."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...formula import shown
from ...ids import loosely, to_number
from ...press import icon_names, is_own_icon
from ...reading import FieldPath
from ...ruleset import Ruleset
from ...schema import Field, SelectorField, label_of
from ...words import all_of, in_a_sentence
from .controls import Control, Controls, Option, as_text
from .data import AFTER, NAMED, item_id
from .offers import Offers, Shelf, entries_of, reference
from .precedents import aims_in, usual_beside
from .readings import HEADINGS, Readings

_AT_LEAST = re.compile(r"((?:holder\.)?([\w.]+) >=) ?([-+]?[0-9]*)")
_HAVING = re.compile(r"(not )?has\((?:entry\('(\w+)', ')?(\w+)(?:'\))?\)")
_MOST_ICONS = 32


class EntryControls(Controls):
    """`said` is the form as it was sent, which has the list that each picker is turned to."""

    def __init__(self, ruleset: Ruleset, kind: str, data: Mapping[str, Any], said: Mapping[str, str]) -> None:
        super().__init__(ruleset)
        self.kind, self.data, self.said = kind, data, said
        self.readings = Readings(ruleset, kind)
        self.offers, self.own = self.readings.offers, self.readings.own

    def field(self, rules: Field, path: FieldPath, value: Any, label: str | None = None) -> Control:
        control, key = super().field(rules, path, value, label), str(path[-1])
        if control.takes_formula and control.widget != "yaml":
            control.words = self._in_words(rules, value)
        if rules.type == "dice":
            control.placeholder = control.placeholder or "such as 40 + 2d8"
        if path[0] in self.own or control.widget == "yaml":
            return control
        if control.widget == "map" and "name" in rules.inside("*").named:
            control.blank = NAMED
        if key == "if":
            control.help += f" This takes a formula, and not words.{self._a_condition()}"
        if key == "name" and path[-3:-2] == ("abilities",) and not control.value:
            control.value = label_of(str(path[-2]))  # as it prints; it is written only if she changes it
        if key == "target" and path[-3:-2] == ("effects",) and self.offers:
            self._target(control, self.offers, value or [])
        if path in (("name",), ("text",)):
            control.help = "The rule in full, if it needs more words than those below." * (key == "text")
        elif path == ("icon",):
            self._icon(control)
        elif path == ("picture",):
            control.widget = "picture"
            control.help = "It prints large on the card and in the rulebook. The icon stays in the card's header."
        elif self.offers and self.readings.has_heading(path):
            control.label, control.help = HEADINGS[key]
            self._feature(control, self.offers, value)
        return control

    def _a_condition(self) -> str:
        """An example from the game's own numbers."""
        names = self.offers.names if self.offers else {}
        aim = next((each for each in names if each != "level" and each not in self.ruleset.held_fields(self.kind)), "")
        return aim and f" For {names[aim]} of at least 5, write: {aim} >= 5"

    def _target(self, control: Control, offers: Offers, aims: list[Any]) -> None:
        """One of the game's numbers is picked by its name, unless she is still typing it."""
        is_typing = re.fullmatch(r'\["lines.*"target"\]', self.said.get("changed", ""))
        if len(aims) == 1 and as_text(aims[0]) in offers.names and not is_typing:
            control.widget, control.reading, control.words, control.help = "select", "several", "", ""
            control.options = [Option(*each) for each in offers.names.items()] + [Option("", "Something else, typed")]

    def _in_words(self, rules: Field, value: Any) -> str:
        """A number needs none."""
        lines = [as_text(each) for each in (value if isinstance(value, list) else [value])]
        words = [self.readings.formula(each, rules) if each else "" for each in lines]
        return "; ".join(words) if all(words) and any(to_number(each) is None for each in lines) else ""

    def _feature(self, control: Control, offers: Offers, value: Any) -> None:
        match control.path[-1]:
            case "bonuses":
                self._offer(control, offers.bonuses(value or {}))
                for each in control.children:
                    each.label = offers.names.get(str(each.path[-1]), each.label)
            case "effects" if not control.path[1:]:
                self._offer(control, offers.effects(value or {}))
                control.takes_own = True
            case "grants":
                self._offer(control, offers.entries(lambda name: {"id": name}))
                for each, item in zip(control.children, value or (), strict=True):
                    self._as_sentence(each, self.readings.name(item_id(item)), "id")
                    each.help = self._what_it_lacks(item_id(item)) if not control.path[1:] else ""
            case "excludes":
                self._offer(control, offers.entries(str))
                control.widget = "list"
                control.children = [
                    Control("sentence", (*control.path, at), self.readings.name(item_id(item)), removable=True)
                    for at, item in enumerate(value or ())
                ]
            case "requires":
                self._offer(control, offers.requirements())
                control.children = [self._requirement(each, offers, value[each.path[-1]]) for each in control.children]
            case "choices":
                self._offer(control, offers.choices())
                for each in (each for each in control.children if each.widget == "group"):
                    self._choice(each, value[each.path[-1]] or {})

    def _offer(self, control: Control, shelves: Iterable[Shelf]) -> None:
        known = {each.name: each for each in shelves}
        if shelf := known.get(self.said.get(control.turning, "")) or next(iter(known.values()), None):
            control.shelves, control.value, control.options = list(known), shelf.name, shelf.options()
            control.shelf_help = shelf.help

    def _what_it_lacks(self, granted: str) -> str:
        """What she may take to follow from a grant, since most entries that have the grant have that too."""
        usual = usual_beside(self.ruleset, self.kind, granted)
        aimed_at = aims_in(self.data)
        lacking = [self.readings.formula(aim, SelectorField()) or shown(aim) for aim in usual if aim not in aimed_at]
        others, heading = in_a_sentence(self.ruleset.plural_name(self.kind)), HEADINGS["effects"][0]
        name = self.readings.name(granted)
        words = f"Most {others} that come with {name} also have {all_of(lacking)}, which {name} does not bring."
        return f"{words} If this one should too, add that under {heading}." if lacking else ""

    def _as_sentence(self, control: Control, words: str, key: str) -> None:
        """One field of a group is said in words. Any others that are in use stay."""
        if control.widget == "group":
            control.widget, control.label, control.help, control.folded = "sentence", words, "", []
            control.children = [each for each in control.children if each.path[-1] != key and each.value]

    def _requirement(self, control: Control, offers: Offers, written: Any) -> Control:
        formula = as_text(written.get("that")) if isinstance(written, dict) else ""
        if (found := _AT_LEAST.fullmatch(formula)) and found[2] in offers.names:
            self._as_sentence(control, f"{offers.names[found[2]]} of at least", "that")
            number = Control("stepper", (*control.path, "that"), control.label, value=found[3])
            number.reading, number.is_bare = AFTER + found[1], True
            control.children.insert(0, number)
        elif found := _HAVING.fullmatch(formula):
            self._as_sentence(
                control, f"{'Without' if found[1] else 'With'} {self.readings.name(found[3], found[2])}", "that"
            )
        return control

    def _choice(self, control: Control, written: Mapping[str, Any]) -> None:
        """Pick [2] of [these], and add [3] to each."""
        parts = {str(each.path[-1]): each for each in (*control.children, *control.folded)}
        kind = self._tick_list(parts["from"], str(control.path[-1]), written.get("from") or [])
        is_written = "options" in written or not (kind or "from" in written)
        wanted = ["name", "pick", "options"] if is_written else ["pick", "from"]
        control.label, parts["options"].placeholder = as_text(written.get("name")) or control.label, "Name of an answer"
        for option in parts["options"].children:
            self._answer(option)
        wanted += ["bonus"] * bool(kind and self.ruleset.values_of(kind) and "grant" not in written)
        parts["pick"].placeholder, parts["grant"].label = "1", "She gets what she picks"
        keys = dict.fromkeys((*wanted, *(key for key in parts if key in written)))
        for key, words in {"pick": "Pick", "from": "of", "options": "of", "bonus": "and add to each"}.items():
            if key in keys:
                parts[key].label, parts[key].help = words, ""
        control.widget, control.children = "choice", [parts[key] for key in keys]
        control.folded = [each for key, each in parts.items() if key not in keys]

    def _answer(self, control: Control) -> None:
        """Its usual fields keep their places as they are filled in."""
        parts = {each.path[-1]: each for each in (*control.children, *control.folded)}
        if first := [parts[key] for key in ("name", "text", "bonuses") if key in parts]:
            parts["name"].placeholder, control.label = control.label, as_text(parts["name"].value) or control.label
            control.children = first + [each for each in control.children if each not in first]
            control.folded = [each for each in control.folded if each not in first]

    def _tick_list(self, control: Control, choice: str, items: Any) -> str | None:
        """If it only names entries of one kind, or all of them. It gives that kind."""
        ruleset = self.ruleset
        likely = sorted(ruleset.kinds, key=lambda kind: not choice.startswith(f"{kind}_"))
        for kind in likely if isinstance(items, list) and (items or choice.startswith(f"{likely[0]}_")) else ():
            if not all(each == f"every {kind}" or _last_word(as_text(each)) in ruleset.entries[kind] for each in items):
                continue
            options = [Option(f"every {kind}", f"All the {in_a_sentence(ruleset.plural_name(kind))}")]
            options += [
                Option(name if name in items else reference(ruleset, kind, name, in_formula=True), words)
                for name, words in entries_of(ruleset, kind).items()
            ]
            control.widget, control.options, control.value = "checks", options, items
            return kind
        return None

    def _icon(self, control: Control) -> None:
        """Until she searches, those that go with its name."""
        asked = self.said.get(control.turning, "")
        words = [word for word in loosely(asked or as_text(self.data.get("name"))).split("_") if len(word) > 2 or asked]
        found = [name for name in icon_names() if any(word and word in name for word in words)] if words else []
        found.sort(key=lambda name: not any(word in re.split("[-:]", name) for word in words))
        control.widget, control.help, control.placeholder = "icon", "", asked
        control.options = [Option(name, name.replace("-", " ")) for name in found[:_MOST_ICONS]]
        control.badge = control.value if is_own_icon(control.value) else ""


def _last_word(item: str) -> str:
    return found[1] if (found := re.fullmatch(r"entry\('\w+', '(\w+)'\)", item)) else item
