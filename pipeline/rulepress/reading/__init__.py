"""Bytes to plain data in which every key and value knows its file, line and column."""

from .data import Map, Path, Seq, at_path, located, place_at, plain
from .decoding import Decoded, decode, pinpoint, read_bytes, source_line
from .editing import DELETE, dump, set_in, typed_path
from .parsing import YAML_SUFFIXES, parse, read

__all__ = [
    "DELETE",
    "YAML_SUFFIXES",
    "Decoded",
    "Map",
    "Path",
    "Seq",
    "at_path",
    "decode",
    "dump",
    "located",
    "parse",
    "pinpoint",
    "place_at",
    "plain",
    "read",
    "read_bytes",
    "set_in",
    "source_line",
    "typed_path",
]
