"""Which field a heading is likely to mean, when it is not that field's key or label. No guess beats a wrong one."""

import re
from collections.abc import Mapping
from typing import Any

from ..formula import parse
from ..ids import loosely, other_numbers, to_boolean, to_id, to_number
from ..problems import RulepressError
from ..ruleset import Ruleset
from ..schema import Field, less_unit
from .cells import cell_value, is_placeholder, without_unit

# Of the fields that all entries share, those that a stranger's sheet is likely to have.
_SHARED = {"name": (), "summary": (), "text": ("note", "remark", "comment"), "source": ()}
_SECRET = {"gm", "dm", "secret", "secrets", "hidden", "private", "spoiler", "spoilers"}
# A heading that ends so is about something other than what it names: `Damage type` is not the damage.
_ASIDE = {"type", "kind", "sort", "class", "category", "bonus", "modifier", "mod", "id", "url", "link", "page"}
_ASIDE |= {"note", "notes"}
_SORTS = ("type", "kind", "sort")  # but `Ammo type` is the ammo, where that is picked from a list
_WHOLE, _AMONG, _SHORTENED = 3, 2, 1
_TRIED = 20  # cells of a column


class FieldGuesser:
    def __init__(self, ruleset: Ruleset, kind: str) -> None:
        self.ruleset, self.fields = ruleset, ruleset.schema_of(kind).named
        self.names = {
            key: [
                loosely(name).split("_")
                for name in (key, self.fields[key].name, *self.fields[key].also_called, *_SHARED.get(key, ()))
                if loosely(name)
            ]
            for key in (*_SHARED, *ruleset.kind_fields(kind))
        }
        for key, names in self.names.items():
            if self.fields[key].each.kind:
                names += [[*name, word] for name in names for word in _SORTS]
        for key, names in self.names.items():  # it takes what the field that is preferred to it cannot hold
            names += self.names.get(self.fields[key].prefer, [])

    def likeness(self, heading: str) -> Mapping[str, tuple[int, int]]:
        """To each field that it is like at all. A longer name is the better match."""
        if _SECRET & set(loosely(heading).split("_")):  # a wrong guess would print it for the players
            return {}
        words = loosely(without_unit(heading)).split("_")
        best = {key: max((_likeness(words, name), len(name)) for name in names) for key, names in self.names.items()}
        return {key: each for key, each in best.items() if each[0]}

    def likeliest(self, heading: str, cells: list[Any]) -> tuple[tuple[int, int], set[str]]:
        """How sure the guess is, and the fields that tie for it. Each can hold most of the cells."""
        cells = [each for each in cells if not is_placeholder(each)][:_TRIED]
        able = {
            key: likeness
            for key, likeness in self.likeness(heading).items()
            if 2 * sum(self._can_hold(self.fields[key], each) for each in cells) > len(cells)
        }
        best = max(able.values(), default=(0, 0))
        tied = {key for key, likeness in able.items() if likeness == best}
        return best, {key for key in tied if self.fields[key].prefer not in tied}

    def misfits(self, key: str, cells: list[Any]) -> list[Any]:
        """The cells that a field could not hold."""
        return [each for each in cells if not (is_placeholder(each) or self._can_hold(self.fields[key], each))]

    def _can_hold(self, field: Field, cell: Any) -> bool:
        try:
            value = cell_value(cell, field, "json", trusts_points=True)
            items, each = value if isinstance(value, list) else [value], field.each
            if each.unit:
                items = [less_unit(item, each.unit, each.units) if isinstance(item, str) else item for item in items]
            if each.type in ("dice", "formula"):
                return all(parse(str(item)) and re.search("[0-9]", str(item)) for item in items)
        except RulepressError:
            return False
        if each.kind:
            return all(self.ruleset.understood(each.kind, str(item)) for item in items)
        if each.allowed:
            return {to_id(str(item)) for item in items} <= {to_id(str(word)) for word in each.allowed}
        if each.type == "boolean":
            return all(to_boolean(str(item)) is not None for item in items)
        if each.type == "dict":
            return all(isinstance(item, dict) for item in items)
        return all(isinstance(item, str) and (to_number(item) is not None) == each.is_number for item in items)


def _likeness(words: list[str], name: list[str]) -> int:
    whole = "_".join(name)
    forms = {whole, *other_numbers(whole)}
    if "_".join(words) in forms:
        return _WHOLE
    runs = ("_".join(words[at : at + len(name)]) for at in range(len(words)))
    if len(words) <= len(name) + 1 and words[-1] not in _ASIDE - set(name) and not forms.isdisjoint(runs):
        return _AMONG
    are_initials = len(name) > 1 and words == ["".join(word[0] for word in name)]
    return _SHORTENED * (are_initials or (len(words) == len(name) and all(map(_is_short_for, words, name))))


def _is_short_for(short: str, word: str) -> bool:
    """`crit` for critical, `dmg` for damage and `wt` for weight."""
    if short == word or (len(short) >= 3 and word.startswith(short)):
        return True
    has_no_vowel = len(short) >= 2 and not re.search("[aeiou]", short[1:])
    ending = "$" if len(short) == 2 else ""
    return has_no_vowel and bool(re.match(".*?".join(map(re.escape, short[:8])) + ending, word))
