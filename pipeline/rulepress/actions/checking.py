"""Every problem in whatever a user names."""

import os
from dataclasses import replace
from pathlib import Path

from .. import homebrew, press
from ..filenames import HANDOUT_SUFFIXES
from ..problems import Problem, Problems
from ..progress import Progress
from ..record import Record
from ..ruleset import bundled_rulesets
from ..targets import Target, open_target
from .trials import trial_problems


def check(target: Target, *, party: Target | None = None, progress: Progress | None = None) -> list[Problem]:
    """Every problem in a ruleset, a handout, or a record and its ruleset. It never raises for what is in the files."""
    problems = Problems()
    with problems.noting():
        if Path(target).suffix.lower() in HANDOUT_SUFFIXES:
            return press.print_problems([target])
        opened = open_target(target, party=party)
        ruleset = opened.ruleset if isinstance(opened, Record) else opened
        problems += [replace(each, severity="error") if each.latent else each for each in ruleset.warnings]
        problems += opened.problems if isinstance(opened, Record) else ()
        # A bundled game that is named by its folder is being edited, and not only played.
        is_edited = opened is ruleset and os.fspath(target) not in bundled_rulesets() and ruleset.layers[-1].is_bundled
        if not ruleset.layers[-1].is_bundled:
            problems += homebrew.drift(ruleset)
        if not any(each.latent for each in problems):
            known = {(each.place, each.code) for each in problems.errors}
            problems += [
                each
                for each in trial_problems(ruleset, trusts_bundled=not is_edited, progress=progress)
                if (each.place, each.code) not in known
            ]
        if isinstance(opened, Record):
            problems += press.portrait_problems(opened)
        if isinstance(opened, Record) and not problems.errors:
            if not ruleset.layers[-1].is_bundled:
                problems += press.print_problems([target if party is None else opened])
            elif opened.data.get("handouts"):
                problems += press.print_problems([target], only=["handout"])
    return problems.in_order()
