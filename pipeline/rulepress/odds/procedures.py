"""The odds of a procedure's outputs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..formula import Dealer, parse, tree, walk
from ..ids import to_id
from ..problems import Problems, RulepressError, no_such
from ..procedure import Run, named_inputs, no_dice_yet, prepare
from ..progress import Progress
from ..record import Record
from ..ruleset import CasesStep, FormulaStep, Plan, RepeatStep, Ruleset, deck_drawn_by, plan_of
from .answer import Odds
from .asking import answer, range_of
from .boxes import Boxes, told
from .cases import Cases
from .decks import refuse_second_draws
from .solving import Solver
from .steps import outcomes_of
from .tables import dice_formulas, naming_endless_tables


def find_odds(
    ruleset: Ruleset,
    procedure: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    of: str | Iterable[str] | None = None,
    roles: Mapping[str, Record] | None = None,
    switches: Iterable[str] = (),
    samples: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The joint odds of the outputs in `of`, or of all of them. The other arguments are those of `roll`.

    An input that is a range (`"1..12"`, `"1,2,5"`, a `range` or a list) makes a table. The odds are exact, or past the
    budget an `OverBudgetError`; only with `samples` are they an estimate.
    """
    ruleset, plan, cast = prepare(ruleset, procedure, roles, switches)
    given = named_inputs(plan, inputs)
    ranges = {
        name: span
        for name, value in given.items()
        if not (isinstance(value, str) and plan.inputs[name].type in ("string", "dice"))
        and plan.inputs[name].type != "numbers"
        and (span := range_of(name, value)) is not None
    }
    return answer(_Procedure(ruleset, plan, cast, _outputs(plan, of)), given, ranges, samples, seed, progress)


def _outputs(plan: Plan, of: str | Iterable[str] | None) -> tuple[str, ...]:
    words = [word.strip() for each in ([of] if isinstance(of, str) else of or ()) for word in each.split(",")]
    problems = Problems()
    for word in filter(None, words):
        if to_id(word) not in plan.steps:
            problems.append(no_such("output", word, plan.outputs, owner=plan.id))
    problems.raise_errors()
    if not (outputs := tuple(dict.fromkeys(map(to_id, filter(None, words)))) or plan.outputs):
        raise RulepressError(f"'{plan.id}' has no outputs, so there are no odds to give.")
    return outputs


def _words(ruleset: Ruleset, plan: Plan, name: str) -> tuple[str, ...]:
    """An output's words in the order in which it names them, or else a procedure that it uses does."""
    step = plan.steps[name]
    words = [*(step.tells or ()), *(step.cases if isinstance(step, CasesStep) else ())]
    if isinstance(step, FormulaStep):
        literals = (each.value for each in walk(parse(step.formula.text)) if isinstance(each, tree.Literal))
        words += [word for word in literals if isinstance(word, str)]
    for used in (plan_of(ruleset, each.procedure) for each in plan.uses):
        words += _words(ruleset, used, name) if name in used.outputs else ()
    return tuple(dict.fromkeys(words))


class _Procedure:
    def __init__(
        self, ruleset: Ruleset, plan: Plan, roles: Mapping[str, Record | None], outputs: tuple[str, ...]
    ) -> None:
        self.ruleset, self.plan, self.roles, self.outputs = ruleset, plan, roles, outputs
        self.boxes = Boxes()
        self.blank = Odds(
            plan.name,
            outputs,
            (),
            names={name: each.label for part in (plan.inputs, plan.steps) for name, each in part.items()},
            words={name: _words(ruleset, plan, name) for name in outputs},
        )

    def _run(self, inputs: Mapping[str, Any], dealer: Dealer) -> Run:
        return Run(self.ruleset, self.plan, inputs, self.roles, dealer)

    def check(self, inputs: Mapping[str, Any]) -> Mapping[str, Any]:
        run = self._run(inputs, no_dice_yet)
        run.check()
        return {name: told(run.member(name)) for name in inputs}

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        check_draws_of_procedure(self.ruleset, self.plan)
        with naming_endless_tables(self.ruleset, dice_formulas(self.ruleset, self.plan), solver.budget):
            return outcomes_of(solver, self._run(inputs, no_dice_yet), self.outputs)

    def sample(self, inputs: Mapping[str, Any], dealer: Dealer) -> tuple[Any, ...]:
        run = self._run(inputs, dealer)
        return tuple(told(run.member(name)) for name in self.outputs)


def _drawn_by(ruleset: Ruleset, plan: Plan, using: tuple[str, ...]) -> Counter[str]:
    draws = Counter(set(filter(None, map(deck_drawn_by, plan.dice.values()))))
    for step in (each for each in plan.uses if each.procedure not in using):
        theirs = _drawn_by(ruleset, plan_of(ruleset, step.procedure), (*using, plan.id))
        draws += theirs + theirs if isinstance(step, RepeatStep) else theirs
    return draws


def check_draws_of_procedure(ruleset: Ruleset, plan: Plan) -> None:
    refuse_second_draws(_drawn_by(ruleset, plan, ()))
