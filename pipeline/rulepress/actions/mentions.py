"""Where parties and encounters name a record, and the edits that follow her to a new name or take her out."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..filenames import YAML_SUFFIXES
from ..ids import to_id
from ..play import in_turn_order
from ..problems import RulepressError
from ..reading import DELETE, FieldPath, Rearranged, Rekeyed, typed_at
from ..record import Record, RecordFile, characters_called, file_names_in, handle_for, original_for, path_beside
from .edits import Edits

Respelling = Callable[[str], str | None]  # gives a word's successor, or None if it is to go


class Newcomer(NamedTuple):
    """What a record is about to be called."""

    file: Path
    name: str


def _respelt(typed: Any, path: FieldPath, respell: Respelling) -> Edits:
    """Through one word, a list of them, the keys of a group, or lines such as `raider: 3` and `{from: raider}`."""
    if isinstance(typed, str):
        if (word := respell(typed)) != typed:
            yield path, DELETE if word is None else word
    elif isinstance(typed, dict):
        named = next((key for key in typed if to_id(key) == "from"), None) if path[0] == "opponents" else None
        words = {key: respell(key) for key in typed} if named is None else {named: respell(str(typed[named]))}
        if words and not any(words.values()):
            yield path, DELETE
        elif named is not None:
            yield from _respelt(typed[named], (*path, named), respell)
        else:
            yield from (((*path, key), Rekeyed(new) if new else DELETE) for key, new in words.items() if new != key)
    elif isinstance(typed, list):
        yield from _of_items([list(_respelt(item, (*path, at), respell)) for at, item in enumerate(typed)], path)


def _of_items(edits: list[list[tuple[FieldPath, Any]]], path: FieldPath) -> Edits:
    """An item that goes takes its comments along."""
    kept = [at for at, own in enumerate(edits) if ((*path, at), DELETE) not in own]
    yield from (edit for at in kept for edit in edits[at])
    if len(kept) < len(edits):
        yield path, Rearranged(kept) if kept else DELETE


def _typed(data: Any, *path: str) -> Any:
    for key in path:
        if isinstance(data, list):  # a group with a dash before each line
            data = {name: part for item in data if isinstance(item, dict) for name, part in item.items()}
        data = (
            next((part for name, part in data.items() if to_id(name) == key), None) if isinstance(data, dict) else None
        )
    return data


def _with_file_name(word: str, file: Path) -> str:
    return word[: max(word.rfind("/"), word.rfind("\\")) + 1] + file.name


def _is_a_file(word: str) -> bool:
    return word.lower().endswith(YAML_SUFFIXES)


def edits_to_party(party: RecordFile, old: Path, new: Path | None, *, stays: bool = False) -> Edits:
    """With `stays`, the new file is listed as well as the old."""

    def is_hers(word: str) -> bool:
        with suppress(RulepressError):
            return path_beside(party.path, word, None) == old
        return False

    def respell(text: str) -> str | None:
        if not any(map(is_hers, words := file_names_in(text))):
            return text
        return (
            ", ".join(
                _with_file_name(each, new) if new and is_hers(each) else each
                for each in words
                if new or not is_hers(each)
            )
            or None
        )

    for side in ("characters", "opponents"):
        typed = typed_at(party.data, side)[0]
        texts = [each for each in (typed if isinstance(typed, list) else [typed]) if isinstance(each, str)]
        if stays and new:
            hers = next((word for text in texts for word in file_names_in(text) if is_hers(word)), None)
            yield from [((side,), [*texts, _with_file_name(hers, new)])] if hers else ()
            continue
        for path, value in _respelt(typed, (side,), respell):
            is_emptied = value is DELETE and len(path) == 1
            yield path, [] if is_emptied else value
            if is_emptied and side == "characters":
                yield ("record",), "party"  # without its characters, nothing else says what it is


def edits_to_lead(encounter: RecordFile, party: Path) -> Edits:
    """For an encounter whose party's file has a new name."""
    yield ("party",), Path(os.path.relpath(party, encounter.path.parent)).as_posix()


