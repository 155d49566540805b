"""The command line: one module to a command. What the workbench does too is in `actions`."""

import atexit
import codecs
import gc
import glob
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from ..problems import Problem, RulepressError
from ..version import VERSION
from .output import print_json, report
from .plain_values import PlainCommand, PlainGroup

# Each command's module and function. Only the one that is asked for is imported.
COMMANDS = {
    "list": ("listing", "list_"),
    "check": ("check", "check"),
    "test": ("test", "test"),
    "show": ("show", "show"),
    "roll": ("roll", "roll"),
    "encounter": ("encounter", "encounter"),
    "next": ("next_turn", "next_"),
    "condition": ("condition", "condition"),
    "odds": ("odds", "odds"),
    "build": ("build", "build"),
    "icons": ("icons", "icons"),
    "serve": ("serve", "serve"),
    "new": ("new", "new"),
    "diff": ("diff", "diff"),
    "import": ("importing", "import_"),
    "export": ("export", "export"),
    "pack": ("pack", "pack"),
}
_BRIEF = frozenset(("list", "check", "show", "roll", "next", "condition"))


def _print_version(asked: bool) -> None:
    if asked:
        print(f"rulepress {VERSION}")
        raise typer.Exit


def _rulepress(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn tabletop rules, written as YAML, into checked characters, dice results, exact odds and PDFs.

    Example: rulepress build fallout-equestria
    """


def make_app(only: str | None = None) -> typer.Typer:
    app = typer.Typer(
        cls=PlainGroup,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_rulepress)
    for name, (module, function) in COMMANDS.items():
        if only not in COMMANDS or only == name:
            app.command(name, cls=PlainCommand)(getattr(import_module(f"{__name__}.{module}"), function))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit: 0 if all is well, 1 if a file or a value is wrong, 2 for an unknown command or flag."""
    if arguments is None:
        arguments = sys.argv[1:]
        if _BRIEF.intersection(arguments[:1]) and "--watch" not in arguments:
            # These end in a moment, and would spend a good part of it searching the ruleset for garbage.
            gc.disable()
        else:
            gc.set_threshold(50_000)  # nearly all that is made stays alive
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in its local code page, which lacks most letters.
            is_narrow = not stream.isatty() and codecs.lookup(stream.encoding).name != "ascii"
            # A terminal that lacks a character must not stop the command.
            stream.reconfigure(encoding="utf-8" if is_narrow else None, errors="replace")
    try:
        make_app(next(iter(arguments), None))(_expanded(arguments), prog_name="rulepress")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        problems = _problems_of(error)
        if "--json" in arguments:
            print_json({"problems": [problem.as_json() for problem in problems]})
        report(problems)
        sys.exit(1)


def _expanded(arguments: Sequence[str]) -> list[str]:
    """The shells of Windows leave `~` and `*.yaml` to the program."""
    words = [os.path.expanduser(word) if word[:2] in ("~/", "~\\") else word for word in arguments]  # noqa: PTH111
    takes_files = words[:1] in (["check"], ["build"], ["test"]) or words[:2] == ["new", "party"]
    return [
        each
        for word in words
        for each in (takes_files and "*" in word and not os.path.lexists(word) and sorted(glob.glob(word))) or [word]  # noqa: PTH207
    ]


def _problems_of(error: Exception) -> list[Problem]:
    if isinstance(error, RulepressError):
        return error.problems
    if os.environ.get("RULEPRESS_DEBUG"):
        raise error
    if isinstance(error, OSError):
        return [Problem(f"{error.filename or 'The system'}: {error.strerror or error}.")]
    if isinstance(error, MemoryError):
        return [Problem("There is not enough memory for this.")]
    return [Problem(f"Rulepress has met a fault of its own ({error!r}). Set RULEPRESS_DEBUG=1 for details to report.")]
