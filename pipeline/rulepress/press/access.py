"""The one door through which a document reads files. It refuses what is not trusted, and notes what was read."""

import mimetypes
import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from .. import limits
from ..files import digest
from ..problems import RulepressError, short_path
from . import fonts


def media_type(path: Path) -> str:
    """From Python's own table, which is the same on every machine."""
    return mimetypes.MimeTypes().guess_type(path.name)[0] or "application/octet-stream"


class Access:
    """Reads from some folders and from our fonts, and from nowhere else, whatever `..` or a symlink says."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = [Path(os.path.realpath(folder)) for folder in folders]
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
        from urllib.request import url2pathname  # slow to import, and a rebuild from the cache never needs it

        parts = urlsplit(url)
        # On Windows, a path that starts with two slashes names another computer.
        if parts.scheme.lower() != "file" or parts.netloc or url2pathname(parts.path).startswith(("//", "\\\\")):
            raise RulepressError(
                f"'{url[:200]}' was refused: printing never uses the network. "
                "Save the file in the same folder, and give its name instead.",
                code="unreadable",
            )
        path = Path(url2pathname(parts.path))
        return path, self.read(path)

    def unchanged(self, seen: dict[str, str | None]) -> bool:
        """Whether an earlier build would read the same again."""
        try:
            for path in seen.keys() - self.seen.keys():
                self.find(Path(path))
        except RulepressError:
            return False
        return all(self.seen[path] == earlier for path, earlier in seen.items())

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
        if not real.is_file():
            return None
        if real.stat().st_size > limits.ASSET_BYTES:
            raise RulepressError(f"{short_path(path)} is over the limit of {limits.ASSET_BYTES // 10**6} MB.")
        return real.read_bytes()
