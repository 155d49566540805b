"""The text of a new file: what it must have, and as comments with samples, all else that its schema offers."""

import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..problems import Problems, RulepressError
from ..reading import dump, read
from ..ruleset import BUILT_IN, Ruleset
from ..schema import ANYTHING, Rules, as_written, core_schemas, rules_inside

_FIRST = ("name", "summary", "text")
_SAMPLES = {
    "string": "Some words",
    "text": "Some words.",
    "id": "a_word",
    "boolean": True,
    "dice": "2d6",
    "any": "anything",
}
_WIDTH = 110


@cache
def _seeds() -> dict[str, Any]:
    return read(Path(__file__).with_suffix(".yaml"), Problems())  # type: ignore[no-any-return]


def entry_starter(ruleset: Ruleset, kind: str, name: str) -> str:
    if kind == "schema":
        return schema_starter(name)
    fields = ruleset.rules_of(kind)["schema"]
    own = core_schemas().fields(kind) if kind in BUILT_IN else ruleset.schemas.fields(kind)
    order = dict.fromkeys((*_FIRST, *own, *(core_schemas().fields("feature") if kind not in BUILT_IN else ()), *fields))
    samples = _Samples(ruleset)
    given = {"name": name} | {key: as_written(seed, ANYTHING) for key, seed in _seeds().get(kind, {}).items()}
    for key, rules in fields.items():
        if rules.get("required") and key not in given:
            given[key] = samples.of(rules)
            if given[key] is None:
                raise RulepressError(
                    f"A {kind} has to have '{key}', but there is nothing for that to name yet. Add one first."
                )
    offered = samples.shared(kind) | {key: samples.of(rules) for key, rules in own.items() if kind not in BUILT_IN}
    return starter({key: fields[key] for key in order}, given, offered)


def starter(fields: Mapping[str, Rules], given: Mapping[str, Any], samples: Mapping[str, Any]) -> str:
    """Each field under its description. Those with neither a value nor a sample are only named, at the end."""
    blocks = []
    for key, rules in fields.items():
        if key in given:
            blocks.append(_comment(rules.get("description", "")) + dump({key: given[key]}))
        elif samples.get(key) is not None:
            blocks.append(_comment(rules.get("description", "")) + _switched_off(dump({key: samples[key]})))
    rest = [(key, rules) for key, rules in fields.items() if key not in given and samples.get(key) is None]
    if rest:
        lines = (_comment(f"  {key} - {rules.get('description', rules['type'])}", hanging=6) for key, rules in rest)
        blocks.append("## It can also have:\n" + "".join(lines))
    return (
        _comment("To use a line that starts with a single #, delete the # and the space after it.")
        + "\n"
        + "\n".join(blocks)
    )


def patch_starter(ruleset: Ruleset, kind: str, name: str, parent: str) -> str:
    """An empty patch, over the inherited fields as comments."""
    written = as_written(ruleset.entries[kind][name], ruleset.rules_of(kind))
    fields = (
        {key: value for key, value in written.items() if key != "examples"}
        if isinstance(written, dict)
        else {"formula": written}
    )
    advice = (
        f"{ruleset.name_of(kind, name)} comes from {parent}, and its fields are below. To change one, delete its # and "
        "the space after it, and keep only what differs. {remove: true} deletes a key, and {add: [...], remove: [...]} "
        "edits a list. To take the whole entry away, make this file the one line 'remove: true'."
    )
    return _comment(advice) + "patch:\n" + textwrap.indent(_switched_off(dump(fields) if fields else ""), "  ")


def schema_starter(name: str) -> str:
    rules = core_schemas().fields("field")
    lines = [
        _comment(
            f"The fields of {name}, beside those that every entry or record has. Each is a key, with these rules:"
        ),
        *(_comment(f"  {key} - {each['description']}", hanging=6) for key, each in rules.items()),
        _comment(f"The types are {', '.join(rules['type']['allowed'])}."),
    ]
    return "".join(lines) + "\n" + _switched_off(dump(_seeds()["schema"]))


def _comment(words: str, hanging: int = 0) -> str:
    lines = textwrap.wrap(words, _WIDTH, subsequent_indent=" " * hanging, break_on_hyphens=False)
    return "".join(f"## {line}\n" for line in lines)


def _switched_off(text: str) -> str:
    return textwrap.indent(text, "# ")


class _Samples:
    """Values that would pass `check` in this ruleset, or None where there are none."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset

    def of(self, rules: Rules, depth: int = 0) -> Any:
        sort = rules["type"]
        if rules.get("default") not in (None, [], {}):
            return as_written(rules["default"], rules)
        if rules.get("allowed"):
            return as_written(rules["allowed"][0], rules)
        if sort in ("integer", "number"):
            least = max(1, rules.get("min", 1))
            return as_written(min(least, rules["max"]) if "max" in rules else least, rules)
        if sort in ("entry", "holding", "selector"):
            return next(
                iter(self.ruleset.entries.get(rules["kind"], ()) if "kind" in rules else self._unshared()), None
            )
        if sort == "formula":
            return {"truth": True, "word": "'a_word'"}.get(rules.get("gives", ""), 1)
        if sort in ("list", "dict"):
            return self._group(rules, depth + 1) if depth < 4 else None
        sample = _SAMPLES[sort]
        return (
            sample.ljust(rules.get("minlength", 0), "x")[: rules.get("maxlength")]
            if isinstance(sample, str)
            else sample
        )

    def _unshared(self) -> Iterator[str]:
        return (name for name, meanings in self.ruleset.names.items() if len(meanings) == 1)

    def _group(self, rules: Rules, depth: int) -> Any:
        if rules["type"] == "list":
            item, count = rules_inside(rules), max(rules.get("minlength", 1), 1)
            if among := item.get("allowed") or list(self.ruleset.entries.get(item.get("kind", ""), ())):
                return as_written((among * count)[:count], rules)
            return None if (sample := self.of(item, depth)) is None else [sample] * count
        if "schema" not in rules:
            key, value = self.of(rules.get("keysrules", {"type": "id"}), depth), self.of(rules["valuesrules"], depth)
            return None if None in (key, value) else {key: value}
        wanted = [key for key, each in rules["schema"].items() if each.get("required")] or list(rules["schema"])[:1]
        fields = {key: self.of(rules["schema"][key], depth) for key in wanted}
        return None if None in fields.values() else fields

    def shared(self, kind: str) -> dict[str, Any]:
        """Samples of the fields that all entries have, made of this ruleset's own names."""
        samples: dict[str, Any] = {"summary": "What it is, in a line.", "text": "The rule in full."}
        if kind in BUILT_IN:
            return samples
        ruleset = self.ruleset
        samples["abilities"] = {"second_wind": {"text": "A rule in words, for the table to judge.", "uses": 1}}
        owner = ruleset.kinds[kind].get("of", "character")
        valued = [
            each for each in ruleset.belonging_to(owner, "kind") if ruleset.values_of(each) and ruleset.entries[each]
        ]
        if valued and not ruleset.values_of(kind):
            names = list(ruleset.entries[valued[0]])
            samples["bonuses"] = {names[0]: 1}
            samples["effects"] = {"night_owl": {"target": names[-1], "add": 1, "when": "at night"}}
            samples["choices"] = {f"{valued[0]}_bonus": {"pick": 1, "from": names[:3], "bonus": 1}}
            samples["requires"] = {"able": f"{names[0]} >= 1"}
        return samples
