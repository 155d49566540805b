"""Change several files as one. If the machine stops midway, the next look at any of them finishes the job."""

import base64
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from .filenames import RECORD, YAML_SUFFIXES, is_manifest
from .files import digest, file_digest, files_in, refuse_read_only, write_atomically
from .problems import Problem, Problems, RulepressError, short_path
from .reading import DELETE, FieldPath, Merger, decode, parse, read_bytes, set_in, untyped

NOTES = ".rulepress"  # the folder of our notes, beside a user's files
_PATIENCE_SECONDS = 30

Contents = Mapping[Path, bytes | None]  # None takes a file away


class _Pending(NamedTuple):
    digest: str  # of the file as it was
    new: bytes | None
    old: bytes | None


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


def commit(contents: Contents, ruleset: Path | None = None) -> None:
    """Write all of these files or none. Call it while they are `locked`, or the manifest of their `ruleset` is."""
    refuse_read_only(contents)
    folders = [ruleset] if ruleset else sorted({_home(file) for file in contents})
    token = os.urandom(8).hex()
    old = {file: file.read_bytes() if file.exists() else None for file in contents}
    written: list[Path] = []
    try:
        for folder in folders:
            files = {
                os.path.relpath(file, folder): [file_digest(file), _as_text(new), _as_text(old[file])]
                for file, new in contents.items()
            }
            write_atomically(_intent(folder), json.dumps({"token": token, "files": files}).encode())
        for file, new in contents.items():
            written.append(file)
            _put(file, new)
    except (RulepressError, KeyboardInterrupt):
        # If even this fails, the intents stay, and the change is finished when there is room again.
        for file in written:
            if (file.read_bytes() if file.exists() else None) != old[file]:
                _put(file, old[file])
        _forget(folders)
        raise
    _forget(folders)


def _as_text(content: bytes | None) -> str | None:
    return None if content is None else base64.b64encode(content).decode()


def _put(file: Path, content: bytes | None) -> None:
    if content is not None:
        write_atomically(file, content)
        return
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise RulepressError(f"{short_path(file)} could not be deleted: {error.strerror}.", code="unwritable") from None


def finish_interrupted(folder: Path) -> None:
    if os.path.exists(_intent(folder)):  # noqa: PTH110
        from filelock import FileLock

        # Whoever holds the lock is still at work, or will finish the job on taking it.
        with suppress(OSError, RulepressError), FileLock(folder / NOTES / "lock", timeout=0):
            _finish(folder)


def _read_intent(folder: Path) -> tuple[str, dict[Path, _Pending]]:
    try:
        intent, files = json.loads(_intent(folder).read_bytes()), {}
        for name, (was, *texts) in intent["files"].items():
            new, old, *_ = (None if text is None else base64.b64decode(text) for text in (*texts, None))
            files[Path(os.path.realpath(folder / name))] = _Pending(was, new, old)
        return str(intent["token"]), files
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return "", {}


def _finish(folder: Path) -> None:
    """Writing starts only when every folder has the intent. That also keeps a stranger's intent to his own folders."""
    token, files = _read_intent(folder)
    is_ruleset = any(is_manifest(file) for file in (*files_in(folder), *files) if file.parent == folder)
    homes = {folder if is_ruleset and file.is_relative_to(folder) else _home(file) for file in files}
    if token and all(_read_intent(home)[0] == token for home in homes):
        # They are written in order, so one that is done vouches for those before it, whatever they hold by now.
        done = [
            at for at, (file, each) in enumerate(files.items(), 1) if each.new and file_digest(file) == digest(each.new)
        ]
        contents: dict[Path, bytes | None] = {}
        for file, each in list(files.items())[max(done, default=0) :]:
            if file_digest(file) != each.digest:
                contents |= (
                    {file: carried_over(file, each.old, each.new)} if each.old and each.new and file.exists() else {}
                )
            elif (
                each.digest
                or file.parent.name == NOTES
                or file.suffix.lower() in YAML_SUFFIXES
                or file == folder / RECORD
            ):
                contents[file] = each.new
        for file, content in contents.items():
            _put(file, content)
    _forget([folder])


def carried_over(file: Path, old: bytes, new: bytes) -> bytes:
    """A file was edited before its change was made. Where both touch one field, the edit is the later, and stands."""
    saved = decode(content := read_bytes(file), str(file))
    if file.suffix.lower() not in YAML_SUFFIXES:
        return content
    try:
        before, after = (parse(decode(each, str(file)).text, str(file), Problems()) for each in (old, new))
        text, now = saved.text, parse(saved.text, str(file), Problems())
        for path, value in _differences(now, Merger().merged(before, now, after), ()):
            text = set_in(text, path, value)
    except RulepressError as error:
        waiting = Problem(f"A change that was cut off cannot be finished until {short_path(file)} is mended.")
        raise RulepressError([waiting, *error.problems]) from None
    return saved.encode(text)


def _differences(old: Any, new: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from _differences(old.get(key, DELETE), new.get(key, DELETE), (*path, key))
    elif old != new:
        yield path, new if new is DELETE else untyped(new)


def _forget(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            _intent(folder).unlink()
