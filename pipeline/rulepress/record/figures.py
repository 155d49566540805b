"""The figures that a kind adds to its cards, worked out for one entry. Cards and forms share this."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..formula import Formula, Scope, condition_met, filled
from ..reading import Map
from .entry import Entry


class WorkedFigure(NamedTuple):
    text: str
    roll: Any  # its procedure before the dice fall, if it uses one
    scope: Scope


class FigureWork:
    """`forecast` takes a procedure's id and what is handed to it. Figures that ask the same of it share the answer."""

    def __init__(self, entry: Entry, forecast: Callable[[str, dict[str, Any]], Any], *, is_held: bool) -> None:
        self.scope, self._forecast, self._is_held = entry.scope.inner({"is_held": is_held}), forecast, is_held
        self._rolls: dict[object, Any] = {}

    def of(self, declared: Map) -> WorkedFigure | None:
        """None where it does not apply, or has nothing to say."""
        if ("use" in declared and not self._is_held) or not condition_met(declared, self.scope):
            return None
        scope = self.scope.inner({"roll": (roll := self._roll(declared) if "use" in declared else None)})
        return WorkedFigure(text, roll, scope) if (text := filled(declared, "text", scope).strip()) else None

    def _roll(self, declared: Map) -> Any:
        handed = Formula.all_in(declared.get("with"))
        asked = (declared["use"], *((key, each.text) for key, each in handed.items()))
        if asked not in self._rolls:
            given = {key: each.value(self.scope) for key, each in handed.items()}
            self._rolls[asked] = self._forecast(declared["use"], given)
        return self._rolls[asked]
