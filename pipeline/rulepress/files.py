"""Where Rulepress's own files are, and how any file is written."""

import hashlib
import os
import stat
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from .problems import Problem, RulepressError, short_path


@cache
def bundled(folder: Literal["content", "templates"]) -> Path:
    """The bundled content or templates: inside the package when installed, at the top of a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def files_in(folder: Path) -> list[Path]:
    """What a folder holds, in order; nothing if it is no folder or cannot be read."""
    try:
        return listing(folder)
    except RulepressError:
        return []


def cannot_list(folder: Path, error: OSError) -> Problem:
    return Problem(f"The folder {short_path(folder)} cannot be read: {error.strerror or error}.", code="unreadable")


def listing(folder: Path) -> list[Path]:
    """What a folder holds, in order. Raises if it is there but cannot be read."""
    try:
        return sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return []
    except OSError as error:
        raise RulepressError([cannot_list(folder, error)]) from None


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
        raise RulepressError(
            f"{short_path(path)} could not be written: {error.strerror or error}.", code="unwritable"
        ) from None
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
    return content if checksum == digest(content).encode() else None


def keep(name: str, content: bytes) -> None:
    """Put something in the cache, if that can be done."""
    with suppress(RulepressError):
        write_atomically(cache_folder() / name, digest(content).encode() + b"\n" + content)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_of(*parts: object) -> str:
    """One name for some plain values together."""
    return digest(ascii(parts).encode())


def file_digest(file: Path) -> str:
    """Tells whether a file has changed. One that is not there has the empty digest."""
    try:
        return digest(file.read_bytes())
    except OSError:
        return ""


def refuse_to_overwrite(files: Iterable[Path], advice: str = "Choose another name.") -> None:
    for file in filter(os.path.lexists, files):
        raise RulepressError(f"{short_path(file)} is there already, and is left as it is. {advice}", code="exists")
