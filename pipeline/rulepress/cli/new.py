from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

import rulepress

from ..ids import to_id
from ..problems import RulepressError, short_path
from .arguments import Json, Party, Seed, counts, pairs
from .output import print_json, say


def new(
    what: Annotated[
        str,
        typer.Argument(
            metavar="WHAT", help="ruleset, character, party, encounter, words, or a kind such as race or procedure."
        ),
    ],
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Its name. For a character, a party or words, its ruleset.")
    ],
    members: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="A party's members, or an encounter's opponents, as in raider=3."),
    ] = None,
    extends: Annotated[
        list[str] | None,
        typer.Option("--extends", metavar="RULESET", help="Make the ruleset a fork of this. Repeatable."),
    ] = None,
    inside: Annotated[
        str | None,
        typer.Option("--in", metavar="FOLDER", help="The ruleset for a new entry. By default, this folder's."),
    ] = None,
    party: Party = None,
    random: Annotated[bool, typer.Option("--random", help="Roll a character, in place of asking.")] = False,
    seed: Seed = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FIELD=VALUE", help="Fix one of a character's fields. Repeatable."),
    ] = None,
    out: Annotated[
        str | None, typer.Option("--out", metavar="FILE", help="The file for a character or a party.")
    ] = None,
    json: Json = False,
) -> None:
    """Start a ruleset, an entry or its patch, a record, an encounter or a translation. Nothing is overwritten.

    Example: rulepress new race Kirin --in my-wasteland
    """
    what = to_id(what)
    given = {
        "--extends": extends,
        "--in": inside,
        "--party": party,
        "--random": random,
        "--seed": seed is not None,
        "--set": settings,
        "--out": out,
    }

    def allow(*flags: str) -> None:
        if stray := next((flag for flag, value in given.items() if value and flag not in flags), None):
            raise RulepressError(f"{stray} has no meaning for a new {what}.")
        if members and what != "party" and "--party" not in flags:
            raise RulepressError(f'A name of several words needs quotes: "{" ".join([name, *members])}".')

    if what == "encounter" and inside is None and not _is_record_type(what, name) and _is_for_a_party(party):
        allow("--party")
        _new_encounter(name, members or (), party, json=json)
        return
    if what != "party" and (what == "character" or (inside is None and _is_record_type(what, name))):
        from .new_character import new_character

        allow("--random", "--seed", "--set", "--out")
        new_character(name, record_type=what, settings=settings or (), random=random, seed=seed, out=out, json=json)
        return
    from .. import homebrew

    if what == "ruleset":
        allow("--extends")
        files = homebrew.new_ruleset(name, extends or ())
        target = files[0].parent
    elif what == "party":
        allow("--set", "--out")
        target = homebrew.new_party(
            rulepress.load_ruleset(name), Path(out or "party.yaml"), _party_name(settings), members or ()
        )
        files = [target]
    elif what == "words" and not _has_words_of_its_own(inside):
        allow()
        _new_words(name, json=json)
        return
    else:
        allow("--in")
        ruleset = homebrew.open_to_change(inside)
        if what in ruleset.record_types and what not in ruleset.entries:
            raise RulepressError(
                f"Name the ruleset in place of the {what}: rulepress new {what} {short_path(ruleset.folder)}"
            )
        files, target = homebrew.new_entry(ruleset, what, name), ruleset.folder
    _tell(files, target, json=json)


def _is_for_a_party(party: str | None) -> bool:
    """In a ruleset's folder, it may be a kind of entry."""
    from .. import homebrew

    try:
        return party is not None or not homebrew.open_to_change(None).find("kind", "encounter")
    except RulepressError:
        return True


def _new_encounter(name: str, opponents: Sequence[str], party: str | None, *, json: bool) -> None:
    from ..play import new_encounter
    from .tables import Finder, no_party

    finder = Finder(party)
    if (file := finder.party_file()) is None or (group := finder.opened(file).party) is None:
        raise no_party()
    written = new_encounter(group, name, counts(opponents) or None)
    if json:
        print_json({"files": [short_path(written)]})
        return
    say(f"Wrote {short_path(written)}")
    say("See how dangerous it is with: ", (f"rulepress encounter danger {written.stem}", "cyan"))


def _is_record_type(what: str, ruleset: str) -> bool:
    from ..ruleset import find_ruleset, load_folder

    try:
        folder = find_ruleset(ruleset)
    except RulepressError:
        return False
    return what != "ruleset" and what in load_folder(folder).record_types


def _has_words_of_its_own(inside: str | None) -> bool:
    """A game may have a kind of that name, as for words of power."""
    from .. import homebrew

    try:
        return bool(homebrew.open_to_change(inside).kind_called("words"))
    except RulepressError:
        return False


def _new_words(fork: str, *, json: bool) -> None:
    from .. import actions, homebrew

    ruleset = homebrew.open_to_change(fork)
    file, added, untranslated = actions.new_words(ruleset)
    if not json:
        if file.stem.partition("-")[0] == "en":
            say("This ruleset is in English. To translate it, first write such as 'language: fr' in ruleset.yaml.")
        if not added:
            say(f"{short_path(file)} has every phrase already.")
            return
        say(f"Phrases added: {added}. Still in English: {untranslated}.")
    _tell([file] * bool(added), ruleset.folder, json=json)


def _party_name(settings: list[str] | None) -> str:
    fields = {to_id(key): value for key, value in pairs(settings, "FIELD=VALUE").items()}
    if fields.keys() - {"name"}:
        raise RulepressError("A new party takes only --set name=NAME. Write the rest in its file.")
    return fields.get("name") or "The party"


def _tell(files: Sequence[Path], target: Path, *, json: bool) -> None:
    if json:
        print_json({"files": list(map(short_path, files))})
        return
    for file in files:
        say(f"Wrote {short_path(file)}")
    named = short_path(target)
    say("Edit it, then run: ", (f'rulepress check "{named}"' if " " in named else f"rulepress check {named}", "cyan"))
