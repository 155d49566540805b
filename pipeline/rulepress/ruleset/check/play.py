"""Check what a type of record says of play."""

from ...formula import ANY, NUMBER, TRUTH, Formula, Names, selector_of
from ...problems import no_such
from ...reading import Map
from ..plans import Plan, plan_of
from .formulas import Inspector


def check_play(inspect: Inspector, play: Map, names: Names) -> None:
    """Only what the top layer wrote. At the table, a parent's passes over whatever its fork has taken away."""
    ruleset = inspect.ruleset

    def own(*parts: Map | None) -> list[Map]:
        return [each for each in parts if each is not None and not ruleset.inherits(each.place)]

    if not ruleset.inherits(play.place_of("out")):
        inspect.at(play, "out", names, TRUTH)
    for order in own(play.get("turn_order")):
        inspect.at(order, "ties", names, NUMBER)
        if plan := _plan(inspect, order):
            inspect.one_of(order, "by", plan.outputs, "output")
    for sort in own(*play.get("conditions", {}).values()):
        for key in ("now", "set_in", "cleared_in", "ends_with_encounter"):
            inspect.at(sort, key, names)
        inspect.at(sort, "counted_in", names, NUMBER)
        each = inspect.selector(selector_of(sort["one_of"]), names).each if "one_of" in sort else ANY
        inspect.texts(sort, ["name", "ends"], names.plus(this=each))
        inspect.at(sort, "severity", names.plus(this=each), NUMBER)
    for track in own(*play.get("tracks", {}).values()):
        inner = _for_each(inspect, track, names)
        for key in ("field", "max"):
            inspect.at(track, key, inner, NUMBER)
    for glance in own(*play.get("glance", {}).values()):
        inspect.texts(glance, ["text"], _for_each(inspect, glance, names))
    for move in own(*play.get("moves", {}).values(), *play.get("each_round", {}).values()):
        _check_move(inspect, move, _for_each(inspect, move, names))


def _for_each(inspect: Inspector, written: Map, names: Names) -> Names:
    if "for_each" in written:
        names = names.plus(this=inspect.selector(selector_of(written["for_each"]), names).each)
    inspect.at(written, "if", names, TRUTH)
    return names


def _plan(inspect: Inspector, written: Map) -> Plan | None:
    if not (found := "use" in written and inspect.reference(written["use"], "procedure", written.place_of("use"))):
        return None
    if not (plan := plan_of(inspect.ruleset, found[1])).people:
        inspect.error(f"'{plan.id}' has no role for this record to take.", written.place_of("use"), "missing_field")
    return plan


def _check_move(inspect: Inspector, move: Map, names: Names) -> None:
    inspect.texts(move, ["note"], names)
    inspect.at(move, "at_hand", names, TRUTH)
    for formula in Formula.all_in(move.get("with")).values():
        inspect.formula(formula, names)
    if plan := _plan(inspect, move):
        inspect.one_of(move, "as", plan.people, "role")
        others = [role for role in plan.people if role != move.get("as", plan.people[0])]
        inspect.one_of(move, "against", others, "second role")
        inspect.one_of(move, "harm", plan.steps, "output")
        for part, what, known in (("with", "input", plan.inputs), ("chance", "output", plan.steps)):
            for key in (key for key in move.get(part, ()) if key not in known):
                inspect.report(no_such(what, key, known, move[part].key_place(key), plan.id))
