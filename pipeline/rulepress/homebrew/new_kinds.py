"""A kind that an import brings with it: its name, its schema, the ruleset as it would be, and its files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..filenames import file_id
from ..ids import loosely, to_id
from ..problems import Place, Problem, Problems, RulepressError, nearest, short_path
from ..reading import decode, dump, located, read_bytes
from ..record import rewritten
from ..ruleset import BUILT_IN, Ruleset, entry_schema
from ..schema import Schemas, conform, core_schemas, label_of
from .authorship import Authorship
from .cells import column_named, without_unit
from .choices import ImportChoices
from .columns import SheetColumn
from .proposing import Rules, odd_among_numbers, rules_for, words_in
from .row_problems import CELL
from .scaffolding import wired
from .spreadsheet import Spreadsheet

_A_SLIP = 0.8  # how like another kind's name a word is before it is taken for a slip
_A_SLIP_IN_A_WORD = 0.9
_NOTICE = "# Proposed from the rows that were first imported. Change it freely, as by adding a word to 'allowed'.\n"


@dataclass(frozen=True)
class NewKind:
    id: str
    declared: dict[str, Any] | None  # None if the kind is there, and only gains fields
    schema: dict[str, Rules] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)

    def fitted_to(self, ruleset: Ruleset, sheet: Spreadsheet, columns: list[SheetColumn]) -> "NewKind":
        shared, schema, places = ruleset.schema_of(self.id).named, {}, {}
        has_text = any(column.field == "text" for column in columns)
        for column in columns:
            if column.field and not column_named(column.field, shared):
                rules = rules_for(cells := column.cells(sheet), sheet.origin)
                # What a few rows have deep inside them is for programs, and the text says it already.
                is_inner = rules["type"] == "dict" or column.steps not in ((), ("name",))
                rules |= {"hidden": True} if has_text and is_inner and 2 * len(cells) < len(sheet.rows) else {}
                schema[column.field], places[column.field] = rules | _labelled(column, rules), column.place
        return replace(self, schema=schema, places=places)

    def doubts(self, sheet: Spreadsheet, columns: list[SheetColumn]) -> Iterator[Problem]:
        """A slip in the rows would otherwise shape the schema unseen."""
        for column in (each for each in columns if each.field in self.schema):
            cells = {row: column.cell(each) for row, each in sheet.rows.items()}
            for row, message in _slips(self.schema[column.field], cells):
                yield Problem(message, Place(CELL, row, column.number), "warning", code="guessed")

    def tried_in(self, ruleset: Ruleset, problems: Problems) -> Ruleset:
        top = Place(CELL, 0, 0)
        schema, entries = located({}, top), dict(ruleset.entries)
        if present := ruleset.schemas.written.get(self.id):
            schema = present.copy()
        for key, rules in self.schema.items():
            schema.put(key, located(rules, self.places[key]), self.places[key], self.places[key])
        if self.declared is not None:
            declared = conform(located(self.declared, top), entry_schema("kind", None), problems, top, self.id)
            entries |= {"kind": {**entries["kind"], self.id: declared}, self.id: {}}
        entries["schema"] = {**entries["schema"], self.id: schema}
        schemas = Schemas({**ruleset.schemas.written, self.id: schema}, problems, core_schemas(), ruleset.schemas.units)
        return replace(ruleset, entries=entries, schemas=schemas)

    def contents(self, ruleset: Ruleset) -> dict[Path, bytes]:
        authorship, files = Authorship(ruleset), {}
        if self.declared is not None:
            file = _unused(authorship.file_for("kind", self.id))
            files[file] = (wired("kind", file, ruleset.folder) + dump(self.declared)).encode()
        text = _NOTICE + "".join(
            f"{dump(key, inline=True)}: {dump(rules, inline=True)}\n" for key, rules in self.schema.items()
        )
        own = authorship.own("schema").get(self.id) if self.schema else None
        if own and own.place and (own.data or not own.alone):
            file, top = Path(own.place.file), () if own.alone else (own.id,)
            files[file] = rewritten(file, [((*top, key), rules) for key, rules in self.schema.items()])
        elif own and own.place:
            saved = decode(read_bytes(file := Path(own.place.file)), own.place.file)
            comments = "".join(line for line in saved.text.splitlines(keepends=True) if line.strip() != "{}")
            files[file] = saved.encode(f"{comments.rstrip()}\n\n{text}")
        elif self.schema:
            file = _unused(authorship.file_for("schema", self.id))
            files[file] = (wired("schema", file, ruleset.folder) + text).encode()
        return files


def kind_to_fill(ruleset: Ruleset, word: str, choices: ImportChoices) -> tuple[str, NewKind | None]:
    """The kind that a word names, and what there is to make of it if it is new or still blank."""
    words = {each: kind for kind in ruleset.entries for each in ruleset.kind_words(kind)}
    kind, plural = _singular_and_plural(file_id(word))
    try:
        known = ruleset.kind_called(word)
    except RulepressError:
        known = words.get(to_id(word)) or words.get(kind) or words.get(plural) or ""
    if known:
        return known, NewKind(known, None) if _is_blank(ruleset, known) else None
    if not choices.new_kind and (near := nearest(to_id(word), words, _A_SLIP)):
        message = f"There is no kind called '{word}'. Did you mean '{near}'? {choices.advice.new_kind}"
        raise RulepressError(message, code="unknown_name")
    if kind in ruleset.entries["schema"] or kind in ruleset.record_types:
        raise RulepressError(f"'{kind}' already has a meaning here. Call the kind something else.", code="clash")
    return kind, NewKind(kind, {"name": label_of(kind), "plural": plural.replace("_", " ")})


def _slips(rules: Rules, cells: dict[int, Any]) -> Iterator[tuple[int, str]]:
    for row, text in odd_among_numbers(cells).items() if rules["type"] == "string" else ():
        yield row, f"'{text[:40]}' is no number, as the others are, so the whole column is taken for words."
    allowed = (rules["schema"] if rules["type"] == "list" else rules).get("allowed", ())
    rows = {word: [row for row, cell in cells.items() if word in words_in([cell])] for word in allowed}
    for word, its_rows in rows.items():
        commoner = {loosely(each): each for each in rows if len(rows[each]) > 2 * len(its_rows)}
        if near := nearest(loosely(word), commoner, _A_SLIP_IN_A_WORD):
            yield from ((row, f"'{word}' may be a slip for '{commoner[near]}'. Both are allowed.") for row in its_rows)


def can_grow(ruleset: Ruleset, kind: str) -> bool:
    """Whether the ruleset has the kind's whole schema in a file of its own, or has declared it with none."""
    if kind in BUILT_IN:
        return False
    authorship = Authorship(ruleset)
    said = authorship.own("schema" if kind in ruleset.entries["schema"] else "kind").get(kind)
    return bool(said and said.action == "add")


