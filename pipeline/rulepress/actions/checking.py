"""Every problem in whatever a user names."""

from .. import homebrew
from ..problems import Problem, Problems, RulepressError
from ..record import Record
from ..ruleset import Ruleset
from ..targets import Target, open_target


def check(target: Target, *, party: Target | None = None) -> list[Problem]:
    """Every problem in a ruleset, or in a record and its ruleset. It never raises for what is in the files."""
    try:
        opened = open_target(target, party=party)
    except RulepressError as error:
        return error.problems
    ruleset = opened.ruleset if isinstance(opened, Record) else opened
    problems = Problems([*ruleset.warnings, *(opened.problems if isinstance(opened, Record) else _unworkable(opened))])
    if not ruleset.layers[-1].is_bundled:
        from ..press import document_problems

        problems += homebrew.drift(ruleset) + document_problems(ruleset)
    return problems.in_order()


def _unworkable(ruleset: Ruleset) -> list[Problem]:
    """What only working it out can show: a number of the rules, or a table, that fails."""
    game = Record.blank(ruleset)
    problems = list(game.problems)
    for name, table in ruleset.entries["table"].items():
        try:
            game.member("tables").member(name)
        except RulepressError as error:
            problems += error.at(table.place)
    return problems
