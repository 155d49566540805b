import math
import sys
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated

import typer

import rulepress

from ..files import write_atomically
from ..odds import Odds, chance_of, is_number, outcome_words
from ..problems import RulepressError, listed, short_path
from .arguments import Characters, EncounterName, Json, NoParty, Options, Party, Seed, Switches
from .bare import Bare
from .meaning import meant
from .output import Part, print_json, print_table, say
from .waiting import part_of, progress_bar

_MOST_ROWS = 120
_BAR = 32  # characters, for the likeliest outcome


def odds(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="[RULESET] PROCEDURE [NAME | INPUT=VALUE]... | [RULESET] DICE",
            help="A value such as 1..12, 0..100:10 or 1,2,5 makes a table.",
        ),
    ],
    of: Annotated[
        list[str] | None, typer.Option("--of", metavar="OUTPUT,...", help="The outputs or steps to count together.")
    ] = None,
    characters: Characters = None,
    party: Party = None,
    no_party: NoParty = False,
    encounter: EncounterName = None,
    switches: Switches = None,
    chart: Annotated[str | None, typer.Option(metavar="FILE", help="Write a chart, as SVG.")] = None,
    csv: Annotated[
        bool, typer.Option("--csv", help="Print a table as CSV, or write it to the FILE.csv that follows.")
    ] = False,
    samples: Annotated[
        int | None, typer.Option(metavar="N", help="Estimate from this many rolls, and do not count.")
    ] = None,
    seed: Seed = None,
    options: Options = None,
    json: Json = False,
) -> None:
    """Give the exact odds of a procedure's outputs, or of bare dice.

    \b
    Examples:
      rulepress odds "4d6kh3"
      rulepress odds "count(n d10e10 where it >= 8)" n=1..15
      rulepress odds dont-rest-your-hooves conflict discord=1..12 --of winner --chart winner.svg
      rulepress odds fallout-equestria skill_roll skill=sneak --character ash.yaml --of result
    """
    sheet = (
        words.pop() if csv and len(words) > 1 and words[-1].lower().endswith(".csv") and "=" not in words[-1] else None
    )
    if json and csv and not sheet:
        raise RulepressError("--json and --csv cannot both print. Name a file for the table: --csv odds.csv")
    if chart and Path(chart).suffix.lower() not in (".svg", ""):
        raise RulepressError(f"A chart is an SVG file, so '{chart}' should end in .svg.")
    made = meant(words, characters, party, encounter, options, alone=no_party)
    if made.found and not json:
        made.found.announce(errors=csv)
    if isinstance(made, Bare):
        with progress_bar(steady=bool(samples)) as progress:
            answers = [
                rulepress.dice_odds(
                    made.expression, made.inputs, samples=samples, seed=seed, rules=made.rules, progress=progress
                )
            ]
        answers = [answers[0].only(*of)] if of else answers
    else:
        if several := next((role for role, people in made.people.items() if len(people) > 1), None):
            raise RulepressError(f"Odds are for one {several} at a time.")
        questions: list[list[str] | None] = [of]
        if not (of or json or csv):  # all the outputs together are too many to read
            outputs = made.plan.outputs
            if chart and len(outputs) > 1:
                raise RulepressError(f"Say what to chart with --of: {listed(outputs, 'or')}.")
            questions = [[name] for name in outputs] or questions
        answers = []
        ask = partial(rulepress.find_odds, made.ruleset, made.plan.id, made.inputs | made.dice, roles=made.firsts)
        with progress_bar(steady=bool(samples)) as progress:
            for number, asked in enumerate(questions):
                part = progress and part_of(progress, number, len(questions))
                answers.append(ask(of=asked, switches=switches or (), samples=samples, seed=seed, progress=part))
                seed = answers[0].seed
    if chart:
        write_atomically(Path(chart), answers[0].as_svg().encode())
    if sheet:
        write_atomically(Path(sheet), answers[0].as_csv().encode("utf-8-sig"))
    if json:
        print_json(answers[0].as_json())
    elif csv and not sheet:
        print(answers[0].as_csv(), end="")
    else:
        _tell(answers)
        for file in filter(None, (chart, sheet)):
            say(f"Wrote {short_path(file)}")


