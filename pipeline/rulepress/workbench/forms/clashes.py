"""A clash between a form and its file, in words."""

from typing import Any, NamedTuple

from ...reading import DELETE, FieldPath, at_path
from ...schema import label_of
from .controls import as_text, item_label
from .state import FormState, combined


class ClashShown(NamedTuple):
    address: FieldPath
    where: str
    versions: dict[str, str | None]  # by the side that keeps it; None is the removal


def clashes_shown(state: FormState) -> list[ClashShown]:
    def label(path: FieldPath) -> str:
        step = path[-1]
        return item_label(at_path(state.data, path), step) if isinstance(step, int) else label_of(step)

    return [
        ClashShown(
            address,
            " › ".join(label(clash.path[: end + 1]) for end in range(len(clash.path))),
            {"mine": _text(clash.mine), "theirs": _text(clash.theirs)}
            | ({"both": both} if (both := combined(clash)) else {}),
        )
        for address, clash in state.clashes.items()
    ]


def _text(value: Any) -> str | None:
    return None if value is DELETE else as_text(value)
