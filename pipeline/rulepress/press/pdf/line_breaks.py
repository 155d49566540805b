"""Where all but the last space of some text fits on a line, WeasyPrint puts the first word on a line by itself.

It also describes a style's font anew for every line, only to look up the line's height.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line, strut


def mend_line_breaks() -> None:
    inline.split_first_line = _split_first_line
    inline.strut = _strut


def _strut(style: Any) -> Any:
    if "strut" not in (known := vars(style)):
        known["strut"] = strut(style)
    return known["strut"]


def _split_first_line(text: str, style: Any, *more: Any, **named: Any) -> Any:
    split = split_first_line(text, style, *more, **named)
    is_one_word = split[2] == len(text.partition(" ")[0].encode()) + 1
    if is_one_word and text.endswith(" ") and style["white_space"] in ("normal", "pre-line"):
        layout, length, resume_at, *size = split_first_line(text.rstrip(" "), style, *more, **named)
        if resume_at is None and length > split[1]:
            return layout, length, len(text.encode()), *size
    return split
