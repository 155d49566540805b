"""What a document's declaration asks for, narrowed to what the user picked."""

from typing import Any

from markupsafe import Markup

from ...formula import Formula, as_whole, condition_met, filled, selected, selector_of, worked_out
from ...ids import to_id
from ...memo import cached_property
from ...problems import RulepressError
from ...reading import Map, Seq
from ...record import Record
from ...ruleset import sort_of
from ...schema import label_of
from ..picking import picked
from ..prose import markdown
from ..settings import PrintSettings
from ..templating import View
from .audience import Audience
from .books import BookView
from .cards import CardView
from .entries import Page
from .looks import Look
from .plain import Plain
from .records import RecordView
from .rolls import OddsView, odds_view
from .rules import Rule, fork_that_was_first, pages_of

_LISTS = ("kinds", "procedures", "tables", "pieces")


class DocumentView(Rule):
    def __init__(
        self, name: str, audience: Audience, settings: PrintSettings, record: RecordView | None, book: BookView
    ) -> None:
        super().__init__("document", name, audience)
        self._settings, self._holder = settings, record
        self._character = record if record and not record.is_blank and record.type != "party" else None
        self.landscape = bool(self._data.get("landscape"))
        self.is_gm, self.book = audience.is_gm, book
        self._cards: dict[int, CardView] = {}

    def lists(self, *keys: str) -> bool:
        """Whether the declaration has one of these lists, or with no key, any list."""
        return bool(self._data.keys() & (keys or _LISTS))

    def _listed(self, kind: str, key: str) -> list[Page]:
        return pages_of(kind, self._audience, self._data.get(key, ()) if self.lists() else None)

    @property
    def kinds(self) -> list[Page]:
        return self._listed("kind", "kinds")

    @property
    def procedures(self) -> list[Page]:
        return self._listed("procedure", "procedures")

    @property
    def tables(self) -> list[Page]:
        """A table to roll on may be long, so one that is unlisted is there only if it is named."""
        every = self._listed("table", "tables")
        return [each for each in every if self.lists() or each.is_listed or not sort_of(each._data)]

    @property
    def odds(self) -> list[OddsView]:
        return [
            self._odds(name, each)
            for name, each in self._data.get("odds", {}).items()
            if condition_met(each, self._scope) and self._audience.may_see("procedure", each["procedure"])
        ]

    def _odds(self, name: str, asked: Map) -> OddsView:
        inputs = {key: filled(asked["inputs"], key, self._scope) for key in asked.get("inputs", ())}
        try:
            odds = odds_view(
                self._audience,
                self._ruleset.require("procedure", asked["procedure"], asked.place),
                asked.get("of", ()),
                **inputs,
            )
        except RulepressError as error:
            raise RulepressError(error.at(asked.place)) from None
        return odds.titled(label_of(name, asked), filled(asked, "text", self._scope), as_chart=bool(asked.get("chart")))

    @property
    def copies(self) -> int:
        return self._copies(self._data, 1)

    def _copies(self, data: Any, usual: int) -> int:
        return self._settings.copies or worked_out(Formula.at(data, "copies"), self._scope, as_whole, absent=usual)

    @property
    def cards(self) -> list[Page]:
        """The entries that get a card: for a character, those that she holds."""
        kinds = [kind.id for kind in self.kinds]
        if self._character:
            pages: list[Any] = [entry for kind in kinds for entry in self._hers(self._character, kind)]
        elif "select" in self._data and not self.lists():
            pages = [page for kind, name in self._selected or () for page in pages_of(kind, self._audience, [name])]
        elif not self.lists():
            pages = [page for kind in kinds for page in self._in_no_other_deck(kind)]
            pages += [procedure for procedure in self.procedures if procedure.text]
            if self._settings.picks_cards:
                pages += self.tables + pages_of("ruling", self._audience)
        else:
            pages = [page for kind in kinds for page in pages_of(kind, self._audience)] + self.procedures + self.tables
        is_asked_for = self._settings.ids or self._settings.tags
        chosen = (page for page in pages if self.picks(page.kind, page.id, page.labels))
        return [page for page in chosen if is_asked_for or self.card(page).is_wanted]

    def card(self, page: Page) -> CardView:
        """An entry sorted into its card's slots."""
        if id(page) not in self._cards:
            self._cards[id(page)] = CardView(page)
        return self._cards[id(page)]

    def copies_of(self, page: Page) -> int:
        own = None if self._settings.copies or self._character else self.card(page).copies
        return self.copies if own is None else own * self.copies

    def _hers(self, holder: RecordView, kind: str) -> list[Any]:
        slots = self._ruleset.kinds[kind].get("card", Map())
        try:
            more = selected(selector_of(slots.get("also")), holder._thing.scope)
        except RulepressError:  # a fork may have taken it away
            more = ()
        return [*holder.held(kind, written_out=True), *holder._lens.view(tuple(each for each in more if each))]

    @cached_property
    def _selected(self) -> dict[tuple[str, str], None] | None:
        """What passes both the deck's own `select` and `--select`, if there is either."""
        is_hers = self._holder and not self._holder.is_blank
        scope = (self._holder._thing if self._holder and is_hers else Record.blank(self._ruleset, "character")).scope
        typed = (Formula(self._settings.select),) if self._settings.select else ()
        found: dict[tuple[str, str], None] | None = None
        for selector in filter(None, (selector_of(self._data.get("select")), typed)):
            try:
                found = dict.fromkeys(key for key in picked(selector, scope) if found is None or key in found)
            except RulepressError as error:
                raise RulepressError(error.at(selector[0].place)) from None
        return found

    def _in_no_other_deck(self, kind: str) -> list[Page]:
        """A parent's deck does not take the entries of a fork that had the kind first."""
        ruleset = self._ruleset
        claims = [
            place
            for deck in self._other_decks()
            for word, place in deck.get("kinds", Seq()).placed()
            if ruleset.find("kind", word) == kind
        ]
        if not claims:
            return pages_of(kind, self._audience)
        return [
            page
            for name in ruleset.entries[kind]
            if (fork := fork_that_was_first(ruleset, kind, name))
            and all(ruleset.is_above(fork, place) for place in claims)
            for page in pages_of(kind, self._audience, [name])
        ]

    def _other_decks(self) -> list[Map]:
        """A card that is picked by name has to print somewhere, so then the decks on request do not count."""
        return [
            each
            for each in self._ruleset.entries["document"].values()
            if "card_size" in each and not (each.get("on_request") and self._settings.picks_cards)
        ]

    @property
    def pieces(self) -> list[View]:
        if self._character:
            return []
        return [
            Plain(
                id=name,
                name=label_of(name, piece),
                text=markdown(filled(piece, "text", self._scope)) if "text" in piece else Markup(),
                emblem=filled(piece, "emblem", self._scope),
                copies=self._copies(piece, self.copies),
                look=Look(self._audience, "document", _with_looks(piece, self._data)),
            )
            for name, piece in self._data.get("pieces", {}).items()
            if condition_met(piece, self._scope) and self.picks(self.id, name)
        ]

    def picks(self, kind: str, name: str, labels: tuple[str, ...] = ()) -> bool:
        """Whether a card passes `--kind`, `--id`, `--tag` and the selectors."""
        settings, ruleset = self._settings, self._ruleset
        return (
            (not settings.kinds or not ruleset.kind_words(kind).isdisjoint(map(to_id, settings.kinds)))
            and (
                not settings.ids or to_id(name) in ((ruleset.find(kind, word) or to_id(word)) for word in settings.ids)
            )
            and (self._selected is None or (kind, name) in self._selected)
            and (not settings.tags or not set(labels).isdisjoint(map(to_id, settings.tags)))
        )


def _with_looks(piece: Map, document: Map) -> Map:
    whole = document.copy()
    for key in piece:
        whole.put(key, piece[key], *piece.spots[key])
    return whole
