"""The plain sheet: where each part of a record goes, in a game that the template knows nothing of."""

from typing import Any, cast

from ...ruleset import Ruleset, per_ruleset
from ...schema import Field
from ..templating import View
from .ledgers import Ledger, in_order
from .panels import PanelField, Panels
from .plain import BLANK, Plain
from .records import RecordView
from .rules import RulesetView
from .ticks import holds, sheet_rules, ticks_of

_MOST_BOXED = 8  # entries, and half as many values for each
_LINES_OF_A_BLANK = 50


class Sheet(View):
    def __init__(self, record: RecordView) -> None:
        self._record, self._ruleset = record, record._ruleset
        self._rules: dict[str, Field] = record._own_fields
        self._fields = cast(list[Any], record.fields)
        self._kinds: dict[str, Any] = {each.id: each for each in RulesetView(record._audience).entries("kind")}
        valued: list[Any] = record.valued_kinds
        self._scored = {each.id: each for each in valued if each.columns and not self._is_owned(each)}
        self._lists = [each for each in self._fields if each.shape == "held" and (each.many or each.overrides)]
        self._careers = [each for each in self._lists if self._has_careers(each.kind)]
        placed = [*self._lists, *filter(self._feeds_scores, self._fields), *filter(_is_pronouns, self._fields)]
        placed += filter(self._is_ticked, self._fields)
        self.figures = Panels(record, {each.id for each in placed})
        self.figures.identity[:0] = map(self._career, self._careers)

    def _is_owned(self, kind: Any) -> bool:
        """Whether its numbers matter only for those that she holds, as a weapon's do."""
        declared = self._ruleset.kinds[kind.id]
        is_equipment = any(field.overrides for field in self._ruleset.holding_fields(kind.id))
        return is_equipment or ("present" in declared and all(each.held for each in kind.entries))

    def _feeds_scores(self, field: Any) -> bool:
        return field.kind in self._scored and (field.shape == "group" or (field.shape == "line" and field.many))

    def _is_ticked(self, field: Any) -> bool:
        return field.shape == "line" and field.id in sheet_rules(self._ruleset, field.kind).get("ticks", ())

    def _has_careers(self, kind: str | None) -> bool:
        """Whether every entry has levels, as classes have."""
        entries = self._ruleset.entries.get(kind or "", {}).values()
        return bool(entries) and kind not in self._scored and all(each.get("levels", 1) > 1 for each in entries)

    @staticmethod
    def _career(field: Any) -> PanelField:
        return PanelField(field.id, field.name, [f"{each.name} {each._thing.level}" for each in field.value])

    @property
    def scores(self) -> list[View]:
        """The kinds that have numbers for everyone. `marks` are her lists of their entries, such as trained skills."""
        found: list[View] = []
        for name, kind in self._scored.items():
            declared = self._ruleset.values_of(name)
            lists = [each for each in self._fields if each.kind == name and each.many and each.shape != "table"]
            lists = [Plain(**vars(each), beside="") for each in lists if not self._is_ticked(each)]
            ticks = ticks_of(self._record, name, kind.entries)
            is_few = len(kind.entries) <= _MOST_BOXED and len(kind.columns) <= _MOST_BOXED // 2
            found.append(
                Plain(
                    **vars(kind),
                    kind=self._kinds.get(name),
                    main=next((each for each in kind.columns if declared[each.id].get("key_number")), kind.columns[0]),
                    marks=[*ticks, *lists],
                    is_boxed=is_few and not lists and all(len(each.name) <= 16 for each in kind.entries),
                    has_icons=all("icon" in each._data for each in kind.entries),
                    asides={each.id: self._aside(each) for each in kind.entries},
                )
            )
        return [each for each in found if vars(each)["kind"]]

    def _aside(self, entry: Any) -> Any:
        """The entry with numbers that it leans on, as a skill does on an attribute."""
        fields = self._ruleset.kind_fields(entry.kind).items()
        leads = (key for key, each in fields if each.type == "entry" and each.kind in self._scored and not each.hidden)
        return next((entry[key] for key in leads), None)

    @property
    def ledgers(self) -> list[View]:
        """Each has its `kind`, its `heading`, and `spare` lines where she can add to it."""
        named = {each.kind: each for each in self._lists if each not in self._careers and each.kind not in self._scored}
        found = [
            ledger for kind in self._kinds if (ledger := self._ledger(kind, named.get(kind))).table.rows or ledger.spare
        ]
        for ledger in found if self._record.is_blank else ():
            share = min(max(_LINES_OF_A_BLANK // len(found) - 2, 3), 12)
            ledger.spare = sheet_rules(self._ruleset, ledger.kind.id).get("lines", share)
        return sorted((each for each in found if each.table.rows or each.spare), key=self._urgency)

    def _urgency(self, ledger: Any) -> int:
        """First what she rolls, then what she holds only for now, such as conditions."""
        if any(column.is_value for column in ledger.table.columns):
            return 0
        groups = (field for field in self._rules.values() if field.type == "dict")
        is_state = any(each.each.kind == ledger.kind.id for group in groups for each in group.named.values())
        return 1 if is_state and not any(each.kind == ledger.kind.id for each in self._fields) else 2

    def _ledger(self, kind: str, field: Any) -> Any:
        held: list[Any] = list(self._record.held(kind, written_out=True))
        is_career = any(each.kind == kind for each in self._careers)
        ordered = held if is_career else in_order(self._ruleset, kind, held)
        table = Ledger(self._ruleset, kind, ordered, with_values=kind not in self._scored)
        table.marks = [] if kind in self._scored else ticks_of(self._record, kind, held)
        if kind in self._scored:  # its row among the numbers has said the rest
            table.columns = []
            table.rows = [row for row in table.rows if row.statements or row.entry._thing.note or row.text]
        elif not field and not table.columns and any(each.kind == kind for each in self._fields):
            table.rows = [row for row in table.rows if row.has_words]  # its name is at the top
        page = self._kinds[kind]
        has_room = self._has_room(kind, field, held)
        is_one_list = self._record.is_blank and sum(each.kind == kind for each in self._lists) == 1
        heading = field.name if field and is_one_list else page.plural if field or has_room or held[1:] else page.name
        return Plain(kind=page, heading=heading, table=table, spare=int(has_room))

    def _has_room(self, kind: str, field: Any, held: list[Any]) -> bool:
        """Whether she can add to it. A blank has room too for what only comes with something else."""
        record = self._record
        if record.is_blank:
            has_place = kind in self._scored or any(each.kind == kind for each in self._fields)
            return bool(field) or (not has_place and kind in _granted_kinds(self._ruleset))
        if held:
            return bool(field and field.many)
        return bool(field) and holds(record, sheet_rules(self._ruleset, kind), record._thing.scope)

    @property
    def career_kinds(self) -> list[str]:
        """The kinds whose entries go by their levels, as classes do."""
        return [each.kind for each in self._careers]

    @property
    def other_lists(self) -> list[View]:
        """On a blank, the lists that hold entries of any kind."""
        return [each for each in self._lists if each.kind is None and each.value is BLANK]


@per_ruleset
def _granted_kinds(ruleset: Ruleset) -> set[str]:
    grants = (
        each for kind in ruleset.kinds for data in ruleset.entries[kind].values() for each in data.get("grants", ())
    )
    return {ruleset.locate(each["id"], None, each.place)[0] for each in grants}


def _is_pronouns(field: Any) -> bool:
    return bool(field.id == "pronouns" and field.shape == "line")