class EncounterMentions:
    """Who is who in an encounter, whose `table` is its party as it is in it."""

    def __init__(self, encounter: RecordFile, table: Record, party: Record, her: Path) -> None:
        assert table.encounter
        self.typed, self.table, self.party, self.her, self.encounter = (
            encounter.data,
            table,
            party,
            her,
            table.encounter,
        )
        self.sources: dict[str, tuple[str, Path | None]] = {}  # by each line's word: its stem, and its file if any
        for line in self.encounter.data.get("opponents", ()):
            with suppress(RulepressError):
                stem, original = original_for(party, line["from"], encounter.path)
                self.sources[line["from"]] = stem, original.file

    def refuse_confusion(self, new: Newcomer, *, stays: bool = False) -> None:
        """A line that means somebody else must not come to mean her."""
        for word, (stem, file) in self.sources.items():
            if (stays or file != self.her) and {to_id(word), stem} & {to_id(new.name), handle_for(new.file, ())}:
                raise RulepressError(
                    f"The encounter {self.encounter.name} has another opponent of that name. Choose another.",
                    code="exists",
                )

    def refuse_to_empty(self) -> None:
        """An encounter that names nobody is the whole party's."""
        named = [characters_called(self.party, word) for word in self.encounter.data.get("characters", ())]
        if named and all(each == [str(self.her)] for each in named) and self.party.characters[1:]:
            raise RulepressError(
                f"Nothing was deleted, since the encounter {self.encounter.name} has nobody else of the party in it. "
                f"First name another under 'characters' in {self.encounter.file.name}, or delete that file.",
                code="clash",
            )

    def _handles(self, new: Path | None) -> Respelling:
        before: dict[Path | None, str] = {}
        after: dict[Path | None, str] = {}
        for file in (each.file for each in self.party.characters):
            before[file] = handle_for(file, before.values())
            if new or file != self.her:
                after[file] = handle_for(new if file == self.her else file, after.values())
        characters = {handle: after.get(file) for file, handle in before.items()}
        ours = {stem for stem, file in self.sources.values() if file == self.her}
        others = {stem for stem, _ in self.sources.values()} - ours

        def respell(word: str) -> str | None:
            if (handle := to_id(word)) in characters:
                return word if characters[handle] == handle else characters[handle]
            stem = handle if handle in ours | others else re.sub(r"_[0-9]+$", "", handle)
            if stem not in ours:
                return word
            return handle_for(new, ()) + handle[len(stem) :] if new else None

        return respell

    def edits(self, new: Newcomer | None) -> Edits:
        def successor(word: str) -> str | None:
            if new and _is_a_file(word):
                return _with_file_name(word, new.file)
            return new and (word if to_id(word) == handle_for(new.file, ()) else handle_for(new.file, ()))

        def opponent(word: str) -> str | None:
            return successor(word) if self.sources.get(word, ("", None))[1] == self.her else word

        def character(word: str) -> str | None:
            return successor(word) if characters_called(self.party, word) == [str(self.her)] else word

        handle = self._handles(new and new.file)
        for path, value in _respelt(_typed(self.typed, "opponents"), ("opponents",), opponent):
            yield path, [] if value is DELETE and len(path) == 1 else value
        yield from _respelt(_typed(self.typed, "characters"), ("characters",), character)
        for path in (("without",), ("state", "initiative"), ("state", "opponents")):
            yield from _respelt(_typed(self.typed, *path), path, handle)
        yield from _respelt(
            _typed(self.typed, "state", "turn"), ("state", "turn"), lambda word: self._turn(word, handle)
        )
        yield from self._lasting(handle)

    def _turn(self, word: str, handle: Respelling) -> str | None:
        """If it was hers and she is gone, it passes on."""
        if successor := handle(word):
            return successor
        order = [self.encounter.handles[each.draft.key] for each in in_turn_order(self.table)]
        at = order.index(to_id(word)) if to_id(word) in order else 0
        return next(filter(None, map(handle, (*order[at:], *reversed(order[:at])))), None)

    def _lasting(self, handle: Respelling) -> Edits:
        def of_one(item: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
            for spot, value in _respelt(_typed(item, "who"), (*path, "who"), handle):
                yield path if value is DELETE else spot, value

        path, typed = ("state", "lasting"), _typed(self.typed, "state", "lasting")
        if isinstance(typed, list):
            yield from _of_items([list(of_one(item, (*path, at))) for at, item in enumerate(typed)], path)
        else:
            yield from of_one(typed, path)
