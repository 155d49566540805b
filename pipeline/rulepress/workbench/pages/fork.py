"""A ruleset's own name and options."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from ...actions import Changed, edits_between, shaped, text_of
from ...files import digest_of
from ...formula import exported
from ...homebrew import changing, commit_checked
from ...problems import Problems, RulepressError
from ...reading import FieldPath, read
from ...record import rewritten
from ...ruleset import Ruleset, manifest_in
from ...schema import Field, GroupField, core_schemas
from ..bench import action, noting, view
from ..forms.clashes import clashes_shown
from ..forms.controls import Control, Controls, give_addresses
from ..forms.editing import Editing
from ..forms.settings import explain_settings

page = Blueprint("fork", __name__)

_ABOUT = ("name", "version", "summary", "credits", "licence", "text")


class _ForkControls(Controls):
    def few_fields(self, path: FieldPath) -> int:
        return len(self.ruleset.option_fields)

    def field(self, rules: Field, path: FieldPath, value: Any, label: str | None = None) -> Control:
        control = super().field(rules, path, value, label)
        if len(path) == 2 and path[1] in self.ruleset.option_fields:
            explain_settings(self.ruleset, control)
        return control


def _schema(ruleset: Ruleset) -> GroupField:
    """Each option's default is what it would be if this ruleset said nothing."""
    parents = [view().rules_in(each).usable() for each in ruleset.layers[-1].parents]
    usual = {
        name: each["option"].get("default") for name, each in ruleset.entries["ruling"].items() if "option" in each
    }
    usual |= {name: value for parent in parents for name, value in parent.options.items()}
    options: dict[str, Field] = {
        name: replace(
            rules,
            required=False,
            default=exported(usual.get(name)),
            name=ruleset.name_of("ruling", name),
            description=text_of(ruleset, "ruling", name, "question") or text_of(ruleset, "ruling", name, "summary"),
        )
        for name, rules in ruleset.option_fields.items()
    }
    fields = {key: core_schemas().fields("manifest")[key] for key in _ABOUT}
    return GroupField(fields=fields | ({"options": GroupField(fields=options)} if options else {}))


def _saved(ruleset: Ruleset, schema: GroupField) -> tuple[dict[str, Any], str]:
    data = shaped({key: part for key, part in ruleset.manifest.items() if key in schema.fields}, schema, ruleset)
    return data, digest_of(data)


@page.route("/rules/about", methods=["GET", "POST"])
def about() -> ResponseReturnValue:
    rules = view().rulesets.get(request.args.get("ruleset", ""))
    if rules is None or not rules.is_own:
        abort(404)
    schema = _schema(ruleset := rules.usable())
    editing = Editing(*_saved(ruleset, schema), lambda data: shaped(data, schema, ruleset))
    if action()[0] == "save":
        with noting(editing.refusals):
            editing.check_ready()
            ruleset = _save(ruleset, schema, editing)
            editing.was_saved(*_saved(ruleset, schema))
            view(afresh=True)
    form = Control("group", (), "Fields", rules=schema)
    _ForkControls(ruleset).fill_group(form, editing.state.data, len(schema.fields))
    give_addresses([form], editing.state.keys)
    clashes = clashes_shown(editing.state)
    return render_template("about.html", rules=rules, name=ruleset.name, editing=editing, clashes=clashes, form=form)


def _save(ruleset: Ruleset, schema: GroupField, editing: Editing) -> Ruleset:
    if not editing.state.data.get("name"):
        raise RulepressError("Give it a name first.")
    with changing(ruleset) as ruleset:
        (old, digest), file = _saved(ruleset, schema), manifest_in(ruleset.folder)
        assert file
        if digest != editing.state.digest:
            raise Changed
        edits = edits_between(read(file, Problems()), old, editing.state.data, schema)
        return commit_checked(ruleset.folder, {file: rewritten(file, edits)})
