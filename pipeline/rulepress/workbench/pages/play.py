"""The GM's table: everyone in turn order, their rolls, and what comes of them."""

from contextlib import suppress
from functools import partial
from typing import Any

from flask import Blueprint, render_template, request

from ... import play as game
from ...actions import throws_of
from ...problems import Problem, Problems, RulepressError
from ...procedure import history, roll
from ...record import Record
from ..bench import action, noting, picked, view
from ..folder import OpenedRecord
from ..forms.rolls import RollForm, procedures_of
from ..log import told_once
from ..table.pressing import Desk, Table
from ..table.results import result_of
from ..table.seats import held_move, lots_at, mark_targets, seats_at
from ..wording import record_types
from .unopened import unopened

page = Blueprint("play", __name__)

_LOG_LENGTH = 40
_NO_ENCOUNTER = "none"


@page.route("/play", methods=["GET", "POST"])
def play() -> str:
    tables = view().tables
    if not tables:
        return render_template("play_empty.html")
    if not tables[key := picked("table", tables)].is_open:
        return unopened(tables[key], "table", "Table", tables, {})
    refusals: list[Problem] = []
    desk, party = Desk(), tables[key]

    def opened(*, afresh: bool = False) -> OpenedRecord:
        return _in_its_encounter(view(afresh=afresh).records.get(key, party), desk.said.get("encounter", ""))

    for name in filter(lambda name: name.startswith("["), request.form.getlist("changed")):
        with noting(refusals):
            Table(opened().usable(), desk).type_over(name, request.form.get(name, ""))
        view(afresh=True)
    with noting(refusals):
        Table(opened().usable(), desk).act()
    table = Table((now := opened(afresh=bool(action()[0]))).usable(), desk)
    problems = Problems([*view().problems_of(table.record.ruleset), *now.problems])
    problems += [each for member in table.members for each in member.breaches if each.is_error]
    shown = _shown(table, refusals)
    return render_template(
        "play.html",
        tables=tables,
        key=key,
        encounters=view().encounters_of(party.file),
        encounter_key=now.key if table.record.encounter else _NO_ENCOUNTER,
        refusals=refusals,
        desk=desk,
        file_problems=problems.in_order(),
        **shown,
    )


def _in_its_encounter(party: OpenedRecord, asked: str) -> OpenedRecord:
    """The one that was picked, or else the one that is open."""
    known = view().encounters_of(party.file)
    key = asked if asked in (*known, _NO_ENCOUNTER) else next((key for key, each in known.items() if each.is_open), "")
    if key not in known:
        return party
    opened = view().encounter(known[key].file)
    return opened if opened.is_open else party._replace(problems=[*party.problems, *opened.problems])


def _shown(table: Table, refusals: list[Problem]) -> dict[str, Any]:
    record, said = table.record, table.desk.said
    entries, form, seats = table.log.entries(), table.form(), seats_at(record)
    entry = entries.get(table.desk.current) or next(
        (each for each in entries.values() if each.roll.get("procedure") or each.dice), None
    )
    applied, last = set(), None
    with noting(refusals):
        applied, last = table.applied(), next(reversed(history(table.folder)), None)
    later = next((each.id for each in entries.values() if entry and entry.id in each.follows), "")
    if form:
        _name_dice(form, record)
    if (move := held_move(form, said.get("move", ""))) and form:
        mark_targets(seats, record, form, move)
    return {
        "table": record,
        "seats": seats,
        "headline": game.headline(record),
        "takes_turns": game.takes_turns(record),
        "newcomers": game.opponents_on_offer(game.party_of(record)) if record.encounter else {},
        "procedures": procedures_of(record.ruleset),
        "joiners": {key: name for key, name in record_types(record.ruleset).items() if key != "party"},
        "lots": lots_at(record),
        "form": form,
        "move": move,
        "result": entry and result_of(table.log, entry, applied, said, later),
        "applied": applied,
        "last": last,
        "log": told_once(entries.values())[:_LOG_LENGTH],
    }


def _name_dice(form: RollForm, table: Record) -> None:
    roles = form.roles | ({"party": table} if table.type == "party" else {})
    with suppress(RulepressError):
        if form.pools:
            trial = partial(roll, table.ruleset, form.plan.id, form.inputs, roles=roles, switches=form.switches)
            form.name_dice(throws_of(trial))


@page.post("/play/danger")
def danger() -> str:
    tables = view().tables
    table = _in_its_encounter(tables[picked("table", tables)], request.form.get("encounter", "")).usable()
    grids = table.once("danger", "danger", lambda: game.danger_grids(game.danger(table)))
    return render_template("danger.html", grids=grids)