def _tell(answers: Sequence[Odds]) -> None:
    say((answers[0].title, "bold"), " (an estimate)" if answers[0].samples else "")
    for number, answer in enumerate(answers):
        if number:
            say()
        (_print_cells if answer.ranges else _print_outcomes)(answer)
    for note in dict.fromkeys(note for answer in answers for note in answer.notes):
        say((note, "dim"))


def _bar(share: Fraction) -> Part:
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        whole, eighths = divmod(round(share * _BAR * 8), 8)
        return "█" * whole + " ▏▎▍▌▋▊▉"[eighths], "cyan"
    return "#" * round(share * _BAR), "cyan"


def _print_cells(answer: Odds) -> None:
    headings, *table = answer.as_table()
    rows: list[list[Part]] = [list(row) for row in table]
    right = range(len(headings))
    say(("  " + ", ".join(map(answer.name_of, answer.outputs)), "bold"))
    if len(columns := answer.side_by_side()) == 2:
        word, chances = columns[0]
        headings.append(word)
        rows = [[*row, _bar(chance)] for row, chance in zip(rows, chances, strict=True)]
    print_table(rows, headings, right=right)


def _print_outcomes(answer: Odds) -> None:
    headings = [*map(answer.name_of, answer.outputs), "Chance"]
    is_a_number = len(answer.outputs) == 1 and all(is_number(*each.values.values()) for each in answer.outcomes)
    rows = _in_bands(answer) if is_a_number else _likeliest(answer)
    chances = [chance for _, chance in rows]
    table: list[list[Part]] = [[*words, answer.said(chance)] for words, chance in rows]
    if is_a_number and len(rows) > 2:
        headings.append("Or more")
        for row, below in zip(table, accumulate(chances, initial=Fraction(0)), strict=False):
            row.append(answer.said(1 - below))
    most = max(chances)
    right = range(0 if is_a_number else len(answer.outputs), len(headings))
    print_table(
        ([*row, _bar(chance / most)] for row, chance in zip(table, chances, strict=True)), [*headings, ""], right=right
    )
    for output in answer.outputs if len(answer.outcomes) > 1 else ():
        if mean := answer.said_mean(answer.outcomes, output):
            say(f"  {answer.name_of(output)}, mean: {mean}" if len(answer.outputs) > 1 else f"  Mean: {mean}")
    if len(rows) < len(answer.outcomes):
        say((f"  --csv and --json give each of the {len(answer.outcomes):,} outcomes.", "dim"))


def _in_bands(answer: Odds) -> list[tuple[list[str], Fraction]]:
    """A row for each number. When they are too many, each thin tail is one row, and neighbours share the others."""
    outcomes = answer.outcomes
    edges = list(range(len(outcomes) + 1))
    if len(outcomes) > _MOST_ROWS:
        running = list(accumulate(float(each.probability) for each in outcomes))
        first, last = (next(at for at, so_far in enumerate(running) if so_far >= share) for share in (0.0005, 0.9995))
        edges = sorted({0, *range(first, last + 1, math.ceil((last + 1 - first) / 60)), last + 1, len(outcomes)})
    return [
        ([" to ".join(dict.fromkeys(answer.outcome(each.values) for each in (band[0], band[-1])))], chance_of(band))
        for band in (outcomes[start:end] for start, end in pairwise(edges))
    ]


def _likeliest(answer: Odds) -> list[tuple[list[str], Fraction]]:
    outcomes, rest = answer.likeliest(_MOST_ROWS)
    rows = [([*map(outcome_words, values.values())], chance) for values, chance in outcomes]
    return rows + [(["others", *[""] * (len(answer.outputs) - 1)], rest)] * bool(rest)
