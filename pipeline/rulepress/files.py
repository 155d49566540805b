"""Where Rulepress's own files are, and how any file is written."""

import hashlib
import os
import re
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from .problems import Problem, Problems, RulepressError, short_path
from .version import VERSION

_PAUSES = (0, 0.02, 0.1, 0.2, 0.4)  # seconds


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
    """Replace several files, none of them until all the new ones are safely on the disk.

    One that another program holds open is left as it was, and reported once the others are done.
    """
    drafts: dict[Path, Path] = {}
    problems = Problems()
    refuse_read_only(contents)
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
            if not _replace(draft, path):
                message = (
                    f"{short_path(path)} could not be replaced. If a viewer or an editor has it open, close it there."
                )
                problems.error(message, None, "unwritable")
    except OSError as error:
        problems.error(f"{short_path(path)} could not be written: {error.strerror or error}.", None, "unwritable")
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    problems.raise_errors()


def remove_drafts(folder: Path) -> None:
    """Those that a writer left when it was killed. Call it under the lock that it held."""
    for file in files_in(folder):
        if re.fullmatch(r"\.[0-9a-f]{12}\.tmp", file.name):
            with suppress(OSError):
                file.unlink()


def _replace(draft: Path, path: Path) -> bool:
    """Windows refuses while the file is open, and a virus scanner opens each new file for a moment."""
    for pause in _PAUSES:
        time.sleep(pause)
        with suppress(PermissionError):
            draft.replace(path)
            return True
    return False


def refuse_read_only(files: Iterable[Path]) -> None:
    """Replacing a file takes only its folder's leave, so the file's own has to be asked."""
    for file in files:
        with suppress(OSError, ValueError):
            if not file.stat().st_mode & stat.S_IWUSR or not os.access(file, os.W_OK):
                raise RulepressError(f"Nothing was written, since {short_path(file)} is read-only.", code="unwritable")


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


def program_stamp(*paths: Path) -> str:
    """Our version; and, since a checkout changes under one version, the state of these of our files and folders."""

    def states(path: str) -> Iterator[tuple[str, int, int]]:
        if not os.path.isdir(path):  # noqa: PTH112
            status = os.stat(path)  # noqa: PTH116
            yield os.path.basename(path), status.st_size, status.st_mtime_ns  # noqa: PTH119
        elif not path.endswith("__pycache__"):
            yield from (each for inner in os.scandir(path) for each in states(inner.path))

    return digest_of(VERSION, sorted(each for path in paths for each in states(str(path))))


def file_digest(file: Path) -> str:
    """Tells whether a file has changed. One that is not there has the empty digest."""
    try:
        return digest(file.read_bytes())
    except OSError:
        return ""


def refuse_to_overwrite(files: Iterable[Path], advice: str = "Choose another name.") -> None:
    for file in filter(os.path.lexists, files):
        raise RulepressError(f"{short_path(file)} is there already, and is left as it is. {advice}", code="exists")


def is_same_file(one: Path | None, other: Path) -> bool:
    """On macOS, `Nub.yaml` and `nub.yaml` are one file with two real paths."""
    try:
        return one == other or (
            one is not None and str(one).casefold() == str(other).casefold() and one.samefile(other)
        )
    except OSError:
        return False
