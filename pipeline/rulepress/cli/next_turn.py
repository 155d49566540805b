from typing import Annotated

import typer

from ..problems import RulepressError
from .arguments import Json, Party, Seed, pairs


def next_(
    who: Annotated[
        str | None, typer.Argument(metavar="[NAME | round]", help="Go on to her turn, or to the next round.")
    ] = None,
    dice: Annotated[
        list[str] | None, typer.Option(metavar="NAME=2,5,5", help="Real dice for what the end of the round rolls.")
    ] = None,
    party: Party = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Pass the turn on in the open encounter. At the end of a round, what lasts runs down.

    Example: rulepress next round
    """
    from ..play import next_turn
    from .encounter import write_down
    from .tables import Finder

    table = Finder(party).in_an_encounter()
    assert table.party
    is_round = (who or "").lower() == "round"
    if len(people := table.called(who) if who and not is_round else []) > 1:
        raise RulepressError("Only one can have the turn.", code="wrong_choice")
    typed = pairs(dice, "NAME=2,5,5")
    roll = next_turn(table.party, next(iter(people), None), whole_round=is_round, dice=typed, seed=seed)
    write_down(table, roll, json, glances=any(change.path == ("state", "round") for change in roll.due(())))
