"""Types that depend on one another, and the loops among them."""

from collections.abc import Callable, Hashable

from ..formula import ANY, Type
from ..problems import Place


class Cycles:
    """Works out types that depend on one another, each once, and notes where they go round."""

    def __init__(self) -> None:
        self.types: dict[Hashable, Type] = {}
        self.path: dict[Hashable, tuple[str, Place | None]] = {}
        self.found: dict[frozenset[str], tuple[str, Place | None]] = {}

    def type_of(self, key: Hashable, label: str, place: Place | None, infer: Callable[[], Type]) -> Type:
        if key in self.path:
            loop = list(self.path.values())[list(self.path).index(key) :]
            start = loop.index(max(loop, key=lambda step: step[1] or Place("")))
            labels = [label for label, _ in loop[start:] + loop[: start + 1]]
            self.found[frozenset(labels)] = (f"'{labels[0]}' depends on itself: {' → '.join(labels)}.", loop[start][1])
            return ANY
        if key not in self.types:
            self.path[key] = (label, place)
            try:
                self.types[key] = infer()
            finally:
                del self.path[key]
        return self.types[key]
