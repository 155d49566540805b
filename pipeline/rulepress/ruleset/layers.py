"""A ruleset and all that it extends, in an order that owes nothing to how `extends` was written."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import limits
from ..files import bundled
from ..ids import to_id, to_number
from ..problems import Place, Problems, RulepressError
from ..reading import Map, Seq, read
from ..schema import conform, core_schemas
from ..transactions import finish_interrupted
from ..version import FORMAT
from .finding import base_folder, find_ruleset, manifest_in, ruleset_id


@dataclass(frozen=True)
class Layer:
    """One folder's share of a ruleset."""

    folder: Path
    id: str = field(compare=False)
    manifest: Map = field(compare=False, repr=False)
    parents: tuple[Path, ...] = field(compare=False, repr=False)
    ancestors: frozenset[Path] = field(compare=False, repr=False)

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == bundled("content")

    @property
    def templates(self) -> Path:
        if not self.is_bundled:
            return self.folder / "templates"
        return bundled("templates") / ("common" if self.folder == base_folder() else self.folder.name)

    def extends(self, other: "Layer") -> bool:
        return other.folder in self.ancestors

    def encloses(self, file: Path) -> bool:
        """Whether a file is really in this folder, and not a link out of it."""
        try:
            return file.resolve().is_relative_to(self.folder)
        except (OSError, RuntimeError):  # a loop of links
            return False


def check_format(data: Any) -> None:
    """Refuse a file from a newer release before its unknown fields are mistaken for slips."""
    for key in data if isinstance(data, Map) else ():
        if to_id(key) == "format" and (to_number(str(data[key])) or 0) > FORMAT:
            message = f"This file is in format {data[key]}, and we read up to format {FORMAT}. Upgrade Rulepress."
            raise RulepressError(message, data.place_of(key))


def read_layers(folder: Path, problems: Problems) -> tuple[Layer, ...]:
    """Each layer after those that it extends; the folder's own comes last."""
    layers: dict[Path, Layer] = {}

    def visit(folder: Path, children: tuple[Path, ...], place: Place | None) -> Layer:
        if folder in children:
            loop = " → ".join(each.name for each in (*children[children.index(folder) :], folder))
            raise RulepressError(f"A ruleset cannot extend itself: {loop}.", place, code="cycle")
        if folder not in layers:
            if len(layers) + len(children) > limits.LAYERS:
                raise RulepressError(
                    f"This passes the limit of {limits.LAYERS} layers of 'extends'.", place, code="limit"
                )
            manifest = _read_manifest(folder, problems)
            named = manifest.get("extends", Seq()).placed()
            parents = [visit(find_ruleset(name, folder, spot), (*children, folder), spot) for name, spot in named]
            if not parents and folder != base_folder():
                parents = [visit(base_folder(), (), None)]
            ancestors = frozenset(each for parent in parents for each in (parent.folder, *parent.ancestors))
            name = ruleset_id(manifest.get("id", folder.name)) or "ruleset"
            layers[folder] = Layer(folder, name, manifest, tuple(parent.folder for parent in parents), ancestors)
        return layers[folder]

    visit(folder, (), None)
    return tuple(sorted(layers.values(), key=lambda layer: (len(layer.ancestors), layer.id, layer.folder)))


def _read_manifest(folder: Path, problems: Problems) -> Map:
    finish_interrupted(folder)
    file = manifest_in(folder)
    assert file, "find_ruleset gives only folders that have one"
    place = Place(str(file))
    if not Layer(folder, "", Map(), (), frozenset()).encloses(file):
        raise RulepressError("This is a link to a file outside the ruleset's folder, so it is not read.", place)
    data = read(file, problems)
    check_format(data)
    return conform(data, core_schemas().group("manifest"), problems, place, file.name)
