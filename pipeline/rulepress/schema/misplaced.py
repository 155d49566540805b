"""Where a field goes that was written somewhere else."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from ..ids import to_id
from ..problems import listed
from .fields import Field, GroupField

Steps = tuple[str, ...]

_MOST_TOLD = 5


def groups_in(whole: Field) -> Iterator[tuple[Steps, Field]]:
    """A group and those inside it, the nearest first. Each comes once, since a schema may be like itself."""
    found: list[tuple[Steps, Field]] = [((), whole)]
    for path, group in found:
        yield path, group
        seen = [each for _, each in found]
        found += [((*path, key), each) for key, each in group.named.items() if each.type == "dict" and each not in seen]


def homes_of(key: str, whole: Field) -> list[Steps]:
    """The paths at which a group has a field that is so called, however deep."""
    groups = ((path, group) for path, group in groups_in(whole) if isinstance(group, GroupField))
    return [(*path, name) for path, group in groups if (name := group.called(key))]


def it_goes(homes: list[Steps], it: str = "It") -> str:
    """A sentence to end a message with."""
    places = [" and then ".join(f"'{step}'" for step in path[:-1]) for path in homes]
    where = listed(dict.fromkeys(f"under {each}" if each else "at the top level" for each in places), "or")
    return f" {it} goes {where}."


def strays_in(value: Any, group: Field, whole: Field, find: Callable[[str], list[Steps]] | None = None) -> str:
    """Where the first few lines go that were put under a made-up heading in a `group`. `find` knows further homes."""

    def told(value: Any) -> Iterator[str]:
        for written, part in value.items() if isinstance(value, dict) else ():
            key, it = to_id(written), f"'{written}'"
            if group is not whole and any(len(path) == 1 for path in homes_of(key, group)):
                yield f" {it} goes here, under no heading."
            elif homes := homes_of(key, group) or homes_of(key, whole) or (find and find(key)):
                yield it_goes(homes, it)
            else:
                yield from told(part)

    return "".join(islice(told(value), _MOST_TOLD))
