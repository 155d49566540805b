from typing import Annotated

import typer

from ..problems import RulepressError, listed
from .arguments import EncounterName, Json, Party
from .output import print_json, say


def condition(
    who: Annotated[str, typer.Argument(help="Whom it is on: a name, several with commas, or scene.")],
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CONDITION]...", help="With none, hers and those on offer are listed."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take it off.")] = False,
    rounds: Annotated[
        int | None,
        typer.Option(metavar="N", help="End it after so many rounds, this one among them. Any words will do."),
    ] = None,
    party: Party = None,
    encounter: EncounterName = None,
    json: Json = False,
) -> None:
    """Set or clear a condition, or note something that lasts some rounds.

    \b
    Examples:
      rulepress condition raider-2 unconscious
      rulepress condition ash crippled left foreleg --clear
      rulepress condition scene thick smoke --rounds 3
    """
    from .. import play
    from .encounter import write_down
    from .tables import Finder, no_party

    finder = Finder(party, encounter)
    if (table := finder.table([who])) is None:
        raise no_party()
    is_scene = who.lower() == "scene" and not table.knows(who, exactly=True)
    table = table if is_scene else finder.reaching(table, [who])
    people = [] if is_scene else table.called(who)
    if clear and rounds:
        raise RulepressError("--rounds has no meaning for --clear.")
    if words or not people:
        if table.party is None and len(people) != 1:
            raise RulepressError("With no party, name one at a time.")
        roll = play.set_condition(table.party or people[0], people, " ".join(words or ()), clear=clear, rounds=rounds)
        write_down(table, roll, json, glances=False)
        return
    now = {each.label: list(map(str, play.conditions_of(each))) for each in people}
    offered = [each.name for each in play.conditions_open_to(people[0])]
    cleared = {each.label: names for each in people if (names := list(map(str, play.cleared_of(each))))}
    if json:
        print_json({"conditions": now, "cleared": cleared, "on_offer": offered})
        return
    for name, own in now.items():
        say((f"{name}: ", "bold"), listed(own) if own else "no condition")
        if name in cleared:
            say((f"  {play.CLEARED}: ", "dim"), listed(cleared[name]))
    say(("On offer: ", "dim"), ", ".join(offered) or "none")
