"""How an entry stands among its kind: its total on each sort of value, beside the others'. It passes no verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from statistics import median
from typing import Any, NamedTuple

from ..formula import (
    ALWAYS,
    Formula,
    Number,
    Recipe,
    Scope,
    as_items,
    as_number,
    evaluate,
    exported,
    is_numeric,
    selected,
    selector_of,
    tree,
    worked_out,
)
from ..problems import RulepressError
from ..record import Entry, Record, part_label
from ..ruleset import Effect, Ruleset, feature_effects, per_ruleset, target_parts
from ..schema import label_of
from ..words import in_a_sentence
from .lineups import even_sample

_NEAREST = 3
_DEEPEST_GRANT = 3

Totals = dict[tuple[str, str], Number]  # by the name of a sort and of one thing in it, if that is fixed


class Rung(NamedTuple):
    """One sort of value, such as Skills or Price."""

    name: str
    own: Number
    lowest: Number
    median: Number
    highest: Number


class Standing(NamedTuple):
    others: int
    rungs: list[Rung]
    nearest: dict[str, str]  # each one's name, by its id

    def as_json(self) -> dict[str, Any]:
        rungs = [{key: exported(part) for key, part in each._asdict().items()} for each in self.rungs]
        return {"others": self.others, "sorts": rungs, "nearest": list(self.nearest)}


def midway(dice: Recipe) -> Fraction:
    return Fraction(evaluate("least(it) + most(it)", Scope({"it": dice})), 2)


def as_figure(number: Number) -> str:
    return f"{round(float(number), 2):.10g}".replace("-", "−")


class _Figures(NamedTuple):
    fields: dict[str, Number]  # one that is left out is unknown, and not 0
    totals: Totals

    @property
    def sorts(self) -> dict[str, Number]:
        sums: dict[str, Number] = {}
        for (sort, _), amount in self.totals.items():
            sums[sort] = sums.get(sort, 0) + amount
        return self.fields | sums


def standing_of(ruleset: Ruleset, kind: str, name: str, among: Ruleset | None = None) -> Standing | None:
    """None if it is alone. `among` is the ruleset before this entry was changed, whose figures are known already."""
    everyone = _all_figures(among or ruleset, kind) if kind in ruleset.kinds else {}
    if not (others := {each: figures for each, figures in everyone.items() if each != name}):
        return None
    own, sorts = _figures(_sample(ruleset, kind), kind, name), {each: figures.sorts for each, figures in others.items()}
    fields = {key for figures in (own, *others.values()) for key in figures.fields}
    rungs, spans = [], dict[str, Fraction]()
    for sort in dict.fromkeys(key for each in (own.sorts, *sorts.values()) for key in each):
        if theirs := [each.get(sort, 0) for each in sorts.values() if sort in each or sort not in fields]:
            spans[sort] = Fraction(max(theirs) - min(theirs) or 1)
            middle = median(map(Fraction, theirs))
            if sort in own.sorts or (middle and sort not in fields):
                rungs.append(Rung(sort, own.sorts.get(sort, 0), min(theirs), middle, max(theirs)))

    def distance(each: str) -> Number:
        """Each sort counts by its span. Between like totals, it is nearer to have them on the same things."""
        mine, totals = own.sorts, others[each].totals
        apart = (abs((mine.get(sort, 0) - sorts[each].get(sort, 0)) / span) for sort, span in spans.items())
        finer = (
            abs((own.totals.get(key, 0) - totals.get(key, 0)) / spans.get(key[0], Fraction(1)))
            for key in {*own.totals, *totals}
        )
        return sum(apart) + sum(finer, Fraction()) / 4

    nearest = sorted(others, key=distance)[:_NEAREST] if rungs else ()
    return Standing(len(others), rungs, {each: (among or ruleset).name_of(kind, each) for each in nearest})


@per_ruleset
def _sample(ruleset: Ruleset, kind: str) -> Record:
    return even_sample(ruleset, ruleset.kinds[kind].get("of", "character"))


@per_ruleset
def _all_figures(ruleset: Ruleset, kind: str) -> dict[str, _Figures]:
    return {name: _figures(_sample(ruleset, kind), kind, name) for name in ruleset.entries[kind]}


def _figures(sample: Record, kind: str, name: str) -> _Figures:
    entry, fields = sample.entry(kind, name), dict[str, Number]()
    for key, rules in sample.ruleset.kind_fields(kind).items():
        if rules.type in ("integer", "number", "dice") and not rules.hidden:
            with suppress(RulepressError):
                if isinstance(value := entry.member(key), Recipe):
                    fields[f"{rules.label(key)}, midway"] = midway(value)
                elif is_numeric(value):
                    fields[rules.label(key)] = as_number(value)
    return _Figures(fields, _summed(_amounts(entry, entry.data, 0)))


def _summed(amounts: Iterable[tuple[tuple[str, str], Number]]) -> Totals:
    totals: Totals = {}
    for key, amount in amounts:
        totals[key] = totals.get(key, 0) + amount
    return {key: amount for key, amount in totals.items() if amount}


def _amounts(entry: Entry, feature: Mapping[str, Any], depth: int) -> Iterator[tuple[tuple[str, str], Number]]:
    """What it always adds, with all that it grants. What cannot be worked out for the sample is left out."""
    ruleset = entry.record.ruleset
    for effect in feature_effects(feature):
        with suppress(RulepressError):
            yield from _added(entry, effect)
    for grant in (each for each in feature.get("grants", ()) if "if" not in each):
        with suppress(RulepressError):
            granted = entry.record.entry(*ruleset.locate(grant["id"], None, grant.place))
            yield (f"{ruleset.plural_name(granted.kind)} granted", granted.id), 1
            yield from _amounts(granted, granted.data, depth + 1) if depth < _DEEPEST_GRANT else ()
    for choice in (each for each in feature.get("choices", {}).values() if not {"if", "cancels"} & each.keys()):
        with suppress(RulepressError):
            yield from _picked(entry, choice, depth)
    yield ("Abilities in words", ""), len(feature.get("abilities", ()))


def _added(entry: Entry, effect: Effect) -> Iterator[tuple[tuple[str, str], Number]]:
    if effect.operation != "add" or effect.is_situational or effect.condition is not ALWAYS or effect.reach != "holder":
        return
    ruleset, amount = entry.record.ruleset, worked_out(effect.amount, entry.scope, as_number)
    for node, part in (each for target in effect.targets for each in target_parts(target)):
        if isinstance(node, tree.Name) and node.id in ruleset.entries["value"] and not ruleset.valued_kind_of(node.id):
            yield (ruleset.name_of("value", node.id), ""), amount
        else:
            aims = (each for each in as_items(evaluate(node, entry.scope)) if isinstance(each, Entry))
            yield from (((_sort_name(ruleset, each.kind, part), each.id), amount) for each in aims)


def _sort_name(ruleset: Ruleset, kind: str, part: str | None) -> str:
    if part is None or part == next(iter(ruleset.values_of(kind)), None):
        return ruleset.plural_name(kind)
    return f"{ruleset.plural_name(kind)}: {in_a_sentence(part_label(ruleset, kind, part) or label_of(part))}"


def _picked(entry: Entry, choice: Mapping[str, Any], depth: int) -> Iterator[tuple[tuple[str, str], Number]]:
    """A pick counts on the sort that most of its offers are of. Written options count as the mean of them."""
    ruleset = entry.record.ruleset
    picks = worked_out(Formula.at(choice, "pick"), entry.scope, as_number, absent=1)
    options = choice.get("options", {}).values()
    for option in options:
        yield from ((key, Fraction(amount * picks, len(options))) for key, amount in _amounts(entry, option, depth + 1))
    offered = selected(selector_of(choice.get("from")), entry.scope)
    for kind, _ in Counter(each.kind for each in offered if isinstance(each, Entry)).most_common(1):
        bonus = worked_out(Formula.at(choice, "bonus"), entry.scope, as_number, absent=0)
        yield (_sort_name(ruleset, kind, choice.get("to")), ""), picks * bonus
        yield (f"{ruleset.plural_name(kind)} granted", ""), picks * bool(choice.get("grant"))
