"""The folder's records, and the form that makes or changes one."""

import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ...actions import Data, save_changes, save_record, shaped, without_stale_answers
from ...files import file_digest
from ...formula import shown
from ...press import PAPERS, PrintSettings, build
from ...problems import Problem, Problems, RulepressError
from ...reading import FieldPath, Map, read, typed_at
from ...record import Choice, Record, creation_fields, explanation, random_record, reference_to, summary_of
from ...schema import Field
from ..bench import action, bench, noting, view
from ..folder import OpenedRecord, OpenedRuleset
from ..forms.controls import Option, attach
from ..forms.data import Placed
from ..forms.records import RecordControls, answers_at, tabs_of
from ..forms.rolls import key_of
from ..forms.state import FormState
from ..record_files import listable_files, tried
from ..wording import record_types, type_name

page = Blueprint("build", __name__)


@page.get("/")
def home() -> str:
    rulesets, records = view().rulesets.values(), view().records.values()
    problems = Problems(problem for each in rulesets for problem in each.problems)
    problems += [problem for each in records for problem in each.problems]
    return render_template(
        "home.html",
        records=sorted((each for each in records if each.record), key=lambda each: each.usable().label.casefold()),
        rulesets=[(each, record_types(each.ruleset)) for each in rulesets if each.ruleset],
        file_problems=problems.in_order(),
        type_name=type_name,
    )


@page.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    joining = view().tables.get(request.args.get("party", ""))
    if joining:
        rules = view().rules_in(joining.usable().ruleset.folder)
    else:
        rules = view().rulesets.get(request.args.get("ruleset", "")) or abort(404)
    if (record_type := request.args.get("type", "character")) not in record_types(rules.usable()):
        abort(404)
    party = joining.record if joining and joining.usable().type == "party" and record_type != "party" else None
    return _RecordEditor(rules, record_type, None, party).respond()


