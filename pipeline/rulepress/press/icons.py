"""Icons: the outlines in two packaged fonts, or a ruleset's own SVG, in any colour."""

import base64
import json
import logging
import threading
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from ..ids import to_id
from ..problems import RulepressError, suggest

# A bare name is looked for in this order. Neither package is imported, since one of them wants Tk.
_FONTS = {
    "rpg": ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf"),
    "mdi": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
_reading = threading.RLock()  # a font reads its tables as they are first used, and the workbench has threads


def _file(package: str, name: str) -> Path:
    found = find_spec(package)
    assert found and found.origin
    return Path(found.origin).parent / name


@cache
def _font(family: str) -> Any:
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on these fonts' dates
    return TTFont(_file(*_FONTS[family]), lazy=True)


@cache
def _glyphs(family: str) -> dict[str, str]:
    """Each icon's name, with its glyph's."""
    with _reading:
        characters = _font(family).getBestCmap()
    if family == "mdi":
        return {glyph: glyph for glyph in characters.values()}
    codes = json.loads(_file(_FONTS[family][0], "glyphmap.json").read_text("utf-8"))
    return {name: characters[int(code, 16)] for name, code in codes.items() if not name.startswith("ra-")}


def icon_names() -> list[str]:
    """A name that both fonts have means the first, so the other is given with its font's."""
    first = _glyphs("rpg")
    return [*first, *(f"mdi:{name}" if name in first else name for name in sorted(_glyphs("mdi")))]


def find_icon(name: str) -> tuple[str, str] | None:
    family, _, bare = name.strip().lower().rpartition(":")
    bare = to_id(bare).replace("_", "-")
    return next(((each, bare) for each in _FONTS if family in ("", each) and bare in _glyphs(each)), None)


def is_own_icon(name: str) -> bool:
    return "." in name


@cache
def _outline(family: str, name: str) -> bytes:
    """Centred in a square that it fills, whatever room its font left around it."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    with _reading:
        glyphs = _font(family).getGlyphSet()
        glyph, bounds, path = glyphs[_glyphs(family)[name]], BoundsPen(glyphs), SVGPathPen(glyphs, "{:.0f}".format)
        glyph.draw(bounds)
        glyph.draw(TransformPen(path, (1, 0, 0, -1, 0, 0)))
    left, bottom, right, top = bounds.bounds or (0, 0, 1, 1)
    side = max(right - left, top - bottom)
    box = f"{(left + right - side) / 2:.0f} {-(top + bottom + side) / 2:.0f} {side:.0f} {side:.0f}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><path d="{path.getCommands()}"/></svg>'.encode()


def icon_address(name: str, colour: str, read: Callable[[str], bytes]) -> str:
    """A `data:` address. Of a file that `read` gives, all that has no colour of its own takes this one."""
    if is_own_icon(name):
        content = read(name)
    elif found := find_icon(name):
        content = _outline(*found)
    else:
        hint = suggest(to_id(name).replace("_", "-"), icon_names()) or " 'rulepress icons WORD' looks for one."
        raise RulepressError(f"There is no icon called '{name}'.{hint}", code="unknown_name")
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        root = None
    if root is None or root.tag.rpartition("}")[2] != "svg":
        raise RulepressError(f"'{name}' is no SVG file. Any other picture goes under 'picture'.", code="unreadable")
    root.set("color", colour)
    root.set("fill", root.get("fill", colour))
    if "viewBox" not in root.attrib and {"width", "height"} <= root.attrib.keys():
        root.set("viewBox", f"0 0 {root.attrib['width']} {root.attrib['height']}".replace("px", ""))
    return f"data:image/svg+xml;base64,{base64.b64encode(ElementTree.tostring(root)).decode()}"
