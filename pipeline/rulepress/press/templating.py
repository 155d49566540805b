"""Sandboxed Jinja over the template folders of a ruleset's layers, the most specific first."""

import traceback
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from ..formula import shown
from ..problems import Place, RulepressError, listed, short_path, suggest
from ..reading import decode
from ..ruleset import Ruleset
from .access import Access
from .compiled_templates import CompiledTemplates, is_ours


class View:
    """Something made for templates. They may look into these and into plain data, and into nothing else."""

    def _known(self) -> list[str]:
        """The names to suggest after a slip."""
        return dir(self)


class Skipped(Exception):
    """Raised by a template that has nothing to print."""


def skip() -> NoReturn:
    raise Skipped


class TemplateFolder(NamedTuple):
    id: str
    path: Path
    ancestors: frozenset[str]


class Templates(jinja2.BaseLoader):
    """Finds files by name. Inside Jinja, a template is known as `layer/name`."""

    def __init__(self, folders: Iterable[TemplateFolder], access: Access) -> None:
        # Ancestors come first, whatever order `extends` named them in.
        self._folders = {each.id: each for each in sorted(folders, key=lambda each: (len(each.ancestors), each.id))}
        self._access = access
        self.files: set[str] = set()

    @classmethod
    def of(cls, ruleset: Ruleset, access: Access) -> "Templates":
        base, *layers = ruleset.layers
        names = {base.folder: "common"}
        for layer in layers:  # a fork's folder may have its parent's name
            names[layer.folder] = layer.id + "+" * sum(name.rstrip("+") == layer.id for name in names.values())
        folders = (
            TemplateFolder(names[layer.folder], layer.templates, frozenset(names[each] for each in layer.ancestors))
            for layer in ruleset.layers
        )
        return cls(folders, access)

    def _holders(self, name: str, among: Iterable[str]) -> list[TemplateFolder]:
        parts = PurePosixPath(name).parts
        if not parts or parts[0].startswith("/") or ".." in parts or "\\" in name or ":" in name:
            raise RulepressError(f"'{name}' was refused: it must be the name of a file inside a templates folder.")
        folders = [folder for folder in self._folders.values() if folder.id in among]
        return [folder for folder in folders if self._access.find(folder.path / name) is not None]

    def resolve(self, name: str, asker: str = "") -> str:
        """A template that asks for its own name gets the one that it overrides."""
        layer, _, rest = name.partition("/")
        asking_layer, _, asking_name = asker.partition("/")
        among = frozenset(self._folders)
        if rest and layer in self._folders:
            name, among = rest, self._folders[layer].ancestors | {layer}
        elif name == asking_name:
            among = self._folders[asking_layer].ancestors
        holders = self._holders(name, among)
        nearest = [each.id for each in holders if not any(each.id in other.ancestors for other in holders)]
        if not nearest:
            known = [path.name for layer in among for path in self._folders[layer].path.glob("*.*")]
            raise RulepressError(
                f"There is no '{name}' in the templates folders.{suggest(name, sorted(known))}", code="unknown_name"
            )
        if len(nearest) > 1:
            raise RulepressError(
                f"{listed(short_path(self._folders[layer].path / name) for layer in nearest)} both replace '{name}'. "
                f'Settle it with a templates/{name} of your own that says {{% extends "{nearest[0]}/{name}" %}}.'
            )
        return f"{nearest[0]}/{name}"

    def path(self, resolved: str) -> Path:
        layer, _, name = resolved.partition("/")
        return self._folders[layer].path / name

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        path = self.path(template)
        self.files.add(str(path))
        return decode(self._access.read(path), str(path)).text, str(path), None

    def versions(self, *names: str) -> list[tuple[Path, bytes]]:
        """Every layer's file of each name, the oldest layer first."""
        found = {name: self._holders(name, self._folders) for name in names}
        paths = [each.path / name for each in self._folders.values() for name in names if each in found[name]]
        return [(path, self._access.read(path)) for path in paths]

    def asset(self, name: str) -> str:
        """The address of a picture or another file in the templates folders."""
        return self.path(self.resolve(name)).as_uri()

    def stylesheets(self, *names: str) -> Markup:
        """Links to every layer's file of each name, so that a fork's rules come last and win."""
        urls = [path.as_uri() for path, _ in self.versions(*dict.fromkeys(names))]
        return Markup("").join(Markup('<link rel="stylesheet" href="{}">\n').format(url) for url in urls)


