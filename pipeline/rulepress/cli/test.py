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
    from ..actions import default_targets

    games = map(rulepress.load_ruleset, rulesets or default_targets())
    ran = [(game, result) for game in games for result in rulepress.run_examples(game)]
    results = [result for _, result in ran]
    failed = [(game, result) for game, result in ran if result.problems]
    problems = [problem for result in results for problem in result.problems]
    if json:
        examples = [{"id": result.id, "passed": not result.problems} for result in results]
        print_json({"examples": examples, "problems": [problem.as_json() for problem in problems]})
    else:
        for game, result in failed:
            from ..homebrew import override_advice

            say(("FAILED ", "bold red"), result.id)
            report(result.problems, errors=False)
            if advice := override_advice(game, result.id, result.problems):
                say(advice)
        say(
            (f"Worked examples: {len(results) - len(failed)} hold, {len(failed)} do not.", "red" if failed else "green")
        )
    fail_on_errors(problems)
