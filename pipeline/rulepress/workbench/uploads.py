"""Files that were sent to be imported. They are kept in memory, and their names are only ever shown."""

import secrets
import threading
from copy import deepcopy
from dataclasses import dataclass, field

from werkzeug.datastructures import FileStorage

from .. import limits
from ..homebrew import ColumnPick, SheetFile
from ..problems import RulepressError

TOO_LARGE = f"This file is over the size limit of {limits.FILE_BYTES:,} bytes. Split it."
_MOST_KEPT = 8
_LONGEST_NAME = 120


@dataclass
class Answers:
    """What was chosen for a file, and so stands for the one that is sent in its place."""

    picks: dict[str, dict[str, ColumnPick]] = field(default_factory=dict)  # by what it is read into, and by column
    fields: dict[str, str] = field(default_factory=dict)


class Uploads:
    def __init__(self) -> None:
        self._answers: dict[str, Answers] = {}
        self._files: dict[str, SheetFile] = {}
        self._lock = threading.Lock()

    def keep(self, sent: FileStorage, in_place_of: str = "") -> str:
        """Gives the token that it is asked for by. The one that was longest unused makes room."""
        if len(content := sent.stream.read(limits.FILE_BYTES + 1)) > limits.FILE_BYTES:
            raise RulepressError(TOO_LARGE, code="limit")
        name = (sent.filename or "").replace("\\", "/").rpartition("/")[2][-_LONGEST_NAME:]
        with self._lock:
            self._files[token := secrets.token_hex(8)] = SheetFile(name or "file", content)
            self._answers[token] = deepcopy(self.answers(in_place_of))
            if len(self._files) > _MOST_KEPT:
                oldest = next(iter(self._files))
                del self._files[oldest], self._answers[oldest]
        return token

    def answers(self, token: str) -> Answers:
        return self._answers.get(token, Answers())

    def get(self, token: str) -> SheetFile | None:
        with self._lock:
            if token in self._files:
                self._files[token] = self._files.pop(token)
            return self._files.get(token)
