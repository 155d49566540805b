"""Every entry of a ruleset: to browse, to search, to change and to add."""

import base64
import re
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...actions import Changed, Description, descriptions, shaped, start_fork, text_of
from ...files import digest_of
from ...formula import shown
from ...ids import to_id
from ...press import PrintSettings, build
from ...problems import Problem, Problems, RulepressError
from ...reading import dump
from ...record import Record
from ...ruleset import BUILT_IN, SHELF, Ruleset, ruleset_id
from ...schema import GroupField, label_of
from ..bench import action, bench, noting, picked, view
from ..entry_files import entry_data, entry_digest, save_entry, tried_entry, whole_entry
from ..folder import OpenedRuleset
from ..forms.controls import Control, Controls, attach
from ..forms.state import FormState, merged
from ..wording import singular_name

page = Blueprint("rules", __name__)

_PAGE_LENGTH = 100
_FIRST, _USUAL = ("name", "summary", "text"), ("formula", "bonuses")  # shown even while they are empty
_CARD_DPI = 220


def _entry(*, must_exist: bool) -> tuple[OpenedRuleset, str, str]:
    rules = view().rulesets.get(request.args.get("ruleset", "")) or abort(404)
    kind, name = request.args.get("kind", ""), request.args.get("id", "")
    entries = rules.usable().entries
    if kind not in entries or ((name or must_exist) and name not in entries[kind]):
        abort(404)
    return rules, kind, name


def _layer_of(ruleset: Ruleset, entry: Description) -> str:
    """`new` or `changed`, for what a fork has had a hand in."""
    if len(ruleset.layers) <= 2:
        return ""
    parents = [view().rules_in(folder).ruleset for folder in ruleset.layers[-1].parents]
    theirs = [
        each.entries[entry.kind][entry.id] for each in parents if each and entry.id in each.entries.get(entry.kind, ())
    ]
    return "new" if not theirs else "" if ruleset.entries[entry.kind][entry.id] in theirs else "changed"


def _matches(entries: list[Description], query: str) -> list[Description]:
    """Those that have every word, with the ones named for them first."""
    words = to_id(query).split("_")

    def has_all(*texts: str) -> bool:
        whole = " ".join(texts).casefold().replace("'", "").replace("’", "")
        return all(word in whole for word in words)

    found = [each for each in entries if has_all(each.id, each.name, each.group, each.summary, each.text, each.gist)]
    return sorted(found, key=lambda each: (to_id(each.name) != to_id(query), not has_all(each.id, each.name)))


@page.route("/rules", methods=["GET", "POST"])
def browse() -> str:
    rulesets = {key: each for key, each in view().rulesets.items() if each.ruleset}
    rules = rulesets[picked("ruleset", rulesets)]
    ruleset, query = rules.usable(), request.values.get("q", "").strip()
    kinds = {kind: ruleset.plural_name(kind) for kind in (*ruleset.kinds, *reversed(BUILT_IN))}
    kind = asked if (asked := request.values.get("kind", "")) in kinds else next(iter(kinds))
    entries = [entry for each in (kinds if query else [kind]) for entry in descriptions(ruleset, each).values()]
    entries = _matches(entries, query) if query else sorted(entries, key=lambda each: each.group)
    length = max(request.form.get("length", 0, int), _PAGE_LENGTH)
    return render_template(
        "rules.html",
        rulesets=rulesets,
        rules=rules,
        kinds=kinds,
        kind=kind,
        singular=lambda kind: singular_name(ruleset, kind),
        query=query,
        total=len(entries),
        entries=[(each, _layer_of(ruleset, each)) for each in entries[:length]],
        length=length,
        more=length + _PAGE_LENGTH if len(entries) > length else 0,
        file_problems=rules.problems,
    )


@page.route("/rules/entry", methods=["GET", "POST"])
def entry() -> str:
    rules, kind, name = _entry(must_exist=True)
    ruleset = rules.usable()
    words, table = descriptions(ruleset, kind)[name], []
    if kind == "table":
        with suppress(RulepressError):
            columns = {
                key: each for key, each in ruleset.entries[kind][name]["columns"].items() if not each.get("hidden")
            }
            table = [[label_of(key, each) for key, each in columns.items()]]
            rows = Record.blank(ruleset).rows(name)
            table += [[shown(row.member(key)) for key in columns] for row in rows]
    return render_template(
        "entry.html",
        rules=rules,
        entry=words,
        layer=_layer_of(ruleset, words),
        kind_names=(singular_name(ruleset, kind), ruleset.plural_name(kind)),
        notes={key: text_of(ruleset, kind, name, key) for key in ("question", "incomplete", "gm_text", "source")},
        table=table,
        written=dump(whole_entry(entry_data(ruleset, kind, name), ruleset.schema_of(kind))),
        is_used=any(each.usable().ruleset.includes(rules.folder) for each in view().tables.values()),
        has_card=_has_card(ruleset, kind),
        file_problems=rules.problems,
    )


def _has_card(ruleset: Ruleset, kind: str) -> bool:
    return kind in ruleset.kinds or kind in ("procedure", "table", "ruling")


