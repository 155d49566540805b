"""Check what a kind says of its cards, and of its place on the sheet."""

from ...formula import ANY, NUMBER, TRUTH, Formula, Names, selector_of
from ...problems import no_such
from ...reading import Map, Seq
from ..plans import plan_of
from .formulas import Inspector

_SLOTS = ("subtitle", "badge", "strip", "boxes", "columns", "in_full")


def check_card(inspect: Inspector, kind: str, card: Map, names: Names, holders: Names) -> None:
    """Only what the top layer wrote. A parent's card passes over whatever its fork has taken away."""
    ruleset, names = inspect.ruleset, names.plus(is_held=TRUTH)

    def is_own(data: Map | Seq) -> bool:
        return ruleset.layer_at(data.place) == ruleset.layers[-1]

    figures = card.get("figures", Map())
    known = [*ruleset.held_fields(kind), *ruleset.values_of(kind)]
    listed = [card.get(slot, Seq()) for slot in _SLOTS] + [each.get("in_place_of", Seq()) for each in figures.values()]
    for word, place in (each for words in listed if is_own(words) for each in words.placed()):
        if word not in (*known, *figures, "bonuses"):
            inspect.report(no_such("field", word, [*known, *figures], place, owner=kind))
    if is_own(card):
        inspect.at(card, "if", names, TRUTH)
        inspect.at(card, "copies", names, NUMBER)
        inspect.selector(selector_of(card.get("also")), holders)
    for key, figure in figures.items():
        if is_own(figure):
            if "text" not in figure and key not in known:
                message = f"No field is called '{key}', so this figure needs a 'text'."
                inspect.error(message, figures.key_place(key), "missing_field")
            _check_figure(inspect, figure, names)


def check_sheet(inspect: Inspector, kind: str, sheet: Map, names: Names, holders: Names) -> None:
    """As for a card, only what the top layer wrote."""
    ruleset = inspect.ruleset
    if not ruleset.inherits(sheet.place_of("if")):
        inspect.at(sheet, "if", holders, TRUTH)
    for tick in sheet.get("ticks", {}).values():
        if not ruleset.inherits(tick.place_of("if")):
            inspect.at(tick, "if", names, TRUTH)
            inspect.one_of(tick, "beside", ruleset.values_of(kind), "value")


def _check_figure(inspect: Inspector, figure: Map, names: Names) -> None:
    inspect.texts(figure, ["name"], names)
    inspect.at(figure, "if", names, TRUTH)
    for formula in Formula.all_in(figure.get("with")).values():
        inspect.formula(formula, names)
    if "use" in figure:
        _check_roll(inspect, figure)
        names = names.plus(roll=ANY)
    inspect.texts(figure, ["text"], names)
    inspect.at(figure, "ticked", names, NUMBER)


def _check_roll(inspect: Inspector, figure: Map) -> None:
    if not (found := inspect.reference(figure["use"], "procedure", figure.place_of("use"))):
        return
    plan = plan_of(inspect.ruleset, found[1])
    for key in figure.get("with", ()):
        if key not in (known := [*plan.roles, *plan.inputs]):
            inspect.report(no_such("input", key, known, figure["with"].key_place(key), plan.id))
    inspect.one_of(figure, "because", plan.outputs, "output")
