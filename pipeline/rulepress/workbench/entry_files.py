"""An entry's form back into a ruleset: a new file, an edit in place, or the smallest patch."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..actions import Changed, Data, Edits, borrow_samples, edits_between, entry_faults, once_each, shaped
from ..filenames import file_id
from ..files import digest_of, write_atomically
from ..homebrew import Authorship, changing, commit_checked, entries_at, keep_inside, noted_afresh
from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, listed
from ..reading import DELETE, FieldPath, Map, Origins, Seq, decode, dump, read, read_bytes
from ..record import rewritten
from ..ruleset import Contribution, Ruleset, load_folder
from ..schema import Field, pruned, shortest, smallest_patch
from ..transactions import Contents, locked

_OPERATIONS = {"add", "remove", "replace"}


class Written(NamedTuple):
    """One save of an entry: what its files held before, and after."""

    folder: Path
    data: Data
    before: Contents
    after: Contents
    words: str = ""  # what was done, if it was more than a save

    @property
    def stands(self) -> bool:
        return _contents(self.after) == self.after

    @property
    def is_undone(self) -> bool:
        return _contents(self.before) == self.before

    def put(self, *, back: bool) -> None:
        with locked([self.folder / "ruleset.yaml"]):
            if not (self.stands or self.is_undone):
                raise RulepressError("Nothing was done, since the file has been changed again.")
            commit_checked(self.folder, self.before if back else self.after)


def _contents(files: Iterable[Path]) -> Contents:
    return {file: file.read_bytes() if file.exists() else None for file in files}


def entry_data(ruleset: Ruleset, kind: str, name: str) -> Data:
    return shaped(ruleset.entries[kind].get(name, {}), ruleset.schema_of(kind), ruleset)


def whole_entry(data: Data, rules: Field) -> Data:
    """An entry as a file of its own has it, which is never a bare value."""
    return shortest(data, replace(rules, short=None))  # type: ignore[no-any-return]


def entry_digest(data: Data) -> str:
    """An entry may be spread over several layers' files, and share one with others. What counts is what it says."""
    return digest_of(data)


def tried_entry(
    folder: Path, ruleset: Ruleset, kind: str, name: str, data: Data, pictures: Mapping[str, bytes]
) -> tuple[Ruleset | None, list[tuple[FieldPath, Problem]]]:
    """The ruleset as it would be with this entry, made as a fork in a scratch folder; and each problem's field."""
    entry = whole_entry(data, ruleset.schema_of(kind))
    is_there = name in ruleset.entries[kind]
    file = folder / f"{ruleset.plural(kind)}.yaml"
    for old in folder.glob("*.yaml"):
        old.unlink()
    for called, content in pictures.items():
        write_atomically(folder / called, content)
    manifest = {"name": ruleset.name, "version": ruleset.version or None, "extends": ruleset.folder.as_posix()}
    write_atomically(folder / "ruleset.yaml", dump(manifest).encode())
    write_atomically(file, dump({name: {"replace": entry} if is_there else entry}).encode())
    try:
        result = load_folder(folder)
        problems = [each for each in result.warnings if each.place and each.place.file == str(file)]
        if kind in result.kinds:
            if not result.values_of(kind):  # every record has those, so creation may spend on them
                borrow_samples(result, ruleset, name)
            problems += once_each(entry_faults(result, kind, name))
    except RulepressError as error:
        result, problems = None, error.problems
    spots = sorted(_spots(read(file, Problems()), ()), key=lambda spot: spot[0])

    def placed(problem: Problem) -> tuple[FieldPath, Problem]:
        if not problem.place or Path(problem.place.file).parent != folder:
            return (), problem
        path = next((path for place, path in reversed(spots) if place <= problem.place), ())
        return path[1 + is_there :], replace(problem, place=None)

    return result, [placed(problem) for problem in problems]


def _spots(data: Any, path: FieldPath) -> Iterator[tuple[Place, FieldPath]]:
    steps: Any = data if isinstance(data, Map) else range(len(data)) if isinstance(data, Seq) else ()
    for step in steps:
        if place := data.key_place(step) if isinstance(data, Map) else data.place_of(step):
            yield place, (*path, step)
        yield from _spots(data[step], (*path, step))


def refuse_namesake(ruleset: Ruleset, kind: str, name: str) -> None:
    if name in ruleset.entries[kind]:
        called = ruleset.name_of(kind, name)
        raise RulepressError(f"There is a {kind.replace('_', ' ')} called '{called}' already. Choose another name.")


