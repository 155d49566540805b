from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

import rulepress

from ..ids import to_id, to_number
from ..problems import Problems, RulepressError, no_such, short_path
from .arguments import EncounterName, Json, Party, Seed, counts, pairs
from .output import print_json, print_table, report, say

if TYPE_CHECKING:
    from ..formula import Number
    from .tables import AtTable, Finder

_ACTIONS = ("start", "end", "reset", "danger", "add", "remove", "initiative")


def encounter(
    action: Annotated[
        str | None,
        typer.Argument(help="start, end, reset, danger, add, remove or initiative. With none, they are listed."),
    ] = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ENCOUNTER] [NAME=NUMBER]...",
            help="Which one, unless it is the open or the only one. Then initiatives, or opponents to add or remove.",
        ),
    ] = None,
    party: Party = None,
    named: EncounterName = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """List a campaign's encounters, see how dangerous one is, and start, end or reset it.

    \b
    Examples:
      rulepress encounter danger toll-bridge
      rulepress encounter start toll-bridge ash=12 quill=70
      rulepress encounter add raider=2
    """
    from .. import play
    from .glancing import print_danger
    from .tables import Finder

    words, finder = list(words or ()), Finder(party, named)
    if action is None:
        _list(finder, json)
        return
    if (action := to_id(action)) not in _ACTIONS:
        raise RulepressError([no_such("action", action, _ACTIONS, owner="encounter")])
    if action not in ("add", "remove") and (bare := [word for word in words if "=" not in word]):
        finder.encounter, words = " ".join(bare), [word for word in words if "=" in word]
    if words and action in ("end", "reset", "danger"):
        raise RulepressError(f"'{words[0]}' has no meaning for {action}.")
    table = finder.in_an_encounter(or_the_only_one=action != "end")
    assert table.party
    group = table.party
    makers: dict[str, Callable[[], rulepress.Roll]] = {
        "start": lambda: play.start_encounter(group, _initiatives(table, words), seed=seed),
        "initiative": lambda: play.set_initiative(group, _initiatives(table, words)),
        "end": lambda: play.end_encounter(group),
        "reset": lambda: play.reset_encounter(group),
        "remove": lambda: play.remove_opponents(group, table.called(",".join(words))),
        "add": lambda: play.reinforce(group, counts(words)),
    }
    if action in makers:
        if action in ("add", "remove", "initiative") and not words:
            example = "raider-2" if action == "remove" else "raider=2"
            raise RulepressError(f"Say whose, as in: rulepress encounter {action} {example}")
        write_down(table, makers[action](), json, tells=action != "start")
        return
    (problems := Problems(each for draft in group.draft.everyone for each in draft.problems)).raise_errors()
    if json:
        print_json({"danger": [each.as_json() for each in play.danger(group)]})
    else:
        table.announce()
        report(problems)
        print_danger(play.danger(group))


def _initiatives(table: "AtTable", words: list[str]) -> "dict[rulepress.Record, Number]":
    found: dict[rulepress.Record, Number] = {}
    for name, text in pairs(words, "NAME=NUMBER").items():
        if (number := to_number(text)) is None:
            raise RulepressError(f"An initiative is a number, not '{text}'.", code="wrong_type")
        found |= dict.fromkeys(table.called(name), number)
    return found


def write_down(
    table: "AtTable", roll: "rulepress.Roll", json: bool, *, tells: bool = True, glances: bool = True
) -> None:
    """Apply what was done by hand, and show how things now stand."""
    from ..play import headline
    from .glancing import glance_json, print_glance
    from .tables import Finder
    from .telling import tell

    assert roll.before
    changes = rulepress.apply(roll).changes if roll.due(()) else ()
    key = roll.before.table_key
    after = Finder(ruleset=table.ruleset).opened(key).party if key else None
    if json:
        print_json({"changes": list(changes)} | (glance_json(after) if after else {}))
        return
    table.announce()
    for each in roll.chain if tells else ():
        tell(each)
    if not changes:
        say("That was so already.")
    if after and after.encounter:
        print_glance(after) if glances else say((headline(after), "bold"))


def _list(finder: "Finder", json: bool) -> None:
    from ..play import encounters_of
    from .tables import no_party

    if (party := finder.party_file()) is None:
        raise no_party()
    rows = [
        {
            "name": each.name,
            "file": short_path(each.file),
            "state": f"round {each.round}" if each.is_open else "over" if each.is_over else "not begun",
            "opponents": ", ".join(
                line["from"] + (f" ×{line['count']}" if "count" in line else "")
                for line in each.data.get("opponents", ())
            ),
        }
        for each in encounters_of(party)
    ]
    if json:
        print_json({"encounters": rows})
    elif rows:
        print_table([(row["name"], "bold"), row["state"], row["opponents"], (row["file"], "dim")] for row in rows)
    else:
        say("There is no encounter yet. Make one with: ", ("rulepress new encounter NAME OPPONENT=3", "cyan"))
