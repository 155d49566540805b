from .checking import check as check
from .choices import (
    OpenChoice as OpenChoice,
    asked_choices as asked_choices,
    open_choices as open_choices,
    without_stale_answers as without_stale_answers,
)
from .describing import (
    Description as Description,
    describe_entry as describe_entry,
    descriptions as descriptions,
    text_of as text_of,
)
from .edits import Data as Data, Edits as Edits, edits_between as edits_between, shaped as shaped
from .faults import once_each as once_each
from .filing import (
    Filing as Filing,
    Neighbours as Neighbours,
    delete_record as delete_record,
    duplicate_record as duplicate_record,
    rename_record as rename_record,
    undo_refiling as undo_refiling,
)
from .finding import (
    Found as Found,
    default_targets as default_targets,
    find_files as find_files,
    targets_in as targets_in,
)
from .forecasts import Foreseen as Foreseen, foreseen as foreseen
from .forks import Packed as Packed, pack_fork as pack_fork, start_fork as start_fork
from .inputs import AskedInput as AskedInput, asked_input as asked_input, procedure_inputs as procedure_inputs
from .record_trials import entry_faults as entry_faults
from .roll_trials import throws_of as throws_of
from .samples import borrow_samples as borrow_samples
from .saving import (
    Changed as Changed,
    file_for as file_for,
    record_name as record_name,
    save_changes as save_changes,
    save_record as save_record,
)
from .searching import search as search
from .translating import WordsFile as WordsFile, new_words as new_words