def rewrite(into: Ruleset, work: Callable[[Ruleset], Contents], refusal: str) -> Written:
    """Change some files, of which `work` gives the new contents, so that it can be undone."""
    with changing(into) as ruleset:
        before = _contents(after := work(ruleset))
        try:
            commit_checked(ruleset.folder, after)
        except RulepressError as error:
            users = entries_at(ruleset, (each.place for each in error.problems if each.is_error))
            raise RulepressError(
                f"{refusal} See {listed(users[:12])}." if users else [Problem(refusal), *error.problems]
            ) from None
    return Written(ruleset.folder, {}, before, after)


def save_entry(
    into: Ruleset, kind: str, name: str, data: Data, digest: str | None, origins: Origins, pictures: Mapping[str, bytes]
) -> Written:
    """`digest` is of the entry that was opened; a new one has none."""
    with changing(into) as ruleset:
        old = entry_data(ruleset, kind, name)
        if digest is None:
            refuse_namesake(ruleset, kind, name)
        elif entry_digest(old) != digest:
            raise Changed
        file, content = _written(ruleset, kind, name, old, data, origins)
        after = {file: content} | {ruleset.folder / called: picture for called, picture in pictures.items()}
        keep_inside(ruleset, after)
        if content and not file.exists() and digest is not None:  # first patched now, so it hides no older change
            after |= noted_afresh(ruleset, kind, {name: ruleset.entries[kind][name]})
        if (before := _contents(after)) == after:
            raise RulepressError(f"There is nothing to save: {ruleset.name} has it like this already.")
        commit_checked(ruleset.folder, after)  # it was tried first, but a patch can clash where a replacement does not
    return Written(ruleset.folder, data, before, after)


def _written(
    ruleset: Ruleset, kind: str, name: str, old: Data, new: Data, origins: Origins
) -> tuple[Path, bytes | None]:
    """The file to write, and its new bytes; none if it is to go."""
    rules, authorship = ruleset.schema_of(kind), Authorship(ruleset)
    own, inherited = authorship.own(kind).get(name), authorship.inherited(kind).entries.get(name)
    was, patch = (
        smallest_patch(shaped(inherited or {}, rules, ruleset), pruned(each, rules), rules) for each in (old, new)
    )
    if own is None or own.place is None:
        file = authorship.file_for(kind, file_id(name))
        keep_inside(ruleset, [file])
        if inherited is None:
            return file, dump(whole_entry(new, rules)).encode()
        return file, dump({"patch": patch}).encode() if patch else None
    file = Path(own.place.file)
    if own.action == "remove":
        raise RulepressError(f"This ruleset removes an entry called '{name}'. Choose another name.", own.place)
    typed, path = _within(read(file, Problems()), (), None if own.alone else own.id)
    if own.action != "add" and not isinstance((inner := _within(typed, path, own.action))[0], str):
        typed, path = inner  # the fields are under `patch:` or `replace:`, and not beside `patch: true`
    if own.action != "patch":
        changes = edits_between(typed, old, new, rules, origins)
    elif patch:
        changes = _patch_edits(typed, was, patch, rules, origins, ())
    else:
        return file, _without(file, own)
    return file, rewritten(file, [((*path, *inside), value) for inside, value in changes])


def _patch_edits(typed: Any, old: Any, new: Any, rules: Field, origins: Origins, path: FieldPath) -> Edits:
    """From one patch to the next. As far down as the file has the same shape, only parts are touched."""
    sides = (typed, old, new)
    if old == new:
        return
    if all(isinstance(each, dict) and not (path and _OPERATIONS & set(map(to_id, each))) for each in sides):
        spelt = {to_id(key): part for key, part in typed.items()}
        for key in {**old, **new}:
            parts = spelt.get(to_id(key)), old.get(key, DELETE), new.get(key, DELETE)
            yield from _patch_edits(*parts, rules.inside(key), origins, (*path, key))
    elif all(isinstance(each, list) for each in sides):
        edits = edits_between(typed, old, new, rules, lambda inner: origins((*path, *inner)))
        yield from (((*path, *inner), value) for inner, value in edits)
    else:
        yield path, new


def _within(data: Any, path: FieldPath, key: str | None) -> tuple[Any, FieldPath]:
    """What is under a key, however it is spelt, and its path; or else the same again."""
    spelt = next((each for each in data if to_id(each) == key), None) if isinstance(data, Map) else None
    return (data, path) if spelt is None or key is None else (data[spelt], (*path, key))


def _without(file: Path, own: Contribution) -> bytes | None:
    """A patch that no longer changes anything is taken out, unless it has a file to itself with comments in it."""
    if not own.alone:
        return rewritten(file, [((own.id,), DELETE)])
    return rewritten(file, [((), {"patch": {}})]) if "#" in decode(read_bytes(file), "").text else None
