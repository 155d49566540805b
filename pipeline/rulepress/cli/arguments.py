"""The flags that several commands share, and how their NAME=VALUE words are read."""

from collections.abc import Iterable
from typing import Annotated

import typer

from ..ids import to_number
from ..problems import RulepressError

Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Switch a ruling. Repeatable.")
]
Party = Annotated[str | None, typer.Option("--party", metavar="FILE", help="The party whose ruleset and options hold.")]
NoParty = Annotated[bool, typer.Option("--no-party", help="Do not look for the party that lists a file.")]
EncounterName = Annotated[
    str | None, typer.Option("--encounter", metavar="NAME", help="The encounter, if it is not the open one.")
]
Characters = Annotated[
    list[str] | None,
    typer.Option(
        "--character",
        metavar="FILE",
        help="Who rolls. Repeat it to fill the roles in order, or write ROLE=FILE among the inputs.",
    ),
]
Switches = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="EFFECT",
        help="Switch on a situational effect, or label the roll, as `show` lists them. Repeatable.",
    ),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Make the dice fall the same way each time.")]


def pairs(words: Iterable[str] | None, example: str = "NAME=VALUE", if_twice: str = "") -> dict[str, str]:
    found: dict[str, str] = {}
    for word in words or ():
        name, equals, value = (part.strip() for part in word.partition("="))
        if not equals or not name:
            raise RulepressError(f"'{word}' should be written {example}, with no spaces around the '='.")
        if name in found:
            raise RulepressError(f"'{name}' is given twice.{if_twice}")
        found[name] = value
    return found


def counts(words: Iterable[str]) -> dict[str, int | None]:
    """`raider=3 toll-boss`. One that is named twice is counted twice."""
    found: dict[str, int | None] = {}
    for word in words:
        name, equals, text = word.partition("=")
        if equals and not isinstance(to_number(text), int):
            raise RulepressError(f"'{word}' should say how many, as in {name}=3.", code="wrong_type")
        count = int(to_number(text) or 0) if equals else None
        found[name] = (found[name] or 1) + (count or 1) if name in found else count
    return found
