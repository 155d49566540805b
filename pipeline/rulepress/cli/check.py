from typing import Annotated

import typer

import rulepress

from ..problems import Problem, Problems, listed
from .arguments import Json, Party
from .output import counted, fail_on_errors, print_json, report, say
from .waiting import progress_bar


def check(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TARGET]...",
            help="Rulesets, records, or a folder of them. By default this folder, or else the bundled games.",
        ),
    ] = None,
    party: Party = None,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file changes.")] = False,
    json: Json = False,
) -> None:
    """Report every problem, each with its file and line.

    Example: rulepress check my-wasteland ash.yaml
    """
    from ..actions import default_targets, targets_in

    chosen = [each for target in targets or ["."] for each in targets_in(target)]
    chosen = default_targets() if not targets and chosen == ["."] else chosen
    if chosen != targets and not json:
        say((f"Checking {listed(chosen)}", "dim"))

    def run() -> list[Problem]:
        with progress_bar() as progress:
            found = [each for target in chosen for each in rulepress.check(target, party=party, progress=progress)]
        problems = Problems(found).in_order()
        if json:
            print_json({"problems": [problem.as_json() for problem in problems]})
            return problems
        report(problems, errors=False)
        errors = sum(problem.is_error for problem in problems)
        summary = (
            f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}." if problems else "No problems."
        )
        say((summary, "red" if errors else "green"))
        return problems

    if watch:
        from .watching import watch as keep_watch

        keep_watch([*chosen, *filter(None, [party])], run)
    else:
        fail_on_errors(run())
