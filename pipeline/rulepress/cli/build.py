import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..problems import Problem, RulepressError, short_path
from .arguments import Json, Options, pairs
from .output import counted, fail_on_errors, print_json, report, say
from .waiting import progress_bar

MOST_LISTED = 60


def build(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TARGET]...",
            help="Rulesets, characters, parties or Markdown files. By default the ruleset here, or the bundled games.",
        ),
    ] = None,
    out: Annotated[str, typer.Option("--out", metavar="DIR", help="Where the files go.")] = "build",
    paper: Annotated[
        str, typer.Option("--paper", metavar="a4|letter", help="The size of the paper. A booklet can be a3 or tabloid.")
    ] = "a4",
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="DOCUMENT", help="Print only this, such as sheet or cards. Repeatable."),
    ] = None,
    format_: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="pdf|png|html|tts",
            help="PNG is for virtual tabletops, HTML for phones, TTS for decks in Tabletop Simulator.",
        ),
    ] = "pdf",
    kinds: Annotated[
        list[str] | None, typer.Option("--kind", metavar="KIND", help="Only the cards of this kind. Repeatable.")
    ] = None,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="Only the card of this entry. Repeatable.")
    ] = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="LABEL", help="Only the cards with this label. Repeatable.")
    ] = None,
    select: Annotated[
        str | None,
        typer.Option("--select", metavar="SELECTOR", help='Only these cards, as in "every spell where level <= 3".'),
    ] = None,
    cite_pages: Annotated[
        bool, typer.Option("--cite-pages", help="Give cards the rulebook's page, even if it is not being printed.")
    ] = False,
    copies: Annotated[int | None, typer.Option("--copies", metavar="N", help="How many of each card.")] = None,
    card_size: Annotated[
        str | None,
        typer.Option("--card-size", metavar="SIZE", help="poker, bridge, tarot, index, or a size such as 60x90mm."),
    ] = None,
    backs: Annotated[
        str,
        typer.Option("--backs", metavar="HOW", help="Print the cards' backs: none, long-edge, short-edge or fold."),
    ] = "none",
    offset: Annotated[
        str,
        typer.Option("--offset", metavar="RIGHT,DOWN", help="Move the backs, in mm. `--only calibration` measures it."),
    ] = "0,0",
    margin: Annotated[
        str, typer.Option("--margin", metavar="LENGTH", help="The least room between the cards and the paper's edge.")
    ] = "5mm",
    gap: Annotated[str, typer.Option("--gap", metavar="LENGTH", help="The room between cards.")] = "0mm",
    no_crop_marks: Annotated[bool, typer.Option("--no-crop-marks", help="Leave out the guides for cutting.")] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Print in black, with no tints.")] = False,
    fillable: Annotated[bool, typer.Option("--fillable", help="Make forms that can be typed into.")] = False,
    gm: Annotated[bool, typer.Option("--gm", help="Print the GM's copies, with what is for the GM alone.")] = False,
    dpi: Annotated[int, typer.Option("--dpi", metavar="N", help="The resolution of PNG files.")] = 200,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Print everything afresh.")] = False,
    options: Options = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again whenever a file changes.")] = False,
    json: Json = False,
    bleed: Annotated[
        str | None,
        typer.Option("--bleed", metavar="LENGTH", help="For a print shop: ink past the cut, and one card to a page."),
    ] = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Books in folding order, two pages to a side.")] = False,
) -> None:
    """Print sheets, cards, a screen, a rulebook and handouts. A party gives the whole evening's paper.

    Example: rulepress build party.yaml --paper letter --backs long-edge
    """
    from .. import press

    press.warm_up(for_pdf=format_ != "html")
    chosen, switched = list(map(_target, targets or ())) or _default_targets(), pairs(options)
    settings = press.PrintSettings(
        paper=paper,
        format=format_,
        only=_words(only),
        kinds=_words(kinds),
        ids=_words(ids),
        tags=_words(tags),
        select=select,
        cite_pages=cite_pages,
        copies=copies,
        card_size=card_size,
        backs=backs,
        offset=offset,
        margin=margin,
        gap=gap,
        crop_marks=not no_crop_marks,
        ink_saving=ink_saving,
        fillable=fillable,
        gm=gm,
        dpi=dpi,
        cache=not no_cache,
        bleed=bleed,
        booklet=booklet,
    )

    def run() -> list[Problem]:
        with progress_bar() as progress:
            result = press.build(chosen, out, settings, switched, progress, progress.underway if progress else None)
        report(result.problems)
        if json:
            problems = [problem.as_json() for problem in result.problems]
            print_json({"files": [str(file) for file in result.files], "problems": problems})
        elif result.ok:
            for file in result.files if len(result.files) <= MOST_LISTED else ():
                say(short_path(file))
            say((f"{counted(len(result.files), 'file')} in {short_path(out)}.", "green"))
            if settings.format == "tts":
                say(press.TABLETOP_STEPS)
        elif watch:
            say(("Nothing was written, so the files are as they were.", "dim"), errors=True)
        return list(result.problems)

    if watch:
        from .watching import watch as keep_watch

        keep_watch(chosen, run)
    else:
        fail_on_errors(run())


def _target(word: str) -> str:
    """In a campaign's folder, someone's name stands for her file."""
    if Path(word).suffix or os.path.lexists(word):
        return word
    from ..ruleset import find_ruleset
    from .tables import Finder

    with suppress(RulepressError):
        find_ruleset(word)
        return word
    with suppress(RulepressError):
        table = Finder().table([word])
        people = table.called(word) if table and table.knows(word) else []
        if len(people) == 1 and people[0].file and not people[0].draft.inside:
            return str(people[0].file)
    return word


def _default_targets() -> list[str]:
    from ..actions import default_targets

    if (chosen := default_targets()) != ["."] and Path("party.yaml").is_file():
        say(
            ("Printing the bundled games. For this folder's party, run: rulepress build party.yaml", "dim"), errors=True
        )
    return chosen


def _words(given: list[str] | None) -> tuple[str, ...]:
    """`--only sheet,cards` is `--only sheet --only cards`."""
    return tuple(word.strip() for each in given or () for word in each.split(",") if word.strip())
