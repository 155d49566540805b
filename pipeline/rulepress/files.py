"""Where Rulepress's own files are, and how any file is written."""

import hashlib
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from .problems import RulepressError, short_path


@cache
def bundled(folder: Literal["content", "templates"]) -> Path:
    """The bundled content or templates: inside the package when installed, at the top of a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def files_in(folder: Path) -> list[Path]:
    """What a folder holds, in order; nothing if it is no folder or cannot be read."""
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def cache_folder() -> Path:
    """Where results that can be worked out again are kept. It may be missing or unwritable."""
    if chosen := os.environ.get("RULEPRESS_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("rulepress", appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one whole."""
    write_together({path: content})


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Replace several files, none of them until all the new ones are safely on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for name, content in contents.items():
            path = Path(os.path.realpath(name))
            draft = drafts[path] = path.with_name(f".{os.urandom(6).hex()}.tmp")
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if path.exists():
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise RulepressError(f"{short_path(path)} could not be written: {error.strerror or error}.") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def recall(name: str) -> bytes | None:
    """What was kept in the cache under this name, unless it is gone or damaged."""
    try:
        checksum, _, content = (cache_folder() / name).read_bytes().partition(b"\n")
    except OSError:
        return None
    return content if checksum == hashlib.sha256(content).hexdigest().encode() else None


def keep(name: str, content: bytes) -> None:
    """Put something in the cache, if that can be done."""
    with suppress(RulepressError):
        write_atomically(cache_folder() / name, hashlib.sha256(content).hexdigest().encode() + b"\n" + content)
