"""The rolls made at each table, a line to a roll, beside the journal of those that were applied."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple

from ..actions import asked_input
from ..formula import shown
from ..ids import to_number
from ..problems import RulepressError, listed, short_path
from ..procedure import Roll, participants_of, refilings, resume_seated
from ..record import Record
from ..ruleset import plan_of
from ..transactions import NOTES, locked

_READ_BYTES = 2_000_000  # from its end: some hundreds of rolls


class Logged(NamedTuple):
    id: str
    time: str
    who: str
    name: str
    told: list[str]
    dice: dict[str, list[str]]
    follows: set[str]  # the ids of the rolls that it goes on from
    changing: set[str]  # the ids of those in its chain that have something to write
    roll: dict[str, Any]
    line: str
    replaces: str
    tells_all: bool  # of its chain, and not only the last roll
    newest: str  # the id of the roll in its chain that the last follow-up made or amended

    def standing(self, applied: set[str]) -> str:
        """How much of it is written to the files."""
        if self.changing <= applied:
            return "applied"
        return "applied, but not its follow-up" if self.tells_all and self.changing & applied else "not applied"

    def can_be_taken_back(self, applied: set[str]) -> bool:
        return bool(self.replaces) and self.id not in applied


class Log:
    def __init__(self, table: Record) -> None:
        assert table.file, "a table is always a saved record"
        self.table, self.name = table, table.file.name
        self.file = table.file.parent / NOTES / "rolls.jsonl"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other tabs from adding to it. Hold it to `add`."""
        with locked([self.file]):
            if self.file.is_symlink():
                raise RulepressError(f"{short_path(self.file)} is a link to somewhere else. Delete it.")
            yield

    def add(self, roll: Roll, after: Logged | None = None) -> None:
        """`after` is the entry that it goes on from, to which taking it back returns."""
        head = roll.chain[0] if len(roll.parts) > 1 or not roll.name else roll
        names = dict.fromkeys(name for each in (roll.chain if head is not roll else [roll]) for name in each.people)
        self._append(
            {
                "time": datetime.now().astimezone().isoformat(timespec="seconds"),
                "line": os.urandom(6).hex(),
                "name": ": ".join(filter(None, (head.name, subject_of(head)))),
                "who": listed(names) if head.procedure and names else "",
                "replaces": after.id if after else "",
                "newest": _newest(roll, after) if after else "",
                "roll": roll.as_json(),
            }
        )

    def withdraw(self, entry: Logged) -> None:
        self._append({"withdraws": entry.line})

    def _append(self, fields: dict[str, Any]) -> None:
        line = json.dumps({"table": self.name} | fields)
        try:
            with self.file.open("ab") as stream:
                stream.write(f"\n{line}".encode())  # the break goes first, so a line that was cut off spoils no other
        except OSError as error:
            raise RulepressError(f"{short_path(self.file)} could not be written: {error.strerror}.") from None

    def entries(self) -> dict[str, Logged]:
        """The newest first. A roll that was judged again is there as it was last told."""
        found: dict[str, Logged] = {}
        withdrawn, names = set(), self._names()
        for line in reversed(self._lines()):
            with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
                if "withdraws" in (data := json.loads(line)):
                    withdrawn.add(data["withdraws"])
                elif data["table"] in names and data.get("line") not in withdrawn:
                    found.setdefault(str(data["roll"]["id"]), _logged(data))
        return found

    def _names(self) -> set[str]:
        """Its table's file may have had others."""
        names = {self.name}
        for each in reversed(refilings(folder := self.file.parent.parent)):
            if each.former_name is not None and each.result in {folder / name for name in names}:
                names.add(each.source.name)
        return names

    def _lines(self) -> list[bytes]:
        if self.file.is_symlink() or self.file.parent.is_symlink():
            return []
        try:
            with self.file.open("rb") as stream:
                stream.seek(max(stream.seek(0, os.SEEK_END) - _READ_BYTES, 0))
                return stream.read().splitlines()
        except OSError:
            return []

    def resumed(self, entry: Logged) -> Roll:
        """A logged roll, over the table as it is now. The log may be a stranger's, so it names only this table's."""
        participants = participants_of(self.table)
        with suppress(KeyError, TypeError, AttributeError):
            made = resume_seated(entry.roll, participants)
            changes = made.due(())
            named = {
                *(change.record for change in changes),
                *(key for each in made.chain for key in each.roles.values()),
            }
            if named <= {None, participants.table_key, *participants.drafts}:
                return made
        raise RulepressError("This roll cannot be taken up, since those who made it are no longer at this table.")


def subject_of(roll: Roll) -> str:
    """What it was made with, such as the skill or the weapon: the first input that is picked from a list."""
    if not roll.before or roll.procedure not in roll.before.ruleset.entries["procedure"]:
        return ""
    plan, records = plan_of(roll.before.ruleset, roll.procedure), roll.before.records
    for name, each in plan.inputs.items():
        if each.one_of and isinstance(value := roll.inputs.get(name), str) and to_number(value) is None:
            roles = {role: records[key] for role, key in roll.roles.items() if key in records}
            return (asked_input(roll.before.ruleset, plan, name, roll.inputs, roles).options or {}).get(value) or shown(
                value
            )
    return ""


def told_once(entries: Iterable[Logged]) -> list[Logged]:
    """Without those that a later one tells again, as when someone is added to a blast."""
    everything = list(entries)
    retold = {name for each in everything if each.tells_all for name in each.follows}
    return [each for each in everything if each.id not in retold]


def _chain(roll: dict[str, Any]) -> list[dict[str, Any]]:
    chain = [roll]
    while earlier := chain[0]["earlier"]:
        chain.insert(0, earlier)
    return chain


def _newest(roll: Roll, before: Logged) -> str:
    known = {each["id"]: tuple(each["told"]) for each in _chain(before.roll)}
    added = (each.id for each in roll.chain if each.id not in known)
    amended = (each.id for each in roll.chain if each.told != known.get(each.id))
    return next(added, "") or next(amended, "")


def _logged(data: dict[str, Any]) -> Logged:
    chain = _chain(roll := data["roll"])
    is_one = bool(roll["name"]) and not any((each.get("asked") or {}).get("beside") for each in chain)
    return Logged(
        str(roll["id"]),
        datetime.fromisoformat(data["time"]).strftime("%a %H:%M"),
        str(data["who"]),
        str(data.get("name") or roll["name"]),
        [str(sentence) for each in ([roll] if is_one else chain) for sentence in each["told"]],
        {name: [*map(str, faces)] for name, faces in roll["dice"].items() if faces},
        {*(str(each["id"]) for each in chain), str(data.get("replaces", ""))} - {str(roll["id"])},
        {str(each["id"]) for each in chain if any(change["record"] for change in (*each["costs"], *each["changes"]))},
        roll,
        str(data.get("line", "")),
        str(data.get("replaces", "")),
        not is_one,
        str(data.get("newest", "")),
    )