@page.route("/edit", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    opened = view().records.get(request.args.get("file", "")) or abort(404)
    record = opened.usable()
    return _RecordEditor(view().rules_in(record.ruleset.folder), record.type, opened, record.party).respond()


class _RecordEditor:
    def __init__(
        self, rules: OpenedRuleset, record_type: str, opened: OpenedRecord | None, party: Record | None
    ) -> None:
        self.opened, self.party, self.type = opened, party, record_type
        self.file = opened.file if opened else None
        self.rules, self.ruleset = rules, party.ruleset if party else rules.usable()
        self.refusals: list[Problem] = []
        self.digest = file_digest(self.file) if self.file else ""
        self.state = FormState.resumed(self._shaped(self._saved()), self.digest)
        self.forks = self._forks()
        if chosen := self.forks.get(str(self.state.data.get("ruleset"))):
            self.rules, self.ruleset = chosen, chosen.usable()
        self._hold(self.state.data)
        if "data" in request.form and self.state.is_dirty:
            self._drop_stale_answers(FormState.sent().data)

    def _saved(self) -> Any:
        if self.opened is None:
            return {"record": self.type}
        with suppress(RulepressError):
            if isinstance(data := read(self.opened.file, Problems()), Map) and typed_at(data, "ruleset")[0]:
                return data
        self.digest = ""  # this is not what the file holds, so it must not be saved over it
        return self.opened.usable().data

    def _shaped(self, data: Any) -> Data:
        return shaped(data, self.ruleset.record_schema(self.type), self.ruleset)

    def _forks(self) -> dict[str, OpenedRuleset]:
        """The rulesets that she can move to, by what her file would call them. A member follows her party."""
        if not self.file or self.party:
            return {}
        ours = self.ruleset
        return {
            str(self.state.base.get("ruleset")) if each.folder == ours.folder else reference_to(other, self.file): each
            for each in view().rulesets.values()
            if (other := each.ruleset) and (other.includes(ours.folder) or ours.includes(other.folder))
        }

    def _try(self, data: Data) -> tuple[Placed, Record]:
        placed = Placed(data | {"record": self.type})
        return placed, tried(view(), self.ruleset, placed.data, self.file, self.party)

    def _hold(self, data: Data) -> None:
        self.state = replace(self.state, data=self._shaped(data))
        self.placed, self.record = self._try(self.state.data)

    def _drop_stale_answers(self, before: Data) -> None:
        def opened(data: Data) -> tuple[Record, Callable[[Choice], FieldPath]]:
            placed, record = self._try(data)
            return record, partial(answers_at, placed=placed)

        self._hold(without_stale_answers(before, self.state.data, opened))

    def respond(self) -> ResponseReturnValue:
        verb, arguments = action()
        extra: dict[str, Any] = {}
        with noting(self.refusals):
            if verb == "save":
                return self._save()
            if verb == "sheet":
                return self._sheet()
            if verb == "random":
                self._roll()
            elif verb == "explain":
                name = "".join(map(str, arguments))
                extra["explained"] = (shown(self.record.explain(name).value), *explanation(self.record, name))
        return self._page(**extra)

    def _roll(self) -> None:
        """All that creation fills in is rolled afresh. The rest stays, and so does a name that was typed."""
        rolled = {"choices", *(path[0] for path, _ in creation_fields(self.ruleset, self.type))}
        if self.state.data.get("name") in self.ruleset.entries["record"].get(self.type, Map()).get("names", ()):
            rolled |= set() if self.file else {"name"}
        kept = {key: value for key, value in self.state.data.items() if key not in rolled}
        self._hold(kept | self._shaped(random_record(self.ruleset, kept, record_type=self.type).data))
        if "record" not in kept:
            self._hold({key: value for key, value in self.state.data.items() if key != "record"})

    def _save(self) -> ResponseReturnValue:
        """She may be unfinished, or against the rules. What her schema cannot read is not written."""
        old = self._try(self.state.base)[1].draft.problems if self.file else ()
        if Problems(self.record.draft.problems).since(old).errors:
            raise RulepressError("Nothing was saved, since a field cannot be read. It is listed among the problems.")
        if self.file:
            save_changes(self.file, self.record, self.state.base, self.state.data, self.state.digest)
            file = self.file
        else:
            party = self.party.file if self.party else None
            file = save_record(self.record, folder=party.parent if party else view().root, party=party)
        return redirect(url_for(".edit", file=bench().folder.key_of(file), tab=request.form.get("tab")), 303)

    def _sheet(self) -> ResponseReturnValue:
        out: Path = bench().scratch / secrets.token_hex(8)
        try:
            result = build(self.record, out, PrintSettings(paper=request.form.get("paper", "a4"), only=("sheet",)))
            Problems(result.problems).raise_errors()
            pdf = result.files[0]
            return send_file(BytesIO(pdf.read_bytes()), download_name=f"{pdf.parent.name}.pdf", as_attachment=True)
        finally:
            shutil.rmtree(out, ignore_errors=True)

    def _page(self, **extra: Any) -> str:
        record, data = self.record, self.state.data
        tabs = tabs_of(record, data)
        verb, arguments = action()
        tab = "".join(map(str, arguments)) if verb == "tab" else request.form.get("tab", request.args.get("tab"))
        tab = tab if tab in tabs else next(iter(tabs))
        maker = RecordControls(record, self.placed, listable_files(view(), record) if self.type == "party" else {})
        heading = [maker.field(Field("string"), ("name",), data.get("name"))]
        if len(self.forks) > 1:
            heading.append(maker.field(Field("string", required=True), ("ruleset",), data.get("ruleset")))
            heading[-1].widget = "select"
            heading[-1].options = [Option(reference, each.name) for reference, each in self.forks.items()]
        controls = maker.tab(tabs[tab], data)
        attach(self.placed.by_path(record.problems), [*heading, *controls])
        has_changed = self.state.digest != self.digest
        # Slips show beside their controls too, but only the file's own have a line.
        slips = [*self.opened.problems, *self.opened.usable().draft.problems] if self.opened else []
        return render_template(
            "edit.html",
            record=record,
            opened=self.opened,
            state=self.state,
            type_name=type_name(self.ruleset, self.type),
            heading=heading,
            tabs=tabs,
            tab=tab,
            controls=controls,
            summary=summary_of(record),
            can_roll=bool(creation_fields(self.ruleset, self.type)),
            has_sheet=self.type in self.ruleset.entries["document"].get("sheet", Map()).get("for", ()),
            papers=PAPERS,
            refusals=self.refusals,
            has_changed=has_changed,
            table=key_of(record.party or record),
            file_problems=Problems([*self.rules.problems, *slips]).in_order(),
            **extra,
        )
