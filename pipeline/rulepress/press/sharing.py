"""A long deck is laid out by several workers at once, and their sheets are joined. No sheet is left part empty."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import accumulate
from typing import TYPE_CHECKING

from . import worker_pool
from .access import Access
from .cache import Cache
from .documents import Filled, allow_layout, as_printed, setting_of
from .jobs import Printed
from .worker_pool import Crew

if TYPE_CHECKING:
    from .pdf.output import DeckShare

_Share = tuple[Printed, dict[str, str | None]]  # with the files that it read
_in_hand: "list[tuple[Filled, Access, DeckShare]]" = []  # in a worker, between its two calls


def print_in_shares(filled: Filled, cache: Cache, crew: Crew) -> Printed:
    """Where a share's sheets start depends on how many cards before it have run on to another."""
    count = min(filled.shares, worker_pool.how_many())
    with ExitStack() as stack, ThreadPoolExecutor(count) as threads:
        workers = [stack.enter_context(crew.hired()) for _ in range(count)]
        leaves = list(threads.map(lambda at: workers[at].call(_fit, filled, at, count), range(count)))
        shares = list(threads.map(lambda each, before: each.call(_print, before), workers, [0, *accumulate(leaves)]))
        return workers[0].call(_join, filled, shares, cache)


def _fit(filled: Filled, number: int, count: int) -> int:
    allow_layout(filled.job, filled.template)
    with filled.blamed():
        setting = setting_of(filled.html, filled.template, filled.job, assets := filled.job.access())
        from .pdf.output import DeckShare

        _in_hand[:] = [(filled, assets, share := DeckShare(setting, number, count))]
    return share.deck.leaves


def _print(before: int) -> _Share:
    filled, assets, share = _in_hand.pop()
    allow_layout(filled.job, filled.template)
    with filled.blamed():
        return as_printed(share.printed(before)), assets.seen


def _join(filled: Filled, shares: list[_Share], cache: Cache) -> Printed:
    from .binder import joined

    allow_layout(filled.job, filled.template)
    assets, parts = filled.job.access(), [each for each, _ in shares]
    assets.seen |= {path: digest for _, seen in shares for path, digest in seen.items()}
    pdfs = [each.files[".pdf"] for each in parts if each.files]
    whole = Printed(
        {".pdf": joined(pdfs, filled.job.edge)} if pdfs else {},
        list(dict.fromkeys(warning for each in parts for warning in each.warnings)),
        sorted({character for each in parts for character in each.unprintable}),
    )
    return filled.keep(whole, assets, cache)
