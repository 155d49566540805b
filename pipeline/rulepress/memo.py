"""`cached_property` as Python 3.12 has it, with no lock.

On 3.11 each property has one lock for all its objects. Two threads that ask two records for the same two things in
opposite order then wait for each other for ever. This module can go when 3.11 does.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property  # noqa: TID251
else:

    class cached_property:
        def __init__(self, work: Callable[[Any], Any]) -> None:
            self.work, self.__doc__ = work, work.__doc__

        def __set_name__(self, owner: type, name: str) -> None:
            self.name = name

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            # If two threads both work it out, both get the first one's.
            return self if instance is None else vars(instance).setdefault(self.name, self.work(instance))
