"""Bytes to plain data in which every key and value knows its file, line and column."""

from .data import FieldPath, Key, Map, Seq, at_path, located, place_at, plain, typed_at, untyped
from .decoding import decode, pinpoint, read_bytes, source_line
from .editing import DELETE, Rearranged, Rekeyed, as_spelt, set_in, typed_key, typed_path
from .matching import Origins, matched, unknown
from .merging import Clash, Merger, both_texts
from .packing import packed, unpacked
from .parsing import parse, read
from .writing import dump
