"""Every entry of a ruleset: to browse, to search, to change and to add."""

import base64
import shutil
from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...actions import Description, descriptions, text_of
from ...formula import shown
from ...ids import to_id
from ...press import PrintSettings, build
from ...problems import Problem, Problems, RulepressError
from ...procedure import roll_dice
from ...reading import dump
from ...record import Record
from ...ruleset import BUILT_IN, Ruleset, lots_in, table_columns
from ...schema import label_of
from ..bench import action, bench, noting, picked, view
from ..entry_editor import EntryEditor
from ..entry_files import Written, entry_data, whole_entry
from ..folder import OpenedRuleset
from ..forms.clashes import clashes_shown
from ..forms.controls import attach
from ..forms.editing import is_sent
from ..wording import singular_name
from .unopened import unopened

page = Blueprint("rules", __name__)

_PAGE_LENGTH = 100
_CARD_DPI = 220


def _entry(*, must_exist: bool) -> tuple[OpenedRuleset, str, str]:
    rules = view().rulesets.get(request.args.get("ruleset", "")) or abort(404)
    kind, name = request.args.get("kind", ""), request.args.get("id", "")
    entries = rules.usable().entries
    if kind not in entries or (name not in entries[kind] and (must_exist or (name and not is_sent()))):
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
    rulesets = view().rulesets
    if not (rules := rulesets[picked("ruleset", rulesets)]).is_open:
        return unopened(rules, "ruleset", "Ruleset", {}, rulesets)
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
    last_save, refusals = bench().written.get(request.args.get("saved", "")), list[Problem]()
    if last_save and (verb := action()[0]) in ("undo", "redo"):
        with noting(refusals):
            last_save.put(back=verb == "undo")
        view(afresh=True)
    rules, kind, name = _entry(must_exist=True)
    ruleset = rules.usable()
    words, table = descriptions(ruleset, kind)[name], []
    rolled, sort = None, lots_in(ruleset).get(name) if kind == "table" else None
    if sort and action()[0] == "roll":
        with noting(refusals):
            rolled = roll_dice(name, rules=ruleset)
    if kind == "table":
        with suppress(RulepressError):
            columns = {
                key: each for key, each in table_columns(ruleset.entries[kind][name]).items() if not each.get("hidden")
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
        sort=sort,
        rolled=rolled,
        written=dump(whole_entry(entry_data(ruleset, kind, name), ruleset.schema_of(kind))),
        is_used=any(each.record and each.record.ruleset.includes(rules.folder) for each in view().tables.values()),
        last_save=last_save,
        refusals=refusals,
        has_card=_has_card(ruleset, kind),
        file_problems=rules.problems,
    )


def _has_card(ruleset: Ruleset, kind: str) -> bool:
    return kind in ruleset.kinds or kind in ("procedure", "table", "ruling")


@page.route("/rules/edit", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    editor = EntryEditor(*_entry(must_exist=False))
    form, editing = editor.controls(), editor.editing
    if action()[0] == "save":
        if (earlier := bench().written.get(editing.token)) and earlier.stands and earlier.data == editing.state.data:
            return _on_to_entry(editor, earlier)  # its answer was lost
        with noting(editing.refusals):
            editor.check_ready()
            with bench().trying:
                ruleset, problems = editor.tried()
            if ruleset is None:
                attach(problems, form.children)
                message = "Nothing was saved, since it would leave the rules with errors."
                raise RulepressError([Problem(message), *(problem for _, problem in problems)])
            bench().written[editing.token] = editor.save()
            return _on_to_entry(editor, bench().written[editing.token])
    return render_template(
        "entry_form.html",
        editor=editor,
        editing=editing,
        clashes=clashes_shown(editing.state),
        form=form,
        kind_names=(singular_name(editor.ruleset, editor.kind), editor.ruleset.plural_name(editor.kind)),
        file_problems=editor.source.problems,
    )


def _on_to_entry(editor: EntryEditor, written: Written) -> ResponseReturnValue:
    key, is_new = bench().folder.key_of(written.folder), None if editor.name else "yes"
    return redirect(
        url_for(".entry", ruleset=key, kind=editor.kind, id=editor.id, saved=editor.editing.token, new=is_new), 303
    )


@page.post("/rules/card")
def card() -> str:
    """An entry's card as players get it, and its problems, as its form now stands. A secret entry has only the GM's."""
    rules, kind, name = _entry(must_exist=False)
    editor = EntryEditor(rules, kind, name) if is_sent() else None
    ruleset: Ruleset | None = editor.ruleset if editor else rules.usable()
    name = (editor.id if editor else name) or "new_entry"
    pictures, problems, is_secret = list[str](), list[tuple[Any, Problem]](), False
    with bench().trying:
        if editor and (editor.editing.state.is_dirty or editor.lost):
            ruleset, problems = editor.tried()
        if ruleset and name not in ruleset.entries[kind]:
            ruleset = None
        if ruleset and _has_card(ruleset, kind):
            out, is_secret = bench().scratch / "card", bool(ruleset.entries[kind][name].get("gm_only"))
            result = build(
                ruleset, out, PrintSettings(format="png", kinds=(kind,), ids=(name,), gm=is_secret, dpi=_CARD_DPI)
            )
            pictures = [base64.b64encode(file.read_bytes()).decode() for file in result.files]
            problems += [
                ((), each) for each in Problems(result.problems) if each.place and each not in ruleset.warnings
            ]
            shutil.rmtree(out, ignore_errors=True)
    return render_template(
        "card.html", pictures=pictures, problems=problems, is_sound=bool(ruleset), is_secret=is_secret
    )
