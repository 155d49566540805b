"""What can be known to be wrong with a document before its template runs."""

from contextlib import suppress
from pathlib import Path

from ..files import files_in
from ..ids import to_id
from ..problems import Problems, RulepressError, no_such, suggest
from ..reading import Map, Seq, decode, read_bytes
from ..record import ENCOUNTER
from ..ruleset import Ruleset, plan_of
from . import paper
from .language import language_problems


def document_problems(ruleset: Ruleset) -> Problems:
    problems = language_problems(ruleset)
    for layer in (each for each in ruleset.layers if not each.is_bundled):
        for file in (
            each for each in files_in(layer.templates) if each.suffix in (".html", ".css") and layer.encloses(each)
        ):
            with suppress(RulepressError):  # it is told of if a document uses it
                decode(read_bytes(file), str(file), problems)
    for name, declared in ruleset.entries["document"].items():
        _check_targets(ruleset, declared, problems)
        _check_template(ruleset, name, declared, problems)
        if "card_size" in declared:
            try:
                paper.card_size(declared["card_size"])
            except RulepressError as error:
                problems += error.at(declared.place_of("card_size"))
        for odds in declared.get("odds", {}).values():
            _check_odds(ruleset, odds, problems)
    return problems


def _check_targets(ruleset: Ruleset, declared: Map, problems: Problems) -> None:
    targets = ["ruleset", "handout", "other", ENCOUNTER, *ruleset.record_types]
    named = [(word, place, targets) for word, place in declared.get("for", Seq()).placed()]
    named += [(declared["blank"], declared.place_of("blank"), ruleset.record_types)] if "blank" in declared else []
    for word, place, known in named:
        if word not in known:
            problems.error(f"A document cannot be for '{word}'.{suggest(word, known)}", place)


def _check_template(ruleset: Ruleset, name: str, declared: Map, problems: Problems) -> None:
    """A name with a folder in it is left to the loader, which knows what may be read."""
    template = declared.get("template", f"{name}.html")
    known = [file.name for layer in ruleset.layers for file in files_in(layer.templates)]
    if Path(template).name == template and not any((layer.templates / template).is_file() for layer in ruleset.layers):
        hint = suggest(template, (each for each in known if each.endswith(".html")))
        problems.error(
            f"There is no '{template}' in the templates folders.{hint}", declared.place_of("template"), "unknown_name"
        )


def _check_odds(ruleset: Ruleset, odds: Map, problems: Problems) -> None:
    plan = plan_of(ruleset, ruleset.require("procedure", odds["procedure"], odds.place))
    for word in odds.get("inputs", ()):
        if to_id(word) not in plan.inputs:
            problems.append(no_such("input", word, plan.inputs, odds["inputs"].key_place(word), plan.id))
    for word, place in odds.get("of", Seq()).placed():
        if word not in plan.steps:
            problems.append(no_such("output", word, plan.outputs, place, owner=plan.id))
