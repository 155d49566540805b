"""From a ruleset's id or path to its folder."""

import os
from pathlib import Path

from ..filenames import MANIFEST, is_manifest
from ..files import bundled, files_in, listing
from ..ids import to_id
from ..problems import Place, Problems, RulepressError, suggest
from ..reading import read, typed_at

SHELF = "rulesets"


def base_folder() -> Path:
    """The layer under every ruleset."""
    return bundled("content") / "base"


def manifest_in(folder: Path) -> Path | None:
    try:
        names = sorted(name for name in os.listdir(folder) if MANIFEST in name.lower())  # noqa: PTH208
    except (OSError, ValueError):
        return None
    return next(filter(is_manifest, (folder / name for name in names)), None)


def is_ruleset(path: Path) -> bool:
    """Whether this is a ruleset's folder, or its ruleset.yaml."""
    return manifest_in(path) is not None or (is_manifest(path) and os.path.isfile(path))  # noqa: PTH113


def ruleset_id(name: str) -> str:
    return to_id(name).replace("_", "-")


def bundled_rulesets() -> dict[str, Path]:
    return {
        folder.name: folder
        for folder in files_in(bundled("content"))
        if folder != base_folder() and manifest_in(folder)
    }


def _shelved(beside: Path) -> dict[str, Path]:
    """The rulesets in `rulesets/` beside a file. One that is on such a shelf also sees its neighbours."""
    shelves = [beside / SHELF, *([beside.parent] if beside.parent.name == SHELF else [])]
    found: dict[str, Path] = {}
    for folder in (folder for shelf in shelves for folder in files_in(shelf)):
        if (manifest := manifest_in(folder)) and not manifest.is_symlink():
            found.setdefault(ruleset_id(_declared_id(manifest) or folder.name), folder)
        if manifest:
            found.setdefault(ruleset_id(folder.name), folder)
    return found


def _declared_id(manifest: Path) -> str | None:
    try:
        data = read(manifest, Problems())
    except RulepressError:
        return None
    return name if isinstance(name := typed_at(data, "id")[0], str) else None


def find_ruleset(name: str | os.PathLike[str], beside: Path | None = None, place: Place | None = None) -> Path:
    """An id is looked for among the bundled games, then in `rulesets/`; anything else is a path from `beside`."""
    beside = Path(os.path.abspath(beside or ""))  # noqa: PTH100
    text = os.fspath(name).replace("\\", "/")
    is_path = not isinstance(name, str) or "/" in text or text.startswith(".")
    known = bundled_rulesets()
    if not is_path and (folder := known.get(ruleset_id(text))):
        return folder
    known |= _shelved(beside)
    if not is_path and (folder := known.get(ruleset_id(text))):
        return folder.resolve()
    if text and is_ruleset(path := beside / text):
        return (path if path.is_dir() else path.parent).resolve()
    if os.path.isdir(beside / text) and text:  # noqa: PTH112
        listing(beside / text)  # it may only look empty
        raise RulepressError(f"The folder '{text}' is not a ruleset: it has no ruleset.yaml.", place)
    hint = suggest(ruleset_id(text), known)
    raise RulepressError(
        f"There is no ruleset called '{text}', as an id or as a folder.{hint}", place, code="unknown_name"
    )
