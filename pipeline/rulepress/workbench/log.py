"""The rolls made at each table, a line to a roll, beside the journal of those that were applied."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple

from ..problems import RulepressError, short_path
from ..procedure import Roll, resume_seated
from ..record import Record
from ..transactions import NOTES, locked
from .forms.rolls import members_of, participants_of

_READ_BYTES = 2_000_000  # from its end: some hundreds of rolls


class Logged(NamedTuple):
    id: str
    time: str
    who: str
    name: str
    told: list[str]
    dice: dict[str, list[int]]
    follows: str | None  # the id of the roll before it
    has_changes: bool
    roll: dict[str, Any]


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

    def add(self, roll: Roll, who: str | None = None) -> None:
        names = {each.draft.key: each.label for each in members_of(self.table) if each.type != "party"}
        who = who or " and ".join(dict.fromkeys(names[key] for key in roll.roles.values() if key in names))
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        line = json.dumps({"table": self.name, "time": time, "who": who, "roll": roll.as_json()})
        try:
            with self.file.open("ab") as stream:
                stream.write(f"\n{line}".encode())  # the break goes first, so a line that was cut off spoils no other
        except OSError as error:
            raise RulepressError(f"{short_path(self.file)} could not be written: {error.strerror}.") from None

    def entries(self) -> dict[str, Logged]:
        """The newest first. A roll that was judged again is there as it was last told."""
        found: dict[str, Logged] = {}
        for line in reversed(self._lines()):
            with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
                if (data := json.loads(line))["table"] == self.name:
                    found.setdefault(str(data["roll"]["id"]), _logged(data))
        return found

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
            if named <= {None, *participants.drafts}:
                return made
        raise RulepressError("This roll cannot be taken up, since those who made it are no longer at this table.")


def _logged(data: dict[str, Any]) -> Logged:
    roll = data["roll"]
    return Logged(
        str(roll["id"]),
        datetime.fromisoformat(data["time"]).strftime("%a %H:%M"),
        str(data["who"]),
        str(roll["name"]),
        [*map(str, roll["told"])],
        {name: [*map(int, faces)] for name, faces in roll["dice"].items() if faces},
        roll["earlier"] and str(roll["earlier"]["id"]),
        any(change["record"] for change in (*roll["costs"], *roll["changes"])),
        roll,
    )
