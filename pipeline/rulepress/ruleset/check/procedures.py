"""Check a procedure: its names, its types, and the procedures that it uses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...formula import (
    ANY,
    NUMBER,
    RECIPE,
    TRUTH,
    WORD,
    Binding,
    Checker,
    Formula,
    FormulaError,
    Names,
    Type,
    group,
    known,
    list_of,
    parse,
    tree,
    types,
)
from ...ids import to_id
from ...problems import Place, Problems, listed, no_such, suggest
from ...reading import Map
from ..lots import lots_in
from ..plans import ChangeRule, Input, Plan, ancestry, deck_drawn_by, draws_in, plan_of
from ..steps import AnyStep, CasesStep, RepeatStep, Step, UseStep
from ..uses import dice_names, follow_up_layers, follow_ups_of, reached_from, removed_follow_ups
from ..vocabulary import cycles_in, record_type_of
from .formulas import Inspector

_INPUT_TYPES = {"integer": NUMBER, "number": NUMBER, "boolean": TRUTH, "string": WORD, "dice": RECIPE}
_INPUT_TYPES["numbers"] = types.list_of(NUMBER)


class ProcedureChecker:
    def __init__(self, inspector: Inspector) -> None:
        self.inspect = inspector
        self.ruleset = inspector.ruleset

    def check(self, name: str, written: Map) -> Names:
        inspect, plan, game = self.inspect, plan_of(self.ruleset, name), self.inspect.in_record()
        if "like" in written:
            if not (like := inspect.reference(written["like"], "procedure", written.place_of("like"))):
                return game  # without its parent, nothing in it makes sense
            if name in ancestry(self.ruleset, like[1]):
                inspect.error(
                    f"'{name}' cannot be like itself, even by way of others.", written.place_of("like"), "cycle"
                )
        if not plan.outputs and not plan.changes and not written.lost_a_field:
            inspect.error("A procedure needs 'outputs' or 'changes'.", written.place, "missing_field")
        self._report_twins(written)
        names = self.names(plan)
        for role in plan.roles.values():
            if role.record not in self.ruleset.record_types:
                inspect.report(no_such("type of record", role.record, self.ruleset.record_types, role.place))
        for key in (*plan.inputs, *plan.steps):
            names.find(key)  # finds a cycle that starts here
        for each in plan.inputs.values():
            self._input(each, names)
        for requirement in plan.requires:
            inspect.formula(requirement.that, names, TRUTH)
            inspect.text(requirement.text, names)
        for dice in plan.dice.values():
            self._dice(dice, names)
        for left in plan.dice_left.values():
            inspect.formula(left, names)
        for step in plan.steps.values():
            self._telling(step, self._step(step, plan, names), names)
        for change in plan.changes:
            self._change(change, names)
        for key in plan.follow_ups:
            self._follow_up(key, plan, names)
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
        """As `Run.named` gives their values: roles, inputs, steps and `dice`."""
        quiet, ruleset = ProcedureChecker(Inspector(self.ruleset, Problems())), self.ruleset
        members: dict[str, Binding] = {}
        names = self.inspect.in_record().inner(members)

        def once(label: str, place: Place | None, infer: Callable[[], Type]) -> Binding:
            return Binding(partial(cycles_in(ruleset).type_of, ("procedure", plan.id, label), label, place, infer))

        for key, role in plan.roles.items():
            members[key] = known(record_type_of(ruleset, role.record) if role.record in ruleset.record_types else ANY)
        for key, each in plan.inputs.items():
            members[key] = once(key, each.place, partial(quiet._input, each, names))
        for key, step in plan.steps.items():
            members[key] = once(key, plan.places[key], partial(quiet._step, step, plan, names))
        pools = {
            key: once(f"dice.{key}", plan.places[f"dice.{key}"], partial(quiet._dice, dice, names))
            for key, dice in plan.dice.items()
        }
        members["dice"] = known(Type("thing", members=pools))
        return names

    def _dice(self, dice: Formula, names: Names) -> Type:
        found = self.inspect.formula(dice, names, rolls=True)
        if found is not ANY and "draw" in dice.text and len(draws_in(dice)) > (deck_drawn_by(dice) is not None):
            self.inspect.error(
                "A draw stands alone under 'dice', as in 'hand: draw(NAME, 5)'. Read it in a step.", dice.place
            )
        return NUMBER if found.sort == "recipe" else found

    def _input(self, asked: Input, names: Names) -> Type:
        inspect = self.inspect
        if asked.words is not None:
            found = replace(WORD, words=asked.words)
        else:
            found = _INPUT_TYPES[asked.type] if asked.one_of is None else inspect.selector(asked.one_of, names).each
        if found.sort == "recipe":
            inspect.formula(asked.default, names, rolls=True)
        elif asked.default and to_id(asked.default.text) not in (asked.words or ()):
            inspect.formula(asked.default, names, found)
        inspect.formula(asked.min, names, NUMBER)
        inspect.formula(asked.max, names, NUMBER)
        inspect.text(asked.text, inspect.in_record())
        return found

    def _step(self, step: AnyStep, plan: Plan, names: Names) -> Type:
        inspect, written = self.inspect, step.written
        inspect.formula(step.condition, names, TRUTH)
        if isinstance(step, UseStep):
            return self._use(step, plan, names)
        if isinstance(step, CasesStep):
            for case in step.cases.values():
                inspect.formula(case, names, TRUTH)
            if "otherwise" not in written.spots:
                message = "'cases' needs 'otherwise' beside it, for when no case holds."
                inspect.error(message, written.key_place("cases"), "missing_field")
            return replace(WORD, words=(*step.cases, step.otherwise))
        if "formula" not in written and not written.lost_a_field:
            inspect.error("A step needs a 'formula', 'cases' or 'use'.", written.place, "missing_field")
        return inspect.at(written, "formula", names)

    def _use(self, step: UseStep, plan: Plan, names: Names) -> Type:
        inspect, written = self.inspect, step.written
        if not inspect.reference(written["use"], "procedure", written.place_of("use")):
            return ANY
        used = plan_of(self.ruleset, step.procedure)
        if plan.id in reached_from(self.ruleset, used.id):
            message = f"'{plan.id}' cannot use itself, even by way of others. Use 'repeat'."
            inspect.error(message, written.place_of("use"), "cycle")
            return ANY
        inner = self.names(used)
        outputs = Type("thing", members={key: inner.members[key] for key in used.outputs})
        result = outputs = ANY if self._is_replaced(used, written) else outputs
        if isinstance(step, RepeatStep):
            inspect.formula(step.most, names, NUMBER)
            state = {key: inspect.formula(each, names) for key, each in step.start.items()}
            result = group({key: WORD if each.sort == "word" else each for key, each in state.items()})
            names = names.inner(result.members or {})
            inspect.formula(step.goes_on, names, TRUTH)
            for key, formula in step.next.items():
                if key not in state:
                    message = f"There is no '{key}' under 'start'.{suggest(key, state)}"
                    inspect.error(message, written["next"].key_place(key), "unknown_name")
                inspect.formula(formula, names.plus(turn=outputs))
        inspect.formula(step.labels, names, list_of(WORD))
        if self._handing(written, used, names):
            needed = [key for key, each in used.inputs.items() if each.is_needed]
            needed += [key for key, each in used.roles.items() if not each.optional and key not in plan.roles]
            if missing := [f"'{key}'" for key in needed if key not in written.get("with", Map()).spots]:
                inspect.error(
                    f"'{used.id}' needs {listed(missing)}, under 'with'.", written.place_of("use"), "missing_field"
                )
        pools = dice_names(self.ruleset, used.id)
        for key in step.dice.keys() - pools:
            inspect.report(no_such("dice", key, pools, written["dice"].key_place(key), used.id))
        return result

    def _handing(self, written: Map, used: Plan, names: Names) -> bool:
        """Check the inputs and roles that one procedure hands to another. Tells whether it has them all."""
        given, inner, known_there = written.get("with", Map()), self.names(used), [*used.inputs, *used.roles]
        for key in given:
            if key not in known_there and not self._is_replaced(used, given):
                self.inspect.report(no_such("input or role", key, known_there, given.key_place(key), used.id))
            # One of a list is matched by its id, so a word will do for an entry.
            is_typed = key in used.roles or (key in used.inputs and used.inputs[key].one_of is None)
            self.inspect.at(given, key, names, inner.members[key].type() if is_typed else ANY)
        return set(given) <= set(known_there)

    def _is_replaced(self, used: Plan, user: Map) -> bool:
        """Whether a fork has replaced what a parent's step uses. Its own may not know all that is handed to it."""
        layer = self.ruleset.layer_at(self.ruleset.entries["procedure"][used.id].place)
        return layer is not None and self.ruleset.is_above(layer, user.place)

    def _telling(self, step: Step, found: Type, names: Names) -> None:
        self.inspect.text(step.says, names)
        self.inspect.texts(step.written, ["says_each"], names.plus(this=ANY))
        for reason in step.because:
            self.inspect.formula(reason.amount, names, NUMBER)
            self.inspect.text(reason.name, names)
        if isinstance(step, UseStep):  # not with the step's type, since it may read the step itself
            self.inspect.formula(step.passes_up, names, TRUTH)
        words = ("yes", "no", "true", "false") if found.sort == "truth" else found.words
        for word, sentence in (step.tells or {}).items():
            if words and word not in words:
                self.inspect.error(
                    f"This is never '{word}'.{suggest(word, words)}", step.written["tells"].key_place(word)
                )
            self.inspect.text(sentence, names)

    def _field(self, formula: Formula | None, names: Names) -> None:
        """A formula that has to lead to a field of a record."""
        self.inspect.formula(formula, names)
        try:
            node = formula and parse(formula.text)
        except FormulaError:
            return
        if formula and node:
            self._stored(node, formula, names)

    def _stored(self, node: tree.Node, formula: Formula, names: Names) -> None:
        if isinstance(node, tree.If):
            self._stored(node.then, formula, names)
            self._stored(node.otherwise, formula, names)
        elif not isinstance(node, tree.Member | tree.Index):
            self.inspect.error("This should name a field of a record, as in character.state.wounds.", formula.place)
        elif isinstance(node, tree.Member):
            owner = Checker().infer(node.owner, names)
            given = {key for each in self.ruleset.holding_fields(owner.kind or "") for key in each.parts_given}
            if (owner.kind and node.id not in given) or (
                owner.record and node.id in self.ruleset.belonging_to(owner.record, "value")
            ):
                hint = " For a level, make her list the target, and 'raise' the entry." * (node.id == "level")
                message = f"'{node.id}' is worked out, not stored. Only a field of a record can change.{hint}"
                self.inspect.error(message, formula.place)

    def _change(self, change: ChangeRule, names: Names) -> None:
        if change.for_each is not None:
            names = names.plus(this=self.inspect.selector(change.for_each, names).each)
        self._field(change.target, names)
        if "shuffle" in (written := change.written):
            decks = [name for name, sort in lots_in(self.ruleset).items() if sort == "deck"]
            if self.ruleset.find("table", written["shuffle"]) not in decks:
                self.inspect.report(no_such("deck", written["shuffle"], decks, written.place_of("shuffle")))
        elif not change.operation and not change.written.lost_a_field:
            self.inspect.error(
                "This change does nothing. Give it 'add', 'remove', 'set' or 'reset'.",
                change.written.place,
                "does_nothing",
            )
        self.inspect.formula(change.amount, names)
        self.inspect.formula(change.how_many, names, NUMBER)
        for formula in Formula.all_in(change.written.get("with")).values():
            self.inspect.formula(formula, names)
        self.inspect.formula(change.condition, names, TRUTH)

    def _follow_up(self, key: str, plan: Plan, names: Names) -> None:
        inspect, rule = self.inspect, plan.follow_ups[key]
        written, layers = rule.written, follow_up_layers(self.ruleset, plan.id, key)
        inspect.text(rule.name, names)
        inspect.formula(rule.condition, names, TRUTH)
        inspect.formula(rule.cost, names, NUMBER)
        self._field(rule.paid_from, names)
        if not layers:
            self._lender(key, plan)
            return
        for given, other in (("cost", "paid_from"), ("paid_from", "cost")):
            if given in written and not any(other in each.written.spots for each in layers):
                inspect.error(f"'{given}' needs '{other}' beside it.", written.key_place(given), "missing_field")
        if "token" in written:
            inspect.reference(written["token"], None, written.place_of("token"))
        if rule.procedure:
            inspect.reference(written["use"], "procedure", written.place_of("use"))
        procedure = next((each.procedure for each in layers if each.procedure), plan.id)
        if procedure in self.ruleset.entries["procedure"]:
            self._handing(written, used := plan_of(self.ruleset, procedure), names)
            inspect.one_of(written, "offers", used.inputs, "input")
            for asked, condition in rule.asks.items():
                inspect.formula(condition, names, TRUTH)
                if asked not in (known_there := [*used.inputs, *used.roles]) and not self._is_replaced(used, written):
                    inspect.report(no_such("input or role", asked, known_there, condition.place, used.id))
            for typed in rule.typed_as:
                inspect.one_of(written["typed_as"], typed, used.inputs, "input")

    def _lender(self, key: str, plan: Plan) -> None:
        """Say why `from` finds nothing, unless a patch has taken the follow-up away on purpose."""
        rule = plan.follow_ups[key]
        steps = {step.id: step.procedure for step in plan.uses if not isinstance(step, RepeatStep)}
        if (used := steps.get(rule.step or "")) is None:
            self.inspect.one_of(rule.written, "from", steps, "step with 'use' and no 'repeat'")
        elif used in self.ruleset.entries["procedure"]:
            gone = {
                name for each in reached_from(self.ruleset, used) for name in removed_follow_ups(self.ruleset, each)
            }
            offered = follow_ups_of(self.ruleset, used)
            if key.removeprefix(f"{rule.step}_") not in {*gone, *offered}:
                message = no_such("follow-up", key, offered, owner=used).message
                self.inspect.problems.foresee(message, rule.written.place_of("from"), "unknown_name")
