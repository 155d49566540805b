"""A table at play: its tracks and tokens, its rolls, and what comes of them."""

import threading
from collections.abc import Iterator
from typing import Any, Literal

from flask import Blueprint, abort, render_template, request

from ...formula import exported
from ...ids import to_number
from ...problems import Problem, Problems, RulepressError
from ...procedure import FollowUp, Roll, apply, follow, history, roll, undo
from ...record import Record
from ..bench import action, decoded, noting, picked, view
from ..forms.rolls import RollForm, chosen_procedure, key_of, members_of, procedures_of
from ..log import Log, Logged
from ..tracks import STATE, by_hand, tracks_of
from ..wording import record_types
from .unopened import unopened

page = Blueprint("play", __name__)

_LOG_LENGTH = 40
_journal = threading.Lock()  # so that Undo takes back the very roll that its button named


@page.route("/play", methods=["GET", "POST"])
def play() -> str:
    tables = view().tables
    if not tables:
        return render_template("play_empty.html")
    if not tables[key := picked("table", tables)].is_open:
        return unopened(tables[key], "table", "Table", tables, {})
    refusals: list[Problem] = []
    current, notice = request.values.get("roll", ""), ""
    opened = tables[key]
    for name in filter(lambda name: name.startswith("["), request.form.getlist("changed")):
        with noting(refusals):
            _Table(opened.usable()).type_over(name, request.form.get(name, ""))
        opened = view(afresh=True).records.get(key, opened)
    with noting(refusals):
        current, notice = _Table(opened.usable()).act(current)
    opened = view(afresh=bool(action()[0])).records.get(key, opened)
    table = _Table(opened.usable())
    problems = Problems([*view().problems_of(table.record.ruleset), *opened.problems])
    problems += [each for member in table.members for each in member.breaches if each.is_error]
    shown = table.shown(current, refusals)
    return render_template(
        "play.html",
        tables=tables,
        key=key,
        refusals=refusals,
        notice=notice,
        file_problems=problems.in_order(),
        **shown,
    )


class _Table:
    def __init__(self, record: Record) -> None:
        assert record.file
        self.record, self.folder = record, record.file.parent
        self.members = members_of(record)
        self.log = Log(record)

    def form(self) -> RollForm | None:
        procedure = chosen_procedure(self.record.ruleset, has_people=True)
        return RollForm(self.record.ruleset, procedure).cast(self.members).ask() if procedure else None

    def type_over(self, name: str, text: str) -> None:
        """A number that is typed is what the track is to be, whatever it has become meanwhile."""
        member, *path = decoded(name, list) or abort(400)
        path = path[path.index(STATE) if STATE in path else 0 :]  # format 1's pages put the old number first
        if (number := to_number(text)) is None:
            raise RulepressError(f"A track holds a number, not '{text}'.")
        self._move(str(member), tuple(path), "set", exported(number))

    def act(self, current: str) -> tuple[str, str]:
        """Do what was pressed. Gives the roll to show, and a word on what was done."""
        match action():
            case "roll", []:
                return self._roll(), ""
            case "show", [str(name)]:
                return name, ""
            case "follow", [str(name), str(offer)]:
                return self._follow(name, offer), ""
            case "apply", [str(name)]:
                with _journal:
                    apply(self.log.resumed(self._logged(name)))
                return name, ""
            case "move", [str(member), list(path), amount] if to_number(str(amount)):
                self._move(member, tuple(path), "add", amount)
            case "undo", [list(rolls)]:
                with _journal:
                    if [each.rolls for each in history(self.folder)[-1:]] != [tuple(rolls)]:
                        raise RulepressError("Nothing was undone, since the last change is now another one.")
                    return current, f"Undone: {'; '.join(undo(self.folder).changes)}"
        return current, ""

    def _roll(self) -> str:
        if (form := self.form()) is None:
            raise RulepressError("These rules have no procedure to roll.")
        roles = form.roles | ({"party": self.record} if self.record.type == "party" else {})
        made = roll(self.record.ruleset, form.plan.id, form.inputs, roles=roles, dice=form.dice, switches=form.switches)
        with self.log.held():
            self.log.add(made)
        return made.id

    def _logged(self, name: str) -> Logged:
        entries = self.log.entries()
        if name not in entries:
            raise RulepressError("That roll is no longer in the log.")
        if any(each.follows == name for each in entries.values()):
            raise RulepressError("That roll has been followed up already. Go on from the later one in the log.")
        return entries[name]

    def _follow(self, name: str, offer: str) -> str:
        with self.log.held():
            previous = self.log.resumed(self._logged(name))
            forms = {each.id: form for each, form in self._offers(previous)}
            if offer not in forms:
                raise RulepressError("The rules no longer offer that for this roll.")
            form = forms[offer]
            said = {each.id: each.value for each in form.questions if each.value}
            made = follow(previous, offer, said, dice=form.dice)
            self.log.add(made)
        return made.id

    def _move(self, member: str, path: tuple[Any, ...], how: Literal["add", "set"], amount: Any) -> None:
        if (record := next((each for each in self.members if key_of(each) == member), None)) is None:
            raise RulepressError("That record is no longer at this table.")
        if (moved := by_hand(self.record, record, path, how, amount)) is None:
            return
        with _journal:
            apply(moved)
        with self.log.held():
            self.log.add(moved)

    def _applied(self) -> set[str]:
        return {name for each in history(self.folder) for name in each.rolls}

    def _offers(self, made: Roll) -> Iterator[tuple[FollowUp, RollForm]]:
        """Each with a form for what is left to say."""
        for offer in made.open_follow_ups(self._applied()):
            if made.after and offer.procedure in self.record.ruleset.entries["procedure"]:
                form = RollForm(made.after.ruleset, offer.procedure, f"{made.id}.{offer.id}")
                form.roles = {role: made.after.records[key] for role, key in offer.roles.items()}
                form.pools = [pool for pool in form.pools if pool.id not in offer.kept_of(made.dice)]
                yield offer, form.ask(offer.inputs.items())

    def shown(self, current: str, refusals: list[Problem]) -> dict[str, Any]:
        entries = self.log.entries()
        entry = entries.get(current) or next((each for each in entries.values() if each.roll.get("procedure")), None)
        form = self.form()
        if form and action()[0] == "roll" and not refusals:  # real dice are good for one roll
            for pool in form.pools:
                pool.value = ""
        parts: dict[str, Any] = {"applied": set(), "last": None}
        with noting(refusals):
            parts = {"applied": self._applied(), "last": next(reversed(history(self.folder)), None)}
        if entry and not any(each.follows == entry.id for each in entries.values()):
            with noting(parts.setdefault("stuck", [])):
                made = self.log.resumed(entry)
                changes = made.due(parts["applied"])
                parts |= {"offers": list(self._offers(made)), "changes": changes, "warnings": made.warnings}
        return parts | {
            "table": self.record,
            "members": [(each, key_of(each), tracks_of(each)) for each in (self.members[-1], *self.members[:-1])],
            "procedures": procedures_of(self.record.ruleset),
            "joiners": {key: name for key, name in record_types(self.record.ruleset).items() if key != "party"},
            "pinned": current,
            "form": form,
            "entry": entry,
            "log": list(entries.values())[:_LOG_LENGTH],
        }
