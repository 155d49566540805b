"""`rulepress new`: write starters where the loader will find them. Nothing that a person wrote is overwritten."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..filenames import checked_name, file_id
from ..files import refuse_to_overwrite, write_atomically
from ..ids import to_id
from ..problems import RulepressError, short_path
from ..record import make_record, path_beside, read_record_file, reference_to
from ..ruleset import Ruleset, bundled_rulesets, find_ruleset, load_folder, manifest_in, ruleset_id
from ..schema import core_schemas, label_of
from ..transactions import Contents, commit, locked
from ..version import FORMAT
from .authorship import Authorship, changing, commit_checked, keep_inside
from .drifting import noted_afresh, parents_noted
from .json_schemas import FOLDER, editor_settings, schema_files
from .starters import entry_starter, patch_starter, schema_starter, starter


def new_ruleset(name: str, extends: Iterable[str | os.PathLike[str]] = ()) -> list[Path]:
    """Make a fork, or with no parent a new game. `name` may be a path; its last part names the ruleset."""
    given = Path(name)
    title = given.resolve().name if given.name in ("", "..") else given.name
    own_id = ruleset_id(file_id(title))
    folder = Path(os.path.realpath(given if given.is_dir() else given.with_name(own_id)))
    if own_id in bundled_rulesets():
        raise RulepressError(f"'{own_id}' is the id of a bundled game. Give the fork a name of its own.")
    if manifest := manifest_in(folder):
        raise RulepressError(
            f"{short_path(manifest)} is there already, and is left as it is. Choose another name.", code="exists"
        )
    parents = [load_folder(each) for each in dict.fromkeys(map(find_ruleset, extends))]
    file = folder / "ruleset.yaml"
    named = [reference_to(parent, file) for parent in parents]
    fields = {"name": _title(title), "id": own_id, "version": "0.1", "format": FORMAT}
    fields |= {"extends": named[0] if len(named) == 1 else named} if named else {}
    samples = {
        "summary": "What it is, in a sentence.",
        "credits": "Your name",
        "options": {key: value for parent in parents for key, value in parent.options.items()} or None,
    }
    files = {file: wired("ruleset", file, folder) + starter(core_schemas().fields("manifest"), fields, samples)}
    if not parents:
        file = folder / "schemas" / "character.yaml"
        files[file] = wired("schema", file, folder) + schema_starter("a character")
    # Parents that clash are the fork's to settle, so then it has to stay, errors and all.
    is_new = not folder.exists()
    try:
        with locked([folder / "ruleset.yaml"]):
            ruleset = _write_checked(files, folder, keep=len(parents) > 1)
            commit(noted := parents_noted(ruleset) if parents else {}, folder)
    finally:
        if is_new and not manifest_in(folder):
            shutil.rmtree(folder, ignore_errors=True)  # it holds only the lock
    write_schemas(ruleset)
    return [*files, *noted]


def new_entry(ruleset: Ruleset, kind: str, name: str) -> list[Path]:
    """Start an entry in a ruleset's own folder, or a patch of it if it is inherited. A new kind gets its schema too."""
    kind = ruleset.kind_called(kind)
    own_id = ruleset.find_by_own_name(kind, name) or file_id(name)
    _entry_files(ruleset, kind, own_id, name)  # a plain refusal leaves not even a lock behind
    with changing(ruleset) as ruleset:
        files, notes = _entry_files(ruleset, kind, own_id, name)
        keep_inside(ruleset, [*files, *notes])
        changed = _write_checked(files, ruleset.folder, notes)
    write_schemas(changed)
    return list(files)


def _entry_files(ruleset: Ruleset, kind: str, own_id: str, name: str) -> tuple[dict[Path, str], dict[Path, bytes]]:
    authorship = Authorship(ruleset)
    if own := authorship.own(kind).get(own_id):
        raise RulepressError(f"The {kind} '{own_id}' is here already, and is left as it is.", own.place, code="exists")
    file, notes = authorship.file_for(kind, own_id), {}
    if own_id in ruleset.entries[kind]:
        entry = ruleset.entries[kind][own_id]
        parent = ruleset.layer_at(entry.place) or ruleset.layers[0]
        text = patch_starter(ruleset, kind, own_id, parent.id)
        notes = noted_afresh(ruleset, kind, {own_id: entry})
    else:
        text = entry_starter(ruleset, kind, _title(name))
    files = {file: wired(kind, file, ruleset.folder) + text}
    if kind in ("kind", "record") and own_id not in ruleset.entries[kind] and own_id not in ruleset.entries["schema"]:
        file = authorship.file_for("schema", own_id)
        files[file] = wired("schema", file, ruleset.folder) + schema_starter(f"each {own_id}")
    return files, notes


def new_party(ruleset: Ruleset, file: Path, name: str, members: Iterable[str] = ()) -> Path:
    """Start a party. Each member's file goes under `characters` or `opponents`, as its type calls for."""
    file = checked_name(Path(os.path.realpath(file)))
    given: dict[str, object] = {"ruleset": reference_to(ruleset, file), "format": FORMAT, "name": name}
    listed: dict[str, list[str]] = {"characters": []}
    for member in map(read_record_file, members):
        relative = Path(os.path.relpath(member.path, file.parent)).as_posix()
        path_beside(file, relative, None)
        if not ruleset.includes(member.ruleset):
            raise RulepressError(f"This file is for neither {ruleset.id} nor a parent of it.", member.ruleset_place)
        key = "characters" if make_record(ruleset, member.data).type == "character" else "opponents"
        listed[key] = list(dict.fromkeys((*listed.get(key, ()), relative)))
    unasked = {"record", "choices", "pronouns", "portrait"} - ruleset.own_fields("party").keys()
    fields = {key: rules for key, rules in ruleset.record_schema("party").fields.items() if key not in unasked}
    samples = {"opponents": ["raider.yaml"], "handouts": ["letter.md"], "options": dict(ruleset.options) or None}
    with locked([file]):
        refuse_to_overwrite([file])
        commit({file: starter(fields, given | listed, samples).encode()})
    return file


def write_schemas(ruleset: Ruleset, folder: Path | None = None) -> list[Path]:
    """Write the JSON Schemas, by default into the ruleset's folder, with settings for VS Code unless it has some."""
    files = {(folder or ruleset.folder / FOLDER) / name: content for name, content in schema_files(ruleset).items()}
    if folder is None:
        if not os.path.lexists(settings := ruleset.folder / ".vscode" / "settings.json"):
            files[settings] = editor_settings(ruleset)
        keep_inside(ruleset, files)
    for file, content in files.items():
        if not file.is_file() or file.read_bytes() != content:
            write_atomically(file, content)
    return list(files)


def _title(name: str) -> str:
    """What was typed, unless that was an id."""
    return label_of(to_id(name)) if name == name.lower() else " ".join(name.split())


def wired(kind: str, file: Path, folder: Path) -> str:
    schema = Path(os.path.relpath(folder / FOLDER / f"{kind}.json", file.parent)).as_posix()
    return f"# yaml-language-server: $schema={schema}\n"


def _write_checked(
    files: Mapping[Path, str], folder: Path, notes: Contents | None = None, *, keep: bool = False
) -> Ruleset:
    refuse_to_overwrite(files)
    try:
        return commit_checked(
            folder, {**{file: text.encode() for file, text in files.items()}, **(notes or {})}, keep=keep
        )
    except RulepressError as error:
        if keep:
            raise
        reasons = " ".join(problem.message for problem in error.problems if problem.is_error)
        raise RulepressError(f"Nothing was written, since the ruleset would not load. {reasons}") from None
