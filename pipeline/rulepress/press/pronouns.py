"""Rule texts that call any character "she", turned to the pronouns of the one whose paper they are on."""

import re
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from ..formula import PLACEHOLDER, shown
from ..problems import Place
from ..reading import Map, Seq
from ..record import Record
from ..ruleset import LOOKS, EditedEntries, Ruleset, per_ruleset
from ..schema import Field


class Pronouns(NamedTuple):
    she: str
    her: str
    her_own: str  # as in "her horn"
    hers: str
    herself: str


_KNOWN = {
    "he": Pronouns("he", "him", "his", "his", "himself"),
    "it": Pronouns("it", "it", "its", "its", "itself"),
    "they": Pronouns("", "them", "their", "theirs", "themself"),
}
_PLAIN_NAME = re.compile(r"[^\W_][^\W_]*(?:[ '’.-]{1,2}[^\W_]+)*")  # nothing that Markdown or a formula would read
_LONGEST_NAME = 30

# A formula or an address is passed over.
_PRONOUN = re.compile(rf"{PLACEHOLDER.pattern}|\]\([^)]*\)|\b(?P<word>[Ss]he|[Hh]er(?:s|self)?)\b(?!-)")
# "Her" is the object where no thing of hers can follow: before a stop, a small word, a verb or a state that she is in.
_NO_THING = re.compile(
    r"""[*_]*\s*($|[.,;:!?()"”—–]) | [*_]*\s+(
      a|an|the|no|none|nothing|some|something|any|one|more|much|half|twice|once|too|never|again|this|that|these|those
    | and|or|but|if|unless|until|when|whether|while|as|than|so|like
    | to|in|at|by|for|from|into|of|off|on|with|within|without|after|before|against|along|around|over|through|up|down|out
    | is|are|was|were|has|can|cannot|may|must|does|costs|counts|ends|gains|knocks|sends|stands|went|using|only\s+makes
    | alight|alone|aloud|awake|asleep|away|easier|harder|tougher|ill|flightless|paralysed|unasked|reroll\s+a
    )\b(?![-'’])""",
    re.IGNORECASE | re.VERBOSE,
)
_TAKES_HER = re.compile(r"\b(gives?|costs?|deals?|lets?|pays?|wishes)\s+$", re.IGNORECASE)
_PREPOSITION = re.compile(r"\b(of|off|on|onto|to|from|at|behind|across)\s+$", re.IGNORECASE)
_WHERE_TO = re.compile(r"\s+(back|\d+\s+feet)\b")  # the object after a verb, and hers after a preposition


def pronouns_for(stated: str, name: str) -> Pronouns | None:
    """None if nothing is to change. Where a verb would have to agree with "they", the subject is her name."""
    forms = re.findall(r"[^\W\d_]+", stated.lower())
    if not forms or forms[0] == "she":
        return None
    name = name if len(name) <= _LONGEST_NAME and _PLAIN_NAME.fullmatch(name) else "the character"
    if known := _KNOWN.get(forms[0]):
        return known._replace(she=known.she or name)
    if len(forms) < 2 or "/" not in stated:  # such as "any"
        return _KNOWN["they"]._replace(she=name)
    own = forms[2] if forms[2:] else f"{name}’s"
    return Pronouns(name, forms[1], own, forms[3] if forms[3:] else f"{name}’s", f"{forms[1]}self")


def turned(text: str, pronouns: Pronouns) -> str:
    def turn(found: re.Match[str]) -> str:
        if not (word := found["word"]):
            return found[0]
        form = word.lower()
        if form == "her" and (word == "Her" or not _is_object(text[: found.start()][-20:], text[found.end() :])):
            form = "her_own"
        new: str = getattr(pronouns, form)
        return new[0].upper() + new[1:] if word[0].isupper() else new

    return _PRONOUN.sub(turn, text)


def _is_object(before: str, after: str) -> bool:
    if _WHERE_TO.match(after):
        return not _PREPOSITION.search(before)
    is_left = bool(re.search(r"\bleaves?\s+$", before)) and after.lstrip().startswith("{{")
    return bool(is_left or _NO_THING.match(after) or _TAKES_HER.search(before))


def _is_prose(value: Any, field: Field) -> bool:
    """A formula may compare a single word, or one of a fixed few."""
    return type(value) is str and (
        field.type == "text" or (field.type == "string" and " " in value and not field.allowed)
    )


def stated_by(record: Record) -> str:
    """A ruleset's own field of the name comes first, and may have a default."""
    is_own = "pronouns" in record.ruleset.own_fields(record.type)
    stated = record.fields.field("pronouns") if is_own else record.data.get("pronouns")
    return shown(stated) if stated else ""


def edition_for(record: Record, ruleset: Ruleset) -> Ruleset:
    """The ruleset as it reads on her paper. It gives the same numbers."""
    if not any("pronouns" in layer.manifest for layer in ruleset.layers):
        return ruleset
    pronouns = pronouns_for(stated_by(record), record.name)
    return _edition(ruleset, pronouns) if pronouns else ruleset


@per_ruleset
def _edition(ruleset: Ruleset, pronouns: Pronouns) -> Ruleset:
    @cache
    def says_she(file: str) -> bool:
        return (layer := ruleset.layer_at(Place(file))) is not None and "pronouns" in layer.manifest

    def turn(value: Any, field: Field, place: Place | None) -> Any:
        if isinstance(value, Seq):
            return Seq(value.place, ((turn(item, field.each, spot), spot) for item, spot in value.placed()))
        if isinstance(value, Map):
            kept = (*LOOKS, "source", *(() if place else ("name",)))  # an entry's name is a title, but a value's is not
            twin, parts = value.copy(), (each for each in field.parts(value) if each[0] not in kept)
            twin.update({key: turn(part, inner, value.place_of(key)) for key, part, inner in parts})
            return twin
        is_turned = _is_prose(value, field) and place and says_she(place.file)
        return turned(value, pronouns) if is_turned else value

    def edit(kind: str, name: str, entry: Map) -> Any:
        return turn(entry, ruleset.schema_of(kind, name), entry.place if kind == "value" else None)

    kinds = (kind for kind in ruleset.entries if kind != "schema")
    entries = {kind: EditedEntries(ruleset.entries[kind], partial(edit, kind)) for kind in kinds}
    return replace(ruleset, entries={**ruleset.entries, **entries})
