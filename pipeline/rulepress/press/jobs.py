"""One document to print, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .. import limits
from ..files import bundled
from ..problems import Code, Problem
from ..reading import Map, plain
from ..record import Draft, Record
from ..ruleset import Ruleset
from ..words import say
from . import paper
from .access import Access
from .cache import Cache, key
from .handouts import Handout
from .settings import PrintSettings

CALIBRATION = "calibration"  # the document that measures a duplex printer


@dataclass(frozen=True)
class Job:
    ruleset: Ruleset
    document: str
    settings: PrintSettings
    record: Record | None = None
    handout: Handout | None = None
    is_gm: bool = False
    most_entries: Mapping[str, int] | None = None  # of each kind, in a trial
    is_shared: bool = False  # a character's deck, for all of a party's characters at once
    book_pages: Mapping[str, int] = field(default_factory=dict)  # where the rulebook has each entry
    # For its template and for its layout. The limits are those of the process that asks.
    seconds: tuple[float, float] = field(default_factory=lambda: (limits.TEMPLATE_SECONDS, limits.LAYOUT_SECONDS))

    @property
    def declared(self) -> Map:
        return self.ruleset.entries["document"][self.document]

    @property
    def parts(self) -> list["Job"]:
        """The jobs whose pages make up this one's."""
        if self.is_shared and self.record:
            return [replace(self, record=each) for each in self.record.characters]
        return [self]

    @property
    def title(self) -> str:
        if self.handout:
            return say("{title} (GM's copy)", title=self.handout.title) if self.is_gm else self.handout.title
        encounter = self.record and self.record.draft.encounter
        owner = encounter.name if encounter else self.record.label if self.record else self.ruleset.name
        return f"{owner}: {self.ruleset.name_of('document', self.document)}"

    @property
    def card_size(self) -> paper.Size | None:
        """A deck's size. `--card-size` leaves alone what has no standard size, such as tokens."""
        if (own := self.declared.get("card_size")) is None:
            return None
        size = paper.card_size(own)
        resized = self.settings.card_size and (size in paper.CARDS.values() or self.settings.only)
        return paper.card_size(self.settings.card_size or "") if resized else size

    @property
    def folds(self) -> bool:
        """Whether it prints as a booklet. A form is drawn for a whole page, so it folds only on paper twice as big."""
        declared = self.declared
        if not self.settings.booklet or self.card_size or declared.get("landscape") or self.document == CALIBRATION:
            return False
        is_form = "blank" in declared or {"ruleset", "handout"}.isdisjoint(declared.get("for") or ["ruleset"])
        return self.settings.paper in paper.DOUBLE_PAPERS or not is_form

    @property
    def is_half_size(self) -> bool:
        """It is laid out on the half page and not shrunk to it, which would take its type under 7 pt."""
        return self.folds and self.settings.paper in paper.PAPERS

    @property
    def page_size(self) -> paper.Size:
        """Of one page as the reader holds it."""
        whole = paper.PAPERS[self.settings.plain_paper]
        if self.is_half_size:
            return whole.folded
        return self.card_size or (whole.turned if self.declared.get("landscape") else whole)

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
        cards = (own.plain_paper, own.backs, own.offset, own.margin, own.gap, own.crop_marks) if self.card_size else ()
        return own.format, own.fillable, own.dpi, own.bleed, self.page_size, self.folds, self.edge, cards

    @property
    def edge(self) -> str:
        """The edge that its sheets turn on, or none if it can be printed on one side."""
        own = self.settings
        if self.folds:
            return "short-edge"
        if self.document == CALIBRATION:
            return own.backs if own.duplex else "long-edge"
        if not (self.card_size and own.duplex):
            return "none"
        if own.bleed is None:
            return own.backs
        # A print shop wants each back the same way up as its front.
        return "short-edge" if self.card_size.width > self.card_size.height else "long-edge"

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
            self.is_shared,
            self.book_pages,
        )

    def recalled(self, cache: Cache) -> "Printed | None":
        """The result of the same job on the same files, without starting a worker."""
        if (found := cache.get(self.key)) and self.access().unchanged(found[0]["seen"]):
            return Printed.recalled(cache, found[0]["content"], self.access())
        return None


def _contents(draft: Draft) -> object:
    members = [[_contents(each) for each in group] for group in (draft.characters, draft.opponents)]
    return draft.type, draft.file, plain(draft.data), members, draft.encounter and plain(draft.encounter.data)


Notice = tuple[str, Code, tuple[str, int, int] | None]  # a warning as JSON holds it, with its place if it has one


def notice_of(problem: Problem) -> Notice:
    return problem.message, problem.code, problem.place


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # `.pdf`, `.html`, or each picture's name
    warnings: list[Notice] = field(default_factory=list)
    unprintable: list[str] = field(default_factory=list)  # characters
    template: str = ""
    anchors: dict[str, int] = field(default_factory=dict)  # the page that each is on

    def keep(self, cache: Cache, name: str, access: Access) -> None:
        notes = [access.seen, list(self.files), self.warnings, self.unprintable, self.template, self.anchors]
        cache.put(name, notes, list(self.files.values()))

    @staticmethod
    def recalled(cache: Cache, name: str, access: Access) -> "Printed | None":
        if (found := cache.get(name)) is None:
            return None
        (seen, endings, *rest), contents = found
        return Printed(dict(zip(endings, contents, strict=True)), *rest) if access.unchanged(seen) else None
