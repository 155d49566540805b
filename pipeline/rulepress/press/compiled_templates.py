"""Compiled templates. Ours are kept where Python keeps our compiled modules; a ruleset's own, only in memory.

They are code, so they never go in the cache folder, where nothing is trusted to run.
"""

import sys
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from ..files import bundled, digest_of, program_stamp, write_atomically
from ..problems import RulepressError


def is_ours(filename: str | None) -> bool:
    return bool(filename and Path(filename).is_relative_to(bundled("templates")))


@cache
def _compiler() -> str:
    return program_stamp(Path(__file__).parent, Path(jinja2.__file__))


class CompiledTemplates(jinja2.BytecodeCache):
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or Path(cache_from_source(__file__)).parent
        self._code: dict[str, bytes] = {}
        self._files: dict[str, Path] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        key = super().get_cache_key(name, filename)
        if is_ours(filename):
            self._files[key] = self._folder / f"template-{key}.{sys.implementation.cache_tag}.pyc"
        return key

    def get_source_checksum(self, source: str) -> str:
        return digest_of(_compiler(), source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a file that is missing or damaged is compiled again
            if bucket.key not in self._code and bucket.key in self._files:
                self._code[bucket.key] = self._files[bucket.key].read_bytes()
            bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = code = bucket.bytecode_to_string()
        if bucket.key in self._files and not sys.dont_write_bytecode:
            with suppress(RulepressError):
                write_atomically(self._files[bucket.key], code)
