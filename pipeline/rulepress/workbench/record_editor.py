"""A record's form for the length of one request: what it holds, the record that this would be, and saving it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from flask import request

from ..actions import Data, save_changes, save_record, shaped, without_stale_answers
from ..files import file_digest
from ..problems import Problems, RulepressError
from ..reading import FieldPath, Map, read, typed_at
from ..record import Choice, Record, creation_fields, random_record, reference_to
from .bench import bench, view
from .folder import OpenedRecord, OpenedRuleset
from .forms.data import Placed
from .forms.editing import Editing, as_opened, is_sent
from .forms.records import answers_at
from .record_files import tried


class RecordEditor:
    """One that `is_lost` had a file, which has gone."""

    def __init__(
        self,
        rules: OpenedRuleset,
        record_type: str,
        opened: OpenedRecord | None,
        party: Record | None,
        *,
        is_lost: bool = False,
    ) -> None:
        self.opened, self.party, self.type, self.is_lost = opened, party, record_type, is_lost
        self.rules, self.ruleset = rules, party.ruleset if party else rules.usable()
        on_disk = self._read(opened.file) if opened else None
        self.is_unreadable = bool(opened) and not on_disk
        if on_disk is None and is_sent():
            on_disk = as_opened()
        blank = self._shaped(opened.usable().data if opened else {"record": record_type}) if not on_disk else {}
        self.editing = Editing(*on_disk or (blank, ""), self._shaped)
        if not opened and not is_sent():
            self._take(*request.args.get("take", "").partition(".")[::2])
        self.forks = self._forks()
        if chosen := self.forks.get(str(self.data.get("ruleset"))):
            self.rules, self.ruleset = chosen, chosen.usable()
        self._amend(self.data)
        if self.editing.is_edited:
            self._amend(without_stale_answers(self.editing.sent.data, self.data, self._with_answers))

    @staticmethod
    def of(opened: OpenedRecord) -> "RecordEditor":
        record = opened.usable()
        return RecordEditor(view().rules_in(record.ruleset.folder), record.type, opened, record.party)

    @property
    def file(self) -> Path | None:
        return self.opened.file if self.opened else None

    @property
    def data(self) -> Data:
        return self.editing.state.data

    @property
    def is_saved(self) -> bool:
        """Whether her file says, at this moment, all that the form does."""
        is_there = bool(self.opened) and not self.is_unreadable
        return is_there and not self.editing.state.is_dirty and not self.editing.is_behind

    def _take(self, kind: str, name: str) -> None:
        """She starts with the entry from whose page she was begun."""
        fields = self.ruleset.own_fields(self.type).items() if name in self.ruleset.entries.get(kind, ()) else ()
        for key, rules in [each for each in fields if (each[1].each.type, each[1].each.kind) == ("holding", kind)][:1]:
            held = {"id": name}
            self.editing.step(self.editing.state.with_value((key,), held if rules.type == "holding" else [held]))

    def _read(self, file: Path) -> tuple[Data, str] | None:
        with suppress(RulepressError):
            digest = file_digest(file)  # first, so that a change in between is seen at the next look
            if isinstance(data := read(file, Problems()), Map) and typed_at(data, "ruleset")[0]:
                return self._shaped(data), digest
        return None

    def _shaped(self, data: Any) -> Data:
        return shaped(data, self.ruleset.record_schema(self.type), self.ruleset)

    def _forks(self) -> dict[str, OpenedRuleset]:
        """The rulesets that she can move to, by what her file would call them. A member follows her party."""
        if not self.file or self.party:
            return {}
        ours, called = self.ruleset, str(self.editing.saved.get("ruleset"))
        return {
            called if each.folder == ours.folder else reference_to(other, self.file): each
            for each in view().rulesets.values()
            if (other := each.ruleset) and (other.includes(ours.folder) or ours.includes(other.folder))
        }

    def _try(self, data: Data) -> tuple[Placed, Record]:
        placed = Placed(data | {"record": self.type})
        return placed, tried(view(), self.ruleset, placed.data, self.file, self.party)

    def _with_answers(self, data: Data) -> tuple[Record, Callable[[Choice], FieldPath]]:
        placed, record = self._try(data)
        return record, partial(answers_at, placed=placed)

    def _amend(self, data: Data) -> None:
        """Hold this instead, as part of the last step."""
        if (data := self._shaped(data)) != self.data:
            self.editing.state = self.editing.state.refilled(data)
        self.placed, self.record = self._try(self.data)

    def catch_up(self) -> None:
        editing = self.editing
        editing.step(editing.state.merged(editing.saved, editing.digest))
        self._amend(self.data)

    def roll(self) -> None:
        """All that creation fills in is rolled afresh. The rest stays, and so does a name that was typed."""
        rolled = {"choices", *(path[0] for path, _ in creation_fields(self.ruleset, self.type))}
        if self.data.get("name") in self.ruleset.entries["record"].get(self.type, Map()).get("names", ()):
            rolled |= set() if self.file else {"name"}
        kept = {key: value for key, value in self.data.items() if key not in rolled}
        data = kept | self._shaped(random_record(self.ruleset, kept, record_type=self.type).data)
        if "record" not in kept:
            data.pop("record", None)
        self.editing.step(self.editing.state.refilled(data))
        self._amend(self.data)

    def save(self) -> None:
        """She may be unfinished, or against the rules. What her schema cannot read is not written."""
        state = self.editing.state
        if self.is_unreadable:
            raise RulepressError("Nothing was saved, since the file cannot be read. Mend it, and save again.")
        self.editing.check_ready()
        old = self._try(state.base)[1].draft.problems if self.file else ()
        if Problems(self.record.draft.problems).since(old).errors:
            raise RulepressError("Nothing was saved, since a field cannot be read. It is listed among the problems.")
        if file := self.file:
            digest = save_changes(file, self.record, state.base, state.data, state.digest, state.origins)
        else:
            party = self.party.file if self.party else None
            file = save_record(self.record, folder=party.parent if party else view().root, party=party)
            digest = file_digest(file)
            bench().first_saved[self.editing.token] = bench().folder.key_of(file)
        self.opened, self.is_lost = view(afresh=True).records.get(bench().folder.key_of(file)), False
        written = self._read(file)
        self.editing.was_saved(written[0] if written and written[1] == digest else state.data, digest)
        self.forks = self._forks()
        self._amend(self.data)
