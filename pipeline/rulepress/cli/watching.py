"""`--watch`: do something again whenever a file that it rests on changes."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event
from urllib.parse import unquote

from ..filenames import HANDOUT_SUFFIXES, YAML_SUFFIXES
from ..problems import Problems, RulepressError
from ..reading import Map, decode, read, read_bytes, typed_at
from ..ruleset import Layer, find_ruleset, manifest_in
from .output import report, say

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp")
_IN_A_RULESET = (*YAML_SUFFIXES, *HANDOUT_SUFFIXES, ".json", ".txt")
# Between looks of our own, which catch what came before the watcher started, or on a network drive.
_PATIENCE_MS = 1_000
_QUIET_MS = 25  # after which an editor has finished saving

Stamps = dict[Path, tuple[int, int] | None]


def watch(targets: Iterable[str], action: Callable[[], object], stop: Event | None = None) -> None:
    """Run `action` now, and after each change, until Ctrl-C or `stop`. A slip is told, and waited out."""
    targets, stop = list(targets), stop or Event()
    with suppress(KeyboardInterrupt):
        seen = _stamps(targets)  # taken first, so that a file saved during a long build is not missed
        while not stop.is_set():
            try:
                action()
            except RulepressError as error:
                report(error.problems)
            say((f"Watching for changes since {time.strftime('%H:%M:%S')}. Ctrl-C stops.", "dim"), errors=True)
            seen = _changed(targets, seen, stop)


def _changed(targets: list[str], seen: Stamps, stop: Event) -> Stamps:
    import watchfiles

    while (now := _stamps(targets)) == seen and not stop.is_set():
        folders = {file.parent for file in seen if file.parent.is_dir()} or {Path()}
        try:
            for _ in watchfiles.watch(
                *folders,
                recursive=False,
                step=_QUIET_MS,
                stop_event=stop,
                rust_timeout=_PATIENCE_MS,
                yield_on_timeout=True,
            ):
                if (now := _stamps(targets)) != seen:
                    return now
        except (OSError, RuntimeError):  # a folder has just gone, or the system has no watches left
            stop.wait(_PATIENCE_MS / 1000)
    return now


def _stamps(targets: list[str]) -> Stamps:
    stamps: Stamps = {}
    for file in watched_files(targets):
        try:
            status = file.stat()
            stamps[file] = (status.st_mtime_ns, status.st_size)
        except (OSError, ValueError):
            stamps[file] = None
    return stamps


def watched_files(targets: Iterable[str]) -> set[Path]:
    """All that the targets rest on, as far as their files can be read just now. Output is never among them."""
    found: set[Path] = set()
    for target in targets:
        path = Path(os.path.realpath(target))
        _follow_ruleset(target, Path(), found)
        if not path.is_dir():
            _follow_file(path, found)
            if around := next(filter(manifest_in, path.parents), None):
                _follow_ruleset(str(around), Path(), found)
    return found


def _named(file: Path, *keys: str) -> list[str]:
    """The names under some keys of a file, which may well be half typed."""
    with suppress(RulepressError):
        if isinstance(data := read(file, Problems()), Map):
            values = (typed_at(data, key)[0] for key in keys)
            names = (name for value in values for name in (value if isinstance(value, list) else [value]))
            return [name.replace("\\", "/") for name in names if isinstance(name, str)]
    return []


def _follow_file(file: Path, found: set[Path]) -> None:
    if file in found:
        return
    found.add(file)
    found.update(each for each in file.parent.glob("*") if each.suffix.lower() in _PICTURES)
    if file.suffix.lower() in YAML_SUFFIXES:
        for name in _named(file, "ruleset"):
            _follow_ruleset(name, file.parent, found)
        for name in _named(file, "characters", "opponents", "handouts"):
            _follow_file(Path(os.path.realpath(file.parent / name)), found)
    elif file.suffix.lower() in HANDOUT_SUFFIXES:
        from ..press import read_handout

        with suppress(RulepressError):
            if named := read_handout(file).front.get("ruleset"):
                _follow_ruleset(named, file.parent, found)


def _follow_ruleset(name: str, beside: Path, found: set[Path]) -> None:
    try:
        folder = find_ruleset(name, beside)
    except RulepressError:
        found.add(Path(os.path.realpath(beside / name)) / "ruleset.yaml")  # it may yet be made
        return
    manifest = manifest_in(folder)
    if manifest and manifest not in found:
        found.add(manifest)
        found.update(each for each in _files_in(folder) if each.suffix.lower() in _IN_A_RULESET)
        found.update(_pictures_shown(list(_files_in(folder))))
        found.update(_files_in(Layer(folder, "", Map(), (), frozenset()).templates))
        for parent in _named(manifest, "extends"):
            _follow_ruleset(parent, folder, found)


def _pictures_shown(files: list[Path]) -> Iterator[Path]:
    """Those that a chapter names. Any other may be a card that a build has just written."""
    for chapter in (each for each in files if each.suffix.lower() in HANDOUT_SUFFIXES):
        with suppress(RulepressError):
            text = unquote(decode(read_bytes(chapter), str(chapter)).text)
            yield from (each for each in files if each.suffix.lower() in _PICTURES and each.name in text)


def _files_in(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder):
        here = Path(root)
        folders[:] = [each for each in folders if each != "build" and each[0] != "." and not manifest_in(here / each)]
        yield from (here / name for name in names if not name.startswith((".", "~$")) and not name.endswith("~"))