class _EntryEditor:
    def __init__(self) -> None:
        self.rules, self.kind, self.name = _entry(must_exist=False)
        self.ruleset = self.rules.usable()
        self.schema = self.ruleset.schema_of(self.kind)
        saved = entry_data(self.ruleset, self.kind, self.name)
        self.digest = entry_digest(saved)
        state = FormState.resumed(saved, self.digest)
        self.state = replace(state, data=shaped(state.data, self.schema, self.ruleset))
        self.forks = {
            key: each
            for key, each in view().rulesets.items()
            if each.is_own and each.ruleset and each.ruleset.includes(self.ruleset.folder) and not self.rules.is_own
        }

    @property
    def id(self) -> str:
        """A new entry's id is made from its name."""
        return self.name or to_id(request.form.get("id") or str(self.state.data.get("name", "")))

    def tried(self) -> tuple[Ruleset | None, list[tuple[Any, Problem]]]:
        """Call it while `trying`. The scratch folder stays the same, so only what has changed is checked again."""
        folder = bench().scratch / "trial" / digest_of(self.ruleset.folder)[:12]
        return tried_entry(folder, self.ruleset, self.kind, self.id or "new_entry", self.state.data)

    def controls(self) -> Control:
        maker = Controls(self.ruleset)
        form = Control("group", (), "Fields", rules=self.schema)
        if not isinstance(self.schema, GroupField):
            maker.fill_map(form, self.state.data)
            return form
        maker.fill_group(form, self.state.data)
        first = [*_FIRST, *self.ruleset.schemas.fields(self.kind), *_USUAL]
        form.children += [each for each in form.folded if each.path[0] in first]
        form.folded = [each for each in form.folded if each.path[0] not in first]
        form.children.sort(key=lambda each: (each.path == ("examples",), [*first, each.path[0]].index(each.path[0])))
        return form

    def save(self) -> str:
        """Gives the key of the ruleset that it went into."""
        data, digest = self.state.data, self.state.digest if self.name else None
        if self.rules.is_own:
            folder = self.rules.folder
        elif fork := self.forks.get(request.form.get("fork", "")):
            folder = fork.folder
            if self.name:  # the fork keeps whatever it has changed already
                theirs = entry_data(fork.usable(), self.kind, self.name)
                if self.name not in fork.usable().entries.get(self.kind, ()):
                    raise RulepressError(f"{fork.name} has removed this entry.")
                data, digest = merged(self.state.base, data, theirs), entry_digest(theirs)
        else:
            folder = self._new_fork(request.form.get("fork_name", "").strip())
        save_entry(folder, self.kind, self.id, data, digest)
        return bench().folder.key_of(folder)

    def _new_fork(self, name: str) -> Path:
        if not ruleset_id(name):
            raise RulepressError(f"{self.ruleset.name} is never written to. Name a fork to keep this change in.")
        shelf = view().root / SHELF
        if not shelf.resolve().is_relative_to(view().root):
            raise RulepressError(f"'{SHELF}' is a link out of this folder, so nothing is written there.")
        title = re.sub(r"[\\/:.]", " ", name).strip()  # it is a name, and must not be read as a path
        return start_fork(shelf / title, self.ruleset).folder


@page.route("/rules/edit", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    editor = _EntryEditor()
    form, refusals = editor.controls(), list[Problem]()
    if action()[0] == "save":
        with noting(refusals):
            if not editor.id:
                raise RulepressError("Give it a name first.")
            if editor.state.digest != editor.digest:
                raise Changed
            with bench().trying:
                ruleset, problems = editor.tried()
            if ruleset is None:
                attach(problems, form.children)
                message = "Nothing was saved, since it would leave the rules with errors."
                raise RulepressError([Problem(message), *(problem for _, problem in problems)])
            key = editor.save()
            return redirect(url_for(".entry", ruleset=key, kind=editor.kind, id=editor.id, saved=1), 303)
    return render_template(
        "entry_form.html",
        editor=editor,
        state=editor.state,
        form=form,
        kind_names=(singular_name(editor.ruleset, editor.kind), editor.ruleset.plural_name(editor.kind)),
        has_changed=editor.state.digest != editor.digest,
        refusals=refusals,
        file_problems=editor.rules.problems,
    )


@page.post("/rules/card")
def card() -> str:
    """An entry's card, and its problems, as its form now stands."""
    editor = _EntryEditor()
    pictures: list[str] = []
    with bench().trying:
        ruleset, problems = editor.tried() if editor.state.is_dirty else (editor.ruleset if editor.name else None, [])
        if ruleset and _has_card(ruleset, editor.kind):
            out = bench().scratch / "card"
            picks = PrintSettings(
                format="png", kinds=(editor.kind,), ids=(editor.id or "new_entry",), gm=True, dpi=_CARD_DPI
            )
            result = build(ruleset, out, picks)
            pictures = [base64.b64encode(file.read_bytes()).decode() for file in result.files]
            problems += [
                ((), each) for each in Problems(result.problems) if each.place and each not in ruleset.warnings
            ]
            shutil.rmtree(out, ignore_errors=True)
    return render_template("card.html", pictures=pictures, problems=problems, is_sound=bool(ruleset), editor=editor)
