"""Change one value in YAML text and leave every other character, comments included, as it was."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from ..ids import to_id, to_key
from ..problems import Problems, RulepressError
from .data import FieldPath, Key, at_path, located
from .matching import matched
from .parsing import RUN_TOGETHER, parse, tidy
from .writing import dump, values_of

DELETE: Any = object()
_COMMENT = re.compile(r"[ \t]*,?(?P<comment>[ \t]+#.*)?$", re.MULTILINE)


class Rekeyed(NamedTuple):
    """In place of a value, the key under which it is to stand."""

    key: str


class Rearranged(NamedTuple):
    """In place of a list, its own items by their positions, in a new order. Those that are left out go."""

    order: list[int]


def set_in(text: str, path: FieldPath, value: Any) -> str:
    """The text with `value` at `path`, or without that key if it is DELETE. Keys match as ids."""
    from ruamel.yaml.error import YAMLError

    text = tidy(text if text.endswith("\n") or not text else text + "\n")
    if isinstance(value, Rekeyed):
        return _with_key(text, path, value.key)
    data = _reread(text)
    try:
        path, value = as_spelt(data, path, value)
        spot = typed_path(data, path)
        if (
            value is DELETE
            and isinstance(spot[-1], str)
            and len(spot) > 1
            and _is_dashed(at_path(data, spot[:-2]), spot[-2])
        ):
            spot = spot[:-1]
        if isinstance(value, Rearranged):
            items, order = at_path(data, spot), value.order
            if _reread(edited := _rearranged(_with_colons(text), spot, order)) == _comparable(
                _expected(data, spot, [items[at] for at in order])
            ):
                return edited
            raise ValueError
        wanted = _expected(data, spot, value if value is DELETE else _comparable(located(value)))
        edited = _set(_with_colons(text), spot, value)
        if _reread(edited) == _comparable(wanted):
            return edited
    except (YAMLError, RulepressError, ValueError, LookupError, TypeError):
        pass
    raise _unsafe(path)


def _with_key(text: str, path: FieldPath, key: str) -> str:
    """The text with another key in place of the last step of `path`. Its value, its place and its comments stay."""
    from ruamel.yaml.error import YAMLError

    with suppress(YAMLError, RulepressError, ValueError, LookupError, TypeError):
        data = _reread(text)
        *above, last = spot = typed_path(data, path)
        owner = _node_at(spelt := _with_colons(text), tuple(above))
        old = owner.value[_steps(owner).index(_as_key(last))][0]
        edited = spelt[: old.start_mark.index] + dump(key, inline=True) + spelt[old.end_mark.index :]
        fields = at_path(data, tuple(above))
        wanted = {to_key(key) if name == last else name: value for name, value in fields.items()}
        if len(wanted) == len(fields) and _reread(edited) == _expected(data, spot[:-1], wanted):
            return edited
    raise _unsafe(path)


def _unsafe(path: FieldPath) -> RulepressError:
    where = ".".join(map(str, path)) or "the file"
    return RulepressError(f"'{where}' cannot be changed safely, since it is written with an alias or in a short form.")


def typed_path(data: Any, path: FieldPath) -> FieldPath:
    """A path through data as it was typed: with its own keys, and through groups that have a dash before each line."""
    steps: list[str | int] = []
    for step in path:
        if isinstance(step, str) and _is_dashed(data, 0):
            keys = [next(iter(item)) for item in data]
            steps.append(keys.index(key) if (key := typed_key(keys, step)) in keys else len(keys))
            data = at_path(data, (steps[-1],))
        if isinstance(step, str) and isinstance(data, dict):
            step = typed_key(data, step)
        steps.append(step)
        data = at_path(data, (step,))
    return tuple(steps)


def typed_key(keys: Iterable[str], key: str) -> str:
    """The one among some typed keys that means this key, or else this key."""
    typed, others = list(keys), key.others if isinstance(key, Key) else frozenset()
    same = [each for each in typed if to_key(each) == to_key(key)]
    return next(iter(same or (each for each in typed if to_id(each) in others)), str(key))


def as_spelt(data: Any, path: FieldPath, value: Any) -> tuple[FieldPath, Any]:
    """An edit with plain keys, each under the name that the typed data has for it."""

    def spelt(before: FieldPath, step: str | int) -> str | int:
        return str(typed_path(data, (*before, step))[-1]) if isinstance(step, Key) else step

    steps = tuple(spelt(path[:at], step) for at, step in enumerate(path))
    if isinstance(value, dict):
        value = {spelt(path, key): as_spelt(data, (*path, key), part)[1] for key, part in value.items()}
    elif isinstance(value, list):
        value = [as_spelt(None, (), item)[1] for item in value]
    return steps, value


def _is_dashed(data: Any, step: str | int) -> bool:
    is_list = isinstance(data, list) and isinstance(step, int)
    return is_list and bool(data) and all(isinstance(item, dict) and len(item) == 1 for item in data)


def _compose(text: str) -> Any:
    from ruamel.yaml import YAML

    yaml = YAML(typ="safe", pure=True)
    yaml.composer.warn_double_anchors = False
    return yaml.compose(text)


def _with_colons(text: str) -> str:
    """Write `{sneak:5}` as it is read, so that its key and its value are apart."""
    waiting, keys = [node for node in [_compose(text)] if node], {}
    while waiting:
        if (node := waiting.pop()).id != "scalar":
            waiting += values_of(node)
        for key, value in node.value if node.id == "mapping" and node.flow_style else ():
            has_colon = text[key.end_mark.index :].lstrip().startswith(":")
            if _is_blank(value) and not has_colon and (pair := RUN_TOGETHER.fullmatch(str(key.value))):
                keys[key.start_mark.index, key.end_mark.index] = f"{pair[1]}: {pair[2]}"
    for (start, end), spelt in sorted(keys.items(), reverse=True):
        text = text[:start] + spelt + text[end:]
    return text


def _reread(text: str) -> Any:
    return _comparable(parse(text, "", Problems()))


def _comparable(data: Any) -> Any:
    if isinstance(data, dict):
        return {to_key(key): _comparable(value) for key, value in data.items()} or None
    return ([_comparable(item) for item in data] or None) if isinstance(data, list) else data


def _expected(data: Any, path: FieldPath, value: Any) -> Any:
    if not path:
        return value
    step = path[0]
    if data is not None and not isinstance(data, list if isinstance(step, int) else dict):
        raise ValueError("the short form that stands here would be lost")
    if isinstance(step, int):
        items = data if isinstance(data, list) else []
        item = _expected(items[step] if step < len(items) else None, path[1:], value)
        return items[:step] + ([] if item is DELETE else [item]) + items[step + 1 :]
    fields = data if isinstance(data, dict) else {}
    if value is DELETE and to_key(step) not in fields:
        return data
    fields = fields | {to_key(step): _expected(fields.get(to_key(step)), path[1:], value)}
    return {key: field for key, field in fields.items() if field is not DELETE}


def _set(text: str, path: FieldPath, value: Any) -> str:
    node, parent, key, index = _compose(text), None, None, 0
    for depth, step in enumerate(path):
        steps = _steps(node)
        wanted = _as_key(step)
        if wanted not in steps:
            if value is DELETE:
                return text
            for inner in reversed(path[depth + 1 :]):
                value = [value] if isinstance(inner, int) else {inner: value}
            addition = [value] if isinstance(step, int) else {step: value}
            if steps and _same_shape(node, addition):
                return _append(text, node, addition)
            return _replace(text, node, key, addition)
        parent, index = node, steps.index(wanted)
        key, node = node.value[index] if node.id == "mapping" else (None, node.value[index])
    if value is DELETE:
        return _delete(text, parent, index)
    if node is not None and node.value and value and _same_shape(node, value):
        return _set_each(text, path, node, value)
    return _replace(text, node, key, value)


def _set_each(text: str, path: FieldPath, node: Any, value: Any) -> str:
    """Go part by part, so that the comments between the parts stay."""
    if not isinstance(value, dict):
        order, fresh = [], count(len(node.value))
        for item, was in zip(
            value, matched(at_path(_reread(text), tuple(map(_as_key, path))) or [], value), strict=True
        ):
            order.append(at := next(fresh) if was is None else was)
            text = _set(text, (*path, at), item)
        return _rearranged(text, path, order)
    for step, part in value.items():
        text = _set(text, (*path, step), part)
    kept = set(map(_as_key, value))
    for step in reversed(_steps(node)):
        if step not in kept:
            text = _set(text, (*path, step), DELETE)
    return text


def _as_key(step: str | int) -> str | int:
    return step if isinstance(step, int) else to_key(step)


def _node_at(text: str, path: FieldPath) -> Any:
    node = _compose(text)
    for step in path:
        node = values_of(node)[_steps(node).index(_as_key(step))]
    return node


def _rearranged(text: str, path: FieldPath, order: list[int]) -> str:
    """An item's comments stay, move or go with it."""
    for at in sorted(set(_steps(_node_at(text, path))).difference(order), reverse=True):
        text = _delete(text, _node_at(text, path), int(at), with_comments=True)
    if (ranks := [sorted(order).index(at) for at in order]) == sorted(ranks):
        return text
    slots = [_slot(text, node) for node in _node_at(text, path).value]
    pieces = [
        (span, text[slice(*moved)])
        for slot, at in zip(slots, ranks, strict=True)
        for span, moved in zip(slot, slots[at], strict=False)
    ]
    for (start, end), piece in reversed(pieces):
        text = text[:start] + piece + text[end:]
    return text


