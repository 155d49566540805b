"""One document to print, and what comes of it."""

from dataclasses import dataclass, field, replace

from .. import limits
from ..files import bundled
from ..problems import Code
from ..reading import Map, plain
from ..record import Draft, Record
from ..ruleset import Ruleset
from . import paper
from .access import Access
from .cache import Cache, key
from .handouts import Handout
from .settings import PrintSettings


@dataclass(frozen=True)
class Job:
    ruleset: Ruleset
    document: str
    settings: PrintSettings
    record: Record | None = None
    handout: Handout | None = None
    is_gm: bool = False
    most_entries: int | None = None  # of each kind, in a trial
    # For its template and for its layout. The limits are those of the process that asks.
    seconds: tuple[float, float] = field(default_factory=lambda: (limits.TEMPLATE_SECONDS, limits.LAYOUT_SECONDS))

    @property
    def declared(self) -> Map:
        return self.ruleset.entries["document"][self.document]

    @property
    def title(self) -> str:
        if self.handout:
            return self.handout.title + (" (GM's copy)" if self.is_gm else "")
        owner = self.record.label if self.record else self.ruleset.name
        return f"{owner}: {self.ruleset.name_of('document', self.document)}"

    @property
    def card_size(self) -> paper.Size | None:
        """A deck's size. `--card-size` leaves alone what has no standard size, such as tokens."""
        if (own := self.declared.get("card_size")) is None:
            return None
        size = paper.card_size(own)
        resized = self.settings.card_size and (size in paper.CARDS.values() or self.settings.only)
        return paper.card_size(self.settings.card_size or "") if resized else size

    def access(self) -> Access:
        """It may read our templates, its rulesets, and the folders of the files being printed."""
        files = [self.handout and self.handout.path, self.record and (self.record.party or self.record).file]
        *parents, top = self.ruleset.layers
        folders = [
            top.folder,
            *(each.folder for each in parents if each.is_bundled),
            *(file.parent for file in files if file),
        ]
        return Access([bundled("templates"), *folders], [each for each in parents if not each.is_bundled])

    @property
    def layout_settings(self) -> object:
        """The settings that can change the output when the HTML is the same."""
        own = self.settings
        cards = (own.paper, own.backs, own.offset, own.margin, own.gap, own.crop_marks) if self.card_size else ()
        return own.format, own.fillable, own.dpi, self.card_size, cards

    @property
    def key(self) -> str:
        """Covers all but the files that `Access` reads."""
        records = [_contents(each.draft) for each in (self.record, self.record and self.record.party) if each]
        return key(
            self.ruleset.fingerprint,
            [layer.folder for layer in self.ruleset.layers],
            self.document,
            self.card_size,
            replace(self.settings, only=()),
            records,
            self.record and (sorted(self.record.switches), sorted(self.record.roll_labels)),
            self.handout,
            self.is_gm,
        )

    def recalled(self, cache: Cache) -> "Printed | None":
        """The result of the same job on the same files, without starting a worker."""
        if (found := cache.get(self.key)) and self.access().unchanged(found[0]["seen"]):
            return Printed.recalled(cache, found[0]["content"], self.access())
        return None


def _contents(draft: Draft) -> object:
    members = [[_contents(each) for each in group] for group in (draft.characters, draft.opponents)]
    return draft.type, draft.file, plain(draft.data), members


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # `.pdf`, `.html`, or each picture's name
    warnings: list[tuple[str, Code]] = field(default_factory=list)  # each with its code
    unprintable: list[str] = field(default_factory=list)  # characters
    template: str = ""

    def keep(self, cache: Cache, name: str, access: Access) -> None:
        notes = [access.seen, list(self.files), self.warnings, self.unprintable, self.template]
        cache.put(name, notes, list(self.files.values()))

    @staticmethod
    def recalled(cache: Cache, name: str, access: Access) -> "Printed | None":
        if (found := cache.get(name)) is None:
            return None
        (seen, endings, *rest), contents = found
        return Printed(dict(zip(endings, contents, strict=True)), *rest) if access.unchanged(seen) else None
