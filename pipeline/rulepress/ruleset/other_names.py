"""The tables in which a typed word is looked up when it is no id. Each is made when it is first needed."""

import re
from collections.abc import Container, Iterable, Mapping

from ..formula import identity
from ..ids import loosely, old_spellings, other_numbers, to_id, unambiguous, without_accents
from ..reading import Map

_COUNTED = (
    re.compile(r"(?P<count>[1-9][0-9]{0,8})(?:_?x)?_(?P<name>.+)"),
    re.compile(r"(?P<name>.+)_x_?(?P<count>[1-9][0-9]{0,8})"),
)


def also_called(entry: Map) -> list[str]:
    """A kind's schema may have a field of its own by this name, which can hold anything."""
    said = entry.get("also_called", ())
    words = said if isinstance(said, list) else [said]
    return [identity(word) for word in words if isinstance(word, str)]


def by_own_names(entries: Mapping[str, Map]) -> dict[str, str]:
    """Ids, then former ids, then printed names."""
    names = {to_id(identity(entry["name"])): name for name, entry in entries.items() if "name" in entry}
    former = {old: name for name, entry in entries.items() for old in entry.get("former_ids", ())}
    return names | old_spellings(entries) | former | {name: name for name in entries}


def by_other_names(entries: Mapping[str, Map]) -> dict[str, str]:
    return unambiguous((to_id(word), name) for name, entry in entries.items() for word in also_called(entry))


def by_loose_names(names: Mapping[str, str]) -> dict[str, str]:
    """Each name without its accents, in the plural or the singular, and turned about, as `10mm pistol` is."""
    plain = [(without_accents(word), name) for word, name in names.items()]
    forms = ((form, name) for word, name in (*plain, *names.items()) for form in other_numbers(word))
    turned = ((each, name) for word, name in plain for form in _turned(word) for each in (form, *other_numbers(form)))
    meanings = list(forms)
    taken = {word for word, _ in (*meanings, *plain)}
    return unambiguous(each for each in turned if each[0] not in taken) | unambiguous(meanings) | unambiguous(plain)


def _turned(word: str) -> set[str]:
    """With its first word last, or its last word first, unless that would read as a count."""
    words = word.split("_")
    forms = {"_".join(words[at:] + words[:at]) for at in (1, -1)} - {word}
    return {form for form in forms if not any(counts_in(form))}


def with_the_words_of(word: str, names: Mapping[str, str], sorts: Container[str]) -> list[str]:
    """The entries whose names have all of a word's words, and at most one more.

    The `sorts` are words for their kind, which do not count. So `leather armor` finds `leather_barding`.
    """
    typed = {each for each in loosely(word).split("_") if each not in sorts}
    spare: dict[int, set[str]] = {}
    for other, name in names.items() if sum(map(len, typed)) >= 4 else ():
        if typed <= (own := {each for each in without_accents(other).split("_") if each not in sorts}):
            spare.setdefault(len(own - typed), set()).add(name)
    return sorted(spare.get(0) or spare.get(1) or ())


def counts_in(word: str) -> Iterable[tuple[int, str]]:
    """The count and the name that `3_potions`, `3x_potion` or `potion_x3` may be."""
    return ((int(found["count"]), found["name"]) for each in _COUNTED if (found := each.fullmatch(word)))
