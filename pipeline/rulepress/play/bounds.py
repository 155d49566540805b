"""How far the numbers in a record's state may be moved by hand."""

from ..formula import Formula, Number, as_number, worked_out
from ..problems import RulepressError
from ..reading import FieldPath
from ..record import Breach, Record, field_named
from .written import if_it_still_holds, scopes_of, written_for


def ceilings_of(record: Record) -> dict[FieldPath, Number]:
    """The most that each can be raised to, where her type says."""
    found = {}
    for written in written_for(record, "tracks").values():
        with if_it_still_holds(record, written):
            for scope in scopes_of(record, written):
                named = field_named(Formula(written["field"], written.place_of("field")), scope)
                if named and (most := worked_out(Formula.at(written, "max"), scope, as_number)) is not None:
                    found[(*(named[0].path or ()), named[1])] = most
    return found


def refuse_breaches(before: Record, after: Record, path: FieldPath) -> None:
    """If moving that field has broken a check: one that points at it, or one that would stop her rolls."""
    known = {(each.rule, each.path) for each in before.breaches if isinstance(each, Breach)}
    for each in (each for each in after.breaches if isinstance(each, Breach) and each.code == "broken_check"):
        is_about_it = each.path and path[: len(each.path)] == each.path
        if (each.is_error or is_about_it) and (each.rule, each.path) not in known:
            raise RulepressError(f"{after.label}: {each.message}", code="out_of_bounds")
