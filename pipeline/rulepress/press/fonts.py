"""The fonts that every template can name, and which characters a font can print."""

import importlib
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

# Each family comes from the package `fontpkg-<family>`. The first has the most letters, so it is asked first.
FAMILIES = ("Fira Sans", "Fira Sans Condensed", "Spectral", "Alegreya Sans", "IBM Plex Mono")
STYLES = {
    "Regular": (400, "normal"),
    "Italic": (400, "italic"),
    "Bold": (700, "normal"),
    "BoldItalic": (700, "italic"),
}
SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")


class FontFace(NamedTuple):
    family: str
    weight: int
    style: str
    path: Path

    def rule(self, url: str) -> str:
        return (
            f'@font-face {{ font-family: "{self.family}"; font-weight: {self.weight}; '
            f'font-style: {self.style}; src: url("{url}") }}\n'
        )


@cache
def faces() -> tuple[FontFace, ...]:
    found = []
    for family in FAMILIES:
        package = importlib.import_module("fontpkg_" + family.lower().replace(" ", "_"))
        for name, (weight, style) in STYLES.items():
            path = Path(package.ROOT, "files", f"{family.replace(' ', '')}-{name}.ttf")
            found.append(FontFace(family, weight, style, path.resolve()))
    return tuple(found)


def is_bundled(path: Path) -> bool:
    return path.suffix == ".ttf" and any(path == face.path for face in faces())


def characters_of(font: bytes) -> frozenset[str]:
    """Nothing, for a file that is not a font."""
    from fontTools.ttLib import TTFont

    try:
        return frozenset(map(chr, TTFont(io.BytesIO(font), lazy=True).getBestCmap()))
    except Exception:  # fontTools raises whatever its parser happens to meet
        return frozenset()


@cache
def _bundled_characters(path: Path) -> frozenset[str]:
    return characters_of(path.read_bytes())


def unprintable(text: Iterable[str], own_fonts: Iterable[bytes]) -> list[str]:
    """The characters that neither our fonts nor a ruleset's own can print."""
    left = {character for character in text if not character.isascii() and _has_ink(character)}
    for face in faces():
        if left and (face.weight, face.style) == STYLES["Regular"]:
            left -= _bundled_characters(face.path)
    for font in own_fonts:
        if left:
            left -= characters_of(font)
    return sorted(left)


def _has_ink(character: str) -> bool:
    return category(character) not in ("Cf", "Zs", "Zl", "Zp") and not "\ufe00" <= character <= "\ufe0f"


def subset(font: bytes, text: str) -> bytes:
    """The font as WOFF, with only these characters."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    parsed = TTFont(io.BytesIO(font), recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    # Cutting down the kerning would take ten times as long as all the rest.
    subsetter = Subsetter(
        Options(hinting=False, layout_features=["tnum", "lnum", "smcp"], drop_tables=["GPOS", "DSIG", "meta"])
    )
    subsetter.populate(text=text)
    subsetter.subset(parsed)
    parsed.flavor = "woff"
    parsed.save(result := io.BytesIO())
    return result.getvalue()
