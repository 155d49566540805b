from typing import TYPE_CHECKING, Annotated

import typer

import rulepress

from ..problems import RulepressError, short_path
from .arguments import Json
from .output import print_json, say

if TYPE_CHECKING:
    from ..homebrew import Comparison

_MARKS = {"added": ("+", "green"), "removed": ("−", "red"), "changed": ("~", "yellow")}


def diff(
    first: Annotated[
        str, typer.Argument(metavar="A", help="A ruleset. Alone, it is a fork to set against its parents.")
    ],
    second: Annotated[str | None, typer.Argument(metavar="[B]", help="The ruleset that A is changed into.")] = None,
    characters: Annotated[
        list[str] | None,
        typer.Option(
            "--character", "--party", metavar="FILE", help="Show how her numbers move, or a party's. Repeatable."
        ),
    ] = None,
    accept: Annotated[
        bool, typer.Option("--accept", help="Record the fork's parents as they now stand, for `check` to go by.")
    ] = False,
    all_odds: Annotated[
        bool, typer.Option("--all-odds", help="Give the odds of every example, not only each procedure's first.")
    ] = False,
    json: Json = False,
) -> None:
    """Tell how two rulesets differ, and how that moves characters' numbers and the examples' odds.

    Example: rulepress diff my-wasteland --character ash.yaml
    """
    from .. import homebrew
    from ..ruleset import find_ruleset

    if accept:
        if second is not None:
            raise RulepressError("--accept takes one fork, with no second ruleset.")
        file = short_path(homebrew.record_parents(find_ruleset(first)))
        print_json({"files": [file]}) if json else say(f"Recorded the parents in {file}.")
        return
    ruleset = rulepress.load_ruleset(first)
    if second is not None:
        comparisons = [homebrew.compare(ruleset, rulepress.load_ruleset(second), characters or ())]
    elif not (comparisons := homebrew.compare_with_parents(ruleset, characters or ())):
        raise RulepressError(f"{ruleset.name} extends nothing. Name a second ruleset to set it against.")
    if json:
        print_json({"comparisons": [each.as_json() for each in comparisons]})
        return
    for number, comparison in enumerate(comparisons):
        if number:
            say()
        _print(comparison, all_odds=all_odds)


def _heading(words: str) -> None:
    say()
    say((words, "bold"))


def _print(comparison: "Comparison", *, all_odds: bool) -> None:
    before, after = (f"{each.name} {each.version}".strip() for each in (comparison.before, comparison.after))
    say((f"From {before} to {after}", "bold"))
    if not comparison.changes:
        say("No rule differs.")
    for heading, changes in comparison.sections:
        _heading(heading)
        for change in changes:
            texts = [detail.text for detail in change.details]
            for words in [f"{change.name}: {text}" for text in texts] if change.action == "changed" else [str(change)]:
                say("  ", _MARKS[change.action], f" {words}")
            for text in texts if change.action == "added" else ():
                say((f"      {text}", "dim"))
    for character in comparison.characters:
        _heading(character.name)
        for line in (*character.moves, *character.notes) or ("Nothing moves.",):
            say(f"  {line}")
    if comparison.odds:
        _heading("Odds of the worked examples")
    for shift in comparison.odds if all_odds else comparison.chief_odds:
        say(f"  {shift.procedure}", f" ({shift.given})" if shift.given else "", (f"  {shift.example}", "dim"))
        for line in shift.moves or (shift.note,):
            say(f"    {line}")
    if comparison.untrue_examples:
        _heading("Examples that are no longer true")
    for untrue in comparison.untrue_examples:
        say(f"  {untrue.example}: {' '.join(problem.message for problem in untrue.problems)}")
        say((f"    {untrue.advice}", "dim"))
