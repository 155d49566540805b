"""Check a procedure: its names, its types, and the procedures that it uses."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ...formula import (
    ANY,
    NUMBER,
    RECIPE,
    TRUTH,
    WORD,
    Checker,
    FormulaError,
    Names,
    Type,
    group,
    known,
    list_of,
    parse,
    tree,
)
from ...ids import to_id
from ...problems import Problems, listed, suggest
from ...reading import Map
from ..effects import Formula
from ..plans import Plan, ancestry, dice_names, plan_of, reached_from
from ..ruleset import GAME
from .formulas import Inspector

_INPUT_TYPES = {"integer": NUMBER, "number": NUMBER, "boolean": TRUTH, "string": WORD, "dice": RECIPE}


class ProcedureChecker:
    def __init__(self, inspector: Inspector) -> None:
        self.inspect = inspector
        self.ruleset = inspector.ruleset
        self.vocabulary = inspector.vocabulary

    def check(self, name: str, written: Map) -> Names:
        inspect, plan = self.inspect, plan_of(self.ruleset, name)
        game = self.vocabulary.in_record(GAME)
        if "like" in written:
            if not (like := inspect.reference(written["like"], "procedure", written.place_of("like"))):
                return game  # without its parent, nothing in it makes sense
            if name in ancestry(self.ruleset, like[1]):
                inspect.error(f"'{name}' cannot be like itself, even by way of others.", written.place_of("like"))
        if not plan.outputs and not plan.changes and not written.lost_a_field:
            inspect.error("A procedure needs 'outputs' or 'changes'.", written.place)
        self._report_twins(written)
        names = self.names(plan)
        for role in plan.roles.values():
            inspect.one_of(role, "record", self.ruleset.record_types, "type of record")
        for key in (*plan.inputs, *plan.steps):
            names.find(key)  # finds a cycle that starts here
        for each in plan.inputs.values():
            self._input(each, names)
        for requirement in plan.requires.values():
            inspect.at(requirement, "that", names, TRUTH)
            inspect.texts(requirement, ["text"], names)
        for key in plan.dice:
            inspect.at(plan.dice, key, names, rolls=True)
        for step in plan.steps.values():
            self._telling(step, self._step(step, plan, names), names)
        for change in plan.changes.values():
            self._change(change, names)
        for follow_up in plan.follow_ups.values():
            self._follow_up(follow_up, plan, names)
        return game

    def _report_twins(self, written: Map) -> None:
        seen = {"dice": "reserved", "options": "reserved", "tables": "reserved"}
        for part in (part for part in written if part in ("roles", "inputs", "steps", "outputs")):
            for key in written[part]:
                if key in seen:
                    self.inspect.error(
                        f"'{key}' is among the {seen[key]} names already. Call it something else.",
                        written[part].key_place(key),
                    )
                seen[key] = part.removesuffix("s")

    def names(self, plan: Plan) -> Names:
        quiet = ProcedureChecker(Inspector(self.ruleset, Problems()))
        members: dict[str, Callable[[], Type]] = {}
        names = self.vocabulary.in_record(GAME).inner(members)

        def once(part: Map, key: str, label: str, infer: Callable[[], Type]) -> Callable[[], Type]:
            return partial(
                self.vocabulary.cycles.type_of, ("procedure", plan.id, label), label, part.key_place(key), infer
            )

        for key, role in plan.roles.items():
            record = role.get("record", "character")
            members[key] = known(self.vocabulary.record(record) if record in self.ruleset.record_types else ANY)
        for key, each in plan.inputs.items():
            members[key] = once(plan.inputs, key, key, partial(quiet._input, each, names))
        for key, step in plan.steps.items():
            members[key] = once(plan.steps, key, key, partial(quiet._step, step, plan, names))
        pools = {key: once(plan.dice, key, f"dice.{key}", partial(quiet._dice, plan, key, names)) for key in plan.dice}
        members["dice"] = known(Type("thing", members=pools))
        return names

    def _dice(self, plan: Plan, key: str, names: Names) -> Type:
        found = self.inspect.at(plan.dice, key, names, rolls=True)
        return NUMBER if found.sort == "recipe" else found

    def _input(self, written: Map, names: Names) -> Type:
        inspect = self.inspect
        if "words" in written:
            found = replace(WORD, words=tuple(written["words"]))
        elif "one_of" in written:
            found = inspect.selector(written["one_of"], names).each
        else:
            found = _INPUT_TYPES[written.get("type", "integer")]
        if found.sort == "recipe":
            inspect.at(written, "default", names, rolls=True)
        elif to_id(written.get("default", "")) not in written.get("words", ()):
            inspect.at(written, "default", names, found)
        inspect.at(written, "min", names, NUMBER)
        inspect.at(written, "max", names, NUMBER)
        inspect.texts(written, ["text"], self.vocabulary.in_record(GAME))
        return found

    def _step(self, step: Map, plan: Plan, names: Names) -> Type:
        inspect = self.inspect
        inspect.at(step, "if", names, TRUTH)
        if "cases" in step:
            for word in step["cases"]:
                inspect.at(step["cases"], word, names, TRUTH)
            if "otherwise" not in step.spots:
                inspect.error("'cases' needs 'otherwise' beside it, for when no case holds.", step.key_place("cases"))
            return replace(WORD, words=(*step["cases"], step.get("otherwise", "")))
        if "use" in step:
            return self._use(step, plan, names)
        if "formula" not in step and not step.lost_a_field:
            inspect.error("A step needs a 'formula', 'cases' or 'use'.", step.place)
        return inspect.at(step, "formula", names)

    def _use(self, step: Map, plan: Plan, names: Names) -> Type:
        inspect = self.inspect
        if not (found := inspect.reference(step["use"], "procedure", step.place_of("use"))):
            return ANY
        used = plan_of(self.ruleset, found[1])
        if plan.id in reached_from(self.ruleset, used.id):
            inspect.error(f"'{plan.id}' cannot use itself, even by way of others. Use 'repeat'.", step.place_of("use"))
            return ANY
        inner = self.names(used)
        outputs = Type("thing", members={key: inner.members[key] for key in used.outputs})
        result = outputs
        if "repeat" in step:
            inspect.at(step, "repeat", names, NUMBER)
            start = step.get("start", Map())
            state = {key: inspect.at(start, key, names) for key in start}
            result = group({key: WORD if each.sort == "word" else each for key, each in state.items()})
            names = names.inner(result.members or {})
            inspect.at(step, "while", names, TRUTH)
            for key in step.get("next", ()):
                if key not in start:
                    inspect.error(
                        f"There is no '{key}' under 'start'.{suggest(key, start)}", step["next"].key_place(key)
                    )
                inspect.at(step["next"], key, names.plus(turn=outputs))
        inspect.at(step, "labels", names, list_of(WORD))
        self._passing(step, used, plan, names, complete=True)
        pools = dice_names(self.ruleset, used.id)
        for key in step.get("dice", {}).keys() - pools:
            inspect.error(f"'{used.id}' has no dice called '{key}'.{suggest(key, pools)}", step["dice"].key_place(key))
        return result

    def _passing(self, written: Map, used: Plan, plan: Plan, names: Names, *, complete: bool) -> None:
        """Check the inputs and roles that one procedure hands to another."""
        given, inner = written.get("with", Map()), self.names(used)
        for key in given:
            if key not in used.inputs and key not in used.roles:
                hint = suggest(key, [*used.inputs, *used.roles])
                self.inspect.error(f"'{used.id}' has no input or role called '{key}'.{hint}", given.key_place(key))
                complete = False
            # One of a list is matched by its id, so a word will do for an entry.
            is_typed = key in used.roles or (key in used.inputs and "one_of" not in used.inputs[key])
            self.inspect.at(given, key, names, inner.members[key]() if is_typed else ANY)
        needed = [key for key, each in used.inputs.items() if "default" not in each and not each.get("optional")]
        needed += [key for key, each in used.roles.items() if not each.get("optional") and key not in plan.roles]
        if complete and (missing := [f"'{key}'" for key in needed if key not in given.spots]):
            self.inspect.error(f"'{used.id}' needs {listed(missing)}, under 'with'.", written.place_of("use"))

    def _telling(self, step: Map, found: Type, names: Names) -> None:
        self.inspect.texts(step, ["says"], names)
        words = ("yes", "no", "true", "false") if found.sort == "truth" else found.words
        for word in step.get("tells", ()):
            if words and word not in words:
                self.inspect.error(f"This is never '{word}'.{suggest(word, words)}", step["tells"].key_place(word))
            self.inspect.texts(step["tells"], [word], names)

    def _field(self, data: Mapping[str, object], key: str, names: Names) -> None:
        """A formula that has to lead to a field of a record."""
        formula = Formula.at(data, key)
        self.inspect.formula(formula, names)
        try:
            node = formula and parse(formula.text)
        except FormulaError:
            return
        if formula and not isinstance(node, tree.Member | tree.Index):
            self.inspect.error("This should name a field of a record, as in character.state.wounds.", formula.place)
        elif formula and isinstance(node, tree.Member):
            owner = Checker().infer(node.owner, names)
            if owner.kind or (owner.record and node.id in self.ruleset.belonging_to(owner.record, "value")):
                self.inspect.error(
                    f"'{node.id}' is worked out, not stored. Only a field of a record can change.", formula.place
                )

    def _change(self, change: Map, names: Names) -> None:
        if "for_each" in change:
            names = names.plus(this=self.inspect.selector(change["for_each"], names).each)
        self._field(change, "target", names)
        if not change.keys() & {"add", "set", "reset"} and not change.lost_a_field:
            self.inspect.error("This change does nothing. Give it 'add', 'set' or 'reset'.", change.place)
        self.inspect.at(change, "add", names)
        self.inspect.at(change, "set", names)
        self.inspect.at(change, "if", names, TRUTH)

    def _follow_up(self, follow_up: Map, plan: Plan, names: Names) -> None:
        inspect = self.inspect
        inspect.texts(follow_up, ["name"], names)
        inspect.at(follow_up, "if", names, TRUTH)
        inspect.at(follow_up, "cost", names, NUMBER)
        self._field(follow_up, "paid_from", names)
        if found := inspect.reference(follow_up.get("use", plan.id), "procedure", follow_up.place_of("use")):
            self._passing(follow_up, plan_of(self.ruleset, found[1]), plan, names, complete=False)
