"""The names and filters that a document's template is given."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from ...formula import shown, signed
from ...record import Record
from ...words import GAP, say, spoken
from ..access import Access
from ..jobs import Job
from ..prose import cell, link_names
from .audience import Audience
from .books import BookView
from .cards import CardView
from .citing import cited
from .comparisons import comparisons
from .documents import DocumentView
from .encounters import EncounterView, Glances, conditions_in_words
from .entries import Page
from .facts import Facts
from .handouts import handout_view
from .lens import Lens
from .looks import icon_of, look_of
from .plain import Blank, Plain, Signed
from .records import RecordView
from .rolls import can_work_out, odds_view, work_out
from .rules import RulesetView
from .sheets import Sheet
from .stat_blocks import StatBlock
from .strips import in_rows


def context_of(job: Job, access: Access) -> tuple[dict[str, Any], dict[str, Callable[..., Any]]]:
    audience = Audience(job.ruleset, access, is_gm=job.is_gm, saves_ink=job.settings.ink_saving, most=job.most_entries)
    subject, record = None, None
    if job.record:
        audience, subject = audience.reading_of(job.record.under(audience.ruleset))
    ruleset, settings, card = audience.ruleset, job.settings, job.card_size
    if subject:
        record = RecordView(subject, Lens(audience))
    elif blank := ruleset.entries["document"][job.document].get("blank"):
        record = RecordView(Record.blank(ruleset, blank), Lens(audience, is_blank=True))
    width = float(job.page_size.width)
    names = {
        "title": job.title,
        "is_shared": job.is_shared,
        "ruleset": RulesetView(audience),
        "document": DocumentView(job.document, audience, settings, record, BookView(audience, job.document, width)),
        "record": record,
        "encounter": EncounterView(subject, audience) if subject and subject.draft.encounter else None,
        "conditions_of": conditions_in_words,
        "handout": job.handout and handout_view(job.handout, audience, width),
        "odds": partial(odds_view, audience),
        "work_out": partial(work_out, audience),
        "can_work_out": partial(can_work_out, audience),
        "comparisons": partial(comparisons, audience, subject),
        "facts": Facts,
        "card": CardView,
        "in_rows": in_rows,
        "cited": partial(cited, job.book_pages),
        "sheet_of": Sheet,
        "stat_block": StatBlock,
        "glances": partial(Glances, audience),
        "linker": _linker,
        "say": _say,
        "language": Plain(
            code=spoken().code, direction=spoken().direction, machine_translated=spoken().machine_translated
        ),
        "look": look_of,
        "icon": partial(icon_of, audience),
        "card_size": card and Plain(width=float(card.width), height=float(card.height)),
        "settings": Plain(
            paper=settings.plain_paper,
            format="png" if settings.format == "tts" else settings.format,
            ink_saving=settings.ink_saving,
            fillable=settings.fillable,
            offset=tuple(map(float, settings.shift)),
            bleed=float(settings.bleed_width),
            booklet=job.is_half_size,
            page=Plain(width=float(job.page_size.width), height=float(job.page_size.height)),
        ),
    }
    return names, {"shown": _shown, "cell": _cell, "signed": _signed, "alphabetical": _alphabetical}


def _say(phrase: str, /, **gaps: Any) -> str:
    """If a gap is filled with HTML, the words around it stay text."""
    if not any(isinstance(each, Markup) for each in gaps.values()):
        return say(str(phrase), **{name: _shown(each) for name, each in gaps.items()})
    filled = {name: each if isinstance(each, Markup) else escape(_shown(each)) for name, each in gaps.items()}
    return Markup(GAP.sub(lambda gap: filled.get(gap[1], gap[0]), str(escape(say(str(phrase))))))


def _shown(value: Any) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(map(_shown, value))
    if isinstance(value, Signed):
        return str(value)
    if isinstance(value, int | Fraction):
        return shown(value).replace("-", "−")
    return "" if value is None else shown(value)


def _cell(value: Any) -> str:
    return cell(value) if type(value) is str else _shown(value)


def _signed(value: Any) -> str:
    return "" if value is None or isinstance(value, Blank) else signed(value)


def _alphabetical(items: Iterable[Any]) -> list[Any]:
    return sorted(items, key=lambda each: spoken().sort_key(str(getattr(each, "name", each))))


def _linker(pages: Iterable[Page]) -> Callable[..., Markup]:
    anchors = {str(escape(page.name)): page.anchor for page in reversed(list(pages))}
    return lambda html, own="": link_names(escape(html), anchors, own)
