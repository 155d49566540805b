"""A fork as one zip that works on a friend's machine: its files, its unbundled parents, credits and house rules."""

import io
import os
import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from .. import limits
from ..files import write_atomically
from ..problems import Place, Problem, RulepressError, listed, short_path
from ..record import rewritten
from ..ruleset import SHELF, Belongings, Layer, Ruleset, base_folder, manifest_in
from .json_schemas import FOLDER

_MOST_NAMED = 10


def pack(ruleset: Ruleset, file: str | os.PathLike[str], *, pdf: bytes | None = None) -> list[str]:
    """Write the zip, and give the names in it. `pdf` is the printed house rules."""
    top = ruleset.layers[-1]
    if top.is_bundled:
        raise RulepressError(f"{ruleset.id} comes with Rulepress, so your friends have it. Pack a fork of it.")
    homes = _homes(ruleset)
    contents: dict[str, bytes] = {}
    for layer, home in homes.items():
        # A fork can name any ruleset on this computer as its parent, and must not carry off what else is kept there.
        for path in _files_of(layer) if layer == top else filter(Belongings(layer).__contains__, _files_of(layer)):
            contents[home + _name_in_zip(path, layer)] = _content(path, layer, homes, ruleset)
    credits = next(
        name
        for name in ("CREDITS.md", "CREDITS-ALL.md", "CREDITS-PACKED.md")
        if name not in contents or "PACKED" in name
    )
    contents[credits] = _credits(ruleset).encode()
    contents |= {"house-rules.pdf": pdf} if pdf else {}
    names = {f"{ruleset.id}/{name}": content for name, content in sorted(contents.items())}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in names.items():
            member = zipfile.ZipInfo(name)  # with no date of its own, so that the same files give the same zip
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_atomically(Path(file), stream.getvalue())
    return list(names)


def also_packed(ruleset: Ruleset) -> list[Problem]:
    """A notice of each ruleset from outside the fork's folder that its zip holds, and of files that are no rules."""
    outside = (
        each for each in ruleset.layers if not each.is_bundled and not each.folder.is_relative_to(ruleset.folder)
    )
    told = (
        f"The zip also holds the rules and templates of {each.id}, from {short_path(each.folder)}." for each in outside
    )
    notices = [Problem(message, ruleset.manifest.place_of("extends"), "warning", code="outside") for message in told]
    own = Belongings(top := ruleset.layers[-1])
    if others := sorted(_name_in_zip(path, top) for path in _files_of(top) if path not in own):
        more = [f"{len(others) - _MOST_NAMED} more"] * (len(others) > _MOST_NAMED)
        message = f"The zip also holds {listed([*others[:_MOST_NAMED], *more])}. Move out any that is for you alone."
        notices.append(Problem(message, None, "warning", code="outside"))
    return notices


def _name_in_zip(path: Path, layer: Layer) -> str:
    name = path.relative_to(layer.folder).as_posix()
    if odd := re.search(r"[\\:\x00-\x1f\ud800-\udfff]", name):
        fault = f"has a '{odd[0]}' in it" if odd[0] in "\\:" else "has letters in an old or unknown encoding"
        spelt = os.fsencode(short_path(path)).decode(errors="replace")
        raise RulepressError(
            f"The name of {spelt} {fault}, so it would not unpack everywhere. Rename it.", code="unwritable"
        )
    return name


def _homes(ruleset: Ruleset) -> dict[Layer, str]:
    """Where each layer that is not bundled goes. Two parents may have the same id."""
    homes = {ruleset.layers[-1]: ""}
    for layer in ruleset.layers[:-1]:
        if not layer.is_bundled:
            names = (f"{SHELF}/{layer.id}{f'-{number}' * (number > 1)}/" for number in range(1, limits.LAYERS + 2))
            homes[layer] = next(name for name in names if name not in homes.values())
    return homes


def _files_of(layer: Layer) -> Iterator[Path]:
    """All but output, other rulesets, zips, and hidden files such as a journal of rolls."""
    for root, folders, names in os.walk(layer.folder):
        here = Path(root)
        left_out = ("build", SHELF) if here == layer.folder else ()
        folders[:] = [
            name
            for name in folders
            if name not in left_out
            and (name == FOLDER or not name.startswith((".", "__")))
            and not manifest_in(here / name)
        ]
        files = [
            here / name for name in names if not name.startswith((".", "~$")) and not name.lower().endswith(".zip")
        ]
        for path in (*files, *(here / name for name in folders)):
            if path.is_symlink() and (path.is_dir() or not layer.encloses(path)):
                message = (
                    "This is a link to a folder, or to a file outside the ruleset, so it is not packed. Copy it in."
                )
                raise RulepressError(message, Place(str(path)))
        yield from filter(Path.is_file, files)


def _content(path: Path, layer: Layer, homes: Mapping[Layer, str], ruleset: Ruleset) -> bytes:
    if path.stat().st_size > limits.ASSET_BYTES:
        raise RulepressError(f"{short_path(path)} is over the limit of {limits.ASSET_BYTES:,} bytes. Move it out.")
    parents = [each for folder in layer.parents for each in ruleset.layers if each.folder == folder != base_folder()]
    if path != manifest_in(layer.folder) or not parents:
        return path.read_bytes()
    # A path cannot be mistaken for a bundled id, or for another parent's.
    named = [
        each.id
        if each.is_bundled
        else f"../{homes[each].removeprefix(f'{SHELF}/')}"[:-1]
        if homes[layer]
        else f"./{homes[each]}"[:-1]
        for each in parents
    ]
    return rewritten(path, [(("extends",), named[0] if len(named) == 1 else named)])


def _credits(ruleset: Ruleset) -> str:
    sections = ["# Credits"]
    for layer in reversed(ruleset.layers[1:]):
        manifest = layer.manifest
        sections.append(f"## {manifest['name']} {manifest.get('version', '')}".strip())
        sections += ["It comes with Rulepress, and is not in this zip."] * layer.is_bundled
        sections += [
            f"{label}{manifest[key]}" for key, label in (("credits", ""), ("licence", "Licence: ")) if key in manifest
        ]
    return "\n\n".join(sections) + "\n"
