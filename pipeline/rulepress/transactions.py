"""Change several files as one. If the machine stops midway, the next look at any of them finishes the job."""

import base64
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .files import file_digest, write_atomically
from .problems import RulepressError, short_path

NOTES = ".rulepress"  # the folder of our notes, beside a user's files
_PATIENCE_SECONDS = 30


def _home(file: Path) -> Path:
    return file.parent.parent if file.parent.name == NOTES else file.parent


def _intent(folder: Path) -> Path:
    return folder / NOTES / "pending.json"


@contextmanager
def locked(files: Iterable[Path]) -> Iterator[None]:
    """Keep other threads and processes from changing these files. Read them inside, and write them with `commit`."""
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        for folder in sorted({_home(Path(os.path.realpath(file))) for file in files}):
            try:
                if (folder / NOTES).is_symlink():
                    raise RulepressError(f"{short_path(folder / NOTES)} is a link to somewhere else. Delete it.")
                (folder / NOTES).mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(folder / NOTES / "lock", timeout=_PATIENCE_SECONDS))
            except Timeout:
                raise RulepressError(f"Something else is still changing the files in {short_path(folder)}.") from None
            except OSError as error:
                raise RulepressError(f"{short_path(folder)} cannot be written to: {error.strerror}.") from None
            _finish(folder)
        yield


def commit(contents: Mapping[Path, bytes]) -> None:
    """Write all of these files or none. Call it while they are `locked`."""
    folders = sorted({_home(file) for file in contents})
    token = os.urandom(8).hex()
    old = {file: file.read_bytes() if file.exists() else None for file in contents}
    written: list[Path] = []
    try:
        for folder in folders:
            files = {
                os.path.relpath(file, folder): [file_digest(file), base64.b64encode(new).decode()]
                for file, new in contents.items()
            }
            write_atomically(_intent(folder), json.dumps({"token": token, "files": files}).encode())
        for file, new in contents.items():
            write_atomically(file, new)
            written.append(file)
    except RulepressError:
        # If even this fails, the intents stay, and the change is finished when there is room again.
        for file in written:
            if (content := old[file]) is None:
                file.unlink()
            else:
                write_atomically(file, content)
        _forget(folders)
        raise
    _forget(folders)


def finish_interrupted(folder: Path) -> None:
    if os.path.exists(_intent(folder)):  # noqa: PTH110
        from filelock import FileLock

        # Whoever holds the lock is still at work, or will finish the job on taking it.
        with suppress(OSError, RulepressError), FileLock(folder / NOTES / "lock", timeout=0):
            _finish(folder)


def _read_intent(folder: Path) -> tuple[str, dict[Path, tuple[str, bytes]]]:
    try:
        intent = json.loads(_intent(folder).read_bytes())
        files = {
            Path(os.path.realpath(folder / name)): (old, base64.b64decode(new))
            for name, (old, new) in intent["files"].items()
        }
        return str(intent["token"]), files
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return "", {}


def _finish(folder: Path) -> None:
    """Writing starts only when every folder has the intent. That also keeps a stranger's intent to his own folders."""
    token, files = _read_intent(folder)
    if token and all(_read_intent(_home(file))[0] == token for file in files):
        for file, (old, new) in files.items():
            if file_digest(file) == old and (
                old or file.parent.name == NOTES or file.suffix.lower() in (".yaml", ".yml")
            ):
                write_atomically(file, new)
    _forget([folder])


def _forget(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            _intent(folder).unlink()