def _slot(text: str, node: Any) -> list[tuple[int, int]]:
    """Where an item is and, if nothing else follows it on its line, where its comment is or would be."""
    end = _end(text, node)
    rest = _COMMENT.match(text, end)
    return [
        (node.start_mark.index, end),
        *([rest.span("comment") if rest["comment"] else (rest.end(),) * 2] if rest else ()),
    ]


def _steps(node: Any) -> list[str | int]:
    if node is None or node.id == "scalar":
        return []
    return [to_key(str(key.value)) for key, _ in node.value] if node.id == "mapping" else list(range(len(node.value)))


def _same_shape(node: Any, value: Any) -> bool:
    return bool(node.id == ("mapping" if isinstance(value, dict) else isinstance(value, list | tuple) and "sequence"))


def _is_blank(node: Any) -> bool:
    return bool(node.id == "scalar" and not node.value and not node.style)


def _end(text: str, node: Any, key: Any = None) -> int:
    """Where a value's own text ends. The parser's mark for a block runs on over the comments below it."""
    if key is not None and _is_blank(node):
        colon = text.find(":", key.end_mark.index)
        return colon + 1 if colon >= 0 and not text[key.end_mark.index : colon].strip() else int(key.end_mark.index)
    if node.id == "scalar" or node.flow_style:
        return len(text[: node.end_mark.index].rstrip())
    return _last_end(text, node)


