"""YAML text to located data.

Every scalar stays text, or None when empty: only a schema knows whether `No` is a name and `09` a number. We build
from the parser's events, since its own loader keeps no places and can be crashed by deep nesting.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .. import limits
from ..memo import cached_property
from ..problems import Place, Problems, RulepressError
from .data import Map, Seq
from .decoding import decode, read_bytes
from .syntax_errors import explain

# Inside { }, YAML reads `sneak:5`, `sneak=5` and `sneak 5` as a key with no value. They can mean only one thing.
RUN_TOGETHER = re.compile(r"([^:=]*[^:=\s])(?: *[:=] *| +(?=[-+−]?[0-9]+$))([^\s:=].*)")

_EMPTY = frozenset(("", "~", "null", "Null", "NULL"))
_CURLY_QUOTED = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")
# No-break spaces arrive by pasting. Inside a sentence they are meant; where YAML needs a space they are not.
_LAYOUT_SPACES = re.compile(r"(?:^|(?<=[-:,\[{]))[ \u00a0\u202f]+|[\u00a0\u202f]+(?=[#\]}]|$)", re.MULTILINE)
_INVISIBLE = re.compile("[\u200b\ufeff]")
_SLOW_PARSER_BYTES = 200_000
# YAML allows a bare ? or : inside brackets, and an anchor such as &größe or &my.anchor. The C parser refuses them.
_FOR_THE_SLOW_PARSER = re.compile(r"[\[{][^\n]{0,300}(\?|:\S)|&[\w-]*[^\s\w,\]}-]", re.ASCII)
_NOT_A_COMMENT = re.compile(r" (#(?: ?[0-9]|(?P<word>\w)).*)")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_WINDOWS_PATH = re.compile(r"(?:\b[A-Za-z]:|\.)\\[^\\\"]|\w\\[a-z]\w*\.(?:png|jpe?g|svg|gif|webp|md|yaml)\b")
_ESCAPED_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")


def read(file: Path, problems: Problems) -> Any:
    """A file's data. Raises if it cannot be read at all; lesser slips go into `problems`."""
    return parse(decode(read_bytes(file), str(file), problems).text, str(file), problems)


def tidy(text: str) -> str:
    if text.isascii():
        return text
    return _LAYOUT_SPACES.sub(lambda spaces: " " * len(spaces[0]), _INVISIBLE.sub("", text))


def parse(text: str, file: str, problems: Problems) -> Any:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    text = tidy(text)
    try:
        return _Builder(file, text, _events(text)).document(problems)
    except YAMLError as error:
        failure = explain(error, text, file)
    if len(text) < _SLOW_PARSER_BYTES and _FOR_THE_SLOW_PARSER.search(text):
        try:
            return _Builder(file, text, YAML(typ="safe", pure=True).parse(text)).document(problems)
        except (YAMLError, ValueError, OverflowError, AssertionError, NotImplementedError):
            pass
    raise failure


def _events(text: str) -> Iterator[Any]:
    """A `YAML()` looks for plug-ins and makes a class, which takes longer than parsing a small file."""
    from ruamel.yaml import YAML, main

    parser = getattr(main, "CParser", None)
    return iter(parser(text).get_event, None) if parser else YAML(typ="safe").parse(text)


