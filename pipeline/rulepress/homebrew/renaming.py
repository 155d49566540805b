"""Rename or delete an entry. Each gives the files as they are to be, for the caller to commit."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..filenames import file_id
from ..formula import FormulaError, mentions, parse, placeholders, selector_node
from ..ids import to_id
from ..problems import Place, Problems, RulepressError
from ..reading import DELETE, Map, Seq, decode, dump, read, read_bytes, set_in
from ..record import Record, rewritten
from ..ruleset import Contribution, Ruleset
from ..schema import Field, MapField
from ..transactions import Contents
from .authorship import Authorship, keep_inside


def is_own_entry(ruleset: Ruleset, kind: str, name: str) -> bool:
    """Whether it is this ruleset's own, and no parent's."""
    return name not in Authorship(ruleset).inherited(kind).entries


def without_entry(ruleset: Ruleset, kind: str, name: str, *, only_changes: bool = False) -> Contents:
    """One that is inherited gets a note that removes it, unless it is only to lose this ruleset's changes."""
    authorship, removal = Authorship(ruleset), {"remove": True}
    own, is_own = authorship.own(kind).get(name), only_changes or is_own_entry(ruleset, kind, name)
    file = Path(own.place.file) if own and own.place else authorship.file_for(kind, file_id(name))
    keep_inside(ruleset, [file])
    if own and not own.alone:
        return {file: rewritten(file, [((own.id,), DELETE if is_own else removal)])}
    return {file: None if is_own else dump(removal).encode()}


def entries_at(ruleset: Ruleset, places: Iterable[Place | None]) -> list[str]:
    """The names of those whose rules are written at these places."""
    starts = sorted(
        (data.place, ruleset.name_of(kind, name))
        for kind, entries in ruleset.entries.items()
        for name, data in entries.items()
        if data.place and kind != "schema"
    )
    nearest = (
        [name for start, name in starts if start.file == each.file and start <= each][-1:] for each in places if each
    )
    return list(dict.fromkeys(name for found in nearest for name in found))


def with_entry_renamed(ruleset: Ruleset, kind: str, old: str, title: str, records: Iterable[Record]) -> Contents:
    """One of its own, with what names it there and in these records. Files elsewhere still find it by its former id."""
    own, new = Authorship(ruleset).own(kind)[old], to_id(file_id(title))
    assert own.place
    if new != old and new in ruleset.entries[kind]:
        raise RulepressError(f"There is a {ruleset.name_of(kind, new)} already. Choose another name.", code="exists")
    home, seeker = Path(own.place.file), _Seeker(ruleset, kind, old)
    spots: dict[Path, Counter[Place]] = defaultdict(Counter)
    spots[home] = Counter()
    for place in seeker.in_rules() if new != old else ():
        if ruleset.layers[-1].encloses(Path(place.file)):
            spots[Path(place.file)][place] += 1
    for place in {each for record in records for each in seeker.in_record(record)} if new != old else ():
        spots[Path(place.file)][place] += 1
    if new != old and not own.alone:
        typed = read(home, Problems())
        spots[home][next(typed.key_place(key) for key in typed if to_id(key) == old)] += 1
    words = "|".join(map(_spellings, sorted(seeker.spellings, key=len, reverse=True)))
    contents: dict[Path, bytes | None] = {}
    for file, places in spots.items():
        saved = decode(read_bytes(file), str(file))
        text = _replaced(saved.text, places, re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE), new)
        contents[file] = saved.encode(_retitled(text, own, title, new) if file == home else text)
    if own.alone and new != old:
        if (moved := home.with_stem(new)).exists():
            raise RulepressError(f"There is a file {moved.name} already. Choose another name.", code="exists")
        contents |= {moved: contents[home], home: None}
    return contents


def _spellings(name: str) -> str:
    return "[-_ ]".join("['’]?".join(map(re.escape, word)) for word in name.split("_"))


def _retitled(text: str, own: Contribution, title: str, new: str) -> str:
    path = () if own.alone else (new,)
    text = set_in(text, (*path, "name"), title)
    former = [each for each in (*own.data.get("former_ids", ()), own.id) if each != new]
    return set_in(text, (*path, "former_ids"), former or DELETE) if new != own.id else text


def _replaced(text: str, places: Counter[Place], word: re.Pattern[str], new: str) -> str:
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    spans = set()
    for place, count in places.items():
        matches = word.finditer(text, starts[place.line - 1] + place.column - 1)
        spans |= {found.span() for found, _ in zip(matches, range(count), strict=False)}
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class _Seeker:
    """Finds where an entry is named. Prose is left alone, and so is a word that could mean something else."""

    def __init__(self, ruleset: Ruleset, kind: str, name: str) -> None:
        self.ruleset, self.kind, self.name = ruleset, kind, name
        self.spellings = {name, to_id(ruleset.name_of(kind, name))}
        self.is_unique = ruleset.names.get(name) == [(kind, name)]

    def in_rules(self) -> Iterator[Place]:
        for kind, entries in self.ruleset.entries.items():
            for name, data in entries.items() if kind != "schema" else ():
                yield from self._within(data, self.ruleset.schema_of(kind, name), None)

    def in_record(self, record: Record) -> Iterator[Place]:
        yield from self._within(record.data, self.ruleset.record_schema(record.type), None)
        if encounter := record.draft.encounter:
            yield from self._within(encounter.data.get("opponents"), Field("any"), None)

    def _within(self, value: Any, field: Field, place: Place | None) -> Iterator[Place]:
        if isinstance(value, Map):
            for key, part in value.items():
                is_free = isinstance(field, MapField) or field.type == "any"
                if is_free and self._names_it(key.partition(".")[0], field.key) and (spot := value.key_place(key)):
                    yield spot
                if key != "former_ids":
                    yield from self._within(part, field.inside(key), value.place_of(key))
        elif isinstance(value, Seq):
            for item, spot in value.placed():
                yield from self._within(item, field.each, spot)
        elif isinstance(value, str) and place and place.file:
            yield from [place] * self._mentions(value, field)

    def _names_it(self, word: str, field: Field) -> bool:
        is_of_kind = field.kind == self.kind if field.kind else self.is_unique
        return word == f"{self.kind}.{self.name}" or (is_of_kind and to_id(word) in self.spellings)

    def _mentions(self, text: str, field: Field) -> int:
        if field.type in ("entry", "any"):
            return self._names_it(text, field)
        formulas = [text] * (field.type == "formula")
        formulas += (
            [formula for formula, _ in placeholders(text)]
            if field.type == "text" and self.name not in _prose(text)
            else []
        )
        with suppress(FormulaError):
            nodes = (selector_node(each) if field.type == "formula" else parse(each) for each in formulas)
            return self.is_unique * sum(name == self.name for node in nodes for name, _ in mentions(node))
        return 0


def _prose(text: str) -> str:
    return to_id(re.sub(r"\{\{.*?\}\}", " ", text))
