"""The rolls that a record can make at a press."""

from dataclasses import dataclass
from typing import Any

from ..formula import Formula, condition_met, filled, identity, shown
from ..procedure import option_id
from ..reading import Map
from ..record import Record
from ..ruleset import Plan, plan_of
from ..schema import label_of
from .written import if_it_still_holds, scopes_of, written_for


@dataclass(frozen=True)
class Move:
    id: str
    name: str
    group: str  # its heading, if there is one for each of some things
    note: str
    is_at_hand: bool
    plan: Plan
    inputs: dict[str, Any]
    written: Map

    @property
    def role(self) -> str:
        """That of the one who makes it. It is empty if only the party has one."""
        return str(role) if (role := self.written.get("as")) in self.plan.roles else next(iter(self.plan.people), "")

    @property
    def helps(self) -> bool:
        """Whether it is for a friend, or for herself."""
        return bool(self.written.get("helps"))

    @property
    def against(self) -> str | None:
        """The role of its target."""
        role = self.written.get("against")
        return str(role) if role in self.plan.roles else None


def moves_of(record: Record, key: str = "moves") -> list[Move]:
    """Those that she can make as she now is, or with `each_round`, those that are made for her."""
    ruleset, moves = record.ruleset, []
    for name, written in written_for(record, key).items():
        with if_it_still_holds(record, written):
            plan = plan_of(ruleset, ruleset.require("procedure", written["use"], written.place_of("use")))
            for scope in scopes_of(record, written) if plan.condition.is_met(record.scope) else ():
                given = {key: option_id(each.value(scope)) for key, each in Formula.all_in(written.get("with")).items()}
                own, title, group = name, label_of(name, written), ""
                if "for_each" in written:
                    this = Formula("this").value(scope)
                    own, title, group = f"{name}.{identity(option_id(this))}", shown(this), title
                is_at_hand = "at_hand" in written and condition_met(written, scope, "at_hand")
                moves.append(Move(own, title, group, filled(written, "note", scope), is_at_hand, plan, given, written))
    return moves
