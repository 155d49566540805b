"""Finished documents, kept by what they were made from. An item is JSON and bytes behind a checksum."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..files import cache_folder, digest, digest_of, program_stamp, write_atomically
from ..problems import RulepressError
from .fonts import faces

KEPT_BYTES = 500_000_000


def key(*parts: object) -> str:
    return digest_of(_program(), parts)


@cache
def _program() -> object:
    """Which program is printing."""
    return version("weasyprint"), program_stamp(Path(__file__).parents[1], *(face.path for face in faces()))


@dataclass(frozen=True)
class Cache:
    """A folder that may be missing, damaged or unwritable. With no folder, nothing is kept."""

    folder: Path | None

    @classmethod
    def open(cls, wanted: bool = True) -> "Cache":
        return cls(cache_folder().absolute() / "press" if wanted else None)

    def get(self, key: str) -> tuple[Any, list[bytes]] | None:
        if self.folder is None:
            return None
        try:
            checksum, _, body = (self.folder / key).read_bytes().partition(b"\n")
            if checksum.decode("ascii") != digest(key.encode() + body):
                return None
            header, _, rest = body.partition(b"\n")
            notes, ends = json.loads(header)
            blobs = [rest[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        except (OSError, ValueError, TypeError):
            return None
        with suppress(OSError):
            os.utime(self.folder / key)
        return notes, blobs

    def put(self, key: str, notes: Any, blobs: list[bytes]) -> None:
        if self.folder is None:
            return
        ends = [0]
        for blob in blobs:
            ends.append(ends[-1] + len(blob))
        body = json.dumps([notes, ends[1:]]).encode() + b"\n" + b"".join(blobs)
        with suppress(RulepressError):
            write_atomically(self.folder / key, digest(key.encode() + body).encode() + b"\n" + body)

    def trim(self) -> None:
        """Forgets what has gone unused the longest."""
        if self.folder is None:
            return
        with suppress(OSError):
            items = [(path.stat(), path) for path in self.folder.iterdir()]
            total = 0
            for stat, path in sorted(items, key=lambda item: -item[0].st_mtime):
                total += stat.st_size
                if total > KEPT_BYTES:
                    path.unlink()