class _Builder:
    def __init__(self, file: str, text: str, events: Iterator[Any]) -> None:
        self.text = text
        self.file = file
        self.events = events
        self.slips = Problems()
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.may_mislead = " #" in text or "\\" in text
        self.nodes = 0
        self.deepest = 0

    def document(self, problems: Problems) -> Any:
        data = None
        for event in self.events:
            if type(event).__name__ == "DocumentStartEvent":
                value, place = self.value(next(self.events), 0)
                if value is not None and data is not None:
                    raise RulepressError(
                        "A second document starts here, after '---'. Give it a file of its own.", place, code="syntax"
                    )
                data = data if value is None else value
        problems.extend(self.slips)
        return data

    def value(self, event: Any, depth: int) -> tuple[Any, Place]:
        mark, kind = event.start_mark, type(event).__name__
        place = Place(self.file, mark.line + 1, mark.column + 1)
        if kind == "AliasEvent":
            return self.alias(event.anchor, place, depth), place
        if event.ctag is not None and not event.tag.startswith("tag:yaml.org,2002:"):
            self.slips.error("YAML reads a leading '!' as a tag. Put quotes around this text.", place, code="syntax")
        before, deepest_before, self.deepest = self.nodes, self.deepest, depth
        self.grow(1, depth, place)
        value: Any
        if kind == "ScalarEvent":
            value = event.value if event.style else _unquoted(event.value)
            if self.may_mislead and (value or not event.value):
                self.doubt(event, place)
        elif kind == "MappingStartEvent":
            value = self.mapping(place, depth)
        else:
            value = Seq(place)
            while type(event_inside := next(self.events)).__name__ != "SequenceEndEvent":
                value.put(*self.value(event_inside, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value, place

    def doubt(self, scalar: Any, place: Place) -> None:
        """Warn where YAML reads text otherwise than someone who does not know it would."""
        start, end = scalar.start_mark, scalar.end_mark
        if scalar.style == '"':
            typed = "".join(self.lines[start.line : end.line + 1])
            if _ESCAPED_CONTROL.search(scalar.value) or (
                re.search("[\n\t]", scalar.value) and _WINDOWS_PATH.search(typed) and "\n\n" not in scalar.value
            ):
                advice = "Use single quotes, or write / in a path."
                self.slips.warn(
                    f"Inside double quotes, a \\ and a letter stand for an invisible character. {advice}",
                    place,
                    "guessed",
                )
        elif not scalar.style and (rest := _NOT_A_COMMENT.match(self.lines[end.line], end.column)):
            is_cut_short = " " in scalar.value if rest["word"] else any(map(str.isalpha, scalar.value))
            if not scalar.value and _COLOUR.fullmatch(rest[1].rstrip()):
                self.slips.warn(f"'{rest[1].rstrip()}' is read as a comment. Put a colour in quotes.", place, "guessed")
            elif is_cut_short:
                advice = "Put quotes around the whole text to keep it, or two spaces before a comment."
                spot = Place(self.file, end.line + 1, end.column + 2)
                self.slips.warn(f"'{rest[1][:40]}' is read as a comment, and left out. {advice}", spot, "guessed")

    def grow(self, nodes: int, depth: int, place: Place) -> None:
        self.nodes += nodes
        if depth > limits.NESTING:
            raise RulepressError(
                f"This is nested deeper than the limit of {limits.NESTING} levels.", place, code="limit"
            )
        if self.nodes > limits.NODES:
            message = f"With its aliases written out, this file passes the limit of {limits.NODES:,} keys and values."
            raise RulepressError(message, place, "limit")

    def alias(self, name: str, place: Place, depth: int) -> Any:
        if name not in self.anchors:
            message = (
                f"'*{name}' repeats a part marked '&{name}', but none ends above it. If it is text, put it in quotes."
            )
            raise RulepressError(message, place, "syntax")
        value, nodes, height = self.anchors[name]
        self.grow(nodes, depth + height, place)
        self.deepest = max(self.deepest, depth + height)
        return value

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def has_colon_after(self, key: Any) -> bool:
        line: str = self.lines[key.end_mark.line]
        return line[key.end_mark.column :].lstrip().startswith(":")

    def mapping(self, place: Place, depth: int) -> Map:
        mapping = Map(place)
        merged: list[Any] = []
        while type(event := next(self.events)).__name__ != "MappingEndEvent":
            key, key_place = self.value(event, depth + 1)
            value, value_place = self.value(next(self.events), depth + 1)
            key = getattr(event, "value", "") if key is None else key.strip() if isinstance(key, str) else key
            if value is None and isinstance(key, str) and not self.has_colon_after(event):
                if not (pair := RUN_TOGETHER.fullmatch(key)):
                    advice = "Write 'key: value'. If it is the rest of a sentence, put quotes around the sentence."
                    self.slips.error(f"'{key}' has no value. {advice}", key_place, code="syntax")
                    continue
                key, value = pair[1], pair[2]
                value_place = key_place._replace(column=key_place.column + pair.start(2))
            if not isinstance(key, str):
                self.slips.error("Text that starts with '{' or '[' needs quotes around it.", place, code="syntax")
            elif key == "<<":
                merged += value if isinstance(value, Seq) else [value]
                if not all(isinstance(source, Map) for source in merged):
                    raise RulepressError(
                        "'<<' merges in the fields of an alias, as in '<<: *common'.", value_place, code="syntax"
                    )
            elif key in mapping:
                first = mapping.key_place(key) or place
                self.slips.error(
                    f"'{key}' is given twice, here and on line {first.line}. Keep one.", key_place, code="given_twice"
                )
            else:
                mapping.put(key, value, key_place, key_place if value is None else value_place)
        for source in merged:
            for key in source:
                if key not in mapping:
                    mapping.put(key, source[key], *source.spots[key])
        return mapping


def _unquoted(text: str) -> str | None:
    if text in _EMPTY:
        return None
    if text[0] in "“„‘" and (quoted := _CURLY_QUOTED.fullmatch(text)):
        return quoted[1] or quoted[2] or ""
    return text
