"""A spreadsheet or a JSON file into entries, with its columns and its first entries on screen."""

import secrets

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from ... import limits
from ...problems import Problem
from ..bench import action, bench, noting, picked, view
from ..entry_files import Written
from ..import_form import ENCODINGS, NEW_KIND, ImportForm
from ..uploads import TOO_LARGE
from .unopened import unopened

page = Blueprint("importing", __name__)

_GONE = "The workbench no longer has that file. Choose it again."


@page.route("/rules/import", methods=["GET", "POST"])
def bring() -> ResponseReturnValue:
    refusals, upload = list[Problem](), request.args.get("upload", "")
    try:
        sent = request.files.get("file")
    except RequestEntityTooLarge:
        return render_template("failure.html", title="Nothing was imported", problems=[Problem(TOO_LARGE)]), 413
    if sent is not None:
        with noting(refusals):
            kept = {key: request.args.get(key) for key in ("ruleset", "kind", "new")}
            fresh = bench().uploads.keep(sent, request.args.get("after", ""))
            return redirect(url_for(".bring", **kept, upload=fresh), 303)  # type: ignore[arg-type]
    if (last := bench().written.get(request.args.get("done", ""))) and "added" in last.data:
        return _imported(last)
    rulesets = view().rulesets
    if not (rules := rulesets[picked("ruleset", rulesets)]).is_open:
        return unopened(rules, "ruleset", "Ruleset", {}, rulesets)
    form = ImportForm(rules, upload, bench().uploads.get(upload))
    if upload and not form.file:
        refusals.append(Problem(_GONE))
    elif action()[0] == "import":
        with noting(refusals):
            bench().written[token := secrets.token_hex(8)] = form.write()
            return redirect(url_for(".bring", done=token), 303)
    return render_template(
        "import.html",
        form=form,
        rules=rules,
        rulesets=rulesets,
        upload=upload,
        refusals=refusals,
        new_kind=NEW_KIND,
        encodings=ENCODINGS,
        most_bytes=limits.FILE_BYTES,
        too_large=TOO_LARGE,
        file_problems=form.target.problems,
    )


def _imported(last: Written) -> str:
    refusals = list[Problem]()
    if (verb := action()[0]) in ("undo", "redo"):
        with noting(refusals):
            last.put(back=verb == "undo")
    rules = view(afresh=True).rules_in(last.folder)
    return render_template("imported.html", rules=rules, last=last, refusals=refusals, file_problems=rules.problems)
