"""Everyone's state, and an encounter's danger, in the terminal."""

from typing import Any

from .. import play
from ..formula import shown
from ..record import Record
from .output import Part, print_table, say


def print_glance(table: Record) -> None:
    if table.encounter:
        say((table.encounter.name, "bold"), f"  {play.headline(table)}")
    everyone = play.glance(table)
    rows: list[list[Part]] = []
    for each in (each for each in everyone if each.record is not table or table.type != "party"):
        count = each.record.data.get("count", 1)
        rows.append(
            [
                (
                    ">" * each.has_the_turn + (f" {shown(each.initiative)}" if each.initiative is not None else ""),
                    "bold",
                ),
                (each.record.label + (f" ×{count}" if count != 1 else ""), "dim" if each.is_out else "bold"),
                (play.typed_name(each.record), "dim"),
                (", ".join(each.conditions), "red"),
                "" if each.is_out and table.encounter and each.record.draft.inside else in_a_line(each.facts),
            ]
        )
    used = [at for at in range(5) if any(row[at][0] if isinstance(row[at], tuple) else row[at] for row in rows)]
    if rows:
        print_table(([row[at] for at in used] for row in rows), right=[0] * (0 in used))
    if table.type == "party" and everyone[-1].facts:
        say(f"  {in_a_line(everyone[-1].facts)}")


def in_a_line(facts: dict[str, str]) -> str:
    return " · ".join(f"{name}: {text}" for name, text in facts.items())


def glance_json(table: Record) -> dict[str, Any]:
    encounter = table.encounter
    standing = encounter and {
        "name": encounter.name,
        "round": encounter.round,
        "is_open": encounter.is_open,
        "lasting": [each._asdict() for each in encounter.lasting],
    }
    return {"glance": [each.as_json() for each in play.glance(table)], "encounter": standing}


def print_danger(threats: list[play.Threat]) -> None:
    for grid in (grids := play.danger_grids(threats)):
        rows: list[list[Part]] = [
            [
                (row.attacker if row.is_first else "", "bold"),
                row.move,
                *(f"{each.chance} {each.harm:>5}".rstrip() for each in row.cells),
            ]
            for row in grid.rows
        ]
        say()
        print_table(rows, ["", "", *grid.targets], right=range(2, 2 + len(grid.targets)))
    if not threats:
        say("Nobody here has a move against the other side.")
        return
    harm = next((each.harm_name.lower() for each in threats if each.harm_name), "")
    say()
    say((f"The exact chance of success{f', and the {harm} to expect with misses counted' if harm else ''}.", "dim"))
    for note in (each for grid in grids for each in grid.notes):
        say((note, "dim"))
    for threat in {(each.attackers, each.move): each for each in threats if each.obstacle}.values():
        say((f"{threat.attackers[0].label}, {threat.move}: {threat.obstacle}", "dim"))
