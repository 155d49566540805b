"""How dangerous a fight is: the exact odds of each one's moves against each of the other side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from ..ids import to_boolean, to_key
from ..problems import RulepressError, listed
from ..reading import plain
from ..record import Record
from ..ruleset import Ruleset, play_of
from .moves import Move, moves_of
from .order import is_out, sides

_LEAST_SHOWN = Fraction(1, 200)  # less would round to 0.00


@dataclass(frozen=True)
class Threat:
    """One move against one target. Copies who are alike share it. If it cannot be made, `obstacle` says why."""

    attackers: tuple[Record, ...]
    move: str
    targets: tuple[Record, ...]
    chance: Fraction | None = None
    harm: Fraction | None = None  # the mean, with misses counted
    harm_name: str = ""
    obstacle: str = ""
    little_harm: str = ""  # the rules' reason, should it do next to none

    @property
    def is_all_but_harmless(self) -> bool:
        return bool(self.chance) and self.harm is not None and self.harm < _LEAST_SHOWN

    def as_json(self) -> dict[str, Any]:
        return {
            "attackers": [each.label for each in self.attackers],
            "move": self.move,
            "targets": [each.label for each in self.targets],
            "chance": None if self.chance is None else str(self.chance),
            "harm": None if self.harm is None else str(self.harm),
            "obstacle": self.obstacle or None,
        }


def danger(table: Record) -> list[Threat]:
    """The characters' moves against the opponents, and then the opponents' against them."""
    ours, theirs = (_alike(each for each in side if not is_out(each)) for side in sides(table))
    return [*_threats(ours, theirs), *_threats(theirs, ours)]


class DangerCell(NamedTuple):
    chance: str
    harm: str


class DangerRow(NamedTuple):
    attacker: str
    is_first: bool  # of her moves
    move: str
    cells: list[DangerCell]


class DangerGrid(NamedTuple):
    """One side's moves against the other side, in words."""

    targets: list[str]
    rows: list[DangerRow]
    harm_name: str
    notes: list[str]


def danger_grids(threats: Iterable[Threat]) -> list[DangerGrid]:
    from ..odds import percent

    def cell(threat: Threat) -> DangerCell:
        chance = "–" if threat.chance is None else percent(threat.chance)
        if threat.harm and threat.harm < _LEAST_SHOWN:
            return DangerCell(chance, "<0.01")
        return DangerCell(chance, "" if threat.harm is None else f"{float(threat.harm):.2f}")

    grids: dict[tuple[tuple[Record, ...], ...], DangerGrid] = {}
    reasons: dict[tuple[tuple[Record, ...], ...], dict[str, None]] = defaultdict(dict)
    for attackers, hers in groupby(threats, lambda each: each.attackers):
        own = list(hers)
        targets = tuple(dict.fromkeys(each.targets for each in own))
        harm_name = next((each.harm_name for each in own if each.harm_name), "")
        grid = grids.setdefault(targets, DangerGrid(list(map(_name_of, targets)), [], harm_name, []))
        for at in range(0, len(own), len(targets)):
            cells = list(map(cell, own[at : at + len(targets)]))
            grid.rows.append(DangerRow(_name_of(attackers), at == 0, own[at].move, cells))
        grid.notes.extend(_harmless(own))
        reasons[targets].update((each.little_harm, None) for each in own if each.is_all_but_harmless)
    for targets, grid in grids.items():
        grid.notes.extend(filter(None, reasons[targets]))
    return list(grids.values())


def _harmless(hers: list[Threat]) -> Iterator[str]:
    """So that a 0.00 beside a fair chance does not look like a fault."""
    for move, alike in groupby((each for each in hers if each.is_all_but_harmless), lambda each: each.move):
        threats = list(alike)
        first, targets = threats[0], listed((_name_of(each.targets) for each in threats), "or")
        often = "hardly ever" if any(each.harm for each in threats) else "never"
        yield f"{_name_of(first.attackers)}, {move}: a success {often} deals {first.harm_name.lower()} to {targets}."


def _name_of(group: tuple[Record, ...]) -> str:
    return group[0].label if len(group) == 1 else f"{group[0].label.rstrip('0123456789 ')} ×{len(group)}"


def _alike(people: Iterable[Record]) -> list[tuple[Record, ...]]:
    groups: dict[str, list[Record]] = {}
    for each in people:
        numbers = {key: part for key, part in plain(each.data).items() if key != "name"}
        stem = each.label.rstrip("0123456789")
        groups.setdefault(repr((stem, numbers)) if each.draft.inside else each.draft.key, []).append(each)
    return list(map(tuple, groups.values()))


def _threats(attackers: list[tuple[Record, ...]], targets: list[tuple[Record, ...]]) -> Iterator[Threat]:
    for group in attackers:
        for move in (each for each in moves_of(group[0]) if each.against and "chance" in each.written):
            for others in targets:
                roles = {move.role: group[0], str(move.against): others[0]}
                try:
                    chance, harm = chance_of_move(move, roles, move.inputs), _harm(move, roles)
                except RulepressError as error:
                    yield Threat(group, move.name, others, obstacle=error.problems[0].message)
                else:
                    name = move.plan.steps[move.written["harm"]].label if harm is not None else ""
                    reason = str(move.written.get("little_harm", ""))
                    yield Threat(group, move.name, others, chance, harm, name, little_harm=reason)


def chance_of_move(
    move: Move, roles: Mapping[str, Record], inputs: Mapping[str, Any], switches: Iterable[str] = ()
) -> Fraction:
    from ..odds import chance_of, find_odds

    wanted, ruleset = move.written["chance"], next(iter(roles.values())).ruleset
    outcomes = find_odds(ruleset, move.plan.id, inputs, of=wanted, roles=roles, switches=switches).outcomes
    return chance_of(each for each in outcomes if all(_is_among(each.values[key], wanted[key]) for key in wanted))


def successes_among(ruleset: Ruleset, procedure: str, output: str, values: Iterable[Any]) -> list[Any]:
    """Those of an output's values that a move counts as success: a move of this procedure, or else of any."""
    moves = [each for name in ruleset.record_types for each in play_of(ruleset, name).get("moves", {}).values()]
    moves = [each for each in moves if list(each.get("chance", ())) == [output]]
    own = [each for each in moves if ruleset.find("procedure", each["use"]) == procedure]
    listed = list(values)
    found = ([each for each in listed if _is_among(each, move["chance"][output])] for move in own or moves)
    return next(filter(None, found), [])


def _is_among(value: Any, words: Iterable[str]) -> bool:
    if isinstance(value, bool):
        return value in map(to_boolean, words)
    return to_key(str(value)) in map(to_key, words)


def _harm(move: Move, roles: Mapping[str, Record]) -> Fraction | None:
    from ..odds import find_odds

    if (output := move.written.get("harm")) is None:
        return None
    return find_odds(next(iter(roles.values())).ruleset, move.plan.id, move.inputs, of=output, roles=roles).mean()
