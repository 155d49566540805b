from .authorship import (
    Authorship as Authorship,
    changing as changing,
    commit_checked as commit_checked,
    keep_inside as keep_inside,
    open_to_change as open_to_change,
)
from .cells import column_named as column_named
from .changes import FieldChange as FieldChange, RuleChange as RuleChange
from .choices import (
    NEW_FIELD as NEW_FIELD,
    ColumnPick as ColumnPick,
    ImportAdvice as ImportAdvice,
    ImportChoices as ImportChoices,
)
from .columns import SheetColumn as SheetColumn
from .comparing import Comparison as Comparison, compare as compare, compare_with_parents as compare_with_parents
from .consequences import override_advice as override_advice
from .drifting import drift as drift, noted_afresh as noted_afresh, record_parents as record_parents
from .exporting import (
    FORMATS as FORMATS,
    export_entries as export_entries,
    record_as_json as record_as_json,
    ruleset_as_json as ruleset_as_json,
)
from .importing import (
    Imported as Imported,
    ImportPlan as ImportPlan,
    import_entries as import_entries,
    plan_import as plan_import,
    write_import as write_import,
)
from .json_schemas import json_schema as json_schema
from .lineups import Lineup as Lineup, lineup_of as lineup_of, sample_shifts as sample_shifts
from .packing import also_packed as also_packed, pack as pack
from .provenance import find_entry as find_entry, resolved_fields as resolved_fields
from .renaming import (
    entries_at as entries_at,
    is_own_entry as is_own_entry,
    with_entry_renamed as with_entry_renamed,
    without_entry as without_entry,
)
from .scaffolding import (
    new_entry as new_entry,
    new_party as new_party,
    new_ruleset as new_ruleset,
    write_schemas as write_schemas,
)
from .spreadsheet import SheetFile as SheetFile
from .standing import Standing as Standing, as_figure as as_figure, midway as midway, standing_of as standing_of
