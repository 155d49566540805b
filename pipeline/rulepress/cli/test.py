from typing import Annotated

import typer

import rulepress

from .arguments import Json
from .output import fail_on_errors, print_json, report, say


def test(
    rulesets: Annotated[
        list[str] | None,
        typer.Argument(metavar="[RULESET]...", help="By default this folder's ruleset, or the bundled games."),
    ] = None,
    json: Json = False,
) -> None:
    """Run the worked examples that stand beside the rules.

    Example: rulepress test dont-rest-your-hooves
    """
    from ..targets import default_targets

    results = [
        result
        for name in rulesets or default_targets()
        for result in rulepress.run_examples(rulepress.load_ruleset(name))
    ]
    failed = [result for result in results if result.problems]
    problems = [problem for result in failed for problem in result.problems]
    if json:
        examples = [{"id": result.id, "passed": not result.problems} for result in results]
        print_json({"examples": examples, "problems": [problem.as_json() for problem in problems]})
    else:
        for result in failed:
            say(("FAILED ", "bold red"), result.id)
            report(result.problems, errors=False)
        say(
            (f"Worked examples: {len(results) - len(failed)} hold, {len(failed)} do not.", "red" if failed else "green")
        )
    fail_on_errors(problems)
