"""Where a field goes that was written somewhere else."""

from collections.abc import Iterator

from ..problems import listed
from .fields import Field, GroupField

Steps = tuple[str, ...]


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


def it_goes(homes: list[Steps]) -> str:
    """A sentence to end a message with."""
    places = [" and then ".join(f"'{step}'" for step in path[:-1]) for path in homes]
    where = listed(dict.fromkeys(f"under {each}" if each else "at the top level" for each in places), "or")
    return f" It goes {where}."