_COMPILED = CompiledTemplates()
_OURS = "_ours_"
_FIRST_NAMES = (
    "title",
    "ruleset",
    "document",
    "record",
    "handout",
    "odds",
    "work_out",
    "comparisons",
    "linker",
    "card_size",
    "settings",
)
_PLAIN = (View, str, int, float, Fraction, tuple, list, dict, set, frozenset, range)


class _Sandbox(ImmutableSandboxedEnvironment):
    loader: Templates

    def join_path(self, template: str, parent: str) -> str:
        return self.loader.resolve(template, parent)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        """An older fork may have its own use for a name that we gave out later. Our templates still get ours."""
        tree = super()._parse(source, name, filename)
        if is_ours(filename):
            used = list(tree.find_all(nodes.Name))
            own = {each.name for each in used if each.ctx != "load"}
            own |= {each.name for each in tree.find_all(nodes.Macro)}
            own |= {each.target for each in tree.find_all(nodes.Import)}
            for each in used:
                if each.name not in own and _OURS + each.name in self.globals:
                    each.name = _OURS + each.name
        return tree

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        allowed = isinstance(obj, _PLAIN) or type(obj).__module__.startswith("jinja2.")
        return allowed and not isinstance(obj, jinja2.Environment) and super().is_safe_attribute(obj, attr, value)


class _Undefined(jinja2.StrictUndefined):
    """A slip in a name is an error, with the names that were possible."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or not isinstance(name, str):
            return super()._undefined_message
        known = owner if isinstance(owner, Mapping) else owner._known() if isinstance(owner, View) else ()
        hint = suggest(name, [each for each in known if isinstance(each, str) and not each.startswith("_")])
        return f"There is no '{name}' here.{hint}"


def _printed(value: Any) -> Any:
    return "" if value is None else shown(value) if isinstance(value, Fraction | bool) else value


def render(templates: Templates, name: str, names: Mapping[str, Any], filters: Mapping[str, Callable[..., Any]]) -> str:
    """Every name is global, so that an imported macro sees it too."""
    sandbox = _Sandbox(
        loader=templates,
        autoescape=True,
        undefined=_Undefined,
        finalize=_printed,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=_COMPILED,
        extensions=["jinja2.ext.loopcontrols"],
    )
    del sandbox.globals["lipsum"], sandbox.filters["random"]  # the same input must give the same page
    sandbox.globals.update(names, skip=skip, asset=templates.asset, stylesheets=templates.stylesheets)
    sandbox.globals.update({_OURS + key: each for key, each in names.items() if key not in _FIRST_NAMES})
    sandbox.filters.update(filters)
    try:
        return sandbox.get_template(templates.resolve(name)).render()
    except Skipped:
        return ""
    except jinja2.TemplateSyntaxError as error:
        place = Place(error.filename or name, error.lineno)
        raise RulepressError(f"This template has a slip: {error.message}", place, code="syntax") from None
    except Exception as error:  # a template can make Python raise anything
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates.files]
        last = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else None
        raise RulepressError(_explained(error).at(last)) from None


def _explained(error: Exception) -> RulepressError:
    match error:
        case RulepressError():
            return error
        case jinja2.UndefinedError():
            return RulepressError(str(error))
        case SecurityError():
            return RulepressError(f"A template may not do this: {error}")
        case MemoryError():
            return RulepressError("This template needs more than the limit on memory.")
        case RecursionError():
            return RulepressError("This template calls or includes itself without end.")
    return RulepressError(f"This template could not be filled in: {str(error)[:300]}.")
