"""Says where a character that no font has was written."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from ..problems import Place, Problem
from ..reading import Map, Seq
from .jobs import Job

MOST_NAMED = 5


def unprintable_problems(characters: list[str], job: Job, template: Place) -> list[Problem]:
    """One warning for each text that has any of them."""
    wanted = set(characters)
    texts = [each for each in _texts_of(job) if not wanted.isdisjoint(each[1])] if wanted else []
    if unplaced := wanted.difference(*(text for _, text, _ in texts)):
        texts.append(("this template", "".join(unplaced), template))
    return [_warning(owner, sorted(wanted.intersection(text)), place) for owner, text, place in texts]


def _warning(owner: str, characters: list[str], place: Place | None) -> Problem:
    named = ", ".join(
        f"{each} (U+{ord(each):04X})" if unicodedata.category(each)[0] != "C" else f"U+{ord(each):04X}"
        for each in characters[:MOST_NAMED]
    )
    more = f" and {len(characters) - MOST_NAMED} more" if len(characters) > MOST_NAMED else ""
    return Problem(
        f"No font of the ruleset has {named}{more}, in {owner}. It prints as a box unless this computer has a font "
        "for it. A ruleset can bring its own font in templates/style.css.",
        place,
        "warning",
    )


def _texts_of(job: Job) -> Iterator[tuple[str, str, Place | None]]:
    ruleset, record = job.ruleset, job.record
    sources = [
        (f"the {kind.replace('_', ' ')} '{name}'", data)
        for kind, entries in ruleset.entries.items()
        for name, data in entries.items()
    ]
    sources += [(f"the ruleset '{layer.id}'", layer.manifest) for layer in ruleset.layers]
    sources += [(each.label, each.data) for each in (record, *record.characters, *record.opponents)] if record else []
    for owner, data in sources:
        yield from ((owner, text, place) for text, place in _strings(data, data.place))
    for section in job.handout.sections if job.handout else ():
        for offset, line in enumerate(section.text.split("\n")):
            yield "this handout", line, section.place._replace(line=section.place.line + offset)


def _strings(data: Any, place: Place | None) -> Iterator[tuple[str, Place | None]]:
    if isinstance(data, str):
        yield data, place
    elif isinstance(data, Map):
        for key, value in data.items():
            yield key, data.key_place(key)
            yield from _strings(value, data.place_of(key))
    elif isinstance(data, Seq):
        for item, spot in data.placed():
            yield from _strings(item, spot)
