"""A procedure's exact odds as its inputs move, and a fork's beside its parent's."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request
from markupsafe import Markup

from ...formula import shown
from ...odds import Odds, chance_of, find_odds
from ...play import successes_among
from ...problems import Problem, Problems, listed
from ...reading import Map
from ...record import Draft, Record
from ...ruleset import CasesStep, Ruleset
from ..bench import noting, picked, view
from ..folder import OpenedRecord, OpenedRuleset
from ..forms.rolls import Prompt, RollForm, chosen_procedure, members_of, procedures_of
from .unopened import unopened

page = Blueprint("odds", __name__)

_MOST_POINTS = 20  # along a chart's axis
_MOST_ROWS = 60
_MOST_IN_A_TABLE = 200
_SUCCESS = "success, in all"
_LONGEST_FRACTION = 10**12
_WIDE, _NARROW = 125, 72  # millimetres; the chart's type is of one size, so a narrower chart has larger words


@dataclass
class Side:
    name: str
    odds: Odds | None = None
    problems: list[Problem] = field(default_factory=list)
    successes: list[Any] = field(default_factory=list)  # the outcomes that add up to success

    def success(self) -> list[Fraction]:
        """Its chance in each cell."""
        assert self.odds
        output = self.odds.outputs[0]
        return [
            chance_of(each for each in cell.outcomes if each.values[output] in self.successes)
            for cell in self.odds.cells
        ]

    def table(self) -> list[list[str]]:
        """With the total for success beside each setting, where several outcomes are one."""
        assert self.odds
        rows = self.odds.as_table()
        if len(self.successes) < 2 or len(rows) != len(self.odds.cells) + 1:
            return rows[:_MOST_IN_A_TABLE]
        totals = [_SUCCESS, *map(self.odds.said, self.success())]
        return [[row[0], total, *row[1:]] for row, total in zip(rows, totals, strict=True)][:_MOST_IN_A_TABLE]

    def chart(self, millimetres: int, sides: "list[Side]") -> Markup:
        assert self.odds
        beside = [each.odds for each in sides if each.odds]
        return Markup(self.odds.as_svg(millimetres, "inherit", title=False, beside=beside))  # it escapes its text


class OutcomeRow(NamedTuple):
    outcome: str
    chances: list[str]
    note: str  # the exact chance; or beside a parent, the difference in percentage points


class _OddsForm:
    """What the form asks, once each part of it has been held to what the rules now have."""

    def __init__(self, key: str) -> None:
        self.key, self.tables, self.rulesets = key, view().tables, view().rulesets
        self.table = self.tables[self.key].usable() if self.key in self.tables else None
        self.ruleset = self.table.ruleset if self.table else self.rulesets[self.key].usable()
        self.procedure = chosen_procedure(self.ruleset, has_people=bool(self.table))
        self.note = ""
        self.parents = {each.key: each for each in (view().rules_in(at.folder) for at in self.ruleset.layers[-2:0:-1])}
        self.parent = self.parents.get(request.values.get(f"beside.{self.key}", next(iter(self.parents), "")))
        if self.procedure:
            self.form = RollForm(self.ruleset, self.procedure).cast(members_of(self.table)).ask(from_examples=True)
            plan = self.form.plan
            self.outputs = {name: plan.steps[name].label for name in plan.outputs}
            words = [name for name in plan.outputs if isinstance(step := plan.steps[name], CasesStep) or step.tells]
            asked = request.values.get(f"{plan.id}:of", "")
            self.output = asked if asked in self.outputs else next(iter([*words, *self.outputs]), "")
            self.ranges = {each.id: span for each in self.form.questions if len(span := _span(each)) > 1}
            self.across = asked if (asked := request.values.get(f"{plan.id}:across", "")) in self.ranges else ""

    def side(self, name: str, ruleset: Ruleset, roles: dict[str, Record]) -> Side:
        side, form = Side(name), self.form
        inputs = form.inputs | ({self.across: self.ranges[self.across]} if self.across else {})
        with noting(side.problems):
            side.odds = find_odds(ruleset, form.plan.id, inputs, of=self.output, roles=roles, switches=form.switches)
            side.odds = self._by_name(side.odds)
            values = (each.values[self.output] for cell in side.odds.cells for each in cell.outcomes)
            words = dict.fromkeys(each for each in values if isinstance(each, str))
            side.successes = successes_among(ruleset, form.plan.id, self.output, words)
        return side

    def _by_name(self, odds: Odds) -> Odds:
        """Across some options, each is called what the form calls it."""
        options = next((each.options for each in self.form.questions if each.id == self.across), None)
        if not (names := {each.value: each.label for each in options or ()}):
            return odds

        def named(setting: Any) -> Any:
            return names.get(setting, setting) if isinstance(setting, str) else setting

        cells = (each._replace(inputs={self.across: named(each.inputs[self.across])}) for each in odds.cells)
        return replace(odds, cells=tuple(cells), ranges={self.across: tuple(map(named, odds.ranges[self.across]))})

    def sides(self) -> list[Side]:
        party = {"party": self.table} if self.table and self.table.type == "party" else {}
        roles = self.form.roles | party
        sides = [self.side(self.ruleset.name, self.ruleset, roles)]
        if self.parent and self.parent.ruleset and self.table:
            parent = self.parent.ruleset  # with those of the table's options that it has too
            table = self.table.under(
                parent.with_options(parent.read_options(self.table.data.get("options", Map()), Problems()))
            )
            twins = {each.draft.key: each for each in members_of(table)}
            present = [twins[each.draft.key] for each in roles.values() if each.type != "party"]
            if strangers := [each.label for each in present if Problems(each.breaches).errors]:
                self.note = (
                    f"{listed(strangers)} cannot be made under {parent.name}, so there is nothing to set beside this."
                )
                return sides
            if Problems(each for draft in table.draft.everyone for each in draft.problems).errors:
                table = Record(
                    table.ruleset,
                    replace(
                        table.draft, characters=_sound(table.characters), opponents=_sound(table.opponents), slips=()
                    ),
                )
                twins = {each.draft.key: each for each in members_of(table)}
            sides.append(
                self.side(
                    self.parent.name, table.ruleset, {role: twins[each.draft.key] for role, each in roles.items()}
                )
            )
        elif self.parent and self.parent.ruleset:
            sides.append(self.side(self.parent.name, self.parent.ruleset, {}))
        return sides


def _sound(members: tuple[Record, ...]) -> tuple[Draft, ...]:
    """Those who use nothing that only the fork has."""
    return tuple(each.draft for each in members if not Problems(each.draft.problems).errors)


def _span(question: Prompt) -> list[Any]:
    if question.options is not None:
        return [option.value for option in question.options]
    low, high, _ = question.slider
    step = next(
        each * 10**power for power in range(100) for each in (1, 2, 5) if each * 10**power * _MOST_POINTS >= high - low
    )
    return list(range(low, high + 1, step))


def _rows(sides: list[Side]) -> list[OutcomeRow]:
    """Each outcome's chance under each ruleset, and last that of success, where several outcomes are one."""
    answers = [side.odds for side in sides if side.odds]
    chances = [{odds.outcome(values): chance for values, chance in odds.outcomes} for odds in answers]
    outcomes = [*{key: None for each in sorted(chances, key=len, reverse=True) for key in each}]
    if any(len(side.successes) > 1 for side in sides):
        outcomes.append(_SUCCESS)
        chances = [each | {_SUCCESS: side.success()[0]} for each, side in zip(chances, sides, strict=True)]
    rows = []
    for outcome in outcomes:
        ours, *theirs = found = [each.get(outcome, Fraction(0)) for each in chances]
        gap = float(100 * (ours - theirs[0])) if theirs else 0
        difference = f"{gap:+.{1 if abs(gap) >= 1 else 2}f}".replace("-", "−") if gap else "same"
        exactly = shown(ours) if ours.denominator < _LONGEST_FRACTION else ""
        rows.append(OutcomeRow(outcome, [*map(answers[0].said, found)], difference if theirs else exactly))
    return rows


def _source() -> OpenedRecord | OpenedRuleset:
    sources: dict[str, OpenedRecord | OpenedRuleset] = {**view().tables, **view().rulesets}
    return sources[picked("source", sources)]


@page.route("/odds", methods=["GET", "POST"])
def odds() -> str:
    if not (source := _source()).is_open:
        return unopened(source, "source", "For", view().tables, view().rulesets)
    question = _OddsForm(source.key)
    return render_template(
        "odds.html",
        asked=question,
        procedures=procedures_of(question.ruleset),
        file_problems=view().problems_of(question.ruleset),
    )


@page.post("/odds/answer")
def answer() -> str:
    question = _OddsForm(_source().key)
    sides = question.sides() if question.procedure else []
    answers = [side.odds for side in sides if side.odds]
    rows = _rows(sides) if len(answers) == len(sides) and sides and not question.across else []
    return render_template(
        "odds_answer.html",
        asked=question,
        sides=sides,
        success=_SUCCESS,
        rows=rows if len(rows) <= _MOST_ROWS else [],
        widths=(_WIDE if len(sides) == 1 else _NARROW, _NARROW),
    )
