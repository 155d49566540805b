"""What each layer's files say about each entry: add it, patch it, replace it or remove it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .. import limits
from ..filenames import YAML_SUFFIXES, is_manifest
from ..files import cannot_list, digest, digest_of
from ..ids import to_boolean, to_id
from ..problems import Place, Problems, RulepressError, listed, nearest
from ..reading import Map, decode, parse, read_bytes, typed_at
from ..schema import Field, Shaper
from .finding import SHELF, manifest_in
from .layers import Layer

Action = Literal["add", "patch", "replace", "remove", "unreadable"]
ACTION_WORDS = ("patch", "replace", "remove")  # in an entry, these keys are never fields

NOT_CONTENT = ("build", "templates", SHELF)
_NAMES_A_RULESET = re.compile(r"""(?im)(?:^|\A\s*\{(?:[^{}]*,)?\s*)["']?ruleset["']?\s*:""")


class Contribution(NamedTuple):
    layer: Layer
    id: str
    action: Action
    data: Map
    place: Place | None
    digest: str  # of its file
    alone: bool  # in a file of its own


class ContentFile(NamedTuple):
    layer: Layer
    path: Path
    claim: str  # the folder that it is in, or its own name up to the first dot
    alone: bool


def content_files(layer: Layer, problems: Problems) -> list[ContentFile]:
    """Every YAML file of a layer, but for its ruleset.yaml."""
    found: list[ContentFile] = []
    manifest = manifest_in(layer.folder)

    def unreadable_folder(error: OSError) -> None:
        problems.append(cannot_list(Path(error.filename), error))

    for root, folders, names in os.walk(layer.folder, onerror=unreadable_folder):
        here = Path(root)
        top = None if here == layer.folder else to_id(here.relative_to(layer.folder).parts[0])
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__")) and (top or name not in NOT_CONTENT) and not manifest_in(here / name)
        )
        for path in (here / name for name in sorted(names) + folders if not name.startswith((".", "~$"))):
            is_yaml = path.suffix.lower() in YAML_SUFFIXES
            if (is_yaml or path.name in folders) and path.is_symlink() and not (is_yaml and layer.encloses(path)):
                message = "This is a link to a folder, or to a file outside the ruleset, so it is not read. Copy it in."
                problems.error(message, Place(str(path)))
            elif is_yaml and (top or path != manifest) and path.name not in folders:
                found.append(ContentFile(layer, path, top or to_id(path.name.partition(".")[0]), alone=bool(top)))
            elif path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in YAML_SUFFIXES:
                problems.error(
                    f"This file is not read, since its name ends in .txt. Name it {path.stem}.",
                    Place(str(path)),
                    code="does_nothing",
                )
        if len(found) > limits.FILES:
            raise RulepressError(
                f"This ruleset passes the limit of {limits.FILES:,} files.", Place(str(manifest)), code="limit"
            )
    return found


def is_record_file(file: Path) -> bool:
    """Whether it names a ruleset, however that was typed, and even if it is too broken to be read."""
    if not (text := _text_that_says_ruleset(file)):
        return False
    try:
        return _is_record(parse(text, str(file), Problems()))
    except RulepressError:
        return bool(_NAMES_A_RULESET.search(text))


def may_be_a_record_file(file: Path) -> bool:
    return bool(_text_that_says_ruleset(file))


def _text_that_says_ruleset(file: Path) -> str:
    with suppress(RulepressError):
        if file.suffix.lower() in YAML_SUFFIXES and not is_manifest(file):
            return text if "ruleset" in (text := decode(read_bytes(file), str(file)).text).lower() else ""
    return ""


def _is_record(data: Any) -> bool:
    return isinstance(data, Map) and isinstance(typed_at(data, "ruleset")[0], str)


def report_unclaimed(file: ContentFile, claims: list[str], problems: Problems) -> bool:
    """Report a file that no kind claims, unless it is a user's own record. Tells whether it was reported."""
    if is_record_file(file.path):
        return False
    if near := nearest(file.claim, claims):
        hint = f"Did you mean '{near}/{file.path.name}'?" if file.alone else f"Did you mean '{near}.yaml'?"
    else:
        hint = f"Entries go in a folder or a file named for their kind: {listed(sorted(claims), 'or')}."
    problems.error(
        f"No kind claims this file, so nothing in it is used. {hint}", Place(str(file.path)), code="does_nothing"
    )
    return True


def content_digest(file: ContentFile, content: bytes) -> str:
    return digest_of(file.path.name, digest(content))


def unreadable(file: ContentFile) -> Contribution:
    """An entry whose own file cannot be read still has an id, so that nothing is faulted for naming it."""
    place = Place(str(file.path))
    return Contribution(file.layer, to_id(file.path.stem), "unreadable", Map(place), place, "", True)


def contributions_in(file: ContentFile, content: bytes, schema: Field, problems: Problems) -> list[Contribution]:
    """What one file says, shaped. Raises if it cannot be read."""
    place, stamp = Place(str(file.path)), content_digest(file, content)
    data = parse(decode(content, place.file, problems).text, place.file, problems)
    if _is_record(data):  # a user's own file, kept in a folder that happens to have a kind's name
        return []
    written: list[tuple[str, Any, Place | None]] = []
    if file.alone and not content.strip():
        raise RulepressError("This file is empty. Give it at least a 'name', or delete it.", place)
    if file.alone:
        written = [(file.path.stem, data, place)]
    elif isinstance(data, Map):
        written = [(key, data[key], data.key_place(key)) for key in data]
    elif data is not None:
        raise RulepressError("This file should give each entry's id, with the entry's fields indented under it.", place)
    found = []
    for name, entry, spot in written:
        if not to_id(name):
            problems.error(f"'{name}' cannot be an id: it has no letter or digit.", spot)
            continue
        action, fields = _shape(
            entry, schema, data.place_of(name) if isinstance(entry, str) and not file.alone else spot, name, problems
        )
        fields.place = spot
        found.append(Contribution(file.layer, to_id(name), action, fields, spot, stamp, file.alone))
    return found


def _actions(entry: Any) -> Iterator[tuple[Action, str]]:
    for key in entry if isinstance(entry, Map) else ():
        if (word := to_id(key)) in ACTION_WORDS:
            yield word, key  # type: ignore[misc]


def _shape(entry: Any, schema: Field, place: Place | None, name: str, problems: Problems) -> tuple[Action, Map]:
    action: Action
    action, key = next(_actions(entry), ("add", ""))
    if key:
        said, beside = entry[key], entry.copy()
        del beside[key]
        is_flag = isinstance(said, str) and to_boolean(said) is True
        if action == "remove" and not is_flag:
            problems.error(
                "To take an entry away, write 'remove: true'. To take one field away, patch it.", entry.place_of(key)
            )
            return "unreadable", Map(place)
        if beside and (action == "remove" or not is_flag):
            stray = next(iter(beside))
            advice = "Nothing goes beside it." if action == "remove" else f"Indent it under '{action}:'."
            problems.error(f"'{stray}' stands beside '{action}'. {advice}", entry.key_place(stray))
        entry = beside if is_flag else said
    shaped = Shaper(problems, patching=action == "patch").shape(entry, schema, place, name)
    if not isinstance(shaped, Map):
        problems.error(f"'{name}' should be a group of 'field: value' lines.", place)
        return "unreadable", Map(place)
    return action, shaped
