from .actions import (
    AskedInput as AskedInput,
    Description as Description,
    Found as Found,
    OpenChoice as OpenChoice,
    Packed as Packed,
    check as check,
    describe_entry as describe_entry,
    file_for as file_for,
    find_files as find_files,
    open_choices as open_choices,
    pack_fork as pack_fork,
    procedure_inputs as procedure_inputs,
    save_record as save_record,
    start_fork as start_fork,
)
from .examples import ExampleResult as ExampleResult, run_examples as run_examples
from .homebrew import (
    Comparison as Comparison,
    Imported as Imported,
    compare as compare,
    export_entries as export_entries,
    import_entries as import_entries,
    pack as pack,
)
from .odds import Odds as Odds, OverBudgetError as OverBudgetError, dice_odds as dice_odds, find_odds as find_odds
from .play import (
    Glance as Glance,
    Threat as Threat,
    danger as danger,
    end_encounter as end_encounter,
    glance as glance,
    new_encounter as new_encounter,
    next_turn as next_turn,
    reset_encounter as reset_encounter,
    set_condition as set_condition,
    start_encounter as start_encounter,
)
from .press import Build as Build, PrintSettings as PrintSettings, build as build, documents_for as documents_for
from .problems import Place as Place, Problem as Problem, RulepressError as RulepressError
from .procedure import (
    Applied as Applied,
    FollowUp as FollowUp,
    Roll as Roll,
    apply as apply,
    follow as follow,
    history as history,
    judge_again as judge_again,
    resume as resume,
    roll as roll,
    roll_dice as roll_dice,
    shuffle as shuffle,
    undo as undo,
)
from .record import (
    Record as Record,
    load_record as load_record,
    make_record as make_record,
    random_record as random_record,
)
from .ruleset import Ruleset as Ruleset, bundled_rulesets as bundled_rulesets, load_ruleset as load_ruleset

__version__: str