def _last_end(text: str, node: Any) -> int:
    return _end(text, *reversed(node.value[-1])) if node.id == "mapping" else _end(text, node.value[-1])


def _replace(text: str, node: Any, key: Any, value: Any) -> str:
    if node is None or (key is None and _is_blank(node) and node.start_mark.column == 0):
        return text + dump(value)
    if node.id == "scalar" and node.value == located(value):
        return text
    end = _end(text, node, key)
    if key is None:
        start = node.start_mark.index
        return text[:start] + " " * _is_blank(node) + dump(value, inline=True) + text[end:]
    if _is_blank(node) or (node.id != "scalar" and not node.flow_style):
        start = text.index(":", key.end_mark.index) + 1
        return f"{text[:start]} {dump(value, inline=True)}{_comments(text, node, start, end)}{text[end:]}"
    quoted = text[: node.start_mark.index] + dump(value, inline=True) + text[end:]
    if node.id == "scalar" and isinstance(value, str) and "\n" in value:
        with suppress(RulepressError):
            if _reread(block := _in_lines(text, node, key, value)) == _reread(quoted):
                return block
    return quoted


def _in_lines(text: str, node: Any, key: Any, value: str) -> str:
    """Text of several lines as a `|` block, which cannot hold every text. A comment stays on the key's line."""
    start, end = text.index(":", key.end_mark.index) + 1, _end(text, node, key)
    line_end, margin = text.index("\n", end), " " * (key.start_mark.column + 2)
    beside = text[start : text.index("\n", start)] if node.style in ("|", ">") else text[end:line_end]
    comment = re.search(r"[ \t]+#.*|$", beside)
    lines = "".join(f"\n{margin * bool(line)}{line}" for line in value.split("\n"))
    return f"{text[:start]} |-{comment and comment[0]}{lines}{text[line_end:]}"


