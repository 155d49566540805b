"""What a record's weapons, spells and the like come to in her hands, before any die falls."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, NoReturn

from ..formula import filled, selected, selector_of
from ..problems import RulepressError
from ..procedure import Forecast, named_inputs, option_id
from ..reading import Map
from ..record import Entry, FigureWork, Record
from ..ruleset import plan_of
from ..schema import label_of


class Foreseen(NamedTuple):
    """`figures` are those on the face of its card that a procedure works out, by their names."""

    name: str
    figures: dict[str, str]


def foreseen(record: Record) -> dict[str, list[Foreseen]]:
    """By the plural of each kind's name. It leaves out whatever fails, since she may be unfit for a roll."""
    found: dict[str, list[Foreseen]] = {}
    for kind, declared in record.ruleset.kinds.items():
        card = declared.get("card", Map())
        if kind in record.valued_kinds or not any("use" in each for each in card.get("figures", Map()).values()):
            continue
        with suppress(RulepressError):
            entries = [*record.held(kind), *(each for each in record.written_out if each.kind == kind)]
            also = selected(selector_of(card["also"]), record.scope) if "also" in card else ()
            entries += [each for each in also if isinstance(each, Entry)]
            if rows := [
                Foreseen(each.label, figures) for each in entries if (figures := dict(_figures(record, each, card)))
            ]:
                found[record.ruleset.plural_name(kind)] = rows
    return found


def _figures(record: Record, entry: Entry, card: Map) -> Iterator[tuple[str, str]]:
    work, fields = FigureWork(entry, partial(_forecast, record), is_held=True), record.ruleset.held_fields(entry.kind)
    for key in (*card.get("badge", ()), *card.get("strip", ())):
        with suppress(RulepressError):
            if "use" in (figure := card["figures"].get(key, ())) and (worked := work.of(figure)):
                usual = fields[key].label(key) if key in fields else label_of(key)
                yield filled(figure, "name", work.scope) or usual, worked.text


def _forecast(record: Record, procedure: str, given: dict[str, Any]) -> Forecast:
    def no_dice(*_: object) -> NoReturn:
        raise RulepressError("This depends on the dice.")

    roles = {key: each for key, each in given.items() if isinstance(each, Record)}
    inputs = {key: option_id(each) for key, each in given.items() if key not in roles}
    # She is not seated as for a roll, which would refuse her while she is half made.
    ruleset, party = record.ruleset, record.party
    plan = plan_of(ruleset, ruleset.require("procedure", procedure))
    cast: dict[str, Record | None] = {
        key: party for key, role in plan.roles.items() if party and role.record == "party"
    }
    return Forecast(ruleset, plan, named_inputs(plan, inputs), cast | roles, no_dice)
