"""Whole files in the journal: what it keeps of those that are made, moved or taken away, and how they come back."""

import base64
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..filenames import free_name
from ..files import digest, file_digest
from ..problems import RulepressError, short_path
from ..reading import read_bytes
from ..transactions import NOTES, Contents, carried_over


class Refiling(NamedTuple):
    """A record that was renamed, duplicated or deleted. `source` was her file, and `result` is the one that it made."""

    id: str
    time: str
    changes: tuple[str, ...]  # in words; the first says it all
    folder: Path
    source: Path
    result: Path | None
    former_name: str | None  # if she was renamed
    files: frozenset[Path]
    is_last: bool  # in its journal


def put_away(file: Path) -> dict[Path, bytes | None]:
    """The journal forgets in time, so a deleted file is also kept among our notes."""
    return {free_name(file.parent / NOTES, f"deleted-{file.stem}", file.suffix): read_bytes(file), file: None}


def both_versions(file: Path, new: bytes | None) -> dict[str, Any]:
    old = read_bytes(file) if file.exists() else None
    before, written = (None if each is None else base64.b64encode(each).decode() for each in (old, new))
    return {"before": before, "written": written}


def brought_back(files: Mapping[Path, Mapping[str, Any]], moved: tuple[Path, Path] | None) -> Contents:
    """The files as they were, with whatever has been changed in them since."""
    versions = {
        file: [None if each[key] is None else base64.b64decode(each[key]) for key in ("before", "written")]
        for file, each in files.items()
    }
    contents: dict[Path, bytes | None] = {}
    for file, (before, written) in versions.items():
        is_untouched = written is not None and file_digest(file) == digest(written)
        if written is None:
            if os.path.lexists(file):
                raise RulepressError(f"Nothing was undone: there is another {short_path(file)} now. Rename it first.")
            contents.setdefault(file, before)
        elif is_untouched:
            contents[file] = before
        elif not file.exists():
            if moved and file == moved[1]:
                raise RulepressError(f"Nothing was undone: {short_path(file)} has been moved or deleted since.")
        elif before is not None:
            contents[file] = carried_over(file, written, before)
        elif moved and file == moved[1]:
            contents |= {moved[0]: carried_over(file, written, versions[moved[0]][0] or written), file: None}
        elif file.parent.name != NOTES:
            contents |= put_away(file)
    # What goes is last, so that at no moment is she in neither place.
    return dict(sorted(contents.items(), key=lambda each: each[1] is None))