def _is_blank(ruleset: Ruleset, kind: str) -> bool:
    """As `rulepress new kind` leaves it."""
    if kind in BUILT_IN or ruleset.entries[kind] or ruleset.entries["schema"].get(kind):
        return False
    authorship = Authorship(ruleset)
    declared, schema = authorship.own("kind").get(kind), authorship.own("schema").get(kind)
    is_free = (schema.alone and schema.action == "add") if schema else kind not in ruleset.entries["schema"]
    return bool(declared and declared.action == "add" and is_free)


def _singular_and_plural(word: str) -> tuple[str, str]:
    for ending, singular in (("(?<=..)ies$", "y"), ("(?<=ss|ch|sh)es$|(?<=x)es$", ""), ("(?<=.[^sui_])s$", "")):
        if re.search(ending, word):
            return re.sub(ending, singular, word), word
    if re.search("[^aeiou]y$", word):
        return word, f"{word[:-1]}ies"
    return word, word + ("es" if re.search("(s|x|ch|sh)$", word) else "s")


def _labelled(column: SheetColumn, rules: Rules) -> Rules:
    """`Weight (lb)` gives a unit, and `HP` keeps its capitals."""
    heading = " ".join(column.heading.split())
    words = without_unit(heading)
    if column.steps or not column.field.endswith(to_id(words)) or not to_id(words):
        return {}
    unit = heading[len(words) :].strip(" ()[]") if rules["type"] in ("integer", "number") else ""
    label = words if unit else heading
    label = label_of(to_id(label)) if label == to_id(label) else label[0].upper() + label[1:]
    return ({"name": label} if label != label_of(column.field) else {}) | ({"unit": unit} if unit else {})


def _unused(file: Path) -> Path:
    if file.exists():
        raise RulepressError(f"{short_path(file)} is there already. Call the kind something else.", code="exists")
    return file
