"""What a formula can read parts of."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from .types import Members

MISSING: Any = object()


class Thing:
    """Something with named parts: an entry, a record, a group of fields."""

    __slots__ = ()

    @property
    def declared(self) -> Members:
        """Its names, as the checker has them too."""
        return {}

    def named(self, name: str) -> Any:
        """What a bare name means where this thing is in reach, or MISSING."""
        binding = self.declared.get(name)
        return binding.value(self) if binding and binding.value else MISSING

    def member(self, name: str) -> Any:
        """What a name after a dot means, or MISSING. There it hides no other name, so a thing may answer to more."""
        return self.named(name)

    def in_place_of(self, outside: Any) -> Mapping[str, Any]:
        """As the item of a `where`, its own meanings for some of the names of the scope outside."""
        return {}

    def number(self) -> Any:
        """What it counts as in arithmetic, or MISSING."""
        return MISSING

    def keys(self) -> Iterable[Any]:
        """What a formula visits when it treats this as a list."""
        return (self,)

    @property
    def identity(self) -> Any:
        """What `is` and `in` compare."""
        return id(self)

    @property
    def label(self) -> str:
        return "this"

    def exported(self) -> Any:
        return self.label

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        """What makes it what it is, and the values inside it. Things made afresh are the same if these are."""
        return id(self), ()
