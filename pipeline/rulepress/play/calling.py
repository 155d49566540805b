"""Whom the words that a GM types mean: `ash`, `raider-2`, `r2`, `raiders`, `party`."""

from ..ids import loosely, to_id
from ..problems import RulepressError, listed, suggest
from ..record import Record, handle_for, meant_by
from .order import is_out, sides


def handle_of(record: Record) -> str:
    own = record.encounter and record.encounter.handles.get(record.draft.key)
    return own or handle_for(record.file, ())


def everyone_called(people: list[Record], table: Record | None, word: str, *, exactly: bool = False) -> list[Record]:
    """One person, or all of a group that is named. Nobody if the word fits nobody."""
    names = {each: (handle_of(each), each.name) for each in people}
    typed = to_id(word)
    if found := [each for each, own in names.items() if typed in map(to_id, own)]:
        return _only(found, word)
    if group := _group(names, table, loosely(word)):
        return [each for each in group if not is_out(each)] if group[0].draft.inside else group
    return [] if exactly else _only(meant_by(word, names), word)


def _group(names: dict[Record, tuple[str, str]], table: Record | None, typed: str) -> list[Record]:
    if table:
        ours, theirs = sides(table)
        if side := {"party": ours, "opponents": theirs, "foes": theirs, "everyone": ours + theirs}.get(typed):
            return side
    elif typed in ("party", "everyone"):
        return list(names)
    stems = {each: [loosely(name).rstrip("0123456789").rstrip("_") for name in own] for each, own in names.items()}
    return [
        each
        for each, own in stems.items()
        if each.draft.inside and any(f"_{stem}{end}".endswith(f"_{typed}") for stem in own for end in ("s", "es"))
    ]


def _only(found: list[Record], word: str) -> list[Record]:
    if len(found) > 1:
        handles = listed((typed_name(each) for each in found), "or")
        raise RulepressError(f"'{word}' could be {handles}.", code="wrong_choice")
    return found


def typed_name(record: Record) -> str:
    return handle_of(record).replace("_", "-")


def nobody_called(word: str, people: list[Record]) -> RulepressError:
    names = list(map(typed_name, people))
    hint = suggest(word.lower(), names) or f" Here are {listed(names)}. Others have to join the party or an encounter."
    return RulepressError(f"Nobody here is called '{word}'.{hint}", code="unknown_name")


def people_called(people: list[Record], table: Record | None, words: str) -> list[Record]:
    """Commas divide several. It raises if one is unknown."""
    found = []
    for word in filter(None, map(str.strip, words.split(","))):
        if not (meant := everyone_called(people, table, word)):
            raise nobody_called(word, people)
        found += meant
    return list(dict.fromkeys(found))
