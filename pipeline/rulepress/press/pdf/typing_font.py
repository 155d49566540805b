"""The font in which a viewer draws what is typed into a field. PDF's standard fonts have only Western letters.

A character's code in it is its Unicode number, so it also suits a viewer that does not look codes up.
"""

import io
from collections.abc import Iterable
from functools import cache
from typing import Any

import pydyf
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from .. import fonts

SYMBOLIC = 4  # a font's flag: it has more than the standard Latin characters
BLOCK = 100  # the most ranges that a CMap may list together


def add_typing_font(pdf: pydyf.PDF) -> bytes:
    """Embeds it, and gives its reference."""

    def add(item: Any) -> bytes:
        pdf.add_object(item)
        return bytes(item.reference)

    file = _file()
    font = TTFont(io.BytesIO(file))
    glyphs = {code: glyph for code, glyph in font.getBestCmap().items() if code <= 0xFFFF}
    runs = _runs(glyphs)
    name = f"/{font['name'].getDebugName(6)}"  # with no subset's tag, since it has every character
    head, scale = font["head"], 1000 / font["head"].unitsPerEm
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": SYMBOLIC,
        "FontBBox": pydyf.Array([side * scale for side in (head.xMin, head.yMin, head.xMax, head.yMax)]),
        "ItalicAngle": 0,
        "Ascent": font["hhea"].ascent * scale,
        "Descent": font["hhea"].descent * scale,
        "CapHeight": font["OS/2"].sCapHeight * scale,
        "StemV": 80,  # required, but TrueType does not record it
        "FontFile2": add(pydyf.Stream([file], {"Length1": len(file)}, compress=True)),
    }
    widths = pydyf.Array()
    for run in runs:
        widths += [run[0], pydyf.Array([font["hmtx"][glyphs[code]][0] * scale for code in run])]
    numbers = (font.getGlyphID(glyphs[code]) if code in glyphs else 0 for code in range(max(glyphs) + 1))
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": pydyf.Dictionary(
            {"Registry": pydyf.String("Adobe"), "Ordering": pydyf.String("Identity"), "Supplement": 0}
        ),
        "FontDescriptor": add(pydyf.Dictionary(descriptor)),
        "W": widths,
        "CIDToGIDMap": add(pydyf.Stream([b"".join(number.to_bytes(2) for number in numbers)], compress=True)),
    }
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([add(pydyf.Dictionary(descendant))]),
        "ToUnicode": add(pydyf.Stream(_to_unicode(runs), compress=True)),
    }
    return add(pydyf.Dictionary(whole))


@cache
def _file() -> bytes:
    """Our fullest font without hints, kerning and alternative shapes, which are most of its size."""
    font = TTFont(fonts.faces()[0].path, recalcTimestamp=False, recalcBBoxes=False)
    unused = ["GPOS", "GSUB", "GDEF", "DSIG", "meta"]
    subsetter = Subsetter(Options(hinting=False, notdef_outline=True, drop_tables=unused))
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(result := io.BytesIO())
    return result.getvalue()


def _runs(codes: Iterable[int]) -> list[list[int]]:
    """Consecutive codes. In a CMap's range, only the last byte may change."""
    runs: list[list[int]] = []
    for code in sorted(codes):
        if not runs or code != runs[-1][-1] + 1 or code % 256 == 0:
            runs.append([])
        runs[-1].append(code)
    return runs


def _to_unicode(runs: list[list[int]]) -> list[str]:
    """ISO 32000-1, 9.10.3. Viewers read it backwards, to learn which characters the font has."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(runs), BLOCK):
        ranges = [f"<{run[0]:04x}> <{run[-1]:04x}> <{run[0]:04x}>" for run in runs[start : start + BLOCK]]
        lines += [f"{len(ranges)} beginbfrange", *ranges, "endbfrange"]
    return [*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]
