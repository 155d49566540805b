"""The one door through which a document reads files. It refuses what is not trusted, and notes what was read."""

import mimetypes
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes, urlsplit

from .. import limits
from ..files import digest
from ..problems import Problem, RulepressError, short_path
from ..ruleset import Belongings, Layer
from . import fonts

_NEWER_TYPES = {".webp": "image/webp", ".avif": "image/avif"}


def media_type(path: Path) -> str:
    """From Python's own table, which is the same on every machine."""
    return (
        _NEWER_TYPES.get(path.suffix.lower())
        or mimetypes.MimeTypes().guess_type(path.name)[0]
        or "application/octet-stream"
    )


class Access:
    """Reads from some folders and from our fonts, and from nowhere else, whatever `..` or a symlink says."""

    def __init__(self, folders: Iterable[Path], parents: Iterable[Layer] = ()) -> None:
        """In the folder of one of the `parents`, what is not that ruleset's own is read only if it is art."""
        self._own = [Path(os.path.realpath(folder)) for folder in folders]
        self._parents = [Belongings(layer) for layer in parents]
        self._folders = [*self._own, *(each.layer.folder for each in self._parents)]
        self.seen: dict[str, str | None] = {}  # each path asked for: its digest, or None if it was not there

    def find(self, path: Path) -> bytes | None:
        """A file's content, or None if there is no such file."""
        try:
            content = self._read(path)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise RulepressError(f"{short_path(path)} could not be read: {reason}.", code="unreadable") from None
        if not fonts.is_bundled(path):  # the cache knows our fonts as part of the program
            self.seen[str(path)] = None if content is None else digest(content)
        return content

    def read(self, path: Path) -> bytes:
        content = self.find(path)
        if content is None:
            raise RulepressError(f"There is no file {short_path(path)}.", code="unreadable")
        return content

    def fetch(self, url: str) -> tuple[Path, bytes]:
        """What a `file:` address names."""
        path = Path(path_of(url, self._folders))
        return path, self.read(path)

    def unchanged(self, seen: dict[str, str | None]) -> bool:
        """Whether an earlier build would read the same again."""
        try:
            for path in seen.keys() - self.seen.keys():
                self.find(Path(path))
        except RulepressError:
            return False
        return all(self.seen[path] == earlier for path, earlier in seen.items())

    @property
    def notices(self) -> list[Problem]:
        read = (Path(os.path.realpath(name)) for name, found in self.seen.items() if found)
        told = (
            f"This prints {short_path(each)}, which is in a parent's folder but no part of it."
            for each in read
            if self._is_borrowed(each)
        )
        return [Problem(message, None, "warning", code="outside") for message in told]

    def _is_borrowed(self, real: Path) -> bool:
        around = [each for each in self._parents if real.is_relative_to(each.layer.folder)]
        return (
            bool(around) and not any(map(real.is_relative_to, self._own)) and not any(real in each for each in around)
        )

    def _read(self, path: Path) -> bytes | None:
        real = Path(os.path.realpath(path))
        if not any(map(real.is_relative_to, self._folders)) and not fonts.is_bundled(real):
            how = (
                "is a link to a file" if any(map(Path(os.path.normpath(path)).is_relative_to, self._folders)) else "is"
            )
            raise RulepressError(
                f"{short_path(path)} was refused: it {how} outside the ruleset and the printed file's folder.",
                code="unreadable",
            )
        if (
            self._is_borrowed(real)
            and real.suffix.lower() not in (".css", *fonts.SUFFIXES)
            and not media_type(real).startswith("image/")
        ):
            raise RulepressError(
                f"{short_path(path)} was refused: it is in a parent's folder, but no part of it.", code="outside"
            )
        if not real.is_file():
            return None
        if real.stat().st_size > limits.ASSET_BYTES:
            raise RulepressError(f"{short_path(path)} is over the limit of {limits.ASSET_BYTES // 10**6} MB.")
        return real.read_bytes()


def path_of(url: str, trusted: Sequence[PurePath], flavour: type[PurePath] = PurePath) -> PurePath:
    """On Windows, looking at a path on another computer contacts it. So only a trusted folder's share is let by."""
    parts = urlsplit(url)
    if isinstance(flavour(), PureWindowsPath):
        text = unquote(f"//{parts.netloc}{parts.path}" if parts.netloc else re.sub("^/(?=[A-Za-z]:)", "", parts.path))
        path = flavour(text)
        is_remote = text.replace("\\", "/").startswith("//") and not any(
            flavour(each.drive) == flavour(path.drive) for each in trusted
        )
    else:
        path = flavour(os.fsdecode(unquote_to_bytes(parts.path)))  # by way of bytes, whatever the locale
        is_remote = bool(parts.netloc) or parts.path.startswith("//")
    if parts.scheme.lower() != "file" or is_remote:
        raise RulepressError(
            f"'{url[:200]}' was refused: printing never uses the network. "
            "Save the file in the same folder, and give its name instead.",
            code="unreadable",
        )
    return path
