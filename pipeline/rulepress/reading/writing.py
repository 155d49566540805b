"""Data as tidy YAML that reads back as it was."""

import io
import re
from typing import Any

from .data import plain

_NEEDS_ESCAPES = re.compile("[\n\u00a0\u202f\u200b\u2028\u2029\x85]")


_ESCAPES = str.maketrans({space: f"\\u{ord(space):04x}" for space in "\u00a0\u202f\u200b"})


_NEEDS_QUOTES = re.compile("^-$|^[“„‘]|[:?]")


_PLAIN_LINES = re.compile(r"\S[^\n]*(?<=\S)(?:\n+[^\n]+(?<=\S))+")


def dump(data: Any, *, inline: bool = False) -> str:
    """Data as tidy YAML: blocks, with the innermost lists and maps on one line."""
    from ruamel.yaml import YAML
    from ruamel.yaml.serializer import Serializer

    yaml = YAML(typ="safe", pure=True)
    yaml.Serializer = Serializer  # a decimal is represented with its help, and it is otherwise set up too late
    yaml.default_flow_style = True if inline else None
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    node = yaml.representer.represent_data({"k": plain(data)} if inline else plain(data))
    node.flow_style = inline
    _quote_doubtful(node)
    if not inline and node.id != "scalar":
        _keep_lines(node)
    stream = io.StringIO()
    yaml.serialize(node, stream)
    text = stream.getvalue().translate(_ESCAPES)  # they stand only inside double quotes by now
    return text.strip()[len("{k: ") : -1] if inline else text


def _quote_doubtful(node: Any) -> None:
    if node.id == "scalar":
        # The writer leaves bare some text that the C parser, or our own tolerance, would read otherwise.
        if _NEEDS_ESCAPES.search(node.value):
            node.style = '"'
        elif _NEEDS_QUOTES.search(node.value):
            node.style = "'"
    else:
        for child in values_of(node):
            _quote_doubtful(child)


def _keep_lines(node: Any) -> bool:
    """Text of several lines is a `|` block where it can be, and so nothing around it is on one line."""
    if node.id == "scalar":
        if has_lines := bool(_PLAIN_LINES.fullmatch(node.value)) and node.value.replace("\n", "").isprintable():
            node.style = "|"
    elif has_lines := any([_keep_lines(child) for child in values_of(node)]):  # noqa: C419
        node.flow_style = False
    return has_lines


def values_of(node: Any) -> list[Any]:
    """What is inside a node of ruamel's tree, less the keys."""
    return [value for _, value in node.value] if node.id == "mapping" else list(node.value)
