"""Prints one document. This runs in a worker process, which can be stopped if it takes too long."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..formula import save_trees
from ..problems import Place, Problem, RulepressError
from . import fonts
from .access import Access
from .cache import Cache, key
from .jobs import Job, Printed, notice_of
from .worker_main import allow_for, tell

if TYPE_CHECKING:
    from .pdf.output import Setting, Typeset

LEAST_SHARE = 80  # cards. Fewer are laid out sooner than a worker starts and the shares are joined.
WITH_CONDA = "in a copy of Rulepress's source, run: conda env create -f environment.yml, then: conda activate rulepress"
INSTALL_PANGO = {
    "linux": "On Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "On Fedora: sudo dnf install pango",
    "darwin": f"On macOS, {WITH_CONDA}\nOr with Homebrew: brew install pango",
    "win32": f"On Windows, {WITH_CONDA}\n"
    "Or install MSYS2 (msys2.org), then in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango",
}
_CARD = re.compile(r'<\w+ class="card[ "]')


class NoPango(Exception):
    """Not the fault of any file, so it is reported with no place."""


@dataclass(frozen=True)
class Filled:
    """A document that has yet to be laid out."""

    job: Job
    html: str
    template: Path
    seen: dict[str, str | None]  # by its template

    @classmethod
    def of(cls, job: Job) -> "Filled":
        from .filling_in import filled_in

        return cls(job, *filled_in(job, access := job.access()), access.seen)

    @property
    def key(self) -> str:
        """A rule that this document does not print may have changed; then its HTML is the same as before."""
        return key("content", self.html, self.template, self.job.layout_settings)

    @property
    def shares(self) -> int:
        """How many workers it is worth."""
        settings = self.job.settings
        is_imposed = self.job.card_size and settings.format == "pdf" and settings.bleed is None
        return len(_CARD.findall(self.html)) // LEAST_SHARE if is_imposed else 1

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except NoPango:
            raise RulepressError([no_pango()]) from None
        except RulepressError as error:
            raise RulepressError(
                error.at(Place(str(self.job.handout.path if self.job.handout else self.template)))
            ) from None

    def keep(self, printed: Printed, assets: Access, cache: Cache) -> Printed:
        notices = list(map(notice_of, assets.notices))
        printed = replace(printed, warnings=[*printed.warnings, *notices], template=str(self.template))
        printed.keep(cache, self.key, assets)
        return self.noted(printed, cache)

    def noted(self, printed: Printed, cache: Cache) -> Printed:
        cache.put(self.job.key, {"content": self.key, "seen": self.seen}, [])
        return printed


def print_document(work: Job | Filled, cache: Cache, may_share: bool = False) -> Printed | Filled:
    """If it `may_share`, a long deck comes back only filled in."""
    tell((work.job if isinstance(work, Filled) else work).title)
    filled = work if isinstance(work, Filled) else Filled.of(work)
    save_trees()  # a worker is killed, and never exits
    allow_layout(job := filled.job, filled.template)
    if printed := Printed.recalled(cache, filled.key, job.access()):
        return filled.noted(printed, cache)
    if may_share and filled.shares > 1:
        return filled
    assets = job.access()
    with filled.blamed():
        printed = _output(filled.html, filled.template, job, assets, cache) if filled.html.strip() else Printed({})
    return filled.keep(printed, assets, cache)


def allow_layout(job: Job, template: Path) -> None:
    allow_for(job.seconds[1], "Laying out this document takes", Place(str(template)))


def setting_of(html: str, template: Path, job: Job, access: Access) -> "Setting":
    try:
        from .pdf.output import Setting
    except OSError:
        raise NoPango from None
    return Setting(html, template.as_uri(), access, job)


def _output(html: str, template: Path, job: Job, access: Access, cache: Cache) -> Printed:
    if job.settings.format == "html":
        from .web import WebPage

        return Printed({".html": WebPage(html, template.as_uri(), access).write(cache)})
    return as_printed(setting_of(html, template, job, access).whole())


def as_printed(result: "Typeset") -> Printed:
    warnings = list(map(notice_of, result.problems.in_order()))
    for fault, texts in (("does not fit its box", result.proof.spilt), ("is under 7 pt", result.proof.tiny)):
        if texts:
            more = f" (and {len(texts) - 1} more)" if len(texts) > 1 else ""
            warnings.append((f"Text {fault}: '{texts[0][:60]}'{more}.", "invalid", None))
    unprintable = fonts.unprintable(result.proof.characters, result.own_fonts)
    return Printed(result.files, warnings, unprintable, anchors=result.anchors)


def no_pango() -> Problem:
    advice = sorted(INSTALL_PANGO, key=lambda platform: platform != sys.platform)
    lines = [
        "PDF and PNG need the Pango library, which was not found. Install it, or use --format html.",
        *(INSTALL_PANGO[platform] for platform in advice),
    ]
    return Problem("\n".join(lines))
