"""Every entry of a ruleset: to browse, to search, to change and to add."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...actions import Description, descriptions, search, text_of
from ...filenames import file_id
from ...formula import shown
from ...homebrew import is_own_entry, with_entry_renamed, without_entry
from ...ids import to_id
from ...problems import Problem, Problems, RulepressError, listed
from ...procedure import roll_dice
from ...reading import dump
from ...record import Record
from ...ruleset import BUILT_IN, Ruleset, lots_in, table_columns
from ...schema import label_of
from ..bench import action, bench, noting, picked, view
from ..entry_editor import EntryEditor, new_fork
from ..entry_files import Written, entry_data, rewrite, whole_entry
from ..folder import OpenedRecord, OpenedRuleset
from ..forms.clashes import clashes_shown
from ..forms.controls import attach
from ..forms.offers import entries_of
from ..shelves import facets_of, shelved, sieves_of
from ..wording import singular_name
from .beside import asked_entry, has_card
from .unopened import unopened

page = Blueprint("rules", __name__)

_PAGE_LENGTH = 100


def _layer_of(ruleset: Ruleset, entry: Description) -> str:
    """In a fork, whether it is `new`, `changed` or `inherited`."""
    if len(ruleset.layers) <= 2:
        return ""
    parents = [view().rules_in(folder).ruleset for folder in ruleset.layers[-1].parents]
    theirs = [
        each.entries[entry.kind][entry.id] for each in parents if each and entry.id in each.entries.get(entry.kind, ())
    ]
    return "new" if not theirs else "inherited" if ruleset.entries[entry.kind][entry.id] in theirs else "changed"


def _in_view() -> OpenedRuleset:
    """Unless she has asked for the game itself, her fork of it."""
    rulesets = view().rulesets
    rules = rulesets[picked("ruleset", rulesets)]
    forks = (each for each in rulesets.values() if each.is_own and each.ruleset and each.ruleset.includes(rules.folder))
    return rules if rules.is_own or "ruleset" in request.values else next(forks, rules)


def _token_asked() -> str:
    """A button names the change that it stood beside."""
    verb, arguments = action()
    return str(arguments[0]) if verb in ("undo", "redo") and arguments else request.args.get("saved", "")


def _last_to_undo(rules: OpenedRuleset) -> str:
    """The latest renaming or deletion that still stands, wherever she has been since."""
    done = reversed(list(bench().written.items()))
    return next((token for token, each in done if each.words and each.folder == rules.folder and each.stands), "")


def _undone_or_redone(refusals: list[Problem]) -> Written | None:
    last_save = bench().written.get(_token_asked())
    if last_save and (verb := action()[0]) in ("undo", "redo"):
        with noting(refusals):
            last_save.put(back=verb == "undo")
        view(afresh=True)
    return last_save


@page.route("/rules", methods=["GET", "POST"])
def browse() -> ResponseReturnValue:
    last_save, said = _undone_or_redone(refusals := list[Problem]()), request.values
    if not (rules := _in_view()).is_open:
        return unopened(rules, "ruleset", "Ruleset", {}, view().rulesets)
    ruleset, query = rules.usable(), said.get("q", "").strip()
    kinds = {kind: ruleset.plural_name(kind) for kind in (*ruleset.kinds, *reversed(BUILT_IN))}
    kind = asked if (asked := said.get("kind", "")) in kinds else next(iter(kinds))
    with noting(refusals):
        if action()[0] == "fork":
            return redirect(url_for("fork.about", ruleset=bench().folder.key_of(new_fork(ruleset).folder)), 303)
    order, instead = said.get("order", ""), ""
    if query:
        entries, instead = search(ruleset, kinds, query)
    else:
        entries = shelved(ruleset, kind, {key: said.get(f"only.{key}", "") for key in facets_of(ruleset, kind)}, order)
    marked = [(each, _layer_of(ruleset, each)) for each in entries]
    marked = [each for each in marked if said.get("layer", "") in ("", each[1])]
    length = max(request.form.get("length", 0, int), _PAGE_LENGTH)
    token = _token_asked() if last_save else _last_to_undo(rules)
    return render_template(
        "rules.html",
        rulesets=view().rulesets,
        rules=rules,
        kinds=kinds,
        kind=kind,
        singular=lambda kind: singular_name(ruleset, kind),
        query=query,
        instead=instead,
        facets=facets_of(ruleset, kind),
        sieves=sieves_of(ruleset, kind),
        order=order,
        total=len(marked),
        entries=marked[:length],
        length=length,
        more=length + _PAGE_LENGTH if len(marked) > length else 0,
        handouts=view().handouts,
        last_save=bench().written.get(token),
        token=token,
        refusals=refusals,
        file_problems=rules.problems,
    )


def _played_by(rules: OpenedRuleset, opened: Iterable[OpenedRecord]) -> list[OpenedRecord]:
    return [each for each in opened if each.record and each.record.ruleset.includes(rules.folder)]


def _holders(rules: OpenedRuleset, kind: str, name: str) -> list[OpenedRecord]:
    playing = _played_by(rules, view().records.values())
    return [each for each in playing if any((held.kind, held.id) == (kind, name) for held in each.usable().held())]


def _renamed_or_deleted(rules: OpenedRuleset, kind: str, name: str) -> ResponseReturnValue | None:
    """It goes on to the entry's new page, or to the kind's list, where it can be undone."""
    if (verb := action()[0]) not in ("rename", "delete", "restore") or not rules.is_own:
        return None
    ruleset, token = rules.usable(), secrets.token_hex(8)
    old, new = ruleset.name_of(kind, name), request.form.get("called", "").strip()
    if verb == "restore" and _layer_of(ruleset, descriptions(ruleset, kind)[name]) == "changed":
        work = partial(without_entry, kind=kind, name=name, only_changes=True)
        refusal, done = f"{old} stays as it is, since other rules use what was added.", f"{old} is as it was inherited."
    elif verb == "delete":
        holders = [each.name for each in _holders(rules, kind, name)]
        work, refusal = (
            partial(without_entry, kind=kind, name=name),
            f"{old} was not deleted, since other rules use it.",
        )
        done = f"{old} is deleted." + f" Mend those who had it: {listed(holders)}." * bool(holders)
    elif not to_id(new) or not is_own_entry(ruleset, kind, name):
        raise RulepressError("Give it a name first.")
    else:
        records = [each.usable() for each in _played_by(rules, [*view().records.values(), *view().encounters.values()])]
        work = partial(with_entry_renamed, kind=kind, old=name, title=new, records=records)
        refusal, done = f"{old} was not renamed, since the rules would not load.", f"{old} is now called {new}."
    bench().written[token] = rewrite(ruleset, work, refusal)._replace(words=done)
    if verb == "rename":
        return redirect(url_for(".entry", ruleset=rules.key, kind=kind, id=to_id(file_id(new)), saved=token), 303)
    return redirect(url_for(".browse", ruleset=rules.key, kind=kind, saved=token), 303)


@page.route("/rules/entry", methods=["GET", "POST"])
def entry() -> ResponseReturnValue:
    last_save = _undone_or_redone(refusals := list[Problem]())
    if last_save and last_save.words and last_save.is_undone:  # nothing has the id in this address any more
        key, asked = bench().folder.key_of(last_save.folder), request.args.get("kind")
        return redirect(url_for(".browse", ruleset=key, kind=asked, saved=_token_asked()), 303)
    rules, kind, name = asked_entry(must_exist=True)
    ruleset = view().rulesets[picked("ruleset", view().rulesets)].usable()
    with noting(refusals):
        if moved_on := _renamed_or_deleted(rules, kind, name):
            return moved_on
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
        upset=[each for each in _holders(rules, kind, name) if Problems(each.usable().problems).errors]
        if last_save
        else [],
        refusals=refusals,
        has_card=has_card(ruleset, kind),
        is_held=kind in ruleset.kinds and bool(ruleset.holding_fields(kind)),
        file_problems=rules.problems,
    )


@page.route("/rules/edit", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    editor = EntryEditor(*asked_entry(must_exist=False))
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
        originals={} if editor.name or editor.kind == "schema" else entries_of(editor.ruleset, editor.kind),
        kind_names=(singular_name(editor.ruleset, editor.kind), editor.ruleset.plural_name(editor.kind)),
        file_problems=editor.source.problems,
    )


def _on_to_entry(editor: EntryEditor, written: Written) -> ResponseReturnValue:
    key, is_new = bench().folder.key_of(written.folder), None if editor.name else "yes"
    return redirect(
        url_for(".entry", ruleset=key, kind=editor.kind, id=editor.id, saved=editor.editing.token, new=is_new), 303
    )
