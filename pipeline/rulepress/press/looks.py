"""The icon, the picture and the colour that something has: its own, its kind's, or the usual ones."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tinycss2.color3 import parse_color

from ..files import bundled
from ..problems import Place, Problems, RulepressError
from ..reading import Map, parse, plain
from ..ruleset import BUILT_IN, Ruleset
from .access import Access
from .icons import find_icon, icon_address

_PALE = 0.3  # the luminance past which white letters are hard to read


class Said(NamedTuple):
    text: str
    place: Place | None = None


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    def __str__(self) -> str:
        return "#" + "".join(f"{round(255 * each):02x}" for each in self)

    def mixed(self, toward: float, share: float) -> "Colour":
        return Colour(*(each + (toward - each) * share for each in self))

    @property
    def is_pale(self) -> bool:
        linear = (each**2.2 for each in self)
        return float(sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))) > _PALE


def colour_of(said: Said) -> Colour:
    words = said.text.replace(" ", "")
    found = parse_color(said.text) or parse_color(words) or parse_color(f"#{words}")
    if not isinstance(found, tuple):
        message = f"""'{said.text}' is not a colour. Write a name such as teal, or a code in quotes: "#0f6468"."""
        raise RulepressError(message, said.place)
    return Colour(*(min(max(each, 0), 1) for each in found[:3]))


@cache
def _usual() -> dict[str, dict[str, str]]:
    file = bundled("templates") / "common" / "looks.yaml"
    return dict(plain(parse(file.read_text("utf-8"), str(file), Problems())))


def written(ruleset: Ruleset, kind: str, data: Map, key: str) -> Said | None:
    """What an entry or a record says of its look. A field that its own schema declares means something else."""
    is_own = kind not in BUILT_IN and key in ruleset.schemas.fields(kind)
    return Said(data[key], data.place_of(key)) if isinstance(data.get(key), str) and not is_own else None


def _of_kind(ruleset: Ruleset, kind: str, key: str) -> Said | None:
    declared = ruleset.kinds.get(kind) or ruleset.entries["record"].get(kind) or Map()
    return written(ruleset, "kind", declared, key)


def icon_for(ruleset: Ruleset, kind: str, data: Map) -> Said:
    icons = _usual()["icons"]
    guess = next((icons[word] for word in (kind, *reversed(kind.split("_"))) if word in icons), None)
    return (
        written(ruleset, kind, data, "icon")
        or _of_kind(ruleset, kind, "icon")
        or Said(guess or (kind if find_icon(kind) else icons["other"]))
    )


def colour_for(ruleset: Ruleset, kind: str, data: Map) -> Colour:
    """Kinds that say nothing take the usual colours in turn."""
    palette, kinds = list(_usual()["colours"].values()), [*ruleset.kinds, *BUILT_IN, *ruleset.record_types]
    usual = palette[kinds.index(kind) % len(palette) if kind in kinds else 0]
    return colour_of(written(ruleset, kind, data, "colour") or _of_kind(ruleset, kind, "colour") or Said(usual))


def picture_for(ruleset: Ruleset, kind: str, data: Map) -> Said | None:
    """A kind's picture is for the entries that have no icon of their own."""
    own = written(ruleset, kind, data, "picture")
    return own or (None if written(ruleset, kind, data, "icon") else _of_kind(ruleset, kind, "picture"))


def file_named(said: Said, ruleset: Ruleset, access: Access) -> Path:
    """From the file that names it, or failing that from the top of its ruleset."""
    name = said.text.strip().replace("\\", "/")
    if "://" in name:
        access.fetch(name)  # which says why not
    layer = ruleset.layer_at(said.place)
    folders = [*([Path(said.place.file).parent] if said.place else []), layer.folder if layer else ruleset.folder]
    paths = [(folder / name).absolute() for folder in folders]
    try:
        path = next((each for each in paths if access.find(each) is not None), paths[0])
        access.read(path)
    except RulepressError as error:
        raise RulepressError(error.at(said.place)) from None
    return path


def file_of_look(ruleset: Ruleset, data: Map, key: str) -> Path:
    """The file that an entry names as its picture or its icon."""
    return file_named(Said(data[key], data.place_of(key)), ruleset, Access([each.folder for each in ruleset.layers]))


def icon_in(colour: str, said: Said, ruleset: Ruleset, access: Access) -> str:
    try:
        return icon_address(said.text, colour, lambda _: access.read(file_named(said, ruleset, access)))
    except RulepressError as error:
        raise RulepressError(error.at(said.place)) from None
