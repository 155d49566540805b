"""Evens out the columns of a `.flow` in a few tries. WeasyPrint's own way can take a try for each pixel."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from weasyprint.layout import block, column

_SLACKS = (10, 28, 64, 130, 260)  # pixels to allow beyond an even share, since lines and boxes do not split


def balance_flows() -> None:
    block.columns_layout = _columns_layout


def _columns_layout(
    context: Any, box: Any, bottom_space: float, skip_stack: Any, around: Any, page_is_empty: bool, *rest: Any
) -> Any:
    absolute, fixed, margins, *styles = rest
    before = len(absolute)
    has_notes = context.footnotes or context.current_page_footnotes or context.reported_footnotes
    is_spanned = any(each.style["column_span"] == "all" for each in box.children)
    is_simple = box.style["column_fill"] == "auto" and not has_notes and not is_spanned

    def laid_out(space: float, is_forced: bool) -> Any:
        del absolute[before:]  # a list's numbers, from a try that was given up
        with _untried() if is_simple else nullcontext():
            return column.columns_layout(
                context, box, space, skip_stack, around, is_forced, absolute, fixed, list(margins), *styles
            )

    filled = laid_out(bottom_space, page_is_empty)
    whole, resume_at = filled[:2]
    if not whole or resume_at or box.element is None or "flow" not in box.element.get("class", "").split():
        return filled
    top, heights = whole.content_box_y(), [_height(each) for each in whole.children]
    count = box.style["column_count"] if isinstance(box.style["column_count"], int) else 2
    tries = [height for slack in _SLACKS if (height := sum(heights) / count + slack) < max(heights, default=0)]
    for height in tries:
        tried = laid_out(context.page_bottom - top - height, False)
        if tried[0] and not tried[1]:
            return tried
    # Each try moves the boxes that it shares with the others, so the one to keep has to come last.
    return laid_out(bottom_space, page_is_empty) if tries else filled


@contextmanager
def _untried() -> Iterator[None]:
    """It lays columns out twice, first to learn whether all fits. Those that simply fill up need not know."""
    lay_out = block.block_box_layout

    def all_but_the_trial(*arguments: Any, **named: Any) -> Any:
        if block.block_box_layout is lay_out:
            return lay_out(*arguments, **named)
        block.block_box_layout = lay_out
        return (None,) * 6  # it does not fit

    block.block_box_layout = all_but_the_trial
    try:
        yield
    finally:
        block.block_box_layout = lay_out


def _height(one_column: Any) -> float:
    ends = (each.border_box_y() + each.border_height() for each in one_column.children if each.is_in_normal_flow())
    return float(max(ends, default=one_column.position_y) - one_column.position_y)