def _append(text: str, node: Any, addition: Any) -> str:
    end = _last_end(text, node)
    if node.flow_style:
        last = node.value[-1][0] if node.id == "mapping" else node.value[-1]
        if (rest := _COMMENT.match(text, end)) and rest["comment"]:  # the comment is the last item's
            line = " " * last.start_mark.column + dump(addition, inline=True)[1:-1]
            return f"{text[:end]},{rest['comment']}\n{line}{text[rest.end() :]}"
        return f"{text[:end]}, {dump(addition, inline=True)[1:-1]}{text[end:]}"
    first = node.value[0][0] if node.id == "mapping" else node
    lines = dump(addition).splitlines()
    margin = len(lines[0]) - len(lines[0].lstrip())
    end = text.index("\n", end)
    return (
        text[:end]
        + "".join(f"\n{' ' * first.start_mark.column * bool(line)}{line[margin:]}" for line in lines)
        + text[end:]
    )


def _delete(text: str, parent: Any, index: int, *, with_comments: bool = False) -> str:
    key, node = parent.value[index] if parent.id == "mapping" else (None, parent.value[index])
    start, end = (key or node).start_mark.index, _end(text, node, key)
    if with_comments and (own := _COMMENT.match(text, end)) and own["comment"]:
        text = text[: own.start("comment")] + text[own.end() :]
    if parent.flow_style:
        before, after = text[:start], text[end:]
        if after.lstrip().startswith(","):
            after = after.lstrip()[1:].lstrip(" ")
            return (
                before.rstrip() if after.startswith("\n") and not before.rpartition("\n")[2].strip() else before
            ) + after
        return before.rstrip(" ").removesuffix(",") + after
    start = start if key else text.rindex("-", 0, start)
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.index("\n", end)
    rest = (
        text[line_start:start]
        + (("" if with_comments else _comments(text, node, start, end)) + text[end:line_end]).lstrip()
    )
    kept = _heading_start(text, line_start, start - line_start) if with_comments and not rest.strip() else line_start
    return text[:kept] + (rest + "\n" if rest.strip() else "") + text[line_end + 1 :]


def _heading_start(text: str, line_start: int, column: int) -> int:
    """Where the comments start that stand right above an item, in line with its dash."""
    while line_start and text.startswith(" " * column + "#", above := text.rfind("\n", 0, line_start - 1) + 1):
        line_start = above
    return line_start


def _comments(text: str, node: Any, start: int, end: int) -> str:
    """The comments inside a block that is about to go, each on a line of its own."""
    gaps = list(text[start:end])
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if part.id != "scalar":
            waiting += [half for pair in part.value for half in pair] if part.id == "mapping" else part.value
        elif start <= part.start_mark.index < end:
            size = min(part.end_mark.index, end) - part.start_mark.index
            gaps[part.start_mark.index - start : part.start_mark.index - start + size] = " " * size
    return "".join(f"\n{line[line.index('#') :]}" for line in "".join(gaps).split("\n") if "#" in line)
