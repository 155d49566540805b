"""Files that were sent to be imported. They are kept in memory, and their names are only ever shown."""

import secrets
import threading

from werkzeug.datastructures import FileStorage

from .. import limits
from ..homebrew import SheetFile
from ..problems import RulepressError

TOO_LARGE = f"This file is over the size limit of {limits.FILE_BYTES:,} bytes. Split it."
_MOST_KEPT = 8
_LONGEST_NAME = 120


class Uploads:
    def __init__(self) -> None:
        self._files: dict[str, SheetFile] = {}
        self._lock = threading.Lock()

    def keep(self, sent: FileStorage) -> str:
        """Gives the token that it is asked for by. The one that was longest unused makes room."""
        if len(content := sent.stream.read(limits.FILE_BYTES + 1)) > limits.FILE_BYTES:
            raise RulepressError(TOO_LARGE, code="limit")
        name = (sent.filename or "").replace("\\", "/").rpartition("/")[2][-_LONGEST_NAME:]
        with self._lock:
            self._files[token := secrets.token_hex(8)] = SheetFile(name or "file", content)
            if len(self._files) > _MOST_KEPT:
                del self._files[next(iter(self._files))]
        return token

    def get(self, token: str) -> SheetFile | None:
        with self._lock:
            if token in self._files:
                self._files[token] = self._files.pop(token)
            return self._files.get(token)
